import { fold, NAME_AFFIXES, withoutMarkup, type Folded } from '@sumikeshi/text';
import { Automaton } from './automaton.js';
import { respectMarkers } from './inside-markers.js';
import { LARGE_KANA, smallKanaOf, withLongVowels } from './kana.js';
import { joinKeys, LITERAL, type Conditions, type Keys } from './keys.js';
import { withLegalForm } from './legal-forms.js';
import { withFreedNeighbours, type EntryMatch, type NearMatch } from './matches.js';
import { asSkeleton, startOfSkeleton } from './skeleton.js';
import { unitsOf } from './units.js';
import { isWordBoundary } from './word-boundary.js';

/** Bounds memory. Past it, a short name that is joined to another is left for the final scan to block. */
const MOST_NEAR_MATCHES = 200_000;

const KANJI = /[一-鿿々]/;
const SPACED_KANJI = /^[一-鿿][\s_]+[一-鿿々]$/;
const HONORIFIC = new RegExp(NAME_AFFIXES.honorific, 'y');

interface Found {
  readonly matches: EntryMatch[];
  readonly near: NearMatch[];
}

/** Two kanji with a space or a line break between them are a name when no other kanji touches them, or a title follows. */
function isSpacedOut(text: string, start: number, end: number): boolean {
  if (!SPACED_KANJI.test(text.slice(start, end))) return false;
  HONORIFIC.lastIndex = end;
  return HONORIFIC.test(text) || !KANJI.test(text.charAt(start - 1) + text.charAt(end));
}

/** A key that is looked for in a skeleton. */
interface SpeltKey {
  readonly entry: number;
  readonly length: number;
  readonly spelling: Conditions;
}

/** Records a key that was found in a view, and tells whether it is a match as it stands. */
function trySpelling(view: Folded, end: number, { entry, length, spelling }: SpeltKey, found: Found): boolean {
  const { text } = view;
  const start = startOfSkeleton(text, end, length);
  if (spelling.solid && end - start > length && !isSpacedOut(text, start, end)) return false;
  if (spelling.startsLarge && text[start]! in LARGE_KANA) return false;
  if (spelling.endsLarge && text[end - 1]! in LARGE_KANA) return false;
  if (spelling.smallKana !== undefined && smallKanaOf(text.slice(start, end)) !== spelling.smallKana) return false;
  const joinsBefore = spelling.bounded && !isWordBoundary(text, start);
  const joinsAfter = spelling.bounded && !isWordBoundary(text, end);
  if (joinsBefore || joinsAfter) {
    if (found.near.length === MOST_NEAR_MATCHES) return false;
    const source = view.sourceRange(start, end);
    found.near.push({
      match: { start: source.start, end: source.end, entry },
      letterBefore: joinsBefore ? view.sourceRange(start - 1, start) : undefined,
      letterAfter: joinsAfter ? view.sourceRange(end, end + 1) : undefined,
    });
    return false;
  }
  const range = spelling.lacksLegalForm ? withLegalForm(text, { start, end }) : { start, end };
  const source = view.sourceRange(range.start, range.end);
  found.matches.push({ start: source.start, end: source.end, entry });
  return true;
}

/** Each way to read a text. One way can destroy a name that another shows, so all of them are searched. */
function viewsOf(text: string): Folded[] {
  const decoded = fold(text);
  const rendered = withoutMarkup(decoded);
  // In "50%21st", "%21" only looks like an escape.
  const undecoded = decoded.text !== text && /[%&\\]/.test(text) ? fold(text, { decode: false }) : decoded;
  const others = [rendered, undecoded, withLongVowels(rendered)];
  return [decoded, ...others.filter((view, at) => view.text !== decoded.text && others.indexOf(view) === at)];
}

/** Finds every listed name, as it is listed and as people really write it. Matches may overlap. */
export type Matcher = (text: string) => EntryMatch[];

export function matcherOf(parts: readonly Keys[]): Matcher {
  if (parts.every(({ entries }) => entries.length === 0)) return () => [];
  let find: ((text: string) => EntryMatch[][]) | undefined;
  return (text) => (find ??= jointMatcherOf([parts]))(text)[0]!;
}

/** Gives what each list's own matcher would, but reads the text only once. A list is given in its parts. */
export function jointMatcherOf(lists: readonly (readonly Keys[])[]): (text: string) => EntryMatch[][] {
  const keys = joinKeys(lists.flat());
  const { entries, starts, kinds } = keys;
  const conditions = keys.conditions.map((json) => JSON.parse(json) as Conditions);
  /** Where each list's entries start among them all. */
  const firsts = lists.map((_, list) =>
    lists
      .slice(0, list)
      .flat()
      .reduce((sum, { entryCount }) => sum + entryCount, 0),
  );
  const listOf = (key: number): number => firsts.findLastIndex((first) => first <= entries[key]!);
  const lengthOf = (key: number): number => starts[key + 1]! - starts[key]!;
  const automaton = new Automaton({ ...keys, kindOf: (key) => kinds[key]! * lists.length + listOf(key) });

  return (text) => {
    const found = lists.map((): Found => ({ matches: [], near: [] }));
    /** Offers each list its keys that end at a state, longest first, until it takes one. */
    const offer = (state: number, take: (key: number, entry: number, own: Found) => boolean): void =>
      found.forEach((own, list) =>
        automaton.findMatch(state, (key) => listOf(key) === list && take(key, entries[key]! - firsts[list]!, own)),
      );
    automaton.search(unitsOf(text), (end, state) =>
      offer(
        state,
        (key, entry, { matches }) =>
          kinds[key] === LITERAL && matches.push({ start: end - lengthOf(key), end, entry }) > 0,
      ),
    );
    for (const view of viewsOf(text)) {
      const visit = (end: number, state: number): void =>
        offer(
          state,
          (key, entry, own) =>
            kinds[key] !== LITERAL &&
            trySpelling(view, end, { entry, length: lengthOf(key), spelling: conditions[kinds[key]!]! }, own),
        );
      automaton.search(unitsOf(view.text), visit, asSkeleton(view.text));
    }
    return found.map(({ matches, near }) => respectMarkers(text, withFreedNeighbours(matches, near)));
  };
}
