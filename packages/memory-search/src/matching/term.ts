import type { Range } from '@sumikeshi/text';

/** Something to look for in folded text. Terms are matched in place, so notes need no tokenizer. */
export interface Term {
  /** Finds candidates. It has the `g` flag. */
  readonly pattern: RegExp;
  readonly weight: number;
  /** A weak term, such as a verb or a filler word, raises the rank of a hit but does not make one. */
  readonly weak: boolean;
  /** From 0 to 1: how far the candidate at this place is the word that was meant. Without it, every one is. */
  readonly fit?: (text: string, start: number, end: number) => number;
}

export const WEAK_WEIGHT = 0.3;
/** For a piece of a compound word, on either side of the match. */
export const PART_WEIGHT = 0.5;

export interface Occurrence extends Range {
  readonly fit: number;
}

/** The first occurrence of a term at or after `from`. */
export function nextOccurrence(term: Term, text: string, from: number): Occurrence | undefined {
  const { pattern } = term;
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const fit = term.fit?.(text, match.index, pattern.lastIndex) ?? 1;
    if (fit > 0) return { start: match.index, end: pattern.lastIndex, fit };
  }
  return undefined;
}

/** Tells whether a stretch touches any of these ranges, which may be in any order and may overlap. */
export function coverageOf(ranges: readonly Range[]): (stretch: Range) => boolean {
  const covered = new Uint8Array(ranges.reduce((last, { end }) => Math.max(last, end), 0));
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}
