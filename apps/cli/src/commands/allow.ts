import { Option, type Command } from '@commander-js/extra-typings';
import { allowWords } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { subcommand } from '../options.js';
import { plural, type Session } from '../session.js';

export function addAllow(program: Command, session: Session): void {
  subcommand(program, 'allow', 'stop taking these words for names', 'allow オブザーバビリティ Zephyr')
    .argument('<words...>', 'each in any case or width; never a listed name, a contact detail or a credential')
    .option('--global', "write to the home folder's list (the default when it is the only one)")
    .addOption(new Option('--local', "write to the project's list").conflicts('global'))
    .option('--remove', 'take the words off the list')
    .action(async (words, { global, local, remove }) => {
      const scope = global ? 'home' : local ? 'project' : undefined;
      await keepingOutOfGit(session, undefined, async () => {
        const { changed, label } = await allowWords(session.project, words, { scope, remove });
        await session.printLines(changed.map((word) => printable(`${remove ? 'removed' : 'allowed'}: ${word}`)));
        const why = changed.length > 0 ? '' : remove ? ', which has none of these' : ', which has them already';
        session.note(
          `${plural(changed.length, 'word')} ${remove ? 'removed from' : 'added to'} allow in ${label}${why}`,
        );
      });
    });
}
