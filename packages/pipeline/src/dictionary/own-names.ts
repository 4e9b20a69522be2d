import {
  compileDictionary,
  identitiesIn,
  identityOf,
  type Dictionary,
  type DictionaryEntry,
} from '@sumikeshi/redact-dict';
import type { ListedName } from '@sumikeshi/redact-ner';
import { findLongKatakana, fold, type Span, type Warning } from '@sumikeshi/text';
import type { Project } from '../project/project.js';
import { workCacheOf } from '../project/work-cache.js';
import { ownEntries } from './own-entries.js';

/** A dictionary, divided between this project and everyone else. */
export interface Ownership {
  /** Finds what must be hidden in this project's own text. */
  readonly othersOnly: Dictionary;
  readonly own: readonly ListedName[];
  readonly others: readonly ListedName[];
  /** What the katakana rule must let pass, since people write an own name without its legal form too. */
  readonly ownKatakana: readonly string[];
}

type Identify = (name: string) => string;

export function spellingsOf({ name, aliases = [] }: DictionaryEntry): string[] {
  return [name, ...aliases];
}

function withSpellings(entry: DictionaryEntry, keep: (spelling: string) => boolean): DictionaryEntry[] {
  if (spellingsOf(entry).every(keep)) return [entry];
  const [name, ...aliases] = spellingsOf(entry).filter(keep);
  return name === undefined ? [] : [{ ...entry, name, aliases }];
}

function longKatakanaIn(name: string): string[] {
  const { text } = fold(name);
  return findLongKatakana(text).map(({ start, end }) => text.slice(start, end));
}

/** Neither a domain nor a folder has a reading or a short form. */
function listedNames(entries: readonly DictionaryEntry[]): ListedName[] {
  const names: ListedName[] = [];
  for (const entry of entries) {
    const { type } = entry;
    if (type === 'client' || type === 'person') for (const name of spellingsOf(entry)) names.push({ name, type });
  }
  return names;
}

/**
 * The entries that a name in `own.names` means. Many people share an alias such as 田中, so an alias stands for its
 * entry only when that is no person, and no other entry has it.
 */
function entriesNamed(item: string, all: readonly DictionaryEntry[], identify: Identify): DictionaryEntry[] {
  const identity = identify(item);
  const byName = all.filter(({ name }) => identify(name) === identity);
  if (byName.length > 0) return byName;
  const byAlias = all.filter(({ aliases = [] }) => aliases.some((alias) => identify(alias) === identity));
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

/**
 * A rule id is unique only within a file, so it is looked up in the project's dictionary, else in the home folder's.
 * In a member's, or in one that is given for a run, the same id is another client's.
 */
function entriesClaimed(
  project: Project,
  entries: readonly DictionaryEntry[],
  items: readonly string[],
  identify: Identify,
  file?: string,
): DictionaryEntry[] {
  const usual = ownEntries(project).flat();
  const inUse = file === undefined ? usual : ownEntries(project, file).flat();
  return items.flatMap((item) => {
    const byId = usual.find(({ ruleId }) => ruleId === item);
    if (byId !== undefined) return byId;
    const identity = identify(item);
    const meant = entriesNamed(item, inUse, identify);
    const type = meant[0]?.type ?? entries.find(({ name }) => identify(name) === identity)?.type;
    const typed: DictionaryEntry = { ruleId: 'own', type: type ?? 'client', name: item, marker: '[Entity]' };
    return [...meant, typed];
  });
}

const USUAL_ID = /^(?:client|person|domain)-\d+$/;

/** The items of an `own.names` that are names. */
export function withoutRuleIds(items: readonly string[], { entries }: Pick<Dictionary, 'entries'>): string[] {
  return items.filter((item) => !USUAL_ID.test(item) && entries.every(({ ruleId }) => ruleId !== item));
}

/** An id that means two entries, or none, probably does not show what the user thinks it does. */
export function doubtsAboutOwnIds(project: Project, items: readonly string[]): Warning[] {
  const entries = items.length === 0 ? [] : ownEntries(project).flat();
  return items.flatMap((item, index): Warning | [] => {
    const meant = new Set(entries.filter(({ ruleId }) => ruleId === item).map(({ name }) => identityOf(name)));
    if (meant.size === 1 || (meant.size === 0 && !USUAL_ID.test(item))) return [];
    const fault =
      meant.size === 0
        ? 'that no dictionary of yours has'
        : "of both the project's dictionary and the home folder's, and the project's entry is taken";
    const message = `item ${index + 1} of own.names is a rule id ${fault}. Write the name instead.`;
    return { code: 'doubtful-own-id', message, detail: item };
  });
}

/** Entries, divided between this project and everyone else. */
interface Divided {
  readonly claims: readonly DictionaryEntry[];
  readonly others: readonly DictionaryEntry[];
}

export function divideEntries(
  project: Project,
  entries: readonly DictionaryEntry[],
  items: readonly string[],
  file?: string,
): Divided {
  if (items.length === 0) return { claims: [], others: entries };
  const identify = identitiesIn(entries, { cache: workCacheOf(project) });
  const claims = entriesClaimed(project, entries, items, identify, file);
  const ownNames = new Set(claims.map(({ name }) => identify(name)));
  const ownSpellings = new Set(claims.flatMap(spellingsOf).map(identify));
  // An alias that another entry has too is still that other's.
  const others = entries.flatMap((entry) => {
    if (entry.type === 'project') return entry;
    const claimed = ownNames.has(identify(entry.name)) ? ownSpellings : ownNames;
    return withSpellings(entry, (spelling) => !claimed.has(identify(spelling)));
  });
  return { claims, others };
}

function divide(project: Project, dictionary: Dictionary, { claims, others }: Divided): Ownership {
  if (claims.length === 0) return { othersOnly: dictionary, own: [], others: listedNames(others), ownKatakana: [] };
  const isWhole = dictionary.entries.every((entry, at) => entry === others[at]);
  const foreign = isWhole ? dictionary : compileDictionary([others], { cache: workCacheOf(project) });
  let ours: Dictionary | undefined;
  const findSpans = (text: string): Span[] => {
    const spans = foreign.findSpans(text);
    return spans.length === 0 ? spans : outside((ours ??= compileDictionary([claims])).findSpans(text), spans);
  };
  return {
    othersOnly: { ...dictionary, entries: others, findSpans },
    own: claims.flatMap((entry) => spellingsOf(entry).map((name) => ({ name, type: entry.type }))),
    others: listedNames(others),
    ownKatakana: claims.flatMap(spellingsOf).flatMap(longKatakanaIn),
  };
}

const divided = new WeakMap<Dictionary, { key: string; ownership: Ownership }>();

interface Claims {
  readonly ownNames: readonly string[];
  /** The `own.names` of the other members. */
  readonly membersNames?: readonly string[];
  /** The only dictionary file, if the dictionary was compiled from one. */
  readonly dictionaryFile?: string;
}

export function ownershipOf(
  project: Project,
  dictionary: Dictionary,
  { ownNames, membersNames = [], dictionaryFile }: Claims,
): Ownership {
  const key = JSON.stringify([ownNames, membersNames]);
  const known = divided.get(dictionary);
  if (known?.key === key) return known.ownership;
  const listed = divide(project, dictionary, divideEntries(project, dictionary.entries, ownNames, dictionaryFile));
  // `init --own` puts a client in no dictionary, and yet no name in that member is surer.
  const theirs = withoutRuleIds(membersNames, dictionary).map((name) => ({ name, type: 'client' }));
  const ownership = { ...listed, others: [...listed.others, ...theirs] };
  divided.set(dictionary, { key, ownership });
  return ownership;
}
