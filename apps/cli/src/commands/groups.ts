import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import { findGroup, type GroupEditOptions } from '@sumikeshi/group-config';
import { addToGroup, loadGroups, removeFromGroup } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { usageError } from '../failure.js';
import { notBlank, subcommand } from '../options.js';
import { plural, type Session } from '../session.js';
import { groupsStarter } from '../setup/starters.js';

export function addMembers(
  session: Session,
  group: string,
  typed: readonly string[],
  { global, file }: GroupEditOptions,
): Promise<void> {
  return keepingOutOfGit(session, file, async () => {
    const options = { global, file, starter: groupsStarter() };
    const { outcome, members, label } = await addToGroup(session.project, group, typed, options);
    await session.printLines(members.map((member) => printable(`added to ${group}: ${member}`)));
    if (outcome === 'unchanged') return session.note(`Nothing was added: the group in ${label} has them already.`);
    session.note(
      `${plural(members.length, 'member')} added to ${outcome === 'created' ? 'a new' : 'the'} group in ${label}`,
    );
  });
}

/** A subcommand that edits one group. */
function editing(groups: Command, name: string, description: string, example: string): Command<[string]> {
  return subcommand(groups, name, description, `groups ${name} ${example}`)
    .option('--global', "write to the home folder's groups file")
    .option('--yaml <file>', 'write to this file')
    .argument('<group>', "the group's name", notBlank);
}

/** `--yaml` can stand before the subcommand too, where Commander would not see that it conflicts. */
function targetOf(command: CommandUnknownOpts): GroupEditOptions {
  const { global, yaml, group }: { global?: boolean; yaml?: string; group?: string } = command.optsWithGlobals();
  if (global && yaml !== undefined) throw usageError('give only one of --global and --yaml');
  if (group !== undefined) throw usageError(`give the group after \`groups ${command.name()}\`, without --group`);
  return { global, file: yaml };
}

export function addGroups(program: Command, session: Session): void {
  const groups = subcommand(
    program,
    'groups',
    "print the groups, or one group's members, as JSON, or edit them",
    'groups --group PersonalTools',
  )
    .option('--group <name>', "print only this group's members")
    .option('--yaml <file>', "use only this file, instead of the project's and the home folder's")
    .action(({ group, yaml }) => {
      const all = loadGroups(session.project, { file: yaml });
      if (group === undefined) return session.printJson({ schema_version: 'cross-project-group.v1', groups: all });
      return session.printLines([JSON.stringify(findGroup(all, group).members)]);
    });

  editing(groups, 'add', 'add members to a group, which is made if need be', 'PersonalTools my-cli ../my-blog --global')
    .argument('<members...>', 'folders beside the project, or paths')
    .action((group, members, _, command) => addMembers(session, group, members, targetOf(command)));

  editing(groups, 'remove', 'remove members from a group, or the whole group', 'PersonalTools my-blog')
    .argument('[members...]', 'names or paths; with none, the group is removed')
    .action(async (group, typed, _, command) => {
      const { outcome, members, label } = await removeFromGroup(session.project, group, typed, targetOf(command));
      await session.printLines(members.map((member) => printable(`removed from ${group}: ${member}`)));
      const notes = {
        unchanged: `Nothing was removed: ${label} has no such ${typed.length === 0 ? 'group' : 'member in that group'}.`,
        removed: `The group was removed from ${label}`,
      };
      const counted = `${members.length} of ${plural(typed.length, 'member')} removed from the group in ${label}`;
      session.note(outcome === 'unchanged' || outcome === 'removed' ? notes[outcome] : counted);
    });
}
