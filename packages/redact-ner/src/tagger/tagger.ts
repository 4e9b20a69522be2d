import type { Finding } from '../names/finding.js';
import type { Words } from '../words/words.js';
import { Chain, LABELS, OUTSIDE } from './chain.js';
import { describeContext } from './context-features.js';
import { collectNames, THRESHOLD } from './decision.js';
import { MOST_WORD_TYPES, REACH } from './dimensions.js';
import { readLayout, type Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';
import type { Model } from './model.js';
import { Network } from './network.js';
import { SentenceView, type ContextSink } from './sentence-view.js';
import { describeWord } from './word-features.js';
import { EDGE, typesOf, type WordType } from './word-types.js';

/** A label that scores less than this is ruled out, since no transition could outweigh it. */
const HOPELESS = -5;

/** Finds names with a CRF whose label scores come from a small network over hashed features. */
export class Tagger {
  readonly #transitions: Float64Array;
  readonly #network: Network;
  readonly #seen = new Map<string, WordType>();
  readonly #chain = new Chain();
  /** The network has the sums of the types up to this id. */
  #summed = EDGE.id;

  constructor(
    model: Model,
    private readonly lexicon: Lexicon,
    private readonly threshold = THRESHOLD,
  ) {
    this.#transitions = Float64Array.from(model.transitions, Math.exp);
    this.#network = new Network(model);
    this.#sumType(EDGE);
  }

  find(words: Words): Finding[] {
    const network = this.#network;
    const findings: Finding[] = [];
    const { sentences, fields } = readLayout(words);
    const sink: ContextSink = (place, feature) => network.addToContext(place, feature);
    for (const sentence of sentences) {
      const { first, count } = sentence;
      if (this.#seen.size + count >= MOST_WORD_TYPES) {
        this.#seen.clear();
        this.#summed = EDGE.id;
      }
      const types = typesOf(words, sentence, this.#seen, this.lexicon);
      const view = new SentenceView(words, fields, first, types, sink);
      network.clearContext(count);
      describeContext(view, this.lexicon);
      for (let place = -REACH; place < count + REACH; place++) {
        const type = view.at(place);
        if (type.id > this.#summed) this.#sumType(type);
        network.types[REACH + place] = type.id;
      }
      network.scoreSentence(count);
      this.#runChain(words, sentence, findings);
    }
    return findings;
  }

  #sumType(type: WordType): void {
    this.#network.clearType(type.id);
    describeWord(type, this.lexicon, (slot, feature) => this.#network.addToType(type.id, slot, feature));
    this.#summed = type.id;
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
        collectNames(this.#chain, words, { first: first + place - length, count: length }, this.threshold, findings);
        length = 0;
      }
    }
  }
}
