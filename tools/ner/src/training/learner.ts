import {
  FAN_OUT,
  Group,
  HIDDEN,
  LABELS,
  REACH,
  SCORED,
  TOPIC_SLOT,
} from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { DenseWeights } from '../../../../packages/redact-ner/src/tagger/model.js';
import type { Random } from '../random.js';
import { Chain } from './chain.js';
import { addChainGradient } from './chain-gradient.js';
import { GROUP_BITS, type EncodedSentence } from './encoder.js';
import { runForward } from './forward.js';
import { SETTINGS } from './settings.js';

export const NO_ROW = -1;
const GROUP_MASK = (1 << GROUP_BITS) - 1;

/** A dense array of weights with its gradient, for AdaGrad. */
class DenseParameter {
  readonly gradient: Float64Array;
  readonly #squares: Float64Array;

  constructor(readonly values: Float32Array) {
    this.gradient = new Float64Array(values.length);
    this.#squares = new Float64Array(values.length).fill(1);
  }

  step(rate: number): void {
    const { values, gradient } = this;
    for (let index = 0; index < values.length; index++) {
      const slope = gradient[index]!;
      if (slope !== 0) values[index]! -= (rate * slope) / Math.sqrt((this.#squares[index]! += slope * slope));
    }
    gradient.fill(0);
  }
}

/** Fits the network and the chain, one sentence at a time. */
export class Learner {
  /** `HIDDEN` numbers for each row. */
  readonly vectors: Float32Array;
  /** For each row, the sum of its squared gradients. */
  readonly squares: Float32Array;
  readonly dense: DenseWeights;
  readonly #bias = new DenseParameter(new Float32Array(HIDDEN).fill(SETTINGS.initialBias));
  readonly #output: DenseParameter;
  readonly #transitions = new DenseParameter(new Float32Array(LABELS * LABELS));
  readonly #chain = new Chain();

  /** `rows` gives each feature id its row, or `NO_ROW`. */
  constructor(
    private readonly rows: Int32Array,
    rowCount: number,
    private readonly random: Random,
  ) {
    this.vectors = new Float32Array(rowCount * HIDDEN);
    this.squares = new Float32Array(rowCount);
    const output = new Float32Array(HIDDEN * FAN_OUT).map(() => (random.next() - 0.5) * SETTINGS.initialSpread);
    this.#output = new DenseParameter(output);
    this.dense = { output, hiddenBias: this.#bias.values, transitions: this.#transitions.values };
  }

  /** Takes one step, with the learning rates scaled by `pace`, and returns the sentence's loss. */
  learn(sentence: EncodedSentence, pace: number): number {
    const { labels } = sentence;
    const active = this.#chooseFeatures(sentence);
    const sums = this.#sumFeatures(active, labels.length);
    runForward(sums, labels.length, this.dense, this.#chain.potentials);
    const steps = Float64Array.from(this.dense.transitions, Math.exp);
    // With room for a word before the first and after the last.
    const byScore = new Float64Array((labels.length + 2) * SCORED);
    const loss = addChainGradient(this.#chain, labels, steps, byScore.subarray(SCORED), this.#transitions.gradient);
    this.#updateVectors(active, this.#propagateBack(byScore, sums, labels.length), SETTINGS.vectorRate * pace);
    for (const parameter of [this.#bias, this.#output, this.#transitions]) parameter.step(SETTINGS.denseRate * pace);
    return loss;
  }

  /** Pairs of a place and a row, for the features that dropout leaves. The topic counts as a word after the last. */
  #chooseFeatures({ words, context, labels }: EncodedSentence): number[] {
    const { rows, random } = this;
    const count = labels.length;
    const dropped = words.map(() => {
      const identity = Number(random.chance(SETTINGS.identityDropout)) << Group.Identity;
      return identity | (Number(random.chance(SETTINGS.listDropout)) << Group.Lists);
    });
    const active: number[] = [];
    const offer = (place: number, feature: number, droppedGroups: number): void => {
      const row = rows[feature >> GROUP_BITS]!;
      if (row === NO_ROW || (droppedGroups >> (feature & GROUP_MASK)) & 1) return;
      if (!random.chance(SETTINGS.featureDropout)) active.push(place, row);
    };
    for (let place = 0; place < count; place++) {
      for (let slot = 0; slot < TOPIC_SLOT; slot++) {
        for (const feature of words[place + slot]![slot]!) offer(place, feature, dropped[place + slot]!);
      }
      for (const feature of words[place + REACH]![TOPIC_SLOT]!) offer(count, feature, 0);
    }
    for (let index = 0; index < context.length; index += 2) {
      offer(context[index]!, context[index + 1]!, dropped[context[index]! + REACH]!);
    }
    return active;
  }

  #sumFeatures(active: readonly number[], count: number): Float32Array {
    const { vectors } = this;
    const sums = new Float32Array((count + 1) * HIDDEN);
    for (let index = 0; index < active.length; index += 2) {
      const to = active[index]! * HIDDEN;
      const from = active[index + 1]! * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) sums[to + unit]! += vectors[from + unit]!;
    }
    const topic = count * HIDDEN;
    const topicShare = 1 / count;
    for (let at = 0; at < topic; at += HIDDEN) {
      for (let unit = 0; unit < HIDDEN; unit++) sums[at + unit]! += sums[topic + unit]! * topicShare;
    }
    // Dropout: a unit this low is silent for the whole sentence.
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (this.random.chance(SETTINGS.hiddenDropout))
        for (let at = unit; at < topic; at += HIDDEN) sums[at] = -Infinity;
    }
    return sums;
  }

  /** From the gradient by label score to that by each word's sum. */
  #propagateBack(byScore: Float64Array, sums: Float32Array, count: number): Float32Array {
    const { output, hiddenBias } = this.dense;
    const byOutput = this.#output.gradient;
    const bySum = new Float32Array(sums.length);
    const topicShare = 1 / count;
    for (let place = 0; place < count; place++) {
      const first = place * SCORED;
      let worst = 0;
      for (let target = 0; target < FAN_OUT; target++) worst = Math.max(worst, Math.abs(byScore[first + target]!));
      if (worst < SETTINGS.negligibleError) continue;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const activity = sums[place * HIDDEN + unit]! + hiddenBias[unit]!;
        if (activity <= 0) continue;
        let slope = 0;
        for (let target = 0, at = unit * FAN_OUT; target < FAN_OUT; target++, at++) {
          slope += byScore[first + target]! * output[at]!;
          byOutput[at]! += byScore[first + target]! * activity;
        }
        bySum[place * HIDDEN + unit] = slope;
        bySum[count * HIDDEN + unit]! += slope * topicShare;
        this.#bias.gradient[unit]! += slope;
      }
    }
    return bySum;
  }

  #updateVectors(active: readonly number[], bySum: Float32Array, rate: number): void {
    const { vectors, squares } = this;
    const meanSquares = new Float32Array(bySum.length / HIDDEN).map((_, place) => {
      let total = 0;
      for (let unit = 0; unit < HIDDEN; unit++) total += bySum[place * HIDDEN + unit]! ** 2;
      return total / HIDDEN;
    });
    for (let index = 0; index < active.length; index += 2) {
      const place = active[index]!;
      const size = meanSquares[place]!;
      if (size === 0) continue;
      const row = active[index + 1]!;
      const step = rate / Math.sqrt(SETTINGS.damping + (squares[row]! += size));
      for (let unit = 0; unit < HIDDEN; unit++) vectors[row * HIDDEN + unit]! -= step * bySum[place * HIDDEN + unit]!;
    }
  }
}
