import { fold, type Folded, type Range } from '@sumikeshi/text';
import type { Hit, Reading } from '../source.js';
import { coverageOf, nextOccurrence, type Term } from './term.js';

type Content = Omit<Hit, 'project' | 'score'>;

/** A section or a record, ready to be searched. */
export interface Passage {
  readonly content: Content;
  /** The headings above it, its title and its text, as they are written. */
  readonly whole: string;
  /** The same three, folded, in one string, so that a term takes one scan. */
  readonly folded: string;
  readonly contextEnd: number;
  readonly titleEnd: number;
}

/** BM25's k1 and b, at their usual values. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const TITLE_WEIGHT = 3;
const CONTEXT_WEIGHT = 0.5;
/** A hit this far below the best one shares only some common word with the query. */
const LEAST_SHARE_OF_BEST = 0.15;
/** The score of a passage that turned out not to match. */
const NO_MATCH = -1;

type Screens = NonNullable<Parameters<Reading['best']>[1]>;

/** `context` is searched but not shown: the headings above a section. */
export function toPassage(content: Content, context = ''): Passage {
  const [around, title, text] = [fold(context).text, fold(content.title).text, fold(content.text).text];
  const folded = [around, title, text].join('\n');
  const whole = [context, content.title, content.text].join('\n');
  return { content, whole, folded, contextEnd: around.length, titleEnd: around.length + 1 + title.length };
}

function weightedCount(
  term: Term,
  { folded, titleEnd, contextEnd }: Passage,
  isHidden?: (range: Range) => boolean,
): number {
  let count = 0;
  for (let found = nextOccurrence(term, folded, 0); found; found = nextOccurrence(term, folded, found.end)) {
    const { start, fit } = found;
    if (isHidden?.(found)) continue;
    count += fit * (start < contextEnd ? CONTEXT_WEIGHT : start < titleEnd ? TITLE_WEIGHT : 1);
  }
  return count;
}

/** Copies of one note differ at most in width and spacing. */
function identityOf({ folded, titleEnd, contextEnd }: Passage): string {
  return `${folded.slice(contextEnd, titleEnd)}\0${folded.slice(titleEnd)}`.replace(/\s+/g, ' ');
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

  best(limit: number, screens: Screens = []): Hit[] {
    const weights = this.#weights();
    const scores = Float64Array.from(this.#candidates, (passage, candidate) =>
      this.#score(passage, weights, this.#counts, candidate * weights.length),
    );
    if (screens.length > 0) this.#screen(scores, weights, limit, screens);
    const ascending = scores.toSorted();
    // With one term, a low score means a long note or a passing mention, and that is still what was asked for.
    const hasFloor = !this.#keepUnmatched && this.#terms.length > 1;
    const floor = hasFloor ? Math.max(0, ascending.at(-1) ?? 0) * LEAST_SHARE_OF_BEST : 0;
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

  #weights(): number[] {
    return this.#terms.map(({ weight, weak }, index) => {
      const found = this.#passagesWithTerm[index]!;
      const searched = weak ? this.#candidates.length : this.#passages;
      return weight * Math.log(1 + (searched - found + 0.5) / (found + 0.5));
    });
  }

  /** The passage's row of counts starts at `first`. */
  #score(passage: Passage, weights: readonly number[], counts: readonly number[], first: number): number {
    const relativeLength = (passage.folded.length * this.#passages) / this.#totalLength;
    const damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength);
    let score = 0;
    for (let term = 0; term < weights.length; term++) {
      const count = counts[first + term]!;
      score += (weights[term]! * count * (SATURATION + 1)) / (count + damping);
    }
    return score;
  }

  /** A screen can only lower a score, so candidates are screened from the top until no later one can be among the best. */
  #screen(scores: Float64Array, weights: readonly number[], limit: number, screens: Screens): void {
    const seen = new Set<string>();
    let top: number[] = [];
    for (const candidate of [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!)) {
      const isOutranked = top.length === limit && top.at(-1)! >= scores[candidate]!;
      if (isOutranked || scores[candidate] !== 0) {
        scores[candidate] = isOutranked ? NO_MATCH : this.#screenedScore(candidate, weights, screens);
      }
      const identity = scores[candidate] === NO_MATCH ? undefined : identityOf(this.#candidates[candidate]!);
      if (identity === undefined || seen.has(identity)) continue;
      seen.add(identity);
      top = [...top, scores[candidate]!].sort((a, b) => b - a).slice(0, limit);
    }
  }

  #screenedScore(candidate: number, weights: readonly number[], screens: Screens): number {
    const passage = this.#candidates[candidate]!;
    let hidden: readonly Range[] = [];
    let folding: Folded | undefined;
    let counts = this.#counts.slice(candidate * weights.length, (candidate + 1) * weights.length);
    for (const screen of screens) {
      // It gets the text as it is written, since that is what a user's pattern is written for.
      const more = screen(passage.whole, this.#projects[candidate]!);
      if (more.length === 0) continue;
      hidden = hidden.concat(more);
      const covers = coverageOf(hidden);
      const { sourceRange } = (folding ??= fold(passage.whole));
      const isHidden = ({ start, end }: Range): boolean => covers(sourceRange(start, end));
      const before = counts;
      counts = this.#terms.map((term) => weightedCount(term, passage, isHidden));
      const matches = (row: readonly number[]): boolean => this.#terms.some(({ weak }, at) => !weak && row[at]! > 0);
      if (matches(before) && !matches(counts)) return NO_MATCH;
    }
    return this.#score(passage, weights, counts, 0);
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
