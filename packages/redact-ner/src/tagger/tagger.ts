import type { Finding } from '../names/finding.js';
import type { Words } from '../words/words.js';
import { Chain, LABELS, OUTSIDE } from './chain.js';
import { SentenceReader } from './context-features.js';
import { collectNames, THRESHOLD } from './decision.js';
import { LONGEST_SENTENCE, readLayout, type Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';
import type { Model } from './model.js';
import { Network } from './network.js';
import { highHalf, lowHalf, pairOf, PAIRS, VectorAdder } from './vector-sums.js';
import { describeWord, REACH, SLOTS, TOPIC_SLOT } from './word-features.js';
import { WordTypes, type WordType } from './word-types.js';

/** The cache of word types is emptied at this size, which keeps a server's memory flat. */
const MOST_WORD_TYPES = 1 << 16;
/** No neighbour makes up for a label that scores this little. */
const HOPELESS = -5;
/** The topic vectors of more words could overflow half a pair. */
const MOST_TOPIC_WORDS = 128;
const TYPE_SIZE = SLOTS * PAIRS;

/** Finds names with a CRF whose label scores come from a small network over hashed features. */
export class Tagger {
  readonly #lexicon: Lexicon;
  readonly #threshold: number;
  readonly #transitions: Float64Array;
  readonly #bias: Float32Array;
  readonly #adder: VectorAdder;
  readonly #network: Network;
  readonly #types: WordTypes;
  readonly #reader: SentenceReader;
  readonly #chain = new Chain();
  /** For each word type and slot, the sum of its features' vectors. Most of the work is thus done once a type. */
  readonly #typeSums = new Int32Array(MOST_WORD_TYPES * TYPE_SIZE);
  readonly #typeIsSummed = new Uint8Array(MOST_WORD_TYPES);
  readonly #contextSums = new Int32Array(LONGEST_SENTENCE * PAIRS);
  readonly #baseline = new Int32Array(PAIRS);
  /** Where each word of the padded sentence has its sums in `#typeSums`. */
  readonly #firsts = new Int32Array(LONGEST_SENTENCE + 2 * REACH);

  constructor(model: Model, lexicon: Lexicon, threshold = THRESHOLD) {
    this.#lexicon = lexicon;
    this.#threshold = threshold;
    this.#transitions = Float64Array.from(model.transitions, Math.exp);
    this.#bias = model.hiddenBias;
    this.#adder = new VectorAdder(model);
    this.#network = new Network(model);
    this.#types = new WordTypes(lexicon);
    this.#reader = new SentenceReader(lexicon, this.#types, (place, feature) =>
      this.#adder.add(feature, this.#contextSums, place * PAIRS),
    );
  }

  find(words: Words): Finding[] {
    const findings: Finding[] = [];
    const { sentences, fields } = readLayout(words);
    for (const sentence of sentences) {
      const { count } = sentence;
      if (this.#types.size + count > MOST_WORD_TYPES) {
        this.#types.clear();
        this.#typeIsSummed.fill(0);
      }
      this.#contextSums.fill(0, 0, count * PAIRS);
      const padded = this.#reader.read(words, sentence, fields);
      for (let index = 0; index < count + 2 * REACH; index++) {
        const type = padded[index]!;
        if (this.#typeIsSummed[type.id] === 0) this.#sumType(type);
        this.#firsts[index] = type.id * TYPE_SIZE;
      }
      this.#runNetwork(count);
      this.#runChain(words, sentence, findings);
    }
    return findings;
  }

  #sumType(type: WordType): void {
    const first = type.id * TYPE_SIZE;
    const sums = this.#typeSums.fill(0, first, first + TYPE_SIZE);
    describeWord(type, this.#lexicon, (slot, feature) => this.#adder.add(feature, sums, first + slot * PAIRS));
    this.#typeIsSummed[type.id] = 1;
  }

  /** What every word of the sentence starts from: the bias, and the mean of the words' topic vectors. */
  #findBaseline(count: number): Int32Array {
    const typeSums = this.#typeSums;
    const firsts = this.#firsts;
    const bias = this.#bias;
    const baseline = this.#baseline.fill(0);
    const sampled = Math.min(count, MOST_TOPIC_WORDS);
    for (let place = REACH; place < REACH + sampled; place++) {
      const first = firsts[place]! + TOPIC_SLOT * PAIRS;
      for (let pair = 0; pair < PAIRS; pair++) baseline[pair] = (baseline[pair]! + typeSums[first + pair]!) | 0;
    }
    const share = 1 / sampled;
    for (let pair = 0; pair < PAIRS; pair++) {
      const sum = baseline[pair]!;
      baseline[pair] = pairOf(lowHalf(sum) * share + bias[pair]!, highHalf(sum) * share + bias[PAIRS + pair]!);
    }
    return baseline;
  }

  #runNetwork(count: number): void {
    const typeSums = this.#typeSums;
    const contextSums = this.#contextSums;
    const firsts = this.#firsts;
    const baseline = this.#findBaseline(count);
    const { units, activities } = this.#network;
    for (let place = 0; place < count; place++) {
      // The five slots of the window are written out, because this is the hottest loop.
      const twoBefore = firsts[place]!;
      const before = firsts[place + 1]! + PAIRS;
      const own = firsts[place + 2]! + 2 * PAIRS;
      const after = firsts[place + 3]! + 3 * PAIRS;
      const twoAfter = firsts[place + 4]! + 4 * PAIRS;
      let active = 0;
      for (let pair = 0; pair < PAIRS; pair++) {
        const left = (typeSums[twoBefore + pair]! + typeSums[before + pair]! + baseline[pair]!) | 0;
        const right = (typeSums[after + pair]! + typeSums[twoAfter + pair]!) | 0;
        const total = (left + right + typeSums[own + pair]! + contextSums[place * PAIRS + pair]!) | 0;
        // Writing each unit, and counting it by its sign bit, avoids a branch that the processor cannot predict.
        units[active] = pair;
        active += ~(activities[active] = lowHalf(total)) >>> 31;
        units[active] = PAIRS + pair;
        active += ~(activities[active] = highHalf(total)) >>> 31;
      }
      this.#network.addWord(place, active);
    }
  }

  /** Most words cannot be in a name, so the chain runs only on the stretches between them. */
  #runChain(words: Words, { first, count }: Sentence, findings: Finding[]): void {
    const { potentials } = this.#chain;
    let length = 0;
    for (let place = 0; place <= count; place++) {
      if (place < count && this.#network.readPotentials(place, HOPELESS, potentials, length * LABELS)) {
        length++;
      } else if (length > 0) {
        // The step out of the stretch has a score too.
        const closed = place < count ? length + 1 : length;
        for (let at = length * LABELS; at < closed * LABELS; at++) potentials[at] = Number(at % LABELS === OUTSIDE);
        this.#chain.run(closed, this.#transitions);
        collectNames(this.#chain, words, { first: first + place - length, count: length }, this.#threshold, findings);
        length = 0;
      }
    }
  }
}
