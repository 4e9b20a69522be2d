import { firstWhere } from '@sumikeshi/text';
import { PairReader } from './pairs.js';

/** For each key, the units that have it and a number for each. It is used just as it lies in a file. */
export interface Postings {
  /** Hashes, in order. */
  readonly keys: Float64Array;
  /** Where each key's list starts in `bytes`, and where the last one ends. */
  readonly offsets: Uint32Array;
  /** Pairs of the step to the next unit, and that unit's number. No list is empty. */
  readonly bytes: Uint8Array;
}

/** The reader's `total` is the unit that it has reached. */
function listAt({ offsets, bytes }: Postings, row: number): PairReader {
  return new PairReader(bytes, offsets[row], offsets[row + 1]);
}

export function rowOf({ keys }: Postings, key: number): number | undefined {
  const row = firstWhere(keys.length, (at) => keys[at]! >= key);
  return keys[row] === key ? row : undefined;
}

/** The units that all of one or more rows have, in order, each followed by the least of its numbers. */
export function intersect(postings: Postings, rows: readonly number[]): number[] {
  const sizeOf = (row: number): number => postings.offsets[row + 1]! - postings.offsets[row]!;
  const [shortest, ...others] = rows.toSorted((a, b) => sizeOf(a) - sizeOf(b)).map((row) => listAt(postings, row));
  const list: number[] = [];
  for (const other of others) other.next();
  while (shortest!.next()) {
    const unit = shortest!.total;
    let least = shortest!.number;
    let matched = 0;
    for (const other of others) {
      while (other.total < unit) if (!other.next()) return list;
      if (other.total > unit) break;
      least = Math.min(least, other.number);
      matched++;
    }
    if (matched === others.length) list.push(unit, least);
  }
  return list;
}
