import { LABELS, OUTSIDE, SCORED } from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { Chain } from './chain.js';
import { ANY_LABEL } from './encoder.js';

/** Adds `sign` times the expected count of each label at each word, and of each transition. */
function addExpectations(
  chain: Chain,
  count: number,
  transitions: Float64Array,
  sign: number,
  byScore: Float64Array,
  byTransition: Float64Array,
): void {
  const { forward, backward, potentials, scales } = chain;
  for (let place = 0, at = 0; place < count; place++, at += LABELS) {
    for (let to = 0; to < LABELS; to++) {
      const probability = chain.probability(place, to);
      if (probability === 0) continue;
      if (to !== OUTSIDE) byScore[place * SCORED + to - 1]! += sign * probability;
      if (place === 0) {
        byTransition[OUTSIDE * LABELS + to]! += sign * probability;
        continue;
      }
      const onward = sign * potentials[at + to]! * backward[at + to]! * scales[place]!;
      for (let from = 0; from < LABELS; from++) {
        byTransition[from * LABELS + to]! += forward[at - LABELS + from]! * transitions[from * LABELS + to]! * onward;
      }
    }
  }
}

/**
 * Adds the gradient of a sentence's negative log-likelihood, summed over every path that fits its labels, and returns
 * that loss. `chain.potentials` must be filled, and is used up.
 */
export function addChainGradient(
  chain: Chain,
  labels: Uint8Array,
  transitions: Float64Array,
  byScore: Float64Array,
  byTransition: Float64Array,
): number {
  const count = labels.length;
  let loss = 0;
  for (const sign of [1, -1]) {
    chain.run(count, transitions);
    addExpectations(chain, count, transitions, sign, byScore, byTransition);
    for (let place = 0; place < count; place++) {
      loss -= sign * Math.log(chain.scales[place]!);
      if (labels[place] === ANY_LABEL) continue;
      for (let label = 0; label < LABELS; label++)
        if (label !== labels[place]) chain.potentials[place * LABELS + label] = 0;
    }
  }
  return loss;
}
