import { findMarkers, fold, type Folded, type Range } from '@sumikeshi/text';

/** One text of an output, as both the patterns and the name detector read it. */
export interface FoldedText {
  readonly written: string;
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

export function foldedRange(folded: Folded, { start, end }: Range): Range {
  return { start: foldedOffset(folded, start), end: foldedOffset(folded, end) };
}

export function readText(text: string, customMarkers: readonly string[] | undefined): FoldedText {
  const folded = fold(text);
  // Only what is a marker as written is one: ［Client_Tanaka］ in full-width brackets is a name in brackets.
  const markers = findMarkers(text, customMarkers);
  const foldedMarkers =
    folded.text === text
      ? markers
      : markers.map((each) => foldedRange(folded, each)).filter(({ start, end }) => start < end);
  return { written: text, folded, markers, foldedMarkers };
}
