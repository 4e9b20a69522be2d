import { parseConfig } from '@sumikeshi/config-file';
import { SumikeshiError } from '@sumikeshi/text';
import { isMap, isScalar, isSeq, parseDocument, Scalar, YAMLSeq, type Document, type YAMLMap } from 'yaml';
import {
  dictionaryFileSchema,
  namesOf,
  SECTIONS,
  toEntries,
  type DictionaryEntry,
  type ListedType,
} from './dictionary-file.js';
import { markerMaker } from './marker-choice.js';
import { identityOf } from './spellings.js';

/** A name to list. Its id is chosen for it, and so is its marker unless one is given. */
export interface NewName {
  readonly type: 'client' | 'person' | 'domain';
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly marker?: string;
}

/** What became of one `NewName`: a new entry, new aliases for an entry that was there, or no change. */
export interface Addition {
  readonly outcome: 'added' | 'extended' | 'already-listed';
  readonly entry: DictionaryEntry;
}

interface AddOptions {
  /** What errors call the file. */
  readonly label: string;
  /** The markers of other dictionaries that are read with this one, so that no new marker needs a suffix. */
  readonly takenMarkers?: readonly string[];
}

/** Always in quotes, which no YAML reader takes for a number, a date or `No`. */
function quoted(text: string): Scalar<string> {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });
}

/** The list under a key, made if it is missing or empty. A comment on an empty one moves to the new list. */
function listAt(map: YAMLMap, key: string, flow: boolean): YAMLSeq {
  const old = map.get(key, true) as unknown;
  if (isSeq(old) && old.items.length > 0) return old;
  const list = Object.assign(new YAMLSeq(), { flow });
  if (isSeq(old) || isScalar(old)) {
    list.commentBefore = [old.commentBefore, old.comment].filter(Boolean).join('\n') || undefined;
  } else if (old !== undefined) {
    throw cannotEdit();
  }
  map.set(key, list);
  return list;
}

function cannotEdit(): SumikeshiError {
  return new SumikeshiError('dictionary-not-editable', 'this entry is built from a YAML alias; edit the file by hand');
}

function writeEntry(document: Document, type: ListedType, entry: DictionaryEntry): YAMLMap {
  const rule = document.createNode({ rule_id: entry.ruleId, name: quoted(entry.name) }) as YAMLMap;
  writeAliases(rule, entry.aliases ?? []);
  rule.set('replace_with', quoted(entry.marker));
  listAt(document.contents as YAMLMap, SECTIONS[type], false).add(rule);
  return rule;
}

function writeAliases(rule: YAMLMap | undefined, aliases: readonly string[]): void {
  // A new list would hide the aliases that a merge key brings in.
  if (rule === undefined || rule.items.some(({ key }) => isScalar(key) && key.source === '<<')) throw cannotEdit();
  for (const alias of aliases) listAt(rule, 'aliases', true).add(quoted(alias));
}

function rulesById(document: Document): Map<unknown, YAMLMap> {
  const lists = Object.values(SECTIONS).map((section) => document.get(section, true) as unknown);
  const rules = lists.flatMap((list) => (isSeq(list) ? list.items.filter((item) => isMap(item)) : []));
  return new Map(rules.map((rule) => [rule.get('rule_id'), rule]));
}

function idMaker(taken: ReadonlySet<string>): (type: ListedType) => string {
  const serials = { client: 0, person: 0, domain: 0 };
  return (type) => {
    for (;;) {
      const id = `${type}-${String(++serials[type]).padStart(3, '0')}`;
      if (!taken.has(id)) return id;
    }
  };
}

/** Adds names to the text of a dictionary file, keeping its comments and line ends. No name is listed twice. */
export function addToDictionary(
  yaml: string,
  names: readonly NewName[],
  { label, takenMarkers = [] }: AddOptions,
): { readonly yaml: string; readonly additions: Addition[] } {
  const entries = toEntries(parseConfig(yaml, dictionaryFileSchema, label));
  const document = parseDocument(yaml.replaceAll('\r\n', '\n'), { merge: true });
  const rules = rulesById(document);
  const listed = new Map(entries.flatMap((entry) => namesOf(entry).map((name) => [identityOf(name), entry] as const)));
  const nextId = idMaker(new Set(entries.map(({ ruleId }) => ruleId)));
  const nextMarker = markerMaker([...takenMarkers, ...[...entries, ...names].map(({ marker }) => marker ?? '')]);

  const additions = names.map(({ type, name, aliases = [], marker }): Addition => {
    if ([name, ...aliases].some((each) => each.trim() === ''))
      throw new SumikeshiError('blank-name', 'a name is blank');
    const existing = listed.get(identityOf(name));
    const fresh = [...new Set(aliases)].filter((alias) => alias !== name && !listed.has(identityOf(alias)));
    if (existing !== undefined && fresh.length === 0) return { outcome: 'already-listed', entry: existing };
    const base = existing ?? { ruleId: nextId(type), type, name, marker: marker ?? nextMarker(type) };
    const entry = { ...base, aliases: [...(existing?.aliases ?? []), ...fresh] };
    if (existing === undefined) rules.set(entry.ruleId, writeEntry(document, type, entry));
    else writeAliases(rules.get(entry.ruleId), fresh);
    for (const each of namesOf(entry)) listed.set(identityOf(each), entry);
    return { outcome: existing === undefined ? 'added' : 'extended', entry };
  });

  if (additions.every(({ outcome }) => outcome === 'already-listed')) return { yaml, additions };
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  // What was typed may be too long or invisible, and must not leave a file that no longer opens.
  parseConfig(written, dictionaryFileSchema, `${label} (as it would become)`);
  return { yaml: yaml.includes('\r\n') ? written.replaceAll('\n', '\r\n') : written, additions };
}
