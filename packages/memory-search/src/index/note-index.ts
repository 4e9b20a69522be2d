// MiniSearch was measured for this: it took 2.2 s to load an index of 20,000 notes, and 496 MB to hold 100,000.
import type { KeyedHash } from './keyed-hash.js';
import { intersect, rowOf, type Postings } from './postings.js';

/** A key that no text has, for what else is known of a unit, such as its kind. */
export const keyOutsideText = (name: string): string => `\0${name}`;

/** All that an index holds, or a segment of one, which has only some of the notes. None of it is text. */
export interface IndexData extends Postings {
  /** For each note, a hash of its place and version. */
  readonly stamps: Float64Array;
  /** The hash of the listing's digest when it was last filed, and each note's position in it. A segment has no digest. */
  readonly digest: number;
  readonly positions: Uint32Array;
  /** For each unit, its note, its length and its day, as YYYYMMDD. */
  readonly notes: Uint32Array;
  readonly lengths: Uint32Array;
  readonly days: Uint32Array;
}

/** In place of a stamp or a digest. It matches nothing, so what has it is filed afresh each time. */
export const UNSETTLED = -1;

/** Which pieces of which notes have a key. */
export class NoteIndex {
  /** It is the same object for as long as no note changes. */
  readonly data: IndexData;
  readonly #hash: KeyedHash;
  readonly #positions: ArrayLike<number>;

  /** `positions` says where each of its notes is in the listing now. */
  constructor(data: IndexData, hash: KeyedHash, positions: ArrayLike<number> = data.positions) {
    this.data = data;
    this.#hash = hash;
    this.#positions = positions;
  }

  has(key: string): boolean {
    return rowOf(this.data, this.#hash.ofKey(key)) !== undefined;
  }

  /** The units that have all these keys, each followed by the least of its numbers. With no keys, that is every unit. */
  withAll(keys: readonly string[]): number[] {
    if (keys.length === 0) return [...this.data.notes.keys()].flatMap((unit) => [unit, 1]);
    const rows = keys.map((key) => rowOf(this.data, this.#hash.ofKey(key)));
    return rows.every((row) => row !== undefined) ? intersect(this.data, rows) : [];
  }

  /** The same units, without their numbers. */
  unitsWith(keys: readonly string[]): number[] {
    return this.withAll(keys).filter((_, at) => at % 2 === 0);
  }

  /** The position of a unit's note among the notes. */
  positionOf(unit: number): number {
    return this.#positions[this.data.notes[unit]!]!;
  }

  /** Which of its note's units this is. */
  ordinalOf(unit: number): number {
    const { notes } = this.data;
    let first = unit;
    while (notes[first - 1] === notes[unit]) first--;
    return unit - first;
  }

  /** Orders units as their notes are ordered, so that nothing depends on when a note was filed. */
  compare(a: number, b: number): number {
    return this.positionOf(a) - this.positionOf(b) || a - b;
  }
}
