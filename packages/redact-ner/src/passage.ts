import { findMarkers, fold, subtractRanges, type Folded, type Range, type Span } from '@sumikeshi/text';
import type { AllowList } from './names/allow-list.js';
import { byStart } from './names/finding.js';
import { findPatternSpans } from './patterns/patterns.js';

/** One text of an output, with all that can be found in it without a tokenizer. */
export interface Passage {
  readonly folded: Folded;
  /** In the original's offsets. */
  readonly markers: readonly Range[];
  /** Addresses and credentials, in folded offsets. */
  readonly patterns: readonly Span[];
  /** The markers and the patterns together, in folded offsets: no name is looked for there. */
  readonly masked: readonly Range[];
}

/** The first folded offset that comes from `offset` of the original or later. */
function foldedOffset(folded: Folded, offset: number): number {
  let low = 0;
  let high = folded.text.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (folded.sourceRange(middle, middle + 1).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function readPassage(text: string, customMarkers: readonly string[] | undefined, allow: AllowList): Passage {
  const folded = fold(text);
  // Only what is a marker as written is one: ［Client_Tanaka］ in full-width brackets is a name in brackets.
  const markers = findMarkers(text, customMarkers);
  const foldedMarkers =
    folded.text === text
      ? markers
      : markers
          .map(({ start, end }) => ({ start: foldedOffset(folded, start), end: foldedOffset(folded, end) }))
          .filter(({ start, end }) => start < end);
  const found = findPatternSpans(folded.text).filter(({ start, end }) => !allow.has(folded.text.slice(start, end)));
  const patterns = subtractRanges(found, foldedMarkers);
  return { folded, markers, patterns, masked: [...foldedMarkers, ...patterns].sort(byStart) };
}

/** Takes disjoint spans in folded offsets back to the original, where they are sorted and still disjoint. */
export function toOriginalSpans({ folded, markers }: Passage, spans: readonly Span[]): Span[] {
  const original: Span[] = [];
  let done = 0;
  for (const span of spans.toSorted(byStart)) {
    // Two spans can share a character that folds to several, such as ㈱.
    const { start, end } = folded.sourceRange(span.start, span.end);
    if (start === span.start && end === span.end && start >= done) original.push(span);
    else if (end > done) original.push({ ...span, start: Math.max(start, done), end });
    done = Math.max(done, end);
  }
  return [...subtractRanges(original, markers)];
}
