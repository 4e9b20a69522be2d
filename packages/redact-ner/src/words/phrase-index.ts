import type { Range } from '@sumikeshi/text';
import { isJoiner, isLetterOrDigit, lowerCase, scriptAt } from './scripts.js';
import { isWordEdge, type Words } from './words.js';
import { NO_NODE, TrieEdges } from './trie-edges.js';

/** No phrase is longer, so the work at each place in a text is bounded. */
export const LONGEST_PHRASE = 64;
const MOST_JOINERS_IN_A_ROW = 2;
const ROOT = 0;

export interface PhraseMatch<T> extends Range {
  readonly value: T;
}

/** A `PhraseIndex` as plain data, with a number for each value. */
export interface PackedPhrases {
  readonly slots: Int32Array;
  /** By node. */
  readonly numbers: Int32Array;
}

const NO_VALUE = -1;

/** A trie of phrases that ignores case and joiners. */
export class PhraseIndex<T> {
  #edges = new TrieEdges();
  /** By node. */
  readonly #values: (T | undefined)[] = [undefined];
  #unpackValue: ((node: number) => T | undefined) | undefined;

  /** What it gives is for reading only. */
  static unpack<T>({ slots, numbers }: PackedPhrases, valueOf: (number: number) => T): PhraseIndex<T> {
    const index = new PhraseIndex<T>();
    index.#edges = new TrieEdges(slots);
    index.#unpackValue = (node) => (numbers[node] === NO_VALUE ? undefined : valueOf(numbers[node]!));
    return index;
  }

  pack(numberOf: (value: T) => number): PackedPhrases {
    const numbers = Int32Array.from(this.#values, (value) => (value === undefined ? NO_VALUE : numberOf(value)));
    return { slots: this.#edges.slots, numbers };
  }

  get isEmpty(): boolean {
    return this.#values.length === 1 && this.#unpackValue === undefined;
  }

  /** Adds a phrase. One that is there already keeps its value, unless the new one `outranks` it. */
  add(phrase: string, value: T, outranks?: (earlier: T) => boolean): void {
    let node = ROOT;
    for (let at = 0; at < phrase.length; at++) {
      const unit = phrase.charCodeAt(at);
      if (isJoiner(unit)) continue;
      const parent = node;
      node = this.#edges.follow(parent, lowerCase(unit));
      if (node === NO_NODE) this.#edges.add(parent, lowerCase(unit), (node = this.#values.push(undefined) - 1));
    }
    const earlier = this.#values[node];
    if (node !== ROOT && (earlier === undefined || outranks?.(earlier))) this.#values[node] = value;
  }

  /** The longest phrase that starts here and that `accepts` agrees to. */
  longestAt(text: string, start: number, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T> | undefined {
    let longest: PhraseMatch<T> | undefined;
    let node = ROOT;
    let joiners = 0;
    for (let at = start; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (isJoiner(unit)) {
        if (at === start || ++joiners > MOST_JOINERS_IN_A_ROW) break;
        continue;
      }
      joiners = 0;
      node = this.#edges.follow(node, lowerCase(unit));
      if (node === NO_NODE) break;
      const value = this.#unpackValue === undefined ? this.#values[node] : this.#unpackValue(node);
      if (value === undefined) continue;
      const match = { start, end: at + 1, value };
      if (accepts(match)) longest = match;
    }
    return longest;
  }

  /** The leftmost, longest phrases that start on a letter or digit and that `accepts` agrees to. */
  findAnywhere(text: string, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    if (this.isEmpty) return matches;
    for (let at = 0; at < text.length; at++) {
      if (this.#edges.follow(ROOT, lowerCase(text.charCodeAt(at))) === NO_NODE) continue;
      if (!isLetterOrDigit(scriptAt(text, at))) continue;
      const match = this.longestAt(text, at, accepts);
      if (match === undefined) continue;
      matches.push(match);
      at = match.end - 1;
    }
    return matches;
  }

  /** The leftmost, longest phrases that are made of whole words, starting at the words from `first` to `last`. */
  findWholeWords(words: Words, first: number, last: number): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    let done = 0;
    for (let index = Math.max(0, first); index <= last; index++) {
      if (words.starts[index]! < done) continue;
      const match = this.longestAt(words.text, words.starts[index]!, ({ end }) => isWordEdge(words, end));
      if (match === undefined) continue;
      matches.push(match);
      done = match.end;
    }
    return matches;
  }
}
