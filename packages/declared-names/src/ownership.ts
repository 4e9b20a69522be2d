import { workCacheOf, type Scope } from '@sumikeshi/project';
import { identityOf, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { mergeSpans, type Range } from '@sumikeshi/text';
import { compileNames } from './compile-names.js';
import { claimedEntries } from './own-names.js';

/** Some of the declared names, and where a text has them. */
export type Names = Pick<Dictionary, 'entries' | 'findSpans'>;

/** The declared names, divided between this project and everyone else. */
export interface Ownership {
  /** All of them, as they are hidden in a text that is not this project's. */
  readonly all: Dictionary;
  /** What `own.names` means. They stay in this project's text, and are hidden in any other. */
  readonly own: Names;
  /** What is hidden in this project's text too. */
  readonly others: Names;
}

export function spellingsOf({ name, aliases = [] }: DictionaryEntry): string[] {
  return [name, ...aliases];
}

function withSpellings(entry: DictionaryEntry, keep: (spelling: string) => boolean): DictionaryEntry[] {
  if (spellingsOf(entry).every(keep)) return [entry];
  const [name, ...aliases] = spellingsOf(entry).filter(keep);
  return name === undefined ? [] : [{ ...entry, name, aliases }];
}

function outside<T extends Range>(spans: readonly T[], ours: readonly Range[]): T[] {
  let next = 0;
  return spans.filter(({ start, end }) => {
    while (next < ours.length && ours[next]!.end < end) next++;
    const around = ours[next];
    return around === undefined || around.start > start || around.end - around.start === end - start;
  });
}

/** Drops the matches that lie within a longer own name: another client's 京都 is not in this one's 東京都市開発. */
export function outsideOwnNames<T extends Range>(text: string, spans: T[], own: Names): T[] {
  return spans.length === 0 ? spans : outside(spans, own.findSpans(text));
}

/** Compiles the entries when a text is first searched, which many commands never do. */
function namesOf({ project }: Scope, entries: readonly DictionaryEntry[]): Names {
  let compiled: Dictionary | undefined;
  const compile = (): Dictionary => compileNames([entries], workCacheOf(project));
  return { entries, findSpans: (text) => (entries.length === 0 ? [] : (compiled ??= compile()).findSpans(text)) };
}

function besideOwn(compile: () => Dictionary, claims: readonly DictionaryEntry[]): ReturnType<Dictionary['beside']> {
  let findBoth: ReturnType<Dictionary['beside']> | undefined;
  return (text) => (findBoth ??= compile().beside(claims))(text);
}

export function divide(scope: Scope, declared: Dictionary): Ownership {
  if (scope.policy.own.names.length === 0) return { all: declared, own: namesOf(scope, []), others: declared };
  const claims = claimedEntries(scope, declared);
  const ownNames = new Set(claims.map(({ name }) => identityOf(name)));
  const ownSpellings = new Set(claims.flatMap(spellingsOf).map(identityOf));
  const unclaimed = (entry: DictionaryEntry): DictionaryEntry[] => {
    if (entry.type === 'project') return [entry];
    // An alias that another client's entry has too is still that client's.
    const claimed = ownNames.has(identityOf(entry.name)) ? ownSpellings : ownNames;
    return withSpellings(entry, (spelling) => !claimed.has(identityOf(spelling)));
  };
  const touched = new Set(claims.flatMap(({ name }) => declared.indexesOf(name)));
  const entries = [...declared.entries];
  for (const at of [...touched].sort((a, b) => b - a)) entries.splice(at, 1, ...unclaimed(entries[at]!));
  const withAll = besideOwn(() => declared, claims);
  const isSame = [...touched].every((at) => entries[at] === declared.entries[at]);
  const withOthers = isSame ? withAll : besideOwn(() => compileNames([entries], workCacheOf(scope.project)), claims);
  return {
    all: { ...declared, findSpans: (text) => mergeSpans(withAll(text).flat()) },
    own: namesOf(scope, claims),
    others: { entries, findSpans: (text) => outside(...withOthers(text)) },
  };
}
