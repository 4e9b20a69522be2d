import type { Command } from '@commander-js/extra-typings';
import { checkClaudeCode } from '@sumikeshi/claude-code';
import { checkGitHooks, type Check } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { checkMembers } from '../doctor/members.js';
import { checkReview } from '../doctor/review.js';
import { checkRuleFiles } from '../doctor/rule-files.js';
import { checkAuditLog, checkKeyFolder, checkTokenizer } from '../doctor/runtime.js';
import { EXIT } from '../failure.js';
import { INSTALLATION } from '../installation.js';
import { subcommand } from '../options.js';
import { plural, type Session } from '../session.js';

function describe(session: Session, { status, message, fix, detail }: Check): string[] {
  const { colours, host } = session;
  const colour = { ok: colours.green, note: colours.dim, warn: colours.yellow, fail: colours.red }[status];
  const [first, ...rest] = printable(message).split('\n');
  const details = detail !== undefined && session.showsNames(host.stdout) ? printable(detail).split('\n') : [];
  const more = [...rest, ...details.map((line) => colours.dim(line)), ...(fix === undefined ? [] : [`fix: ${fix}`])];
  return [`  ${colour(status.padEnd(4))}  ${first}`, ...more.map((line) => `        ${line}`)];
}

export function addDoctor(program: Command, session: Session): void {
  subcommand(program, 'doctor', 'check the whole set-up, and say how to fix each fault', 'doctor').action(async () => {
    // Each warning is reported as a check, with its fix.
    const project = { ...session.project, onWarning: () => undefined };
    const all: Check[] = [];
    const count = (status: Check['status']): number => all.filter((check) => check.status === status).length;
    const section = async (title: string, checks: readonly Check[]): Promise<void> => {
      all.push(...checks);
      await session.printLines([session.colours.bold(title), ...checks.flatMap((check) => describe(session, check))]);
    };

    await section('Rule files', await checkRuleFiles(project));
    const rulesLoad = count('fail') === 0;
    if (rulesLoad) {
      await section('Members', await checkMembers(project, session.showsNames(session.host.stdout)));
      await section('Name detection', await checkTokenizer(project));
      await section('Review', await checkReview(project, session.showsNames(session.host.stdout)));
    } else {
      await session.printLines(['Members and name detection are checked once the rule files load.']);
    }
    await section('Audit log', [...(await checkAuditLog(project)), ...(rulesLoad ? checkKeyFolder(project) : [])]);
    const gitHooks = await checkGitHooks(project, INSTALLATION);
    if (gitHooks.length > 0) await section('Git hooks', gitHooks);
    await section('Claude Code', await checkClaudeCode(project, INSTALLATION));

    if (count('fail') > 0) session.exitCode = EXIT.failure;
    const masked =
      !session.showsNames(session.host.stdout) && all.some(({ status, detail }) => status !== 'ok' && detail);
    const summary = `${plural(count('fail'), 'fault')}, ${plural(count('warn'), 'warning')}.`;
    await session.printLines(['', masked ? `${summary} Add --show to see names and paths.` : summary]);
  });
}
