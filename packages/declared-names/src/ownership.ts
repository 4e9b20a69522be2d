import { workCacheOf, type Scope } from '@sumikeshi/project';
import { identitiesIn, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Range } from '@sumikeshi/text';
import { compileNames } from './compile-names.js';
import { claimedEntries } from './own-names.js';

/** Some of the declared names, and where a text has them. */
export type Names = Pick<Dictionary, 'entries' | 'findSpans'>;

/** The declared names, divided between this project and everyone else. */
export interface Ownership {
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

/** Drops the matches that lie within a longer own name: another client's 京都 is not in this one's 東京都市開発. */
export function outsideOwnNames<T extends Range>(text: string, spans: T[], own: Names): T[] {
  const ours = spans.length === 0 || own.entries.length === 0 ? [] : own.findSpans(text);
  let next = 0;
  return spans.filter(({ start, end }) => {
    while (next < ours.length && ours[next]!.end < end) next++;
    const around = ours[next];
    return around === undefined || around.start > start || around.end - around.start === end - start;
  });
}

/** Compiles the entries when a text is first searched, which many commands never do. */
function namesOf({ project }: Scope, entries: readonly DictionaryEntry[]): Names {
  let compiled: Dictionary | undefined;
  const compile = (): Dictionary => compileNames([entries], workCacheOf(project));
  return { entries, findSpans: (text) => (entries.length === 0 ? [] : (compiled ??= compile()).findSpans(text)) };
}

export function divide(scope: Scope, declared: Dictionary): Ownership {
  if (scope.policy.own.names.length === 0) return { own: namesOf(scope, []), others: declared };
  const identify = identitiesIn(declared.entries, { cache: workCacheOf(scope.project) });
  const claims = claimedEntries(scope, declared.entries, identify);
  const ownNames = new Set(claims.map(({ name }) => identify(name)));
  const ownSpellings = new Set(claims.flatMap(spellingsOf).map(identify));
  const entries = declared.entries.flatMap((entry) => {
    if (entry.type === 'project') return entry;
    // An alias that another client's entry has too is still that client's.
    const claimed = ownNames.has(identify(entry.name)) ? ownSpellings : ownNames;
    return withSpellings(entry, (spelling) => !claimed.has(identify(spelling)));
  });
  const own = namesOf(scope, claims);
  const others = declared.entries.every((entry, at) => entry === entries[at]) ? declared : namesOf(scope, entries);
  return { own, others: { entries, findSpans: (text) => outsideOwnNames(text, others.findSpans(text), own) } };
}
