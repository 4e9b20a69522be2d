import { Chain, LABELS } from '../../../../packages/redact-ner/src/tagger/chain.js';
import {
  FAN_OUT,
  HIDDEN,
  LONGEST_SENTENCE,
  REACH,
  SCORED,
  TOPIC_SLOT,
} from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { DenseWeights } from '../../../../packages/redact-ner/src/tagger/model.js';
import { Group } from '../../../../packages/redact-ner/src/tagger/word-features.js';
import type { Random } from '../random.js';
import { addChainGradient } from './chain-gradient.js';
import { GROUP_BITS, type EncodedSentence } from './encoder.js';
import { runForward } from './forward.js';
import { SETTINGS } from './settings.js';

export const NO_ROW = -1;
const GROUP_MASK = (1 << GROUP_BITS) - 1;
const MOST_FEATURES_A_WORD = 128;
/** The sentence's topic features share one sum and one gradient, kept as if they were a word after the last. */
const PLACES = LONGEST_SENTENCE + 1;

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
  readonly #rows: Int32Array;
  readonly #random: Random;
  readonly #bias: DenseParameter;
  readonly #output: DenseParameter;
  readonly #transitions: DenseParameter;
  readonly #chain = new Chain();
  readonly #exponentials = new Float64Array(LABELS * LABELS);
  readonly #sums = new Float32Array(PLACES * HIDDEN);
  readonly #bySum = new Float32Array(PLACES * HIDDEN);
  readonly #sizes = new Float32Array(PLACES);
  readonly #byScore = new Float64Array((LONGEST_SENTENCE + 2) * SCORED);
  /** Pairs of a place and a row, for the features that dropout has left. */
  readonly #active = new Int32Array(2 * PLACES * MOST_FEATURES_A_WORD);
  readonly #droppedGroups = new Uint8Array(LONGEST_SENTENCE + 2 * REACH);
  #activeEnd = 0;

  /** `rows` gives each feature id its row, or `NO_ROW`. */
  constructor(rows: Int32Array, rowCount: number, random: Random) {
    this.#rows = rows;
    this.#random = random;
    this.vectors = new Float32Array(rowCount * HIDDEN);
    this.squares = new Float32Array(rowCount);
    const output = Float32Array.from(
      { length: HIDDEN * FAN_OUT },
      () => (random.next() - 0.5) * SETTINGS.initialSpread,
    );
    this.#output = new DenseParameter(output);
    this.#bias = new DenseParameter(new Float32Array(HIDDEN).fill(SETTINGS.initialBias));
    this.#transitions = new DenseParameter(new Float32Array(LABELS * LABELS));
    this.dense = { output, hiddenBias: this.#bias.values, transitions: this.#transitions.values };
  }

  /** Takes one step, with the learning rates scaled by `pace`, and returns the sentence's loss. */
  learn(sentence: EncodedSentence, pace: number): number {
    const count = sentence.labels.length;
    this.#chooseFeatures(sentence);
    this.#sumFeatures(count);
    runForward(this.#sums, count, this.dense, this.#chain.potentials);
    this.dense.transitions.forEach((score, index) => (this.#exponentials[index] = Math.exp(score)));
    const byScore = this.#byScore.fill(0, 0, (count + 2) * SCORED).subarray(SCORED);
    const loss = addChainGradient(
      this.#chain,
      sentence.labels,
      this.#exponentials,
      byScore,
      this.#transitions.gradient,
    );
    this.#propagateBack(count);
    this.#updateVectors(SETTINGS.vectorRate * pace);
    for (const parameter of [this.#bias, this.#output, this.#transitions]) parameter.step(SETTINGS.denseRate * pace);
    return loss;
  }

  #offer(place: number, feature: number, droppedGroups: number): void {
    const row = this.#rows[feature >> GROUP_BITS]!;
    if (row === NO_ROW || (droppedGroups >> (feature & GROUP_MASK)) & 1) return;
    if (this.#random.next() < SETTINGS.featureDropout) return;
    this.#active[this.#activeEnd++] = place;
    this.#active[this.#activeEnd++] = row;
  }

  #chooseFeatures({ words, context, labels }: EncodedSentence): void {
    const count = labels.length;
    const dropped = this.#droppedGroups;
    for (let index = 0; index < words.length; index++) {
      const identity = Number(this.#random.chance(SETTINGS.identityDropout)) << Group.Identity;
      dropped[index] = identity | (Number(this.#random.chance(SETTINGS.listDropout)) << Group.Lists);
    }
    this.#activeEnd = 0;
    for (let place = 0; place < count; place++) {
      for (let slot = 0; slot < TOPIC_SLOT; slot++) {
        const features = words[place + slot]![slot]!;
        for (let index = 0; index < features.length; index++)
          this.#offer(place, features[index]!, dropped[place + slot]!);
      }
      for (const feature of words[place + REACH]![TOPIC_SLOT]!) this.#offer(count, feature, 0);
    }
    for (let index = 0; index < context.length; index += 2) {
      this.#offer(context[index]!, context[index + 1]!, dropped[context[index]! + REACH]!);
    }
  }

  #sumFeatures(count: number): void {
    const { vectors } = this;
    const active = this.#active;
    const sums = this.#sums.fill(0, 0, (count + 1) * HIDDEN);
    for (let index = 0; index < this.#activeEnd; index += 2) {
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
      if (this.#random.chance(SETTINGS.hiddenDropout))
        for (let at = unit; at < topic; at += HIDDEN) sums[at] = -Infinity;
    }
  }

  /** From the gradient by label score to that by each word's sum. `#sizes` gets each one's mean square. */
  #propagateBack(count: number): void {
    const { output, hiddenBias } = this.dense;
    const byScore = this.#byScore;
    const byOutput = this.#output.gradient;
    const bySum = this.#bySum.fill(0, 0, (count + 1) * HIDDEN);
    const topicShare = 1 / count;
    for (let place = 0; place < count; place++) {
      const first = place * SCORED;
      let worst = 0;
      for (let target = 0; target < FAN_OUT; target++) worst = Math.max(worst, Math.abs(byScore[first + target]!));
      if (worst < SETTINGS.negligibleError) continue;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const activity = this.#sums[place * HIDDEN + unit]! + hiddenBias[unit]!;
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
    for (let place = 0; place <= count; place++) {
      let total = 0;
      for (let unit = 0; unit < HIDDEN; unit++) total += bySum[place * HIDDEN + unit]! ** 2;
      this.#sizes[place] = total / HIDDEN;
    }
  }

  #updateVectors(rate: number): void {
    const { vectors, squares } = this;
    const active = this.#active;
    const bySum = this.#bySum;
    for (let index = 0; index < this.#activeEnd; index += 2) {
      const place = active[index]!;
      const size = this.#sizes[place]!;
      if (size === 0) continue;
      const row = active[index + 1]!;
      const step = rate / Math.sqrt(SETTINGS.damping + (squares[row]! += size));
      for (let unit = 0; unit < HIDDEN; unit++) vectors[row * HIDDEN + unit]! -= step * bySum[place * HIDDEN + unit]!;
    }
  }
}
