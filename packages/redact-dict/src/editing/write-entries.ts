import { isDeepStrictEqual } from 'node:util';
import { parseConfig } from '@sumikeshi/config-file';
import { isMap, isSeq, parseDocument, type YAMLMap } from 'yaml';
import { dictionaryFileSchema, SECTIONS, toEntries, type DictionaryEntry } from '../dictionary-file.js';
import { addToList, applyEdits, cannotEdit, pairOf, type Edit, type Item } from './yaml-insertions.js';

type ById = ReadonlyMap<string, DictionaryEntry>;

function byId(entries: readonly DictionaryEntry[]): ById {
  return new Map(entries.map((entry) => [entry.ruleId, entry]));
}

/** Always in quotes, which no YAML reader takes for a number, a date or `No`. A JSON string is a YAML string. */
function quoted(text: string): string {
  return JSON.stringify(text);
}

function itemOf({ ruleId, name, aliases = [], marker }: DictionaryEntry): Item {
  const fields = [
    `rule_id: ${ruleId}`,
    `name: ${quoted(name)}`,
    ...(aliases.length === 0 ? [] : [`aliases: [${aliases.map(quoted).join(', ')}]`]),
    `replace_with: ${quoted(marker)}`,
  ];
  return { flow: `{${fields.join(', ')}}`, block: fields };
}

function aliasEdits(source: string, file: YAMLMap, before: ById, after: ById): Edit[] {
  const lists = Object.values(SECTIONS).map((section) => pairOf(file, section)?.value);
  const rules = lists.flatMap((list) => (isSeq(list) ? list.items.filter((item) => isMap(item)) : []));
  return rules.flatMap((rule) => {
    const id = rule.get('rule_id') as string;
    const fresh = after.get(id)?.aliases?.slice(before.get(id)?.aliases?.length) ?? [];
    const items = fresh.map((alias) => ({ flow: quoted(alias) }));
    return items.length === 0 ? [] : addToList(source, rule, 'aliases', items);
  });
}

function entryEdits(source: string, file: YAMLMap, fresh: readonly DictionaryEntry[]): Edit[] {
  // A new section can start just where the last one ends, so the sections that exist are extended first.
  const isMissing = (section: string): number => Number(pairOf(file, section) === undefined);
  return Object.entries(SECTIONS)
    .sort(([, a], [, b]) => isMissing(a) - isMissing(b))
    .flatMap(([type, section]) => {
      const items = fresh.filter((entry) => entry.type === type).map(itemOf);
      return items.length === 0 ? [] : addToList(source, file, section, items);
    });
}

/** The text of a dictionary file that holds `entries`, with the `changed` ones added or given their new aliases. */
export function writeEntries(
  yaml: string,
  entries: readonly DictionaryEntry[],
  changed: readonly DictionaryEntry[],
  label: string,
): string {
  const [before, after] = [byId(entries), byId([...entries, ...changed])];
  // The parser does not know a lone CR as a line end. This copy has the same offsets.
  const source = yaml.replace(/\r(?!\n)/g, '\n');
  const file = parseDocument(source, { merge: true, uniqueKeys: false }).contents as YAMLMap;
  const fresh = [...after.values()].filter(({ ruleId }) => !before.has(ruleId));
  const edits = [...aliasEdits(source, file, before, after), ...entryEdits(source, file, fresh)];
  const written = applyEdits(yaml, edits, /\r\n?|\n/.exec(yaml)?.[0] ?? '\n');

  // What was typed may be too long or invisible, and an anchor can carry one edit into other entries.
  const result = toEntries(parseConfig(written, dictionaryFileSchema, `${label} (as it would become)`));
  if (!isDeepStrictEqual(byId(result), after)) throw cannotEdit();
  return written;
}
