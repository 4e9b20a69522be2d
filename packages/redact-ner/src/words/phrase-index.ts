import type { Range } from '@sumikeshi/text';
import { isJoiner, isLetterOrDigit, lowerCase, scriptAt } from './scripts.js';
import { isWordEdge, type Words } from './words.js';

/** No phrase is longer, so the work at each place in a text is bounded. */
export const LONGEST_PHRASE = 64;
const MOST_JOINERS_IN_A_ROW = 2;
const ROOT = 0;
const NO_VALUE = -1;

export interface PhraseMatch<T> extends Range {
  readonly value: T;
}

/** A `PhraseIndex` as plain data, with a number for each value. */
export interface PackedPhrases {
  readonly edges: Map<number, number>;
  /** By node. */
  readonly numbers: Int32Array;
}

/** The key of the edge that leaves a node by a UTF-16 unit, in either case. */
function edgeOf(node: number, unit: number): number {
  return node * 0x10000 + lowerCase(unit);
}

/** A trie of phrases that ignores case and joiners. */
export class PhraseIndex<T> {
  /** The node that each edge leads to. */
  #edges = new Map<number, number>();
  /** By node. */
  readonly #values: (T | undefined)[] = [undefined];
  #valueAt = (node: number): T | undefined => this.#values[node];

  /** Nothing may be added to the result, whose values are made only as they are found. */
  static unpack<T>({ edges, numbers }: PackedPhrases, valueOf: (number: number) => T): PhraseIndex<T> {
    const index = new PhraseIndex<T>();
    index.#edges = edges;
    index.#valueAt = (node) => (numbers[node] === NO_VALUE ? undefined : valueOf(numbers[node]!));
    return index;
  }

  pack(numberOf: (value: T) => number): PackedPhrases {
    const numbers = Int32Array.from(this.#values, (value) => (value === undefined ? NO_VALUE : numberOf(value)));
    return { edges: this.#edges, numbers };
  }

  /** Adds a phrase. One that is there already keeps its value, unless the new one `outranks` it. */
  add(phrase: string, value: T, outranks?: (earlier: T) => boolean): void {
    let node = ROOT;
    for (let at = 0; at < phrase.length; at++) {
      const unit = phrase.charCodeAt(at);
      if (isJoiner(unit)) continue;
      const edge = edgeOf(node, unit);
      if (!this.#edges.has(edge)) this.#edges.set(edge, this.#values.push(undefined) - 1);
      node = this.#edges.get(edge)!;
    }
    const earlier = this.#values[node];
    if (node !== ROOT && (earlier === undefined || outranks?.(earlier))) this.#values[node] = value;
  }

  /** The longest phrase that starts here and that `accepts` agrees to. */
  longestAt(text: string, start: number, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T> | undefined {
    let longest: PhraseMatch<T> | undefined;
    let node: number | undefined = ROOT;
    let joiners = 0;
    for (let at = start; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (isJoiner(unit)) {
        if (at === start || ++joiners > MOST_JOINERS_IN_A_ROW) break;
        continue;
      }
      joiners = 0;
      node = this.#edges.get(edgeOf(node, unit));
      if (node === undefined) break;
      const value = this.#valueAt(node);
      if (value === undefined) continue;
      const match = { start, end: at + 1, value };
      if (accepts(match)) longest = match;
    }
    return longest;
  }

  /** The leftmost, longest phrases that start on a letter or digit and that `accepts` agrees to. */
  findAnywhere(text: string, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    if (this.#edges.size === 0) return matches;
    for (let at = 0; at < text.length; at++) {
      if (!this.#edges.has(edgeOf(ROOT, text.charCodeAt(at)))) continue;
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
