import type { Command } from '@commander-js/extra-typings';
import { checkClaudeCode } from '@sumikeshi/claude-code';
import { DOCTOR, joined, JOINTS, type Wording } from '@sumikeshi/messages';
import { checkGitHooks, type Check } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { checkMembers } from '../doctor/members.js';
import { checkReview } from '../doctor/review.js';
import { checkRuleFiles } from '../doctor/rule-files.js';
import { checkAuditLog, checkKeyFolder, checkTokenizer } from '../doctor/runtime.js';
import { EXIT } from '../failure.js';
import { INSTALLATION } from '../installation.js';
import { subcommand } from '../options.js';
import { type Session } from '../session.js';

function describe(session: Session, { status, message, fix, detail }: Check): string[] {
  const { colours, host } = session;
  const colour = { ok: colours.green, note: colours.dim, warn: colours.yellow, fail: colours.red }[status];
  const [first, ...rest] = printable(session.say(message)).split('\n');
  const details =
    detail !== undefined && session.showsNames(host.stdout) ? printable(session.say(detail)).split('\n') : [];
  const more = [
    ...rest,
    ...details.map((line) => colours.dim(line)),
    ...(fix === undefined ? [] : [session.say(DOCTOR.fix(fix))]),
  ];
  return [`  ${colour(session.say(DOCTOR[status]))}  ${first}`, ...more.map((line) => `        ${line}`)];
}

export function addDoctor(program: Command, session: Session): void {
  subcommand(program, 'doctor', 'check the whole set-up, and say how to fix each fault', 'doctor').action(async () => {
    // Each warning is reported as a check, with its fix.
    const project = { ...session.project, onWarning: () => undefined };
    const all: Check[] = [];
    const count = (status: Check['status']): number => all.filter((check) => check.status === status).length;
    const section = async (title: Wording, checks: readonly Check[]): Promise<void> => {
      all.push(...checks);
      await session.printLines([
        session.colours.bold(session.say(title)),
        ...checks.flatMap((check) => describe(session, check)),
      ]);
    };

    await section(DOCTOR.ruleFiles, await checkRuleFiles(project));
    const rulesLoad = count('fail') === 0;
    if (rulesLoad) {
      await section(DOCTOR.members, await checkMembers(project, session.showsNames(session.host.stdout)));
      await section(DOCTOR.nameDetection, await checkTokenizer(project));
      await section(DOCTOR.review, await checkReview(project, session.showsNames(session.host.stdout)));
    } else {
      await session.printLines([DOCTOR.restWaits]);
    }
    await section(DOCTOR.auditLog, [...(await checkAuditLog(project)), ...(rulesLoad ? checkKeyFolder(project) : [])]);
    const gitHooks = await checkGitHooks(project, INSTALLATION);
    if (gitHooks.length > 0) await section(DOCTOR.gitHooks, gitHooks);
    await section('Claude Code', await checkClaudeCode(project, INSTALLATION));

    if (count('fail') > 0) session.exitCode = EXIT.failure;
    const masked =
      !session.showsNames(session.host.stdout) && all.some(({ status, detail }) => status !== 'ok' && detail);
    const summary = [DOCTOR.summary(count('fail'), count('warn')), ...(masked ? [DOCTOR.addShow] : [])];
    await session.printLines(['', joined(summary, JOINTS.betweenSentences)]);
  });
}
