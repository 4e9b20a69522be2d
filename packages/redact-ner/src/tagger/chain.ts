import { LONGEST_SENTENCE, SCORED } from './dimensions.js';

/** Label 0 is outside any name. Each type then has one label for a name's first word and one for the rest. */
export const NAME_TYPES = ['person', 'org', 'place'] as const;
export const LABELS = 1 + SCORED;
export const OUTSIDE = 0;

export function firstLabel(type: number): number {
  return 1 + 2 * type;
}

/** The forward-backward algorithm of a linear-chain CRF. Every array holds `LABELS` numbers for each word. */
export class Chain {
  /** The caller's input: the exponential of each label's score. */
  readonly potentials = new Float64Array(LONGEST_SENTENCE * LABELS);
  readonly forward = new Float64Array(LONGEST_SENTENCE * LABELS);
  /** Scaled so that `forward * backward` is a label's probability. */
  readonly backward = new Float64Array(LONGEST_SENTENCE * LABELS);
  /** What each word's forward values were multiplied by, to sum to 1. */
  readonly scales = new Float64Array(LONGEST_SENTENCE);

  /** `transitions[from * LABELS + to]` is the exponential of that step's score. A sentence starts from `OUTSIDE`. */
  run(count: number, transitions: Float64Array): void {
    const { potentials, forward, backward, scales } = this;
    for (let place = 0, at = 0; place < count; place++, at += LABELS) {
      let total = 0;
      for (let to = 0; to < LABELS; to++) {
        let sum = place === 0 ? transitions[to]! : 0;
        if (place > 0) {
          for (let from = 0; from < LABELS; from++)
            sum += forward[at - LABELS + from]! * transitions[from * LABELS + to]!;
        }
        total += forward[at + to] = sum * potentials[at + to]!;
      }
      const scale = (scales[place] = 1 / total);
      for (let label = 0; label < LABELS; label++) forward[at + label]! *= scale;
    }
    backward.fill(1, (count - 1) * LABELS, count * LABELS);
    for (let place = count - 2, next = (count - 1) * LABELS; place >= 0; place--, next -= LABELS) {
      for (let from = 0; from < LABELS; from++) {
        let sum = 0;
        for (let to = 0; to < LABELS; to++) {
          sum += transitions[from * LABELS + to]! * potentials[next + to]! * backward[next + to]!;
        }
        backward[next - LABELS + from] = sum * scales[place + 1]!;
      }
    }
  }

  probability(place: number, label: number): number {
    return this.forward[place * LABELS + label]! * this.backward[place * LABELS + label]!;
  }
}
