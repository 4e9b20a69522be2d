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
