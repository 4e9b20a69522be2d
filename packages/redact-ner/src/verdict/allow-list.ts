import { fold, type Range } from '@sumikeshi/text';
import { PhraseIndex } from '../words/phrase-index.js';
import { isAlphanumeric, isIdentifierStep, phraseKey, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, type Words } from '../words/words.js';

/** From this length on, an allowed katakana word is recognised inside a compound. リスト is not, in クリストファー. */
const DISTINCT_KATAKANA = 4;
const NOTHING_ALLOWED: readonly string[] = [];

function mayStartOrEnd(words: Words, offset: number, script: number, length: number): boolean {
  if (isAlphanumeric(script)) return isIdentifierStep(words.text, offset);
  return (script === Script.Katakana && length >= DISTINCT_KATAKANA) || isWordEdge(words, offset);
}

/** The words that the user wants left alone, in any case or width. */
export class AllowList {
  static readonly #compiled = new WeakMap<readonly string[], AllowList>();
  readonly #index = new PhraseIndex<true>();
  readonly #keys = new Set<string>();

  /** Compiles each array once. */
  static of(allow: readonly string[] = NOTHING_ALLOWED): AllowList {
    let list = AllowList.#compiled.get(allow);
    if (list === undefined) AllowList.#compiled.set(allow, (list = new AllowList(allow)));
    return list;
  }

  private constructor(allow: readonly string[]) {
    for (const word of allow) {
      const { text } = fold(word);
      this.#index.add(text, true);
      this.#keys.add(phraseKey(text));
    }
  }

  has(foldedWord: string): boolean {
    return this.#keys.size > 0 && this.#keys.has(phraseKey(foldedWord));
  }

  find(words: Words): Range[] {
    const { text } = words;
    return this.#index.findAnywhere(
      text,
      ({ start, end }) =>
        mayStartOrEnd(words, start, scriptAt(text, start), end - start) &&
        mayStartOrEnd(words, end, scriptAt(text, end - 1), end - start),
    );
  }
}
