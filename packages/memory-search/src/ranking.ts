import { fold } from '@sumikeshi/text';
import type { Hit } from './source.js';
import { eachOccurrence, type Term } from './term.js';

type Content = Omit<Hit, 'project' | 'score'>;

/** A section or a record, ready to be searched. */
export interface Passage {
  readonly content: Content;
  /** The folded title, context and text in one string, so that a term takes one scan. */
  readonly folded: string;
  readonly titleEnd: number;
  readonly contextEnd: number;
}

interface Candidate {
  readonly project: number;
  readonly passage: Passage;
  /** The weighted count of each term. */
  readonly counts: readonly number[];
}

/** BM25's k1 and b, at their usual values. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const FIELD_WEIGHT = { title: 3, context: 0.5, text: 1 };
/** A hit this far below the best one shares only some common word with the query. */
const LEAST_SHARE_OF_BEST = 0.15;

/** `context` is searched but not shown: the headings above a section. */
export function toPassage(content: Content, context = ''): Passage {
  const [title, around, text] = [fold(content.title).text, fold(context).text, fold(content.text).text];
  const folded = [title, around, text].join('\n');
  return { content, folded, titleEnd: title.length, contextEnd: title.length + 1 + around.length };
}

function weightedCount(term: Term, { folded, titleEnd, contextEnd }: Passage): number {
  let count = 0;
  eachOccurrence(term, folded, (at, fit) => {
    count += fit * (at < titleEnd ? FIELD_WEIGHT.title : at < contextEnd ? FIELD_WEIGHT.context : FIELD_WEIGHT.text);
  });
  return count;
}

/** Copies of one note differ at most in width and spacing. */
function identityOf({ folded, titleEnd, contextEnd }: Passage): string {
  return `${folded.slice(0, titleEnd)}\0${folded.slice(contextEnd)}`.replace(/\s+/g, ' ');
}

/** BM25 for one query, with statistics over every passage of every project that is added. */
export class Ranking {
  readonly #terms: readonly Term[];
  readonly #keepUnmatched: boolean;
  readonly #passagesWithTerm: number[];
  readonly #candidates: Candidate[] = [];
  #passages = 0;
  #totalLength = 0;

  /** With `keepUnmatched`, passages that share no term with the query come last, in the order they were added. */
  constructor(terms: readonly Term[], { keepUnmatched = false } = {}) {
    this.#terms = terms;
    this.#keepUnmatched = keepUnmatched;
    this.#passagesWithTerm = terms.map(() => 0);
  }

  add(project: number, passage: Passage): void {
    this.#passages++;
    this.#totalLength += passage.folded.length;
    let matches = this.#keepUnmatched;
    const counts = this.#terms.map((term, index) => {
      const count = weightedCount(term, passage);
      if (count > 0) this.#passagesWithTerm[index]!++;
      if (count > 0 && !term.weak) matches = true;
      return count;
    });
    if (matches) this.#candidates.push({ project, passage, counts });
  }

  best(limit: number): Hit[] {
    const weights = this.#passagesWithTerm.map(
      (found, index) => this.#terms[index]!.weight * Math.log(1 + (this.#passages - found + 0.5) / (found + 0.5)),
    );
    const scored = this.#candidates
      .map((candidate) => ({ candidate, score: this.#score(candidate, weights) }))
      .sort((a, b) => b.score - a.score);
    // With one term, a low score means a long note or a passing mention, and that is still what was asked for.
    const hasFloor = !this.#keepUnmatched && this.#terms.length > 1;
    const floor = hasFloor ? (scored[0]?.score ?? 0) * LEAST_SHARE_OF_BEST : 0;
    const hits = new Map<string, Hit>();
    for (const { candidate, score } of scored) {
      if (hits.size >= limit || score < floor) break;
      const identity = identityOf(candidate.passage);
      if (!hits.has(identity)) hits.set(identity, { project: candidate.project, ...candidate.passage.content, score });
    }
    return [...hits.values()];
  }

  #score({ passage, counts }: Candidate, weights: readonly number[]): number {
    const relativeLength = (passage.folded.length * this.#passages) / this.#totalLength;
    const damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength);
    return counts.reduce(
      (sum, count, term) => sum + (weights[term]! * count * (SATURATION + 1)) / (count + damping),
      0,
    );
  }
}
