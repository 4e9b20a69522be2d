import { firstWhere } from '@sumikeshi/text';
import { dayNumber } from '../dates.js';
import { keyOutsideText, type NoteIndex } from '../index/note-index.js';
import type { Wording } from '../matching/query.js';
import type { SearchRequest } from '../source.js';
import type { Passage } from './passage.js';
import type { Score, Scoring } from './scoring.js';

/** One project's notes or records, and their index. */
export interface Shelf {
  readonly project: number;
  readonly index: NoteIndex;
  /** Undefined if its note has changed since it was listed. */
  passageOf(unit: number): Passage | undefined;
}

export interface Candidate {
  readonly shelf: Shelf;
  readonly unit: number;
  readonly value: number;
  /** Known once it has been read. */
  readonly read?: { readonly passage: Passage; readonly score: Score; readonly screened: boolean };
}

export type Narrowing = Pick<SearchRequest, 'query' | 'also' | 'since' | 'until' | 'kind' | 'from' | 'semantic'>;

/** Sums that were made in a different order differ by about this much. */
const ROUNDING = 1e-9;
/** A client's name may be in every note of its project. After so many, the rest are not opened for its sake. */
const MOST_HIDDEN = 200;

/** The best is last. What a server found by meaning alone comes from each project in turn. */
function worstFirst(a: Candidate, b: Candidate): number {
  return (
    a.value - b.value ||
    (a.value === 0 ? b.unit - a.unit : 0) ||
    b.shelf.project - a.shelf.project ||
    a.shelf.index.compare(b.unit, a.unit)
  );
}

/** The passages that may yet be among the best, in the order of the most that each can score. */
export class WaitingList {
  readonly #scoring: Scoring;
  readonly #semantic: boolean;
  readonly #timesHidden = new Map<Shelf, Map<Wording, number>>();
  #waiting: Candidate[] = [];

  constructor(scoring: Scoring, shelves: readonly Shelf[], { since, until, kind, from, semantic = false }: Narrowing) {
    this.#scoring = scoring;
    this.#semantic = semantic;
    const isDated = since !== undefined || until !== undefined;
    const [first, last] = [Math.max(dayNumber(since), Number(isDated)), dayNumber(until) || Infinity];
    for (const shelf of shelves.filter(({ project }) => project === (from ?? project))) {
      const { days } = shelf.index.data;
      const ofKind = kind && new Set(shelf.index.unitsWith([keyOutsideText(kind)]));
      this.#timesHidden.set(shelf, new Map());
      scoring.boundsIn(shelf.index).forEach((value, unit) => {
        if ((value > 0 || semantic) && days[unit]! >= first && days[unit]! <= last && (ofKind?.has(unit) ?? true))
          this.#waiting.push({ shelf, unit, value });
      });
    }
    this.#waiting.sort(worstFirst);
  }

  takeBest(): Candidate | undefined {
    return this.#waiting.pop();
  }

  putBack(candidate: Candidate): void {
    const place = firstWhere(this.#waiting.length, (at) => this.#waiting[at]!.value > candidate.value + ROUNDING);
    this.#waiting.splice(place, 0, candidate);
  }

  /** Counts a passage that had these wordings only in hidden text. Past `MOST_HIDDEN`, a wording no longer opens one. */
  noteHidden(shelf: Shelf, wordings: readonly Wording[]): void {
    const times = this.#timesHidden.get(shelf)!;
    for (const wording of wordings) times.set(wording, (times.get(wording) ?? 0) + 1);
    if (!wordings.some((wording) => times.get(wording) === MOST_HIDDEN)) return;
    const ignored = new Set([...times.keys()].filter((wording) => times.get(wording)! >= MOST_HIDDEN));
    const bounds = this.#scoring.boundsIn(shelf.index, ignored);
    this.#waiting = this.#waiting
      .map((each) => (each.shelf === shelf && each.read === undefined ? { ...each, value: bounds[each.unit]! } : each))
      .filter(({ value }) => value > 0 || this.#semantic)
      .sort(worstFirst);
  }
}
