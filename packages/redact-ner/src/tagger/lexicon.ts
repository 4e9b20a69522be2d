import { packArrays, readArrays, type ArrayReader } from './array-file.js';
import { hashText, mix } from './hashing.js';
import { ABSENT, KeyTable } from './key-table.js';

export const LEXICON_FILE = 'lexicon.bin';

/** What the word lists say of a spelling. An entry is these bits, and above them a number for its kind of meaning. */
export const Listed = {
  Surname: 1 << 0,
  GivenName: 1 << 1,
  /** A whole name, or a name of no stated kind. */
  OtherName: 1 << 2,
  /** The reading of a Japanese person's name, in kana or romaji. */
  NameReading: 1 << 3,
  /** Among the few thousand names that most people have. */
  FrequentName: 1 << 4,
  Place: 1 << 5,
  Organisation: 1 << 6,
  Product: 1 << 7,
  /** A dictionary has it with a capital letter. */
  Capitalised: 1 << 8,
  Common: 1 << 9,
  FrequentWord: 1 << 10,
  Software: 1 << 11,
  PublicName: 1 << 12,
  /** A maker of public technology, or a technology with a person's name. */
  Vendor: 1 << 13,
  /** A word for a kind of person or party, such as ユーザー or 先方. */
  Role: 1 << 14,
  AfterPerson: 1 << 15,
  AfterOrganisation: 1 << 16,
  AfterPlace: 1 << 17,
  /** A dictionary's word for a kind of person or body, such as 職人 or 組合. */
  Party: 1 << 18,
} as const;

export const MEANING_SHIFT = Object.keys(Listed).length;
export const PERSON = Listed.Surname | Listed.GivenName | Listed.OtherName | Listed.NameReading | Listed.FrequentName;
export const ANY_NAME = PERSON | Listed.Place | Listed.Organisation | Listed.Product | Listed.Capitalised;
export const ORDINARY = Listed.Common | Listed.Software | Listed.PublicName | Listed.Role;
export const AFTER_NAME = Listed.AfterPerson | Listed.AfterOrganisation | Listed.AfterPlace;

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
