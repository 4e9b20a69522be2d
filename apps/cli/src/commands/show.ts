import { Option, type Command } from '@commander-js/extra-typings';
import { locateResult, readResult } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { printReading } from '../cleared-output.js';
import { choice, groupOption, notBlank, subcommand } from '../options.js';
import { showReviewProgress } from '../progress.js';
import type { Session } from '../session.js';

export function addShow(program: Command, session: Session): void {
  subcommand(program, 'show', "read a search's result in full", 'show n5d41402abc3 -g PersonalTools')
    .argument('<id>', 'the id that the search gave it', notBlank)
    .addOption(groupOption('the group that was searched: hide names and write an audit line'))
    .option('--whole', 'the whole note, instead of the section')
    .addOption(
      new Option('--where', "print the note's real path and line instead, with nothing hidden").conflicts('whole'),
    )
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action(async (id, { crossProjectGroup: group, whole, where: locates, format = 'text' }) => {
      const request = { id, group, whole, onReviewProgress: showReviewProgress(session) };
      if (!locates) return printReading(session, await readResult(session.project, request), format);
      const where = await locateResult(session.project, { id, group });
      await (format === 'json' ? session.printJson({ where }) : session.printLines([printable(where)]));
    });
}
