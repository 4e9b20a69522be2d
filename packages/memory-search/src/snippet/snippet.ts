import { inlinesOf } from '@sumikeshi/document';
import { firstWhere, type Range } from '@sumikeshi/text';
import { operatorsIn, phraseTerm } from '../matching/operators.js';
import { parseQuery } from '../matching/query.js';
import { searchable, Searched } from '../matching/searched.js';
import { coverageOf } from '../matching/term.js';
import { CutPoints } from './cut-points.js';

/** How a snippet may be cut. */
export interface SnippetOptions {
  /** In UTF-16 units of the text as given. */
  readonly maxLength: number;
  /** Stretches that are either wholly in the snippet or wholly outside it, such as markers. */
  readonly keepWhole: readonly Range[];
  /** Stretches in which a word of the query does not count. */
  readonly unsearchable?: readonly Range[];
  /** Other wordings of the query. */
  readonly also?: readonly string[];
}

/** Shares of the snippet's length. */
const MATCHES_SHARE = 0.6;
const LEAD_IN_SHARE = 0.3;
const LEAST_FILLED_SHARE = 0.6;
const MARKUP_SHARE = 0.6;
const SENTENCE_END = /(?:[\n。!?]|\. )$/;

/** Where the first stretch of this width starts that holds the most of the query's different terms. */
function bestMatchOffset(
  text: string,
  queries: readonly string[],
  width: number,
  unsearchable: readonly Range[],
): number {
  const read = searchable(text);
  const searched = new Searched(read.text);
  const isHidden = coverageOf(unsearchable);
  const phrases = queries.flatMap((query) => operatorsIn(query).phrases);
  const concepts = [
    ...parseQuery(queries),
    ...phrases.map((each) => ({ weight: 1, wordings: [{ term: phraseTerm(each) }] })),
  ];
  const found = concepts.flatMap(({ wordings }, concept) => {
    const visible = wordings.map(({ term }) =>
      term
        .find(searched)
        .map(({ start, end }) => read.sourceRange(start, end))
        .filter((place) => !isHidden(place)),
    );
    // Another word is shown only for want of a closer one.
    const closest = visible.findIndex(({ length }) => length > 0);
    return (visible[closest] ?? []).map(({ start }) => ({ place: start, term: concept }));
  });
  found.sort((a, b) => a.place - b.place);
  // Whole numbers, so that adding and taking away leaves no rounding error to break a tie.
  const values = concepts.map(({ weight }) => Math.round(weight * 100));
  const inWindow = concepts.map(() => 0);
  let best = { place: 0, value: 0 };
  let value = 0;
  let next = 0;
  for (const first of found) {
    for (; next < found.length && found[next]!.place <= first.place + width; next++) {
      const { term } = found[next]!;
      if (inWindow[term]!++ === 0) value += values[term]!;
    }
    if (value > best.value) best = { place: first.place, value };
    if (--inWindow[first.term]! === 0) value -= values[first.term]!;
  }
  return best.place;
}

function startsSentence(cuts: CutPoints, place: number): boolean {
  return place === 0 || SENTENCE_END.test(cuts.folded.slice(Math.max(0, place - 2), place));
}

/** The start of the match's sentence if that is near, or else a little before the match, or else just after it. */
function startBefore(cuts: CutPoints, match: number, maxLength: number): number {
  const earliest = cuts.offsetOf(match) - maxLength * LEAD_IN_SHARE;
  let start: number | undefined;
  for (let place = match; place >= 0 && cuts.offsetOf(place) >= earliest; place--) {
    if (!cuts.allows(place)) continue;
    if (startsSentence(cuts, place)) return place;
    start = place;
  }
  if (start !== undefined) return start;
  // The match is deep inside something that cannot be cut. Show all of that if there is room, and else what follows.
  let [before, after] = [match, match];
  while (!cuts.allows(before)) before--;
  while (!cuts.allows(after)) after++;
  return cuts.offsetOf(after) - cuts.offsetOf(before) <= maxLength ? before : after;
}

/** The last end of a sentence that fits and leaves the snippet well filled, or else the last cut that fits. */
function endAfter(cuts: CutPoints, start: number, maxLength: number): number {
  const from = cuts.offsetOf(start);
  let end = start;
  let sentenceEnd: number | undefined;
  for (let place = start + 1; place <= cuts.folded.length && cuts.offsetOf(place) - from <= maxLength; place++) {
    if (!cuts.allows(place)) continue;
    end = place;
    const filled = cuts.offsetOf(place) - from >= maxLength * LEAST_FILLED_SHARE;
    if (filled && startsSentence(cuts, place)) sentenceEnd = place;
  }
  return end === cuts.folded.length ? end : (sentenceEnd ?? end);
}

/** Near the end of the text there is room to spare, which goes to the whole sentences before the match. */
function widenedStart(cuts: CutPoints, start: number, maxLength: number): number {
  const earliest = cuts.offsetOf(cuts.folded.length) - maxLength;
  let widened = start;
  for (let place = start - 1; place >= 0 && cuts.offsetOf(place) >= earliest; place--) {
    if (startsSentence(cuts, place) && cuts.allows(place)) widened = place;
  }
  return widened;
}

/**
 * The most useful stretch of a text for a query, never longer than `maxLength`. It cuts no `keepWhole` range, grapheme,
 * katakana run, Latin word or escape sequence, since half a word can read as a name. Nor does it cut a short link or
 * code span. Where that leaves nothing that fits, it is empty.
 */
export function snippetRange(
  text: string,
  query: string,
  { maxLength, keepWhole, unsearchable = [], also = [] }: SnippetOptions,
): Range {
  if (text.length <= maxLength) return { start: 0, end: text.length };
  // Half of a link, a tag or a code span would show as stray signs.
  const markup = [...inlinesOf(text)].filter(({ start, end }) => end - start <= maxLength * MARKUP_SHARE);
  const cuts = new CutPoints(text, [...keepWhole, ...markup]);
  const offset = query === '' ? 0 : bestMatchOffset(text, [query, ...also], maxLength * MATCHES_SHARE, unsearchable);
  const match = firstWhere(cuts.folded.length, (place) => cuts.offsetOf(place) >= offset);
  const start = widenedStart(cuts, startBefore(cuts, match, maxLength), maxLength);
  return { start: cuts.offsetOf(start), end: cuts.offsetOf(endAfter(cuts, start, maxLength)) };
}
