import { allowWords } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { Option, type Command } from 'commander';
import { subcommand } from '../options.js';
import { plural, type Session } from '../session.js';

interface Flags {
  readonly global?: boolean;
  readonly local?: boolean;
  readonly remove?: boolean;
}

function runAllow(session: Session, words: readonly string[], { global, local, remove }: Flags): Promise<void> {
  const scope = global ? 'home' : local ? 'project' : undefined;
  return keepingOutOfGit(session, undefined, async () => {
    const { changed, label } = await allowWords(session.project, words, { scope, remove });
    await session.printLines(changed.map((word) => printable(`${remove ? 'removed' : 'allowed'}: ${word}`)));
    const why = changed.length > 0 ? '' : remove ? ', which has none of these' : ', which has them already';
    session.note(`${plural(changed.length, 'word')} ${remove ? 'removed from' : 'added to'} allow in ${label}${why}`);
  });
}

export function addAllow(program: Command, session: Session): void {
  subcommand(program, 'allow', 'stop taking these words for names', 'allow オブザーバビリティ Zephyr')
    .argument('<words...>', 'each in any case or width; never a listed name, a contact detail or a credential')
    .option('--global', "write to the home folder's list (the default when it is the only one)")
    .addOption(new Option('--local', "write to the project's list").conflicts('global'))
    .option('--remove', 'take the words off the list')
    .action((words: string[], flags: Flags) => runAllow(session, words, flags));
}
