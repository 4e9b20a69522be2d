import {
  ALWAYS_TRIED,
  COUNT_BITS,
  COUNT_MASK,
  followUnit,
  GROUPED,
  NO_NODE,
  wordsAt,
  type Dictionary,
} from './dictionary.js';
import { TAGS } from './kuromoji-files.js';
import { doubled } from './tokens.js';

/** The most units searched at once. It bounds memory, and keeps a path's cost within 32 bits. */
export const WINDOW = 4096;
/** The tag of the start and the end of a sentence. */
export const EDGE_TAG = 0;

// A candidate is a word at a place, kept as these fields in one flat array.
const WORD = 0;
const END = 1;
/** The cost of the cheapest path up to and including the word. */
const COST = 2;
/** Where the word's row of the connection matrix starts. */
const ROW = 3;
/** The candidate before it on that path. */
const PREVIOUS = 4;
/** The next candidate that ends at the same place. */
const SIBLING = 5;
const FIELDS = 6;

const NONE = -1;
const START = 0;
const HIGHEST_COST = 0x3fffffff;

/**
 * kuromoji's search for the cheapest sequence of words, in one pass and with no object for each candidate. It tries
 * the same candidates and settles ties in the same way, but skips the places that no path reaches.
 */
export class Lattice {
  /** The words of the last path found, and where each ends, last word first. */
  readonly pathWords = new Int32Array(WINDOW);
  readonly pathEnds = new Int32Array(WINDOW);

  private readonly dictionary: Dictionary;
  private readonly units = new Uint16Array(WINDOW);
  /** For each place, the latest candidate that ends there. */
  private readonly endingAt = new Int32Array(WINDOW + 1);
  private candidates = new Int32Array(WINDOW * FIELDS);
  private used = 0;
  /** The cost of the path that `cheapestBefore` last chose, with its step to the next word. */
  private cheapestCost = 0;

  constructor(dictionary: Dictionary) {
    this.dictionary = dictionary;
  }

  /** Finds the best path through at most `WINDOW` units that follow a word of `tagBefore`, and returns its length. */
  search(text: string, start: number, end: number, tagBefore: number): number {
    const { units, endingAt } = this;
    const length = end - start;
    for (let at = 0; at < length; at++) {
      units[at] = text.charCodeAt(start + at);
      endingAt[at + 1] = NONE;
    }
    this.candidates[START + COST] = 0;
    this.candidates[START + ROW] = tagBefore * TAGS;
    this.candidates[START + SIBLING] = NONE;
    endingAt[0] = START;
    this.used = FIELDS;
    this.addCandidates(length);

    const { candidates, pathWords, pathEnds } = this;
    let count = 0;
    for (let at = this.cheapestBefore(length, EDGE_TAG); at !== START; at = candidates[at + PREVIOUS]!) {
      pathWords[count] = candidates[at + WORD]!;
      pathEnds[count++] = start + candidates[at + END]!;
    }
    return count;
  }

  private addCandidates(length: number): void {
    const { units, endingAt } = this;
    const { trie, firstNodes, classes, classFlags, classWords } = this.dictionary;
    // Remembering where a run of one class ends is what keeps a long run linear.
    let runEnd = 0;
    for (let start = 0; start < length; start++) {
      if (endingAt[start] === NONE) continue;
      const usedBefore = this.used;
      let node = firstNodes[units[start]!]!;
      for (let end = start + 1; node !== NO_NODE; end++) {
        const words = wordsAt(trie, node);
        if (words !== 0) this.addWords(words, start, end);
        node = end < length ? followUnit(trie, node, units[end]!) : NO_NODE;
      }

      const unitClass = classes[units[start]!]!;
      const flags = classFlags[unitClass]!;
      if (this.used > usedBefore && (flags & ALWAYS_TRIED) === 0) continue;
      if (runEnd <= start) {
        runEnd = start + 1;
        while ((flags & GROUPED) !== 0 && runEnd < length && classes[units[runEnd]!] === unitClass) runEnd++;
      }
      this.addWords(classWords[unitClass]!, start, runEnd);
    }
  }

  private addWords(range: number, start: number, end: number): void {
    if (this.used + COUNT_MASK * FIELDS > this.candidates.length) this.candidates = doubled(this.candidates);
    const { candidates, endingAt } = this;
    const { wordTags, wordCosts } = this.dictionary;
    const first = range >> COUNT_BITS;
    const last = first + (range & COUNT_MASK);
    for (let word = first; word < last; word++) {
      const tag = wordTags[word]!;
      const previous = this.cheapestBefore(start, tag);
      const added = this.used;
      candidates[added + WORD] = word;
      candidates[added + END] = end;
      candidates[added + COST] = this.cheapestCost + wordCosts[word]!;
      candidates[added + ROW] = tag * TAGS;
      candidates[added + PREVIOUS] = previous;
      candidates[added + SIBLING] = endingAt[end]!;
      endingAt[end] = added;
      this.used = added + FIELDS;
    }
  }

  /** Of the candidates that end at `place`, the one that leads most cheaply to a word of `tag`. */
  private cheapestBefore(place: number, tag: number): number {
    const { candidates } = this;
    const { connections } = this.dictionary;
    let best = NONE;
    let bestCost = HIGHEST_COST;
    for (let at = this.endingAt[place]!; at !== NONE; at = candidates[at + SIBLING]!) {
      const cost = candidates[at + COST]! + connections[candidates[at + ROW]! + tag]!;
      // The list is newest first, and in kuromoji the oldest wins a tie.
      if (cost <= bestCost) {
        bestCost = cost;
        best = at;
      }
    }
    this.cheapestCost = bestCost;
    return best;
  }
}
