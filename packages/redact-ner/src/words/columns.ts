/** What is known of each word of a text, in parallel arrays. */
export interface Columns {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** Words that are alike in all but their place have the same number. They are numbered from 0 as they are met. */
  readonly spellings: Int32Array;
  /** The script of each word's first unit. */
  readonly scripts: Uint8Array;
  /** Indexes into the tokenizer's `tags`. */
  readonly tags: Uint16Array;
  readonly rarities: Uint8Array;
}
