import type { Range } from '@sumikeshi/text';
import type { Searched } from './searched.js';

export interface Occurrence extends Range {
  /** From 0 to 1: how far this is the word that was meant. */
  readonly fit: number;
}

/** One word to look for, in all its spellings and inflections. */
export interface Term {
  /** The same for two terms that find the same things. */
  readonly id: string;
  /** Every occurrence holds all of these keys, so the index can tell which notes are worth reading. */
  readonly keys: readonly string[];
  find(text: Searched): readonly Occurrence[];
}

/** For a piece of a compound word, on either side of the match. */
export const PART_WEIGHT = 0.5;

/** Tells whether a stretch touches any of these ranges, which may be in any order and may overlap. */
export function coverageOf(ranges: readonly Range[]): (stretch: Range) => boolean {
  const covered = new Uint8Array(ranges.reduce((last, { end }) => Math.max(last, end), 0));
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}
