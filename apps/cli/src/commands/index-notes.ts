import type { Command } from '@commander-js/extra-typings';
import { indexNotes } from '@sumikeshi/pipeline';
import { EXIT } from '../failure.js';
import { groupOption, subcommand } from '../options.js';
import { plural, type Session } from '../session.js';

const WITH_SERVER =
  'The source is harness-mem, which keeps its own index. Notes in folders on this machine are indexed only for the names in them.';

export function addIndex(program: Command, session: Session): void {
  subcommand(program, 'index', 'index notes now, so that the next search need not', 'index', 'index -g PersonalTools')
    .addOption(groupOption("index this group's members too"))
    .action(async ({ crossProjectGroup: group }) => {
      const { source, notes, projects, failed, warnings } = await indexNotes(session.project, { group });
      for (const warning of warnings) session.warn(warning);
      const unread = failed === 0 ? '' : ` ${plural(failed, 'project')} could not be read.`;
      const counts = `Indexed ${plural(notes, 'note')} in ${plural(projects, 'project')}.${unread}`;
      await session.printLines(source === 'harness-mem' ? [WITH_SERVER, counts] : [counts]);
      if (failed > 0) session.exitCode = EXIT.failure;
    });
}
