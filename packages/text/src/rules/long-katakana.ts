import type { Range } from '../spans.js';

const LONG_RUN = /[ァ-ヶー]{5,}/g;

/**
 * The runs of five or more katakana in folded text. A foreign or invented name looks like that, so Layer 2b can hide
 * such a run, and Layer 3 blocks one.
 */
export function findLongKatakana(folded: string): Range[] {
  return Array.from(folded.matchAll(LONG_RUN), ({ 0: run, index }) => ({ start: index, end: index + run.length }));
}
