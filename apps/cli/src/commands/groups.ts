import { findGroup } from '@sumikeshi/group-config';
import { loadGroups } from '@sumikeshi/pipeline';
import type { Command } from 'commander';
import { subcommand } from '../options.js';
import type { Session } from '../session.js';

export function addGroups(program: Command, session: Session): void {
  subcommand(program, 'groups', "print the groups, or one group's members, as JSON", 'groups --group PersonalTools')
    .option('--group <name>', "print only this group's members")
    .option('--yaml <file>', "use only this file, instead of the project's and the home folder's")
    .action(({ group, yaml }: { group?: string; yaml?: string }) => {
      const groups = loadGroups(session.project, { file: yaml });
      if (group === undefined) return session.printJson({ schema_version: 'cross-project-group.v1', groups });
      return session.printLines([JSON.stringify(findGroup(groups, group).members)]);
    });
}
