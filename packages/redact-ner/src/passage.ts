import { findMarkers, fold, subtractRanges, type Folded, type Range, type Span } from '@sumikeshi/text';

/** One text of an output, as both the patterns and the name detector read it. */
export interface Passage {
  readonly folded: Folded;
  /** In the original's offsets. */
  readonly markers: readonly Range[];
  readonly foldedMarkers: readonly Range[];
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

export function readPassage(text: string, customMarkers: readonly string[] | undefined): Passage {
  const folded = fold(text);
  // Only what is a marker as written is one: ［Client_Tanaka］ in full-width brackets is a name in brackets.
  const markers = findMarkers(text, customMarkers);
  const foldedMarkers =
    folded.text === text
      ? markers
      : markers
          .map(({ start, end }) => ({ start: foldedOffset(folded, start), end: foldedOffset(folded, end) }))
          .filter(({ start, end }) => start < end);
  return { folded, markers, foldedMarkers };
}

/** Takes disjoint spans in folded offsets back to the original, where they are sorted and still disjoint. */
export function toOriginalSpans({ folded, markers }: Passage, spans: readonly Span[]): Span[] {
  const original: Span[] = [];
  let done = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    // Two spans can share a character that folds to several, such as ㈱.
    const { start, end } = folded.sourceRange(span.start, span.end);
    if (start === span.start && end === span.end && start >= done) original.push(span);
    else if (end > done) original.push({ ...span, start: Math.max(start, done), end });
    done = Math.max(done, end);
  }
  return [...subtractRanges(original, markers)];
}
