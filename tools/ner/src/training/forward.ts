import {
  FAN_OUT,
  HIDDEN,
  LABELS,
  LONGEST_SENTENCE,
  OUTSIDE,
  SCORE_LIMIT,
  SCORED,
} from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { DenseWeights } from '../../../../packages/redact-ner/src/tagger/model.js';

const STEPS_A_POINT = 64;
const LAST_STEP = 2 * SCORE_LIMIT * STEPS_A_POINT;
/** A table is faster than `Math.exp`, and exact enough to learn from. */
const EXPONENTIALS = Float64Array.from({ length: LAST_STEP + 1 }, (_, step) =>
  Math.exp(step / STEPS_A_POINT - SCORE_LIMIT),
);

/** With room for a word before the first and after the last. */
const scores = new Float64Array((LONGEST_SENTENCE + 2) * SCORED);

/** What the package's `Network` computes in integers, with weights that are still changing. */
export function runForward(
  sums: Float32Array,
  count: number,
  { hiddenBias, output }: DenseWeights,
  potentials: Float64Array,
): void {
  scores.fill(0, 0, (count + 2) * SCORED);
  for (let place = 0; place < count; place++) {
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activity = sums[place * HIDDEN + unit]! + hiddenBias[unit]!;
      if (activity <= 0) continue;
      for (let target = 0; target < FAN_OUT; target++)
        scores[place * SCORED + target]! += activity * output[unit * FAN_OUT + target]!;
    }
  }
  for (let place = 0; place < count; place++) {
    potentials[place * LABELS + OUTSIDE] = 1;
    for (let label = 0; label < SCORED; label++) {
      const score = scores[(place + 1) * SCORED + label]!;
      const step = Math.round((score + SCORE_LIMIT) * STEPS_A_POINT);
      potentials[place * LABELS + 1 + label] = EXPONENTIALS[Math.max(0, Math.min(LAST_STEP, step))]!;
    }
  }
}
