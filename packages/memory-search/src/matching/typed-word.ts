import type { Term } from './term.js';

/** A word of a query, before its alternatives are looked up. */
export interface TypedWord {
  /** As it stands in the folded query, for a source that must pass it on. Verbs and pieces of Latin words have none. */
  readonly typed?: string | undefined;
  /** Its own spellings. */
  readonly terms: readonly Term[];
  /** What to look up in the thesaurus. */
  readonly entries: readonly string[];
  readonly weight: number;
  /** A weak word, such as a verb or a filler, raises the rank of a hit but does not make one. */
  readonly weak: boolean;
  /** It joins or splits other words of the query, and so says nothing more about what was asked. */
  readonly derived?: true;
}

export const WEAK_WEIGHT = 0.3;
