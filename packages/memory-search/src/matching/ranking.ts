import { fold } from '@sumikeshi/text';
import type { Hit } from '../source.js';
import { nextOccurrence, type Term } from './term.js';

type Content = Omit<Hit, 'project' | 'score'>;

/** A section or a record, ready to be searched. */
export interface Passage {
  readonly content: Content;
  /** The folded title, context and text in one string, so that a term takes one scan. */
  readonly folded: string;
  readonly titleEnd: number;
  readonly contextEnd: number;
}

/** BM25's k1 and b, at their usual values. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const TITLE_WEIGHT = 3;
const CONTEXT_WEIGHT = 0.5;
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
  for (let found = nextOccurrence(term, folded, 0); found; found = nextOccurrence(term, folded, found.end)) {
    const { start, fit } = found;
    count += fit * (start < titleEnd ? TITLE_WEIGHT : start < contextEnd ? CONTEXT_WEIGHT : 1);
  }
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
  readonly #passagesWithTerm: Uint32Array;
  readonly #candidates: Passage[] = [];
  readonly #projects: number[] = [];
  /** A row for each candidate, of each term's weighted count. Thousands of small arrays would keep the collector busy. */
  readonly #counts: number[] = [];
  readonly #row: Float64Array;
  #passages = 0;
  #totalLength = 0;

  /** With `keepUnmatched`, passages that share no term with the query come last, in the order they were added. */
  constructor(terms: readonly Term[], { keepUnmatched = false } = {}) {
    this.#terms = terms;
    this.#keepUnmatched = keepUnmatched;
    this.#passagesWithTerm = new Uint32Array(terms.length);
    this.#row = new Float64Array(terms.length);
  }

  add(project: number, passage: Passage): void {
    this.#passages++;
    this.#totalLength += passage.folded.length;
    if (!this.#count(passage, { weak: false }) && !this.#keepUnmatched) return;
    // Weak terms only tell hits apart, so they are not looked for anywhere else.
    this.#count(passage, { weak: true });
    this.#candidates.push(passage);
    this.#projects.push(project);
    for (let term = 0; term < this.#row.length; term++) this.#counts.push(this.#row[term]!);
  }

  best(limit: number): Hit[] {
    const scores = this.#scores();
    const ascending = scores.toSorted();
    // With one term, a low score means a long note or a passing mention, and that is still what was asked for.
    const hasFloor = !this.#keepUnmatched && this.#terms.length > 1;
    const floor = hasFloor ? (ascending.at(-1) ?? 0) * LEAST_SHARE_OF_BEST : 0;
    // Only the top few are put in order, and more of them when those turn out to be copies.
    for (let considered = Math.max(1, limit); ; considered *= 2) {
      const lowest = Math.max(floor, ascending.at(-considered) ?? 0);
      const hits = this.#distinctHits(scores, lowest, limit);
      if (hits.length >= limit || lowest === floor) return hits;
    }
  }

  /** Fills in the row for the weak terms or for the others, and tells whether any of them occurs. */
  #count(passage: Passage, { weak }: Pick<Term, 'weak'>): boolean {
    let found = false;
    for (let index = 0; index < this.#terms.length; index++) {
      const term = this.#terms[index]!;
      if (term.weak !== weak) continue;
      this.#row[index] = weightedCount(term, passage);
      if (this.#row[index] === 0) continue;
      this.#passagesWithTerm[index]!++;
      found = true;
    }
    return found;
  }

  #scores(): Float64Array {
    const weights = this.#terms.map(({ weight, weak }, index) => {
      const found = this.#passagesWithTerm[index]!;
      const searched = weak ? this.#candidates.length : this.#passages;
      return weight * Math.log(1 + (searched - found + 0.5) / (found + 0.5));
    });
    const scores = new Float64Array(this.#candidates.length);
    for (let candidate = 0; candidate < scores.length; candidate++) {
      const relativeLength = (this.#candidates[candidate]!.folded.length * this.#passages) / this.#totalLength;
      const damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength);
      for (let term = 0; term < weights.length; term++) {
        const count = this.#counts[candidate * weights.length + term]!;
        scores[candidate]! += (weights[term]! * count * (SATURATION + 1)) / (count + damping);
      }
    }
    return scores;
  }

  #distinctHits(scores: Float64Array, lowest: number, limit: number): Hit[] {
    const order: number[] = [];
    scores.forEach((score, candidate) => score >= lowest && order.push(candidate));
    const hits = new Map<string, Hit>();
    for (const candidate of order.sort((a, b) => scores[b]! - scores[a]!)) {
      if (hits.size >= limit) break;
      const passage = this.#candidates[candidate]!;
      const identity = identityOf(passage);
      if (hits.has(identity)) continue;
      hits.set(identity, { project: this.#projects[candidate]!, ...passage.content, score: scores[candidate]! });
    }
    return [...hits.values()];
  }
}
