import { KeyTable } from './key-table.js';
import type { KeyedHash } from './keyed-hash.js';
import { LONGEST_PAIR, PairReader, sizeOfPair, writePair } from './pairs.js';
import { listAt, rowOf, type Postings } from './postings.js';

/** In place of a unit's or a note's new number, when it is gone. */
export const DROPPED = -1;

const CHUNK_BYTES = 1 << 16;
/** In the log, this in place of a key starts the next unit. Keys are numbered from the one after it. */
const NEXT_UNIT = 0;

/** Calls back with a row, a unit and its number. Each row's units come in order. */
type Visit = (row: number, unit: number, number: number) => void;

// These two work in place, since a typed array's own `filter` makes an object of each of its millions of numbers.
function unionOf(some: ArrayLike<number>, others: ArrayLike<number>): Float64Array {
  const all = new Float64Array(some.length + others.length);
  all.set(some);
  all.set(others, some.length);
  all.sort();
  let count = 0;
  for (let at = 0; at < all.length; at++) if (all[at] !== all[count - 1]) all[count++] = all[at]!;
  return all.subarray(0, count);
}

function withoutEmptyRows({ keys, offsets, bytes }: Postings): Postings {
  let count = 0;
  for (let row = 0; row < keys.length; row++) {
    if (offsets[row + 1] === offsets[count]) continue;
    keys[count] = keys[row]!;
    offsets[++count] = offsets[row + 1]!;
  }
  return { keys: keys.subarray(0, count), offsets: offsets.subarray(0, count + 1), bytes };
}

/** Collects the keys of new units in a packed log, and sorts them into lists once at the end. */
export class PostingsBuilder {
  readonly #hash: KeyedHash;
  readonly #table = new KeyTable();
  /** By the key's number in the table. */
  readonly #hashes: number[] = [];
  readonly #full: Uint8Array[] = [];
  #chunk = new Uint8Array(CHUNK_BYTES);
  #used = 0;

  constructor(hash: KeyedHash) {
    this.#hash = hash;
  }

  startUnit(): void {
    this.#log(NEXT_UNIT, 1);
  }

  /** Once for each key of a unit. */
  add(key: string, number: number): void {
    const id = this.#table.numberOf(key);
    if (id === this.#hashes.length) this.#hashes.push(this.#hash.of(key));
    this.#log(id + 1, number);
  }

  /** The old lists with their units `renumbered` or `DROPPED`, and then the new units, numbered from `first`. */
  after(old: Postings, renumbered: Int32Array, first: number): Postings {
    const hashes = this.#hashes;
    const keys = unionOf(old.keys, hashes);
    const rows = new Uint32Array(hashes.length).map((_, id) => rowOf({ keys }, hashes[id]!)!);
    const lastUnits = new Uint32Array(keys.length);
    const visitSteps = (visit: Visit): void => {
      const step: Visit = (row, unit, number) => {
        visit(row, unit - lastUnits[row]!, number);
        lastUnits[row] = unit;
      };
      lastUnits.fill(0);
      visitOld(old, renumbered, keys, step);
      this.#visitNew(rows, first, step);
    };

    // The lists are measured first, so that each can be written straight into its place.
    const offsets = new Uint32Array(keys.length + 1);
    visitSteps((row, step, number) => (offsets[row + 1]! += sizeOfPair(step, number)));
    for (let row = 0; row < keys.length; row++) offsets[row + 1]! += offsets[row]!;
    const [bytes, ends] = [new Uint8Array(offsets.at(-1)!), offsets.slice()];
    visitSteps((row, step, number) => (ends[row] = writePair(bytes, ends[row]!, step, number)));
    return withoutEmptyRows({ keys, offsets, bytes });
  }

  #log(id: number, number: number): void {
    if (this.#used + LONGEST_PAIR > CHUNK_BYTES) {
      this.#full.push(this.#chunk.subarray(0, this.#used));
      [this.#chunk, this.#used] = [new Uint8Array(CHUNK_BYTES), 0];
    }
    this.#used = writePair(this.#chunk, this.#used, id, number);
  }

  #visitNew(rows: Uint32Array, first: number, visit: Visit): void {
    let unit = first - 1;
    for (const chunk of [...this.#full, this.#chunk.subarray(0, this.#used)]) {
      for (const log = new PairReader(chunk); log.next();) {
        if (log.value === NEXT_UNIT) unit++;
        else visit(rows[log.value - 1]!, unit, log.number);
      }
    }
  }
}

function visitOld(old: Postings, renumbered: Int32Array, keys: Float64Array, visit: Visit): void {
  for (let oldRow = 0, row = 0; oldRow < old.keys.length; oldRow++) {
    while (keys[row] !== old.keys[oldRow]) row++;
    for (const list = listAt(old, oldRow); list.next();) {
      if (renumbered[list.total] !== DROPPED) visit(row, renumbered[list.total]!, list.number);
    }
  }
}
