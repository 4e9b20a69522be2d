import { hashText, mix } from '../tagger/hashing.js';

/** Items by the hashes of their clues. Clues that share a bucket give each other's items too. */
export interface ClueTable {
  /** Where each bucket's items start, and after those where the last one's end. */
  readonly starts: Uint32Array;
  readonly items: Uint32Array;
}

const BUCKETS = 1 << 18;

function bucketOf(clue: string): number {
  return mix(hashText(clue), 0) & (BUCKETS - 1);
}

export function buildClueTable<T>(all: readonly T[], cluesOf: (item: T) => readonly string[]): ClueTable {
  const buckets = all.map((item) => Uint32Array.from(cluesOf(item).map(bucketOf)));
  const starts = new Uint32Array(BUCKETS + 1);
  for (const own of buckets) for (const bucket of own) starts[bucket]!++;
  for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket]! += starts[bucket - 1]!;
  // Each bucket is filled from its end, which leaves its start in `starts`.
  const items = new Uint32Array(starts[BUCKETS]!);
  buckets.forEach((own, item) => own.forEach((bucket) => (items[--starts[bucket]!] = item)));
  return { starts, items };
}

/** The indexes of the items that may have one of these clues, in order. */
export function lookUpClues({ starts, items }: ClueTable, clues: readonly string[]): number[] {
  const found = clues.map(bucketOf).flatMap((bucket) => [...items.subarray(starts[bucket], starts[bucket + 1])]);
  return [...new Set(found)].sort((a, b) => a - b);
}
