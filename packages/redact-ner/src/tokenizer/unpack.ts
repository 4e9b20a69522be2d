import type { Dictionary } from './dictionary.js';
import { ALWAYS_TRIED, COUNT_BITS, GROUPED, ROOT } from './dimensions.js';
import { CHARACTER_CLASSES, KNOWN_WORDS, readKuromojiFiles, TRIE_NODES } from './kuromoji-files.js';
import type { Lattice } from './lattice.js';

const DEFAULT_CLASS = 0;
const FIRST_SURROGATE = 0xd800;
const AFTER_SURROGATES = 0xe000;
/** Where the cost is in a word's record, in 16-bit steps. */
const COST_FIELD = 2;
/** A class's record is two flags and a 32-bit length, then its name up to a NUL. */
const CLASS_NAME_OFFSET = 6;
/** The connection matrix starts with its two dimensions. */
const MATRIX_HEADER = 2;

function int32s(bytes: Buffer): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
}

function int16s(bytes: Buffer): Int16Array {
  return new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / Int16Array.BYTES_PER_ELEMENT);
}

/**
 * kuromoji maps a key to a list of record offsets: a count of keys, then `key, length, offset…` for each. This copies
 * each key's words side by side from `firstWord` on, in kuromoji's order, which settles ties, and notes their range.
 */
function copyWords(to: Dictionary, firstWord: number, map: Int32Array, records: Int16Array, ranges: Int32Array): void {
  const { wordTags, wordCosts } = to;
  let word = firstWord;
  for (let at = 1; at < map.length;) {
    const key = map[at++]!;
    const count = map[at++]!;
    ranges[key] = (word << COUNT_BITS) | count;
    for (const end = word + count; word < end; word++) {
      const record = map[at++]! >> 1;
      wordTags[word] = records[record]!;
      wordCosts[word] = records[record + COST_FIELD]!;
    }
  }
}

function copyTrie({ trie }: Dictionary, base: Int32Array, check: Int32Array, ranges: Int32Array): void {
  // The spare slots at the end must not look like children of the root.
  trie.fill(-1, TRIE_NODES * 2);
  for (let node = 0; node < TRIE_NODES; node++) {
    const parent = check[node]!;
    const isLeaf = node !== ROOT && parent >= 0 && base[parent] === node;
    trie[node * 2] = isLeaf ? ranges[-base[node]! - 1]! : base[node]!;
    trie[node * 2 + 1] = parent;
  }
}

function copyClasses({ classes, classFlags }: Dictionary, unitClasses: Buffer, definitions: Buffer): void {
  classes.set(unitClasses);
  // The class is grouped, so with both halves in it no token can end inside a surrogate pair.
  classes.fill(DEFAULT_CLASS, FIRST_SURROGATE, AFTER_SURROGATES);
  for (let id = 0, at = 0; id < CHARACTER_CLASSES; id++) {
    classFlags[id] = (definitions[at] === 1 ? ALWAYS_TRIED : 0) | (definitions[at + 1] === 1 ? GROUPED : 0);
    at = definitions.indexOf(0, at + CLASS_NAME_OFFSET) + 1;
  }
}

/** Fills a lattice's dictionary from kuromoji's own files. It throws when one is missing or damaged. */
export function unpackDictionary(folder: string, lattice: Lattice): void {
  const files = readKuromojiFiles(folder);
  const { dictionary } = lattice;
  const ranges = new Int32Array(KNOWN_WORDS);
  copyWords(dictionary, 0, int32s(files.tid_map), int16s(files.tid), ranges);
  copyWords(dictionary, KNOWN_WORDS, int32s(files.unk_map), int16s(files.unk), dictionary.classWords);
  copyTrie(dictionary, int32s(files.base), int32s(files.check), ranges);
  copyClasses(dictionary, files.unk_char, files.unk_invoke);
  dictionary.connections.set(int16s(files.cc).subarray(MATRIX_HEADER));
  lattice.findFirstNodes();
}
