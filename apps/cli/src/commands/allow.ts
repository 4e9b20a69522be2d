import { Option, type Command } from '@commander-js/extra-typings';
import { WORD_TEXT } from '@sumikeshi/messages';
import { allowWords } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { subcommand } from '../options.js';
import type { Session } from '../session.js';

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
        const [each, some, none] = remove
          ? [WORD_TEXT.unallowed, WORD_TEXT.takenOut, WORD_TEXT.noneTakenOut]
          : [WORD_TEXT.allowed, WORD_TEXT.added, WORD_TEXT.noneAdded];
        await session.printLines(changed.map((word) => each(printable(word))));
        session.note(changed.length > 0 ? some(changed.length, label) : none(label));
      });
    });
}
