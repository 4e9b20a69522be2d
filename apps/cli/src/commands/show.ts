import { locateResult, readResult } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { Option, type Command } from 'commander';
import { printReading } from '../cleared-output.js';
import { choice, groupOption, notBlank, subcommand } from '../options.js';
import type { Session } from '../session.js';

interface Flags {
  readonly crossProjectGroup?: string;
  readonly whole?: boolean;
  readonly where?: boolean;
  readonly format?: 'text' | 'json';
}

async function runShow(session: Session, id: string, flags: Flags): Promise<void> {
  const { crossProjectGroup: group, whole, format = 'text' } = flags;
  if (!flags.where) return printReading(session, await readResult(session.project, { id, group, whole }), format);
  const where = await locateResult(session.project, { id, group });
  await (format === 'json' ? session.printJson({ where }) : session.printLines([printable(where)]));
}

export function addShow(program: Command, session: Session): void {
  subcommand(program, 'show', "read a search's result in full", 'show n5d41402abc3 -g PersonalTools')
    .argument('<id>', 'the id that the search gave it', notBlank)
    .addOption(groupOption('the group that was searched: hide names and write an audit line'))
    .option('--whole', 'the whole note, instead of the section')
    .addOption(
      new Option('--where', "print the note's real path and line instead, with nothing hidden").conflicts('whole'),
    )
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action((id: string, flags: Flags) => runShow(session, id, flags));
}
