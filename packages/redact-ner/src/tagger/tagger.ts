import type { Finding } from '../names/finding.js';
import type { Words } from '../words/words.js';
import { FOUND_NUMBERS, LONGEST_SENTENCE } from './dimensions.js';
import type { Lexicon } from './lexicon.js';
import { NAME_TYPES, type Model } from './model.js';
import { SentenceReader } from './sentence-reader.js';

/** The least weighted odds of being in a name at which a word is hidden. It is low: a leak is the worse fault. */
const THRESHOLD = 0.36;

/** Finds names with a CRF whose label scores come from a small network over hashed features. */
export class Tagger {
  readonly #reader: SentenceReader;
  readonly #found: Float64Array;

  constructor(
    model: Model,
    lexicon: Lexicon,
    private readonly threshold = THRESHOLD,
  ) {
    this.#reader = new SentenceReader(lexicon, { model });
    const { memory, found } = this.#reader.module;
    this.#found = new Float64Array(memory.buffer, found.value, LONGEST_SENTENCE * FOUND_NUMBERS);
  }

  find(words: Words): Finding[] {
    const findings: Finding[] = [];
    const found = this.#found;
    this.#reader.forEach(words, (sentence) => {
      const names = this.#reader.module.findNames(sentence.count, this.threshold);
      for (let at = 0; at < names * FOUND_NUMBERS; at += FOUND_NUMBERS) {
        findings.push({
          start: words.starts[sentence.first + found[at]!]!,
          end: words.ends[sentence.first + found[at + 1]!]!,
          type: NAME_TYPES[found[at + 2]!]!,
          reason: 'tagger',
          score: found[at + 3]!,
        });
      }
    });
    return findings;
  }
}
