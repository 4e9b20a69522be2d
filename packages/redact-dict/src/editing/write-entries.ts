import { isDeepStrictEqual } from 'node:util';
import { addToLists, type ListAddition } from '@sumikeshi/config-file';
import { NAME_FAULTS, SETTING_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { parseDictionary, SECTIONS } from '../dictionary-file.js';
import type { DictionaryEntry } from '../entry.js';
import { editAbridged } from './abridge.js';

type ById = ReadonlyMap<string, DictionaryEntry>;

function byId(entries: readonly DictionaryEntry[]): ById {
  return new Map(entries.map((entry) => [entry.ruleId, entry]));
}

/** Always in quotes, which no YAML reader takes for a number, a date or `No`. A JSON string is a YAML string. */
function quoted(text: string): string {
  return JSON.stringify(text);
}

function itemOf({ ruleId, name, aliases = [], marker }: DictionaryEntry): ListAddition['items'][number] {
  const fields = [
    `rule_id: ${ruleId}`,
    `name: ${quoted(name)}`,
    ...(aliases.length === 0 ? [] : [`aliases: [${aliases.map(quoted).join(', ')}]`]),
    `replace_with: ${quoted(marker)}`,
  ];
  return { flow: `{${fields.join(', ')}}`, block: fields };
}

function additionsFor(entries: readonly DictionaryEntry[], before: ById, after: ById): ListAddition[] {
  const fresh = [...after.values()].filter(({ ruleId }) => !before.has(ruleId));
  return Object.entries(SECTIONS).flatMap(([type, section]): ListAddition[] => {
    const isOfType = (entry: DictionaryEntry): boolean => entry.type === type;
    const aliases = entries.filter(isOfType).map(({ ruleId, aliases: old = [] }, index): ListAddition => {
      const added = after.get(ruleId)?.aliases?.slice(old.length) ?? [];
      return { path: [section, index, 'aliases'], items: added.map((alias) => ({ flow: quoted(alias) })) };
    });
    return [...aliases, { path: [section], items: fresh.filter(isOfType).map(itemOf) }];
  });
}

/** The text of a dictionary file that holds `entries`, with the `changed` ones added or given their new aliases. */
export function writeEntries(
  whole: string,
  all: readonly DictionaryEntry[],
  changed: readonly DictionaryEntry[],
  label: string,
): string {
  return editAbridged(whole, all, new Set(byId(changed).keys()), (yaml, entries) => {
    const [before, after] = [byId(entries), byId([...entries, ...changed])];
    return checkedAgainst([...after.values()], addToLists(yaml, additionsFor(entries, before, after)), label);
  });
}

/** Gives back an edited file, if it holds just these entries. */
export function checkedAgainst(expected: readonly DictionaryEntry[], written: string, label: string): string {
  // What was typed may be too long or invisible, and an anchor can carry one edit into other entries.
  const result = parseDictionary(written, SETTING_FAULTS.afterEdit(label));
  if (!isDeepStrictEqual(byId(result), byId(expected))) {
    throw SumikeshiError.of('dictionary-not-editable', NAME_FAULTS.sharedEntry);
  }
  return written;
}
