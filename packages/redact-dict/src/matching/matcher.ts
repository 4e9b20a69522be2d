import { fold, NAME_AFFIXES, withoutMarkup, type Folded } from '@sumikeshi/text';
import { Automaton } from './automaton.js';
import { respectMarkers } from './inside-markers.js';
import { LARGE_KANA, smallKanaOf, withLongVowels } from './kana.js';
import { LITERAL, type Keys } from './keys.js';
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

/** Records a key that was found in a view, and tells whether it is a match as it stands. */
function trySpelling(view: Folded, end: number, keys: Keys, key: number, found: Found): boolean {
  if (keys.kinds[key] === LITERAL) return false;
  const [entry, length, spelling] = [keys.entries[key]!, keys.lengths[key]!, keys.conditions[keys.kinds[key]!]!];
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

/** Gives a function that finds every listed name, as it is listed and as people really write it. Matches may overlap. */
export function matcherOf(keys: Keys): (text: string) => EntryMatch[] {
  const { entries, lengths, kinds } = keys;
  const automaton = new Automaton(keys.automaton);
  return (text) => {
    if (entries.length === 0) return [];
    const found: Found = { matches: [], near: [] };
    automaton.search(unitsOf(text), (end, state) => {
      const key = automaton.findMatch(state, (each) => kinds[each] === LITERAL);
      if (key !== undefined) found.matches.push({ start: end - lengths[key]!, end, entry: entries[key]! });
    });
    for (const view of viewsOf(text)) {
      const visit = (end: number, state: number): void =>
        void automaton.findMatch(state, (key) => trySpelling(view, end, keys, key, found));
      automaton.search(unitsOf(view.text), visit, asSkeleton(view.text));
    }
    return respectMarkers(text, withFreedNeighbours(found.matches, found.near));
  };
}
