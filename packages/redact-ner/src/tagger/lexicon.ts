import { packArrays, readArrays, type ArrayReader } from './array-file.js';
import { hashText, mix } from './hashing.js';
import { ABSENT, KeyTable } from './key-table.js';

export { AFTER_NAME, ANY_NAME, Listed, MEANING_SHIFT, ORDINARY, PERSON } from './listed.js';

export const LEXICON_FILE = 'lexicon.bin';

function keyOf(hash: number): number {
  return mix(hash, 0);
}

/** Word lists, kept as hashes. About one unlisted spelling in 4,000 gets the entry of a listed one. */
export class Lexicon {
  readonly #keys: KeyTable;
  /** Few entries differ, so each key has only an index into `#entries`. */
  readonly #choices: Uint16Array;
  readonly #entries: Uint32Array;

  constructor(read: ArrayReader) {
    this.#keys = new KeyTable(read(Uint32Array), read(Uint16Array));
    this.#choices = read(Uint16Array);
    this.#entries = read(Uint32Array);
  }

  /** The file for entries by their `hashText`. */
  static pack(entries: ReadonlyMap<number, number>): Buffer {
    const keys = KeyTable.of(Array.from(entries.keys(), keyOf));
    const distinct = new Map([...new Set(entries.values())].map((entry, choice) => [entry, choice]));
    const choices = new Uint16Array(entries.size);
    for (const [hash, entry] of entries) choices[keys.indexOf(keyOf(hash))] = distinct.get(entry)!;
    return packArrays([keys.bucketStarts, keys.lowBits, choices, Uint32Array.from(distinct.keys())]);
  }

  /** The entry for a `hashText`, or 0. */
  entryOfHash(hash: number): number {
    const index = this.#keys.indexOf(keyOf(hash));
    return index === ABSENT ? 0 : this.#entries[this.#choices[index]!]!;
  }

  entryOf(text: string, start = 0, end = text.length): number {
    return this.entryOfHash(hashText(text, start, end));
  }
}

export function loadLexicon(): Lexicon {
  return new Lexicon(readArrays(LEXICON_FILE));
}
