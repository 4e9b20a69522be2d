import { LABELS, OUTSIDE } from './chain.js';

/** Each feature is a vector of this length. A word's hidden layer is the positive part of its features' sum. */
export const HIDDEN = 32;
/** Each hidden unit scores the labels of the word before, of its own word and of the word after. */
export const FAN_OUT = 3 * LABELS;
/** No score differs from that of `OUTSIDE` by more, so the chain can neither overflow nor vanish. */
const SCORE_LIMIT = 30;

/** The weights that are not a feature's. */
export interface DenseWeights {
  /** `HIDDEN` numbers. */
  readonly hiddenBias: Float32Array;
  /** `FAN_OUT` numbers for each hidden unit. */
  readonly output: Float32Array;
  /** `LABELS` by `LABELS` scores. They also serve as each label's bias. */
  readonly transitions: Float32Array;
}

/**
 * From the summed features of `count` words to the chain's potentials. `scores` is room to work in, for two words
 * more than there are.
 */
export function scoreLabels(
  sums: Float32Array,
  count: number,
  { hiddenBias, output }: DenseWeights,
  scores: Float64Array,
  potentials: Float64Array,
): void {
  scores.fill(0, 0, (count + 2) * LABELS);
  for (let place = 0; place < count; place++) {
    const first = place * LABELS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activity = sums[place * HIDDEN + unit]! + hiddenBias[unit]!;
      if (activity <= 0) continue;
      const row = unit * FAN_OUT;
      for (let target = 0; target < FAN_OUT; target++) scores[first + target]! += activity * output[row + target]!;
    }
  }
  for (let at = 0; at < count * LABELS; at += LABELS) {
    const outside = scores[at + LABELS + OUTSIDE]!;
    potentials[at + OUTSIDE] = 1;
    for (let label = OUTSIDE + 1; label < LABELS; label++) {
      const score = scores[at + LABELS + label]! - outside;
      potentials[at + label] = Math.exp(Math.max(-SCORE_LIMIT, Math.min(SCORE_LIMIT, score)));
    }
  }
}
