import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings';
import { findGroup, type GroupEditOptions } from '@sumikeshi/group-config';
import { GROUP_EDITS } from '@sumikeshi/messages';
import { loadGroups } from '@sumikeshi/pipeline';
import { usageError } from '../failure.js';
import { notBlank, subcommand } from '../options.js';
import type { Session } from '../session.js';
import { addMembers, removeMembers } from '../setup/members.js';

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
  if (global && yaml !== undefined) throw usageError(GROUP_EDITS.twoFiles);
  if (group !== undefined) throw usageError(GROUP_EDITS.groupAsFlag(command.name()));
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
    .action((group, members, _, command) => removeMembers(session, group, members, targetOf(command)));
}
