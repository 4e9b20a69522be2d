import { Option, type Command } from '@commander-js/extra-typings';
import { DICT } from '@sumikeshi/messages';
import { importNames, listNames, removeName, suggestNames } from '@sumikeshi/pipeline';
import { keepingOutOfGit } from '@sumikeshi/setup';
import { printable } from '@sumikeshi/text';
import { fileInput, readInput } from '../input.js';
import { choice, groupOption, notBlank, ONLY_DICTIONARY, repeated, subcommand, wholeNumber } from '../options.js';
import { showProgress } from '../progress.js';
import type { Session } from '../session.js';
import {
  describeEntry,
  describeSuggestion,
  printAdded,
  saveNames,
  targetOf,
  tickNames,
  type TargetFlags,
} from '../setup/names.js';
import { claimNames } from '../setup/own-names.js';
import { canAsk, Cancelled } from '../setup/prompts.js';

/** A subcommand that writes to a dictionary. */
function editing(dict: Command, name: string, description: string, example: string): Command<[], TargetFlags> {
  return subcommand(dict, name, description, example)
    .option('--global', "write to the home folder's dictionary (the default when the project has none and it exists)")
    .addOption(new Option('--dict <file>', 'write to this dictionary').conflicts('global'));
}

const SCREENFUL = 20;
const TYPES = ['client', 'person', 'domain'] as const;
const SUGGEST_EXAMPLE = 'dict suggest --cross-project-group PersonalTools';

function addSuggest(dict: Command, session: Session): void {
  editing(dict, 'suggest', 'list the likely names that no dictionary has, and tick those to add', SUGGEST_EXAMPLE)
    .addOption(groupOption("read this group's notes, instead of this project's"))
    .option('--limit <n>', `only the first n (default: ${SCREENFUL} as text)`, wholeNumber)
    .addOption(choice('--format <format>', 'print the list, and ask nothing', ['text', 'json']))
    .action(async (flags) => {
      const all = await suggestNames(session.project, {
        group: flags.crossProjectGroup,
        onProgress: showProgress(session),
      });
      const suggestions = all.slice(0, flags.limit);
      if (flags.format === 'json') return session.printJson(suggestions);
      if (all.length === 0) return session.note(DICT.noSuggestions);
      if (suggestions.length > 0 && flags.format === undefined && canAsk(session)) {
        return tickNames(session, suggestions, flags).catch((error: unknown) => {
          if (!(error instanceof Cancelled)) throw error;
          session.note(DICT.nothingAdded);
        });
      }
      const printed = all.slice(0, flags.limit ?? SCREENFUL);
      await session.printLines(printed.map((each) => describeSuggestion(session, each)));
      if (printed.length < all.length) session.note(DICT.more(all.length - printed.length));
      session.note(DICT.howToAdd);
    });
}

function addAdd(dict: Command, session: Session): void {
  editing(dict, 'add', 'add a name, or more aliases for one', 'dict add 株式会社ノライ --alias Norai --global')
    .argument('<name>', 'literal text, never a pattern', notBlank)
    .addOption(choice('--type <type>', 'what it is', TYPES).default('client' as const))
    .option('--alias <name>', 'another name for it; may be repeated', repeated)
    .option('--replace-with <marker>', 'what to show instead (default: the next free marker)', notBlank)
    .option('--own', "it is this project's client or one of its people: show it in this project's own text")
    .action(async (typed, flags) => {
      const name = { type: flags.type, name: typed.trim(), aliases: flags.alias, marker: flags.replaceWith };
      await saveNames(session, [name], flags);
      if (flags.own) await claimNames(session, [name.name]);
    });
}

function addImport(dict: Command, session: Session): void {
  editing(dict, 'import', 'add the names in a CSV or TSV file', 'dict import 取引先.csv --global')
    .argument('<file>', 'as a spreadsheet saves it, with headers such as 会社名, 氏名, 別名 or name, type, aliases')
    .addOption(choice('--type <type>', 'what a name is, where the file does not say', TYPES).default('client' as const))
    .action(async (file, flags) => {
      const input = fileInput(session, file);
      const options = { ...targetOf(session, flags), label: input.label, type: flags.type };
      const sheet = await readInput(session, input);
      const { ignoredColumns, ...added } = await keepingOutOfGit(session, flags.dict, () =>
        importNames(session.project, sheet, options),
      );
      await printAdded(session, added);
      if (ignoredColumns.length > 0)
        await session.printLines([printable(session.say(DICT.columnsNotRead(ignoredColumns.join(', '))))]);
    });
}

function addList(dict: Command, session: Session): void {
  subcommand(dict, 'list', "list the names in the project's dictionary and the home folder's", 'dict list')
    .option('--global', "list only the home folder's dictionary")
    .addOption(new Option('--dict <file>', ONLY_DICTIONARY).conflicts('global'))
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json']))
    .action(async (flags) => {
      const dictionaries = listNames(session.project, targetOf(session, flags));
      if (flags.format === 'json') {
        const entries = dictionaries.flatMap(({ label: file, entries: listed }) =>
          listed.map(({ ruleId, type, name, aliases = [], marker }) => ({
            rule_id: ruleId,
            type,
            name,
            aliases,
            replace_with: marker,
            file,
          })),
        );
        return session.printJson(entries);
      }
      await session.printLines(
        dictionaries.flatMap(({ label, entries }) => [
          session.colours.bold(printable(session.say(DICT.entries(label, entries.length)))),
          ...entries.map((entry) => `  ${session.say(DICT[entry.type])}  ${describeEntry(session, entry)}`),
        ]),
      );
      if (dictionaries.every(({ entries }) => entries.length === 0)) session.note(DICT.empty);
    });
}

function addRemove(dict: Command, session: Session): void {
  editing(dict, 'remove', 'remove an entry, or one of its aliases', 'dict remove 株式会社ノライ --global')
    .argument('<name>', "an entry's name or rule id, or an alias to remove by itself", notBlank)
    .action(async (name, flags) => {
      const { removals, label } = await removeName(session.project, name.trim(), targetOf(session, flags));
      await session.printLines(
        removals.map(({ entry, aliases }) =>
          aliases === undefined
            ? DICT.removed(describeEntry(session, entry))
            : printable(session.say(DICT.removedAliases(aliases.join(', '), entry.name, entry.ruleId))),
        ),
      );
      if (removals.length === 0) return session.note(DICT.nothingRemoved(label));
      session.note(DICT.removedFrom(label));
    });
}

export function addDict(program: Command, session: Session): void {
  const about = 'keep the dictionary of names that are always hidden (prints names)';
  const dict = subcommand(program, 'dict', about, SUGGEST_EXAMPLE);
  for (const add of [addSuggest, addAdd, addImport, addList, addRemove]) add(dict, session);
}
