import { TAGS, UTF16_UNITS } from './dimensions.js';
import { CHARACTER_CLASSES, KNOWN_WORDS, TRIE_NODES, UNKNOWN_WORDS } from './kuromoji-files.js';

/** IPADIC in the form that the lattice reads. Every array is a view of `bytes`, which is also what the cache holds. */
export interface Dictionary {
  readonly bytes: Uint8Array;
  /** A double array over UTF-8 bytes, with each node's base and check side by side. A leaf's base is a word range. */
  readonly trie: Int32Array;
  /** For each UTF-16 unit, the node that it leads to from the root. */
  readonly firstNodes: Int32Array;
  /** For each character class, the range of the words that stand for unknown text of that class. */
  readonly classWords: Int32Array;
  readonly wordTags: Uint16Array;
  readonly wordCosts: Int16Array;
  /** The cost of one tag after another, at `before * TAGS + after`. */
  readonly connections: Int16Array;
  /** The character class of each UTF-16 unit. */
  readonly classes: Uint8Array;
  readonly classFlags: Uint8Array;
}

/** Room for a step by any byte from the last node, so that no read is out of bounds. */
const TRIE_SLOTS = TRIE_NODES + 0x100;
const WORDS = KNOWN_WORDS + UNKNOWN_WORDS;

export const DICTIONARY_BYTES =
  (TRIE_SLOTS * 2 + UTF16_UNITS + CHARACTER_CLASSES) * Int32Array.BYTES_PER_ELEMENT +
  (WORDS * 2 + TAGS * TAGS) * Int16Array.BYTES_PER_ELEMENT +
  UTF16_UNITS +
  CHARACTER_CLASSES;

/** Lays the arrays over `DICTIONARY_BYTES` bytes, the widest first so that each is aligned. */
export function viewDictionary(bytes: Uint8Array): Dictionary {
  let offset = bytes.byteOffset;
  function next<View extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View {
    const view = new Type(bytes.buffer as ArrayBuffer, offset, length);
    offset += view.byteLength;
    return view;
  }
  return {
    bytes,
    trie: next(Int32Array, TRIE_SLOTS * 2),
    firstNodes: next(Int32Array, UTF16_UNITS),
    classWords: next(Int32Array, CHARACTER_CLASSES),
    wordTags: next(Uint16Array, WORDS),
    wordCosts: next(Int16Array, WORDS),
    connections: next(Int16Array, TAGS * TAGS),
    classes: next(Uint8Array, UTF16_UNITS),
    classFlags: next(Uint8Array, CHARACTER_CLASSES),
  };
}
