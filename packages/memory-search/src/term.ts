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

/** Calls `visit` with the place and the fit of each occurrence. */
export function eachOccurrence(term: Term, text: string, visit: (start: number, fit: number) => void): void {
  const { pattern } = term;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const fit = term.fit?.(text, match.index, pattern.lastIndex) ?? 1;
    if (fit > 0) visit(match.index, fit);
  }
}
