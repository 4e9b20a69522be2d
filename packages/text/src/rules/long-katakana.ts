import type { Range } from '../spans.js';

const LONG_RUN = /[ァ-ヶー]{5,}/g;

/**
 * The runs of five or more katakana in folded text. A foreign or invented name looks like that, so Layer 2b can hide
 * such a run, and Layer 3 blocks one.
 */
export function findLongKatakana(folded: string): Range[] {
  const runs: Range[] = [];
  // `matchAll` copies its pattern, which for a short text takes longer than the search.
  for (let run = LONG_RUN.exec(folded); run !== null; run = LONG_RUN.exec(folded)) {
    runs.push({ start: run.index, end: LONG_RUN.lastIndex });
  }
  return runs;
}
