import { LABELS, OUTSIDE } from './chain.js';
import { LONGEST_SENTENCE } from './layout.js';

/** Each feature is a vector of this length. A word's hidden layer is the positive part of its features' sum. */
export const HIDDEN = 32;
/** `OUTSIDE` always scores 0, so only the other labels are scored. */
export const SCORED = LABELS - 1;
/** Each hidden unit scores the labels of the word before, of its own word and of the word after. */
export const FAN_OUT = 3 * SCORED;
/** No score counts for more, so the chain can neither overflow nor vanish. */
export const SCORE_LIMIT = 30;

/** The weights that are not a feature's. */
export interface DenseWeights {
  /** `HIDDEN` numbers. */
  readonly hiddenBias: Float32Array;
  /** `FAN_OUT` numbers for each hidden unit. */
  readonly output: Float32Array;
  /** `LABELS` by `LABELS` scores. They also serve as each label's bias. */
  readonly transitions: Float32Array;
}

// Weights and activities are small integers, so one double holds two exactly, as `first + rest * LANE`: the scores of
// a type's two labels. That halves the multiplications.
const LANE = 2 ** 26;
const LARGEST_WEIGHT = 511;
const TYPES = SCORED / 2;
const ROW = FAN_OUT / 2;

/** The output layer: from the hidden layers of a sentence's words to their label scores. */
export class Network {
  /** The caller's input, for one word at a time: the active units, and their activities. */
  readonly units = new Int32Array(HIDDEN);
  readonly activities = new Int32Array(HIDDEN);
  readonly #weights = new Float64Array(HIDDEN * ROW);
  /** What a packed 1 is worth. */
  readonly #scale: number;
  /** With room for a word before the first and after the last. */
  readonly #packed = new Float64Array((LONGEST_SENTENCE + 2) * TYPES);
  readonly #scores = new Float64Array(SCORED);

  constructor({ output }: DenseWeights) {
    this.#scale = Math.max(...output.map(Math.abs)) / LARGEST_WEIGHT;
    const whole = output.map((weight) => Math.round(weight / this.#scale));
    this.#weights.forEach((_, at) => (this.#weights[at] = whole[2 * at]! + whole[2 * at + 1]! * LANE));
  }

  /** Takes the first `active` entries of the input as a word's hidden layer. Words must come in order from 0. */
  addWord(place: number, active: number): void {
    const { units, activities } = this;
    const weights = this.#weights;
    const packed = this.#packed;
    const first = place * TYPES;
    if (place === 0) packed.fill(0, 0, 2 * TYPES);
    // The sums are written out so that they stay in registers.
    let personBefore = 0, orgBefore = 0, placeBefore = 0; // prettier-ignore
    let personHere = 0, orgHere = 0, placeHere = 0; // prettier-ignore
    let personAfter = 0, orgAfter = 0, placeAfter = 0; // prettier-ignore
    for (let index = 0; index < active; index++) {
      const activity = activities[index]!;
      const row = units[index]! * ROW;
      personBefore += activity * weights[row]!;
      orgBefore += activity * weights[row + 1]!;
      placeBefore += activity * weights[row + 2]!;
      personHere += activity * weights[row + 3]!;
      orgHere += activity * weights[row + 4]!;
      placeHere += activity * weights[row + 5]!;
      personAfter += activity * weights[row + 6]!;
      orgAfter += activity * weights[row + 7]!;
      placeAfter += activity * weights[row + 8]!;
    }
    packed[first]! += personBefore;
    packed[first + 1]! += orgBefore;
    packed[first + 2]! += placeBefore;
    packed[first + 3]! += personHere;
    packed[first + 4]! += orgHere;
    packed[first + 5]! += placeHere;
    packed[first + 6] = personAfter;
    packed[first + 7] = orgAfter;
    packed[first + 8] = placeAfter;
  }

  /** Whether any of a word's labels scores more than `least`. If so, its potentials are written from `first` on. */
  readPotentials(place: number, least: number, potentials: Float64Array, first: number): boolean {
    const scores = this.#scores;
    const scale = this.#scale;
    let passes = false;
    for (let type = 0; type < TYPES; type++) {
      const both = this.#packed[(place + 1) * TYPES + type]!;
      const rest = Math.floor(both * (1 / LANE) + 0.5);
      const firstScore = (scores[2 * type] = (both - rest * LANE) * scale);
      const restScore = (scores[2 * type + 1] = rest * scale);
      if (firstScore > least || restScore > least) passes = true;
    }
    if (!passes) return false;
    potentials[first + OUTSIDE] = 1;
    for (let label = 0; label < SCORED; label++) {
      const score = scores[label]!;
      potentials[first + 1 + label] = score < least ? 0 : Math.exp(Math.min(score, SCORE_LIMIT));
    }
    return true;
  }
}
