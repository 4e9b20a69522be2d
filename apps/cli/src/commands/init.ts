import { checkGaps, planClaudeCode } from '@sumikeshi/claude-code';
import { ruleFiles, type Project } from '@sumikeshi/pipeline';
import { applyChange, planExclusions, planGitHooks, shellWord, type Change } from '@sumikeshi/setup';
import type { Command } from 'commander';
import { usageError } from '../failure.js';
import { INSTALLATION } from '../installation.js';
import { commaList, notBlank, repeated, subcommand } from '../options.js';
import type { Session } from '../session.js';
import { claimNames } from '../setup/own-names.js';
import { planRuleFiles } from '../setup/rule-files.js';
import { addMembers } from './groups.js';

interface Flags {
  readonly global?: boolean;
  readonly claude?: boolean;
  readonly strict?: boolean;
  readonly gitHooks?: boolean;
  readonly group?: string;
  readonly members?: string[];
  readonly own?: string[];
}

function nextSteps({ global, group }: Flags): string[] {
  const flag = `-g ${group === undefined ? 'GROUP' : shellWord(group)}`;
  return [
    ...(group === undefined ? ['List your projects as a group: sumikeshi groups add GROUP MEMBER...'] : []),
    `Pick the names to hide: sumikeshi dict suggest ${flag}`,
    `Search: sumikeshi search "認証" ${flag}`,
    `Read a result in full: sumikeshi show ID ${flag}`,
    'Put a mistake right: sumikeshi allow WORD, dict add NAME or dict remove NAME',
    'Look for other clients in this repository: sumikeshi check',
    ...(global
      ? []
      : ['The groups file and the dictionary name other clients. `init --global` puts them in ~/.claude.']),
  ];
}

/** What `--claude` and `--git-hooks` add, and the exclusions that keep the user's own files out of git. */
async function planGuards(
  project: Project,
  { global = false, claude, strict = false, gitHooks }: Flags,
  rules: readonly Change[],
): Promise<{ changes: Change[]; nextSteps: string[] }> {
  const plan = claude ? await planClaudeCode(project, INSTALLATION, { global, strict }) : undefined;
  const hooks = gitHooks ? await planGitHooks(project, INSTALLATION) : [];
  // Either flag also excludes an existing groups file and dictionary. An existing policy file may be meant for the team.
  const withNames = claude || gitHooks ? (['groups', 'dictionary'] as const) : [];
  const privateFiles = [
    ...withNames.map((kind) => ruleFiles(project, kind).project),
    ...rules.filter(({ outcome }) => outcome === 'created'),
    ...(plan?.privateFiles ?? []),
  ];
  return {
    changes: [...(plan?.changes ?? []), ...hooks, ...(await planExclusions(project, global ? [] : privateFiles))],
    nextSteps: [
      ...(plan?.nextSteps ?? []),
      ...(gitHooks ? ['See what the repository holds already: sumikeshi check'] : []),
    ],
  };
}

async function runInit(session: Session, flags: Flags): Promise<void> {
  const { project } = session;
  const { global = false, claude = false, gitHooks = false, group: name, members, own } = flags;
  if (flags.strict && !claude) throw usageError('--strict goes with --claude');
  if ((name === undefined) !== (members === undefined)) throw usageError('--group and --members go together');
  if (new Set(members).size < (members?.length ?? 0)) throw usageError('--members lists a member twice');
  const group = name === undefined ? undefined : { name, members: members ?? [] };
  // If the project got a dictionary too, `dict add` would write there, in a client's repository, instead of the home folder.
  const onlyMissing = (claude || gitHooks || own !== undefined) && group === undefined;
  const rules = planRuleFiles(project, { global, group, onlyMissing });
  const guards = await planGuards(project, flags, rules);
  const addsToFile = group !== undefined && rules[0]!.outcome === 'kept';
  for (const change of [...rules.slice(addsToFile ? 1 : 0), ...guards.changes]) {
    await applyChange(change);
    await session.printLines([`${change.outcome.padEnd(8)}${change.label}`]);
  }
  if (addsToFile) await addMembers(session, group.name, group.members, { global });
  if (claude) {
    for (const { message, fix } of await checkGaps(project))
      session.warn({ code: 'set-up-gap', message: `${message}. ${fix}` });
  }
  if (own !== undefined) await claimNames(session, own);
  // Someone who only names their client has set the rest up already, and needs no next steps.
  if (own !== undefined && !claude && !gitHooks && rules.every(({ outcome }) => outcome === 'kept')) return;
  const steps = claude || gitHooks ? [...guards.nextSteps, 'Check the set-up: sumikeshi doctor'] : nextSteps(flags);
  session.note(['', 'Next:', ...steps.map((step) => `  ${step}`)].join('\n'));
}

export function addInit(program: Command, session: Session): void {
  subcommand(
    program,
    'init',
    'write commented starter files and set up the guards, keeping your own edits',
    'init --global --group PersonalTools --members my-cli,my-blog',
    'init --own 株式会社ノライ',
    'init --claude --git-hooks',
  )
    .option('--global', "write to ~/.claude, for all your projects and outside any client's repository")
    .option('--group <name>', 'put this group in the groups file', notBlank)
    .option('--members <csv>', "that group's members: folders beside the project, or paths", commaList)
    .option(
      '--own <name>',
      "this project's client or one of its people, to show in its own text; may be repeated",
      repeated,
    )
    .option('--claude', 'also install or upgrade the MCP server, skills, hooks and permission rules for Claude Code')
    .option('--strict', "with --claude, also block Claude's reads outside the project")
    .option('--git-hooks', 'also run `check` on each commit and its message')
    .action((flags: Flags) => runInit(session, flags));
}
