import { namesMeant, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { warn, type Check } from '@sumikeshi/setup';
import { plural } from '../session.js';

const FIX =
  'Write one name to an item, with ASCII quotes and commas, and an ASCII space before a # comment. ' +
  'Or list the names that were meant under aliases.';

/** The entries that YAML read otherwise than their writer meant, as when they were typed with an IME on. */
export function checkTypedNames(entries: readonly DictionaryEntry[], where: string): Check[] {
  const readings = entries.flatMap((entry) => {
    const meant = namesMeant(entry);
    return meant.length === 0 ? [] : `${entry.ruleId}: also hides ${meant.join(', ')}`;
  });
  if (readings.length === 0) return [];
  const message =
    `${where}: in ${plural(readings.length, 'entry', 'entries')}, a name has a full-width comment, quotes, a list, ` +
    'a remark or a title in it. The names that were meant are hidden as well as the literal text.';
  return [warn(message, FIX, readings.join('\n'))];
}
