import type { Command } from '@commander-js/extra-typings';
import { joined, JOINTS, RESULTS_TEXT } from '@sumikeshi/messages';
import { indexNotes } from '@sumikeshi/pipeline';
import { EXIT } from '../failure.js';
import { groupOption, subcommand } from '../options.js';
import type { Session } from '../session.js';

export function addIndex(program: Command, session: Session): void {
  subcommand(program, 'index', 'index notes now, so that the next search need not', 'index', 'index -g PersonalTools')
    .addOption(groupOption("index this group's members too"))
    .action(async ({ crossProjectGroup: group }) => {
      const { source, notes, projects, failed, warnings } = await indexNotes(session.project, { group });
      for (const warning of warnings) session.warn(warning);
      const unread = failed === 0 ? [] : [RESULTS_TEXT.notIndexed(failed)];
      const counts = joined([RESULTS_TEXT.indexed(notes, projects), ...unread], JOINTS.betweenSentences);
      await session.printLines(source === 'harness-mem' ? [RESULTS_TEXT.serverIndexes, counts] : [counts]);
      if (failed > 0) session.exitCode = EXIT.failure;
    });
}
