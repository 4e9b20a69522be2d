const BUCKET_SHIFT = 16;
const BUCKETS = 1 << (32 - BUCKET_SHIFT);
const LOW_BITS = (1 << BUCKET_SHIFT) - 1;

export const ABSENT = -1;

/** A sorted set of well-mixed 32-bit keys at two bytes a key, which is used just as it lies in a file. */
export class KeyTable {
  constructor(
    /** Where the keys that share their high bits begin. */
    readonly bucketStarts: Uint32Array,
    readonly lowBits: Uint16Array,
  ) {}

  static of(keys: Iterable<number>): KeyTable {
    const sorted = Uint32Array.from(keys).sort();
    const bucketStarts = new Uint32Array(BUCKETS + 1);
    for (const key of sorted) bucketStarts[(key >>> BUCKET_SHIFT) + 1]!++;
    for (let bucket = 0; bucket < BUCKETS; bucket++) bucketStarts[bucket + 1]! += bucketStarts[bucket]!;
    return new KeyTable(bucketStarts, Uint16Array.from(sorted));
  }

  /** The rank of a key, or `ABSENT`. */
  indexOf(key: number): number {
    const { bucketStarts, lowBits } = this;
    const bucket = key >>> BUCKET_SHIFT;
    for (let index = bucketStarts[bucket]!, end = bucketStarts[bucket + 1]!; index < end; index++) {
      if (lowBits[index] === (key & LOW_BITS)) return index;
    }
    return ABSENT;
  }
}
