import type { Finding } from '../names/finding.js';
import type { Words } from '../words/words.js';
import { Chain, LABELS, OUTSIDE } from './chain.js';
import { SentenceReader } from './context-features.js';
import { collectNames, THRESHOLD } from './decision.js';
import { MOST_WORD_TYPES, REACH } from './dimensions.js';
import { readLayout, type Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';
import type { Model } from './model.js';
import { Network } from './network.js';
import { describeWord } from './word-features.js';
import { WordTypes, type WordType } from './word-types.js';

/** No neighbour makes up for a label that scores this little. */
const HOPELESS = -5;

/** Finds names with a CRF whose label scores come from a small network over hashed features. */
export class Tagger {
  readonly #lexicon: Lexicon;
  readonly #threshold: number;
  readonly #transitions: Float64Array;
  readonly #network: Network;
  readonly #types: WordTypes;
  readonly #reader: SentenceReader;
  readonly #chain = new Chain();
  readonly #typeIsSummed = new Uint8Array(MOST_WORD_TYPES);

  constructor(model: Model, lexicon: Lexicon, threshold = THRESHOLD) {
    const network = new Network(model);
    this.#lexicon = lexicon;
    this.#threshold = threshold;
    this.#transitions = Float64Array.from(model.transitions, Math.exp);
    this.#network = network;
    this.#types = new WordTypes(lexicon);
    this.#reader = new SentenceReader(lexicon, this.#types, (place, feature) => network.addToContext(place, feature));
  }

  find(words: Words): Finding[] {
    const network = this.#network;
    const findings: Finding[] = [];
    const { sentences, fields } = readLayout(words);
    for (const sentence of sentences) {
      const { count } = sentence;
      if (this.#types.size + count > MOST_WORD_TYPES) {
        this.#types.clear();
        this.#typeIsSummed.fill(0);
      }
      network.clearContext(count);
      const padded = this.#reader.read(words, sentence, fields);
      for (let index = 0; index < count + 2 * REACH; index++) {
        const type = padded[index]!;
        if (this.#typeIsSummed[type.id] === 0) this.#sumType(type);
        network.types[index] = type.id;
      }
      network.scoreSentence(count);
      this.#runChain(words, sentence, findings);
    }
    return findings;
  }

  #sumType(type: WordType): void {
    this.#network.clearType(type.id);
    describeWord(type, this.#lexicon, (slot, feature) => this.#network.addToType(type.id, slot, feature));
    this.#typeIsSummed[type.id] = 1;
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
