// Whether a hit is a good answer goes by the query and the visible text alone. How rare a word is in the notes would be
// a better guide, but would tell whether hidden text has it.
import type { Concept } from '../matching/query.js';
import { LEAST_FOR_A_HIT } from '../thesaurus.js';
import type { Score } from './scoring.js';

const LEAST_SHARE = 0.65;
const WORDINGS_TO_AGREE = 2;
/** A name or a loan word is likelier than the rest to be what a question is about. */
const SUBJECT = { pattern: /^[ァ-ヺ]|\p{Lu}/u, weight: 2 };

/**
 * Whether a text has most of the words of the query, or of two of its other wordings if it has two. Among several
 * wordings, one is often so general that some note has it by chance.
 */
export function coversQuery(concepts: readonly Concept[], { likenesses }: Score): boolean {
  const totals = new Map<number, { asked: number; found: number }>();
  concepts.forEach(({ queries, typed = '' }, at) => {
    const weight = SUBJECT.pattern.test(typed) ? SUBJECT.weight : 1;
    const share = likenesses[at]! >= LEAST_FOR_A_HIT ? Math.sqrt(likenesses[at]!) : 0;
    for (const query of new Set(queries)) {
      const { asked, found } = totals.get(query) ?? { asked: 0, found: 0 };
      totals.set(query, { asked: asked + weight, found: found + weight * share });
    }
  });
  const covered = [...totals].filter(([, { asked, found }]) => found >= asked * LEAST_SHARE).map(([query]) => query);
  const others = totals.size - Number(totals.has(0));
  return totals.size === 0 || covered.includes(0) || covered.length >= Math.min(Math.max(others, 1), WORDINGS_TO_AGREE);
}
