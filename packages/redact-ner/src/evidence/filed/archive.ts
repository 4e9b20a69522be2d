import type { VisitGram } from './grams.js';

/** How texts are to be filed in an archive, so that evidence can be looked up in it. */
export interface Filing {
  /** It changes whenever `keysOf` might. */
  readonly version: string;
  /**
   * A text's keys, each with the kind of thing that the text has under it. Both are made of its words, so save only
   * hashes. Most keys are short and of no kind, and given `visitShort`, those go to it instead, which is much quicker.
   */
  keysOf(text: string, visitShort?: VisitGram): ReadonlyMap<string, string>;
}

/** A text, which may come with the `place` that tells its owner where it is, and its `order` among an archive's texts. */
export type Note = string | { readonly text: string; readonly place?: string | undefined; readonly order?: number };

/** A project's texts, filed by a `Filing`. They always come in the same order. */
export interface Archive {
  /** It changes whenever any of its texts does, or their order. Undefined when that cannot be told. */
  readonly digest?: string | undefined;
  /** Whether any text is filed under this key. */
  has(key: string): boolean;
  /** The texts that are filed under all these keys, and perhaps a few others. */
  withAll(keys: readonly string[]): Iterable<Note>;
  /** For each of these keys, the first text of each kind. Those whose `order` is in `except` may be left out. */
  oneOfEachKind(keys: Iterable<string>, except?: ReadonlySet<number>): Iterable<Note>;
}
