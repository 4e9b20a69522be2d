import type { Finding } from '../names/finding.js';
import { Script } from '../words/scripts.js';
import { gapBefore, type Words } from '../words/words.js';
import { Chain, firstLabel, LABELS, NAME_TYPES, OUTSIDE } from './chain.js';
import { SentenceReader } from './context-features.js';
import { ABSENT } from './key-table.js';
import { LONGEST_SENTENCE, readLayout, type Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';
import type { Model } from './model.js';
import { HIDDEN, scoreLabels } from './network.js';
import { describeWord, REACH, SLOTS, TOPIC_SLOT } from './word-features.js';
import { WordTypes, type WordType } from './word-types.js';

/** A word is hidden when its probability of being in a name passes this. It is low, since a leak is the worse fault. */
export const THRESHOLD = 0.15;
/** The cache of word types is emptied at this size, which keeps a server's memory flat. */
const MOST_WORD_TYPES = 1 << 15;
const TYPE_SIZE = SLOTS * HIDDEN;

/** Finds names with a CRF whose label scores come from a small network over hashed features. */
export class Tagger {
  readonly #model: Model;
  readonly #lexicon: Lexicon;
  readonly #threshold: number;
  readonly #transitions: Float64Array;
  readonly #types: WordTypes;
  readonly #reader: SentenceReader;
  readonly #chain = new Chain();
  /** For each word type and slot, the sum of its features' vectors. Most of the work is thus done once a type. */
  readonly #typeSums = new Int16Array(MOST_WORD_TYPES * TYPE_SIZE);
  readonly #typeIsSummed = new Uint8Array(MOST_WORD_TYPES);
  readonly #contextSums = new Int32Array(LONGEST_SENTENCE * HIDDEN);
  readonly #sums = new Float32Array(LONGEST_SENTENCE * HIDDEN);
  readonly #topic = new Float32Array(HIDDEN);
  readonly #scores = new Float64Array((LONGEST_SENTENCE + 2) * LABELS);

  constructor(model: Model, lexicon: Lexicon, threshold = THRESHOLD) {
    this.#model = model;
    this.#lexicon = lexicon;
    this.#threshold = threshold;
    this.#transitions = Float64Array.from(model.transitions, Math.exp);
    this.#types = new WordTypes(lexicon);
    const { features, vectors } = model;
    const sums = this.#contextSums;
    this.#reader = new SentenceReader(lexicon, this.#types, (place, feature) => {
      const row = features.indexOf(feature);
      if (row === ABSENT) return;
      for (let unit = 0; unit < HIDDEN; unit++) sums[place * HIDDEN + unit]! += vectors[row * HIDDEN + unit]!;
    });
  }

  find(words: Words): Finding[] {
    const findings: Finding[] = [];
    const { sentences, fields } = readLayout(words);
    for (const sentence of sentences) {
      if (this.#types.size + sentence.count > MOST_WORD_TYPES) {
        this.#types.clear();
        this.#typeIsSummed.fill(0);
      }
      this.#contextSums.fill(0, 0, sentence.count * HIDDEN);
      this.#reader.read(words, sentence, fields);
      this.#sumFeatures(sentence.count);
      scoreLabels(this.#sums, sentence.count, this.#model, this.#scores, this.#chain.potentials);
      this.#chain.run(sentence.count, this.#transitions);
      this.#collect(words, sentence, findings);
    }
    return findings;
  }

  #sumType(type: WordType): void {
    const { features, vectors } = this.#model;
    const sums = this.#typeSums;
    const first = type.id * TYPE_SIZE;
    sums.fill(0, first, first + TYPE_SIZE);
    describeWord(type, this.#lexicon, (slot, feature) => {
      const row = features.indexOf(feature);
      if (row === ABSENT) return;
      const at = first + slot * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) sums[at + unit]! += vectors[row * HIDDEN + unit]!;
    });
    this.#typeIsSummed[type.id] = 1;
  }

  #sumFeatures(count: number): void {
    const { padded } = this.#reader;
    const typeSums = this.#typeSums;
    const contextSums = this.#contextSums;
    const sums = this.#sums;
    const topic = this.#topic.fill(0);
    for (let index = 0; index < count + 2 * REACH; index++) {
      const type = padded[index]!;
      if (this.#typeIsSummed[type.id] === 0) this.#sumType(type);
      if (index < REACH || index >= count + REACH) continue;
      const at = type.id * TYPE_SIZE + TOPIC_SLOT * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) topic[unit]! += typeSums[at + unit]!;
    }
    for (let unit = 0; unit < HIDDEN; unit++) topic[unit]! /= count;

    for (let place = 0; place < count; place++) {
      // The window is written out, because this is the hottest loop and one pass is twice as fast as five.
      const twoBefore = padded[place]!.id * TYPE_SIZE;
      const before = padded[place + 1]!.id * TYPE_SIZE + HIDDEN;
      const own = padded[place + 2]!.id * TYPE_SIZE + 2 * HIDDEN;
      const after = padded[place + 3]!.id * TYPE_SIZE + 3 * HIDDEN;
      const twoAfter = padded[place + 4]!.id * TYPE_SIZE + 4 * HIDDEN;
      for (let unit = 0, at = place * HIDDEN; unit < HIDDEN; unit++, at++) {
        const left = typeSums[twoBefore + unit]! + typeSums[before + unit]!;
        const right = typeSums[after + unit]! + typeSums[twoAfter + unit]!;
        sums[at] = left + typeSums[own + unit]! + right + contextSums[at]! + topic[unit]!;
      }
    }
  }

  #nameProbability(words: Words, { first }: Sentence, place: number): number {
    return words.scripts[first + place] === Script.Masked ? 0 : 1 - this.#chain.probability(place, OUTSIDE);
  }

  /** Whether a word more likely starts a name than goes on with one. */
  #startsName(place: number): boolean {
    let balance = 0;
    for (let type = 0; type < NAME_TYPES.length; type++) {
      balance +=
        this.#chain.probability(place, firstLabel(type)) - this.#chain.probability(place, firstLabel(type) + 1);
    }
    return balance > 0;
  }

  #likeliestType(place: number): string {
    const chances = NAME_TYPES.map(
      (_, type) =>
        this.#chain.probability(place, firstLabel(type)) + this.#chain.probability(place, firstLabel(type) + 1),
    );
    return NAME_TYPES[chances.indexOf(Math.max(...chances))]!;
  }

  #collect(words: Words, sentence: Sentence, findings: Finding[]): void {
    const { first, count } = sentence;
    for (let place = 0; place < count; place++) {
      let score = this.#nameProbability(words, sentence, place);
      if (score <= this.#threshold) continue;
      const start = words.starts[first + place]!;
      let surest = place;
      for (; place + 1 < count; place++) {
        const next = this.#nameProbability(words, sentence, place + 1);
        const apart = gapBefore(words, first + place + 1) > 0 || words.scripts[first + place] === Script.Symbol;
        if (next <= this.#threshold || (apart && this.#startsName(place + 1))) break;
        if (next > score) [score, surest] = [next, place + 1];
      }
      const type = this.#likeliestType(surest);
      findings.push({ start, end: words.ends[first + place]!, type, reason: 'tagger', score: Math.min(1, score) });
    }
  }
}
