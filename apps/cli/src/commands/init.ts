import type { Command } from '@commander-js/extra-typings';
import { INIT, NEXT_STEPS, type Message } from '@sumikeshi/messages';
import { shellWord } from '@sumikeshi/setup';
import { usageError } from '../failure.js';
import { commaList, notBlank, repeated, subcommand } from '../options.js';
import type { Session } from '../session.js';
import { guide } from '../setup/guide/guide.js';
import { install, noteNextSteps, type InstallRequest } from '../setup/install.js';
import { addMembers } from '../setup/members.js';
import { claimNames } from '../setup/own-names.js';
import { canAsk } from '../setup/prompts.js';
import { planRuleFiles } from '../setup/rule-files.js';

interface Flags extends Omit<InstallRequest, 'rules'> {
  readonly group?: string;
  readonly members?: readonly string[];
  readonly own?: readonly string[];
}

function firstSteps(group: string | undefined, global: boolean): Message[] {
  const flag = `-g ${group === undefined ? 'GROUP' : shellWord(group)}`;
  return [
    ...(group === undefined ? [NEXT_STEPS.makeGroup] : []),
    NEXT_STEPS.pickNames(flag),
    NEXT_STEPS.review(flag),
    NEXT_STEPS.search(flag),
    NEXT_STEPS.show(flag),
    NEXT_STEPS.correct,
    NEXT_STEPS.check,
    ...(global ? [] : [NEXT_STEPS.preferGlobal]),
  ];
}

async function followFlags(session: Session, flags: Flags): Promise<void> {
  const { global = false, claude = false, strict, gitHooks = false, group: name, members, own } = flags;
  if (strict && !claude) throw usageError(INIT.strictAlone);
  if ((name === undefined) !== (members === undefined)) throw usageError(INIT.groupAlone);
  if (new Set(members).size < (members?.length ?? 0)) throw usageError(INIT.memberTwice);
  const group = name === undefined ? undefined : { name, members: members ?? [] };
  const addsGuards = claude || gitHooks;
  // If the project got a dictionary too, `dict add` would write there, in a client's repository, instead of the home folder.
  const onlyMissing = (addsGuards || own !== undefined) && group === undefined;

  const rules = planRuleFiles(session, { global, group, onlyMissing });
  const addsToFile = group !== undefined && rules[0]!.outcome === 'kept';
  const left = await install(session, { ...flags, rules: rules.slice(addsToFile ? 1 : 0) });
  if (addsToFile) await addMembers(session, group.name, group.members, { global });
  if (own !== undefined) await claimNames(session, own);

  if (addsGuards) noteNextSteps(session, [...left, ...(gitHooks ? [NEXT_STEPS.checkHistory] : []), NEXT_STEPS.doctor]);
  // Someone who only names their client has set the rest up already, and needs no next steps.
  else if (own === undefined || rules.some(({ outcome }) => outcome !== 'kept'))
    noteNextSteps(session, firstSteps(name, global));
}

export function addInit(program: Command, session: Session): void {
  subcommand(
    program,
    'init',
    'set up by questions on a terminal, or write starter files and guards by flags, keeping your own edits',
    'init',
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
    .option('--git-hooks', 'also run `check` on each commit, its message and each push')
    .action((flags) => {
      // Every command takes these two, and they say nothing of what to set up.
      const isPlain = Object.keys(flags).every((flag) => flag === 'cwd' || flag === 'show');
      return isPlain && canAsk(session) ? guide(session) : followFlags(session, flags);
    });
}
