import { instantiate, type Address } from '../web-assembly.js';
import { OUTSIDE } from './chain.js';
import { FAN_OUT, LONGEST_SENTENCE, REACH, SCORED } from './dimensions.js';
import { ABSENT, type KeyTable } from './key-table.js';
import type { Model } from './model.js';

/** Scores are capped at this, so that the chain's products neither overflow nor reach 0. */
export const SCORE_LIMIT = 30;
/** The output weights are rounded to integers of up to this size. */
const LARGEST_WEIGHT = 511;

/** What assembly/network.ts exports. */
interface Arithmetic {
  readonly types: Address;
  readonly scores: Address;
  reserveVectors(bytes: number): number;
  setBias(unit: number, bias: number): void;
  setWeight(unit: number, output: number, weight: number): void;
  clearType(type: number): void;
  addToType(type: number, slot: number, row: number): void;
  clearContext(count: number): void;
  addToContext(place: number, row: number): void;
  scoreSentence(count: number): void;
}

/** From the features of a sentence's words to their label scores. */
export class Network {
  /** The caller's input: the id of each word's type, with `REACH` edges on both sides. */
  readonly types: Int32Array;
  readonly #arithmetic: Arithmetic;
  readonly #features: KeyTable;
  readonly #scores: Int32Array;
  /** What a score of 1 is worth. */
  readonly #scale: number;

  constructor({ features, vectors, hiddenBias, output }: Model) {
    const arithmetic = instantiate<Arithmetic>('network');
    const address = arithmetic.reserveVectors(vectors.length);
    const { buffer } = arithmetic.memory;
    new Int8Array(buffer, address).set(vectors);
    this.types = new Int32Array(buffer, arithmetic.types.value, LONGEST_SENTENCE + 2 * REACH);
    this.#scores = new Int32Array(buffer, arithmetic.scores.value).subarray(SCORED, (LONGEST_SENTENCE + 1) * SCORED);
    this.#arithmetic = arithmetic;
    this.#features = features;
    this.#scale = Math.max(...output.map(Math.abs)) / LARGEST_WEIGHT;
    hiddenBias.forEach((bias, unit) => arithmetic.setBias(unit, bias));
    output.forEach((weight, at) =>
      arithmetic.setWeight(Math.floor(at / FAN_OUT), at % FAN_OUT, Math.round(weight / this.#scale)),
    );
  }

  clearType(type: number): void {
    this.#arithmetic.clearType(type);
  }

  addToType(type: number, slot: number, feature: number): void {
    const row = this.#features.indexOf(feature);
    if (row !== ABSENT) this.#arithmetic.addToType(type, slot, row);
  }

  clearContext(count: number): void {
    this.#arithmetic.clearContext(count);
  }

  addToContext(place: number, feature: number): void {
    const row = this.#features.indexOf(feature);
    if (row !== ABSENT) this.#arithmetic.addToContext(place, row);
  }

  scoreSentence(count: number): void {
    this.#arithmetic.scoreSentence(count);
  }

  /** Whether any of a word's labels scores more than `least`. If so, its potentials are written from `first` on. */
  readPotentials(place: number, least: number, potentials: Float64Array, first: number): boolean {
    const scores = this.#scores;
    let best = scores[place * SCORED]!;
    for (let label = 1; label < SCORED; label++) best = Math.max(best, scores[place * SCORED + label]!);
    if (best * this.#scale <= least) return false;
    potentials[first + OUTSIDE] = 1;
    for (let label = 0; label < SCORED; label++) {
      const score = scores[place * SCORED + label]! * this.#scale;
      potentials[first + 1 + label] = score < least ? 0 : Math.exp(Math.min(score, SCORE_LIMIT));
    }
    return true;
  }
}
