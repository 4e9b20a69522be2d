import { fingerprintOf } from '../index/fingerprint.js';
import { HASH_BITS, type KeyedHash } from '../index/keyed-hash.js';
import { UNSETTLED, type IndexData } from '../index/note-index.js';
import { sizeOfPair, writePair } from '../index/pairs.js';
import type { Postings } from '../index/postings.js';
import { KeyTable } from './key-table.js';

const FIRST_SIZE = 1 << 12;
const HASHES = 2 ** HASH_BITS;

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(numbers.length * 2);
  longer.set(numbers);
  return longer;
}

/** The numbers of some hashes, in the order of their values. Hashes are spread evenly, so counting all but sorts them. */
function orderOf(hashes: Float64Array): Uint32Array {
  const { length } = hashes;
  const bucketOf = (hash: number): number => Math.min(length - 1, (hash / HASHES) * length) | 0;
  const [starts, order] = [new Uint32Array(length + 1), new Uint32Array(length)];
  for (let key = 0; key < length; key++) starts[bucketOf(hashes[key]!) + 1]!++;
  for (let bucket = 0; bucket < length; bucket++) starts[bucket + 1]! += starts[bucket]!;
  for (let key = 0; key < length; key++) order[starts[bucketOf(hashes[key]!)]!++] = key;
  for (let next = 1; next < length; next++) {
    const key = order[next]!;
    let at = next;
    for (; at > 0 && hashes[order[at - 1]!]! > hashes[key]!; at--) order[at] = order[at - 1]!;
    order[at] = key;
  }
  return order;
}

/** The distinct hashes in order, and the row that each key has among them. */
function rowsOf(hashes: Float64Array): { keys: Float64Array; rows: Uint32Array } {
  const [keys, rows, order] = [new Float64Array(hashes.length), new Uint32Array(hashes.length), orderOf(hashes)];
  let count = 0;
  for (let at = 0; at < order.length; at++) {
    const hash = hashes[order[at]!]!;
    if (count === 0 || keys[count - 1] !== hash) keys[count++] = hash;
    rows[order[at]!] = count - 1;
  }
  return { keys: keys.subarray(0, count), rows };
}

/** Logs the keys of some notes' units, and sorts them into lists once at the end. */
export class SegmentBuilder {
  readonly #hash: KeyedHash;
  readonly #table = new KeyTable();
  /** Pairs of a key's number in the table, and its number in the unit. */
  #log = new Int32Array(FIRST_SIZE);
  #logged = 0;
  #unitStart = 0;
  /** For each key, the offset after its latest pair. */
  #latest = new Int32Array(FIRST_SIZE);
  readonly #notes: { stamps: number[]; positions: number[] } = { stamps: [], positions: [] };
  readonly #units: Record<'ends' | 'notes' | 'lengths' | 'days', number[]> = {
    ends: [],
    notes: [],
    lengths: [],
    days: [],
  };

  constructor(hash: KeyedHash) {
    this.#hash = hash;
  }

  startNote(position: number, stamp: string | undefined): void {
    this.#notes.positions.push(position);
    this.#notes.stamps.push(stamp === undefined ? UNSETTLED : this.#hash.of(stamp));
  }

  /** Adds to the unit's number for a key. A sum of 0 is filed as 1, which takes no room. */
  add(key: string, number: number): void {
    const { low, high } = fingerprintOf(key);
    this.addFingerprint(low, high, number);
  }

  addFingerprint(low: number, high: number, number: number): void {
    const key = this.#table.numberOf(low, high);
    if (key === this.#latest.length) this.#latest = doubled(this.#latest);
    const latest = this.#latest[key]!;
    if (latest > this.#unitStart) {
      this.#log[latest - 1]! += number;
      return;
    }
    if (this.#logged === this.#log.length) this.#log = doubled(this.#log);
    this.#log[this.#logged++] = key;
    this.#log[this.#logged++] = number;
    this.#latest[key] = this.#logged;
  }

  endUnit(length = 0, day = 0): void {
    this.#units.ends.push((this.#unitStart = this.#logged));
    this.#units.notes.push(this.#notes.stamps.length - 1);
    this.#units.lengths.push(length);
    this.#units.days.push(day);
  }

  finish(): IndexData {
    const { notes, lengths, days } = this.#units;
    return {
      ...this.#postings(),
      stamps: Float64Array.from(this.#notes.stamps),
      digest: UNSETTLED,
      positions: Uint32Array.from(this.#notes.positions),
      notes: Uint32Array.from(notes),
      lengths: Uint32Array.from(lengths),
      days: Uint32Array.from(days),
    };
  }

  /** The lists are measured first, so that each can be written straight into its place. */
  #postings(): Postings {
    const { keys, rows } = rowsOf(this.#hash.ofKeys(this.#table.keys));
    const offsets = measure(this.#log, this.#units.ends, rows, keys.length);
    return { keys, offsets, bytes: write(this.#log, this.#units.ends, rows, offsets) };
  }
}

function measure(log: Int32Array, ends: readonly number[], rows: Uint32Array, count: number): Uint32Array {
  const offsets = new Uint32Array(count + 1);
  const lastUnits = new Uint32Array(count);
  for (let unit = 0, at = 0; unit < ends.length; unit++) {
    for (const end = ends[unit]!; at < end; at += 2) {
      const row = rows[log[at]!]!;
      offsets[row + 1]! += sizeOfPair(unit - lastUnits[row]!, log[at + 1]! || 1);
      lastUnits[row] = unit;
    }
  }
  for (let row = 0; row < count; row++) offsets[row + 1]! += offsets[row]!;
  return offsets;
}

function write(log: Int32Array, ends: readonly number[], rows: Uint32Array, offsets: Uint32Array): Uint8Array {
  const bytes = new Uint8Array(offsets.at(-1)!);
  const written = offsets.slice();
  const lastUnits = new Uint32Array(offsets.length);
  for (let unit = 0, at = 0; unit < ends.length; unit++) {
    for (const end = ends[unit]!; at < end; at += 2) {
      const row = rows[log[at]!]!;
      written[row] = writePair(bytes, written[row]!, unit - lastUnits[row]!, log[at + 1]! || 1);
      lastUnits[row] = unit;
    }
  }
  return bytes;
}
