import { LABELS, OUTSIDE } from './chain.js';
import { LONGEST_SENTENCE } from './layout.js';

/** Each feature is a vector of this length. A word's hidden layer is the positive part of its features' sum. */
export const HIDDEN = 32;
/** `OUTSIDE` always scores 0, so only the other labels are scored. */
export const SCORED = LABELS - 1;
/** Each hidden unit scores the labels of the word before, of its own word and of the word after. */
export const FAN_OUT = 3 * SCORED;

/** No score counts for more, so the chain can neither overflow nor vanish. */
const SCORE_LIMIT = 30;
const STEPS_A_POINT = 64;
let exponentials: Float64Array | undefined;

/** The weights that are not a feature's. */
export interface DenseWeights {
  /** `HIDDEN` numbers. */
  readonly hiddenBias: Float32Array;
  /** `FAN_OUT` numbers for each hidden unit. */
  readonly output: Float32Array;
  /** `LABELS` by `LABELS` scores. They also serve as each label's bias. */
  readonly transitions: Float32Array;
}

/** Turns the summed features of a sentence's words into the chain's potentials. */
export class Network {
  readonly #weights: DenseWeights;
  /** With room for a word before the first and after the last. */
  readonly #scores = new Float64Array((LONGEST_SENTENCE + 2) * SCORED);
  readonly #activities = new Float64Array(HIDDEN);
  readonly #rows = new Int32Array(HIDDEN);
  /** A table, because `Math.exp` took a tenth of the tagger's time. */
  readonly #exponentials = (exponentials ??= Float64Array.from(
    { length: 2 * SCORE_LIMIT * STEPS_A_POINT + 1 },
    (_, step) => Math.exp(step / STEPS_A_POINT - SCORE_LIMIT),
  ));

  constructor(weights: DenseWeights) {
    this.#weights = weights;
  }

  run(sums: Float32Array, count: number, potentials: Float64Array): void {
    const scores = this.#scores.fill(0, 0, (count + 2) * SCORED);
    for (let place = 0; place < count; place++) this.#spread(place, this.#activate(sums, place));
    const table = this.#exponentials;
    const lastStep = table.length - 1;
    for (let place = 0; place < count; place++) {
      potentials[place * LABELS + OUTSIDE] = 1;
      for (let label = 0; label < SCORED; label++) {
        const step = ((scores[(place + 1) * SCORED + label]! + SCORE_LIMIT) * STEPS_A_POINT + 0.5) | 0;
        potentials[place * LABELS + 1 + label] = table[step < 0 ? 0 : step > lastStep ? lastStep : step]!;
      }
    }
  }

  /** Lists a word's active units, and returns how many there are. */
  #activate(sums: Float32Array, place: number): number {
    const { hiddenBias } = this.#weights;
    const activities = this.#activities;
    const rows = this.#rows;
    let active = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activity = sums[place * HIDDEN + unit]! + hiddenBias[unit]!;
      // Writing first and counting after avoids a branch that the processor cannot predict.
      activities[active] = activity;
      rows[active] = unit * FAN_OUT;
      active += +(activity > 0);
    }
    return active;
  }

  /** The six scored labels are written out so that their sums stay in registers. */
  #spread(place: number, active: number): void {
    const { output } = this.#weights;
    const activities = this.#activities;
    const rows = this.#rows;
    const scores = this.#scores;
    for (let target = 0; target < FAN_OUT; target += SCORED) {
      let personFirst = 0, personRest = 0, orgFirst = 0, orgRest = 0, placeFirst = 0, placeRest = 0; // prettier-ignore
      for (let index = 0; index < active; index++) {
        const activity = activities[index]!;
        const at = rows[index]! + target;
        personFirst += activity * output[at]!;
        personRest += activity * output[at + 1]!;
        orgFirst += activity * output[at + 2]!;
        orgRest += activity * output[at + 3]!;
        placeFirst += activity * output[at + 4]!;
        placeRest += activity * output[at + 5]!;
      }
      const at = place * SCORED + target;
      scores[at]! += personFirst;
      scores[at + 1]! += personRest;
      scores[at + 2]! += orgFirst;
      scores[at + 3]! += orgRest;
      scores[at + 4]! += placeFirst;
      scores[at + 5]! += placeRest;
    }
  }
}
