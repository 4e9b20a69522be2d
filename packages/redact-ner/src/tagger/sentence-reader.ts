import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import type { Words } from '../words/words.js';
import { LONGEST_SENTENCE, MOST_WORD_TYPES, REACH } from './dimensions.js';
import { extendHash } from './hashing.js';
import { readLayout, type Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';
import type { Model } from './model.js';
import { instantiateTagger, loadModel, type Host, type TaggerModule } from './module.js';
import { describeWord } from './word-features.js';
import { EDGE, WordTypes, type WordType } from './word-types.js';

const OPENERS = ['「', '『', '(', '[', '"'];
const CLOSERS = ['」', '』', ')', ']', '"'];

/** Hands sentences to the tagger's module, as word types. */
export class SentenceReader {
  readonly module: TaggerModule;
  readonly #seen: WordTypes;
  readonly #hasModel: boolean;
  readonly #types: Int32Array;
  readonly #lengths: Int32Array;
  readonly #fields: Uint8Array;
  readonly #spaced: Uint8Array;

  /** Tagging takes a `model`. Training has none yet, and takes each feature by `record`. */
  constructor(
    private readonly lexicon: Lexicon,
    { model, record }: { readonly model?: Model; readonly record?: Host['record'] },
  ) {
    const module = (this.module = instantiateTagger({
      entryOfHash: (hash) => lexicon.entryOfHash(hash),
      isCommonRun: (first, last) => isCommonKatakana(this.#spell(first, last)),
      record,
    }));
    if (model !== undefined) loadModel(module, model);
    const { buffer } = module.memory;
    this.#seen = new WordTypes(lexicon);
    this.#hasModel = model !== undefined;
    this.#types = new Int32Array(buffer, module.types.value, LONGEST_SENTENCE + 2 * REACH);
    this.#lengths = new Int32Array(buffer, module.lengths.value, LONGEST_SENTENCE);
    this.#fields = new Uint8Array(buffer, module.fields.value, LONGEST_SENTENCE);
    this.#spaced = new Uint8Array(buffer, module.spaced.value, LONGEST_SENTENCE);
    this.#define(EDGE);
  }

  /** Gives each sentence of a text to the module in turn, and then calls `use`. */
  forEach(words: Words, use: (sentence: Sentence) => void): void {
    const { sentences, fields } = readLayout(words);
    const seen = this.#seen;
    /** By spelling, for those met so far. */
    const ids = new Uint16Array(words.count);
    for (const sentence of sentences) {
      if (seen.all.length + sentence.count > MOST_WORD_TYPES) {
        seen.clear();
        ids.fill(EDGE.id);
      }
      let defined = seen.all.length;
      this.#write(words, sentence, fields, ids);
      while (defined < seen.all.length) this.#define(seen.all[defined++]!);
      use(sentence);
    }
  }

  #write(words: Words, { first, count }: Sentence, fields: Uint8Array, ids: Uint16Array): void {
    const { starts, ends, spellings } = words;
    for (let place = 0, index = first; place < count; place++, index++) {
      this.#types[REACH + place] = ids[spellings[index]!] ||= this.#seen.idOf(words, index);
      this.#lengths[place] = ends[index]! - starts[index]!;
      this.#fields[place] = fields[index]!;
      this.#spaced[place] = place > 0 && starts[index]! > ends[index - 1]! ? 1 : 0;
    }
    for (let place = count; place < count + REACH; place++) this.#types[REACH + place] = EDGE.id;
  }

  /** The type at a place of the current sentence, or up to `REACH` outside it. */
  at(place: number): WordType {
    return this.#seen.all[this.#types[REACH + place]!]!;
  }

  #spell(first: number, last: number): string {
    let run = this.at(first).surface;
    for (let place = first + 1; place <= last; place++) run += this.at(place).surface;
    return run;
  }

  #define(type: WordType): void {
    const { module } = this;
    const { id, surface, traits, identity, grammar, entry, hash, shape } = type;
    // The hash of a phrase that goes on with this word is the hash so far times this, plus the word's own.
    const hashFactor = (extendHash(1, surface) - hash) | 0;
    const [opens, closes] = [OPENERS.indexOf(surface), CLOSERS.indexOf(surface)];
    module.defineType(id, traits, identity, grammar, entry, hash, hashFactor, shape, surface.length, opens, closes);
    if (!this.#hasModel) return;
    module.clearType(id);
    describeWord(type, this.lexicon, (slot, feature) => module.addToType(id, slot, feature));
  }
}
