import type { Command } from '@commander-js/extra-typings';
import { checkGaps, planClaudeCode } from '@sumikeshi/claude-code';
import { JOINTS } from '@sumikeshi/messages';
import { ruleFiles } from '@sumikeshi/pipeline';
import { applyChange, planExclusions, planGitHooks, shellWord } from '@sumikeshi/setup';
import { warning } from '@sumikeshi/text';
import { usageError } from '../failure.js';
import { INSTALLATION } from '../installation.js';
import { commaList, notBlank, repeated, subcommand } from '../options.js';
import type { Session } from '../session.js';
import { claimNames } from '../setup/own-names.js';
import { planRuleFiles } from '../setup/rule-files.js';
import { addMembers } from './groups.js';

function firstSteps(group: string | undefined, global: boolean): string[] {
  const flag = `-g ${group === undefined ? 'GROUP' : shellWord(group)}`;
  return [
    ...(group === undefined ? ['List your projects as a group: sumikeshi groups add GROUP MEMBER...'] : []),
    `Pick the names to hide: sumikeshi dict suggest ${flag}`,
    `Have a model find the rest, after asking you: sumikeshi review ${flag}`,
    `Search: sumikeshi search "認証" ${flag}`,
    `Read a result in full: sumikeshi show ID ${flag}`,
    'Put a mistake right: sumikeshi allow WORD, dict add NAME or dict remove NAME',
    'Look for other clients in this repository: sumikeshi check',
    ...(global
      ? []
      : ['The groups file and the dictionary name other clients. `init --global` puts them in ~/.claude.']),
  ];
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
    .option('--git-hooks', 'also run `check` on each commit, its message and each push')
    .action(async ({ global = false, claude, strict = false, gitHooks, group: name, members, own }) => {
      const { project } = session;
      if (strict && !claude) throw usageError('--strict goes with --claude');
      if ((name === undefined) !== (members === undefined)) throw usageError('--group and --members go together');
      if (new Set(members).size < (members?.length ?? 0)) throw usageError('--members lists a member twice');
      const group = name === undefined ? undefined : { name, members: members ?? [] };
      const addsGuards = claude === true || gitHooks === true;
      // If the project got a dictionary too, `dict add` would write there, in a client's repository, instead of the home folder.
      const onlyMissing = (addsGuards || own !== undefined) && group === undefined;

      const rules = planRuleFiles(project, { global, group, onlyMissing });
      const plan = claude ? await planClaudeCode(project, INSTALLATION, { global, strict }) : undefined;
      const hooks = gitHooks ? await planGitHooks(project, INSTALLATION) : [];
      const privateFiles = [
        // A groups file or a dictionary that was there already is excluded too. A policy file may be meant for the team.
        ...(addsGuards ? [ruleFiles(project, 'groups').project, ruleFiles(project, 'dictionary').project] : []),
        ...rules.filter(({ outcome }) => outcome === 'created'),
        ...(plan?.privateFiles ?? []),
      ];
      const exclusions = global ? [] : await planExclusions(project, privateFiles);

      const addsToFile = group !== undefined && rules[0]!.outcome === 'kept';
      for (const change of [...rules.slice(addsToFile ? 1 : 0), ...(plan?.changes ?? []), ...hooks, ...exclusions]) {
        await applyChange(change);
        await session.printLines([`${change.outcome.padEnd(8)}${change.label}`]);
      }
      if (addsToFile) await addMembers(session, group.name, group.members, { global });
      for (const { message, fix } of claude ? await checkGaps(project) : [])
        session.warn(warning('set-up-gap', JOINTS.faultAndFix(message, fix ?? '')));
      if (own !== undefined) await claimNames(session, own);

      // Someone who only names their client has set the rest up already, and needs no next steps.
      if (own !== undefined && !addsGuards && rules.every(({ outcome }) => outcome === 'kept')) return;
      const afterGuards = [
        ...(plan?.nextSteps ?? []).map((step) => session.say(step)),
        ...(gitHooks ? ['See what the repository holds already: sumikeshi check'] : []),
        'Check the set-up: sumikeshi doctor',
      ];
      session.note(['\nNext:', ...(addsGuards ? afterGuards : firstSteps(name, global))].join('\n  '));
    });
}
