import type { Dictionary } from './dictionary.js';
import { KNOWN_WORDS } from './kuromoji-files.js';

/** The entry of a token that the dictionary does not know. */
export const UNKNOWN_ENTRY = -1;
/** Every known token's entry is below this. */
export const ENTRY_COUNT = KNOWN_WORDS;

/** Tokens that tile a text, as parallel arrays. Token `i` is `text.slice(offsets[i], offsets[i + 1])`. */
export interface Tokens {
  readonly count: number;
  /** `count + 1` UTF-16 offsets, from 0 to the text's length. */
  readonly offsets: Int32Array;
  /** Indexes into the tokenizer's `tags`. */
  readonly tags: Uint16Array;
  /** The dictionary entry, which fixes the token's text, tag and cost, or `UNKNOWN_ENTRY`. Stable between runs. */
  readonly entries: Int32Array;
  /** IPADIC's word cost: the higher, the rarer. */
  readonly costs: Int16Array;
}

/** Collects tokens in order. */
export class TokenList {
  count = 0;
  private offsets = new Int32Array(1024);
  private words = new Int32Array(1024);

  /** Where the last token ends. */
  get end(): number {
    return this.offsets[this.count]!;
  }

  /** Adds the dictionary's `word` as the token from the last one's end to `end`. */
  push(word: number, end: number): void {
    if (this.count + 1 === this.offsets.length) {
      this.offsets = doubled(this.offsets);
      this.words = doubled(this.words);
    }
    this.words[this.count++] = word;
    this.offsets[this.count] = end;
  }

  /** Hands the tokens over in arrays of their own, and empties the list. */
  take({ wordTags, wordCosts }: Dictionary): Tokens {
    const { count } = this;
    const entries = this.words.slice(0, count);
    const tags = new Uint16Array(count);
    const costs = new Int16Array(count);
    for (let index = 0; index < count; index++) {
      const word = entries[index]!;
      tags[index] = wordTags[word]!;
      costs[index] = wordCosts[word]!;
      if (word >= KNOWN_WORDS) entries[index] = UNKNOWN_ENTRY;
    }
    const offsets = this.offsets.slice(0, count + 1);
    this.count = 0;
    if (this.offsets.length > LARGEST_KEPT) {
      this.offsets = new Int32Array(LARGEST_KEPT);
      this.words = new Int32Array(LARGEST_KEPT);
    }
    return { count, offsets, tags, entries, costs };
  }
}

/** One huge text must not leave a long-lived server holding huge buffers. */
const LARGEST_KEPT = 1 << 16;

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
