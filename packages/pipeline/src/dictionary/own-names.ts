import { compileDictionary, identityOf, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { ListedName } from '@sumikeshi/redact-ner';
import type { Span } from '@sumikeshi/text';

/** A dictionary, divided between this project and everyone else. */
export interface Ownership {
  /** Finds what must be hidden in this project's own text. */
  readonly othersOnly: Dictionary;
  readonly own: readonly ListedName[];
  readonly others: readonly ListedName[];
}

function spellingsOf({ name, aliases = [] }: DictionaryEntry): string[] {
  return [name, ...aliases];
}

function withSpellings(entry: DictionaryEntry, keep: (spelling: string) => boolean): DictionaryEntry[] {
  const [name, ...aliases] = spellingsOf(entry).filter(keep);
  return name === undefined ? [] : [{ ...entry, name, aliases }];
}

/** Neither a domain nor a folder has a reading or a short form. */
function listedNames(entries: readonly DictionaryEntry[]): ListedName[] {
  return entries
    .filter(({ type }) => type === 'client' || type === 'person')
    .flatMap((entry) => spellingsOf(entry).map((name) => ({ name, type: entry.type })));
}

/**
 * The entries that one item of `own.names` means. A rule id is unique only within a file, so it is looked up in the
 * project's, else in the home folder's, and never in a member's. Many people share an alias such as 田中, so an alias
 * stands for its entry only when that is no person, and no other entry has it.
 */
export function entriesMeant(item: string, userFiles: readonly (readonly DictionaryEntry[])[]): DictionaryEntry[] {
  const all = userFiles.flat();
  const byId = all.find(({ ruleId }) => ruleId === item);
  if (byId !== undefined) return [byId];
  const identity = identityOf(item);
  const byName = all.filter(({ name }) => identityOf(name) === identity);
  if (byName.length > 0) return byName;
  const byAlias = all.filter(({ aliases = [] }) => aliases.some((alias) => identityOf(alias) === identity));
  return byAlias.length === 1 && byAlias[0]!.type !== 'person' ? byAlias : [];
}

/** Drops the matches that lie within a longer own name: another client's 京都 is not in this one's 東京都市開発. */
function outside(own: readonly Span[], spans: readonly Span[]): Span[] {
  let next = 0;
  return spans.filter(({ start, end }) => {
    while (next < own.length && own[next]!.end < end) next++;
    const around = own[next];
    return around === undefined || around.start > start || around.end - around.start === end - start;
  });
}

function divide(
  dictionary: Dictionary,
  items: readonly string[],
  userFiles: readonly (readonly DictionaryEntry[])[],
): Ownership {
  if (items.length === 0) return { othersOnly: dictionary, own: [], others: listedNames(dictionary.entries) };
  const ownEntries = items.flatMap((item) => {
    const meant = entriesMeant(item, userFiles);
    const isId = meant[0]?.ruleId === item;
    const type = meant[0]?.type ?? dictionary.entries.find(({ name }) => identityOf(name) === identityOf(item))?.type;
    const typed: DictionaryEntry = { ruleId: 'own', type: type ?? 'client', name: item, marker: '[Entity]' };
    return isId ? meant : [...meant, typed];
  });
  const ownNames = new Set(ownEntries.map(({ name }) => identityOf(name)));
  const ownSpellings = new Set(ownEntries.flatMap(spellingsOf).map(identityOf));
  // An alias that another entry has too is still that other's.
  const others = dictionary.entries.flatMap((entry) => {
    if (entry.type === 'project') return entry;
    const claimed = ownNames.has(identityOf(entry.name)) ? ownSpellings : ownNames;
    return withSpellings(entry, (spelling) => !claimed.has(identityOf(spelling)));
  });
  const [foreign, ours] = [compileDictionary([others]), compileDictionary([ownEntries])];
  const findSpans = (text: string): Span[] => {
    const spans = foreign.findSpans(text);
    return spans.length === 0 ? spans : outside(ours.findSpans(text), spans);
  };
  return {
    othersOnly: { ...dictionary, entries: others, findSpans },
    own: ownEntries.flatMap((entry) => spellingsOf(entry).map((name) => ({ name, type: entry.type }))),
    others: listedNames(others),
  };
}

const divided = new WeakMap<Dictionary, { key: string; ownership: Ownership }>();

/** `userFiles` are the project's and the home folder's dictionaries, which `dictionary` was compiled from. */
export function ownershipOf(
  dictionary: Dictionary,
  ownNames: readonly string[],
  userFiles: readonly (readonly DictionaryEntry[])[],
): Ownership {
  const key = JSON.stringify(ownNames);
  if (divided.get(dictionary)?.key !== key)
    divided.set(dictionary, { key, ownership: divide(dictionary, ownNames, userFiles) });
  return divided.get(dictionary)!.ownership;
}
