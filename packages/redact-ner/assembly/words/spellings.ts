// Numbers the distinct stretches of the text, from 0, in the order in which they are met.
import { unitAt } from './text';

@unmanaged
class Spelling {
  hash: u32;
  kind: i32;
  start: i32;
  length: i32;
  /** The next in its bucket. */
  next: Spelling;
}

const NONE = changetype<Spelling>(0);
/** An odd number that carries each unit into a hash's high bits. */
const SPREAD: u32 = 0x9e3779b1;
const PAGE_BITS = 16;

let buckets: usize = 0;
let bucketBits = 0;
let first: usize = 0;
let nextFree: usize = 0;

/** Starts afresh, with all the memory from an address on. It grows as needed. */
export function setSpellings(address: usize, bits: i32): void {
  buckets = address;
  bucketBits = bits;
  nextFree = first = address + (4 << bits);
  makeRoom();
  memory.fill(buckets, 0, first - buckets);
}

function makeRoom(): void {
  const lacking = i32((nextFree + offsetof<Spelling>()) >>> PAGE_BITS) + 1 - memory.size();
  if (lacking > 0 && memory.grow(lacking + (memory.size() >> 2)) < 0) unreachable();
}

function isSpelt(spelling: Spelling, start: i32): bool {
  for (let at = 0; at < spelling.length; at++) if (unitAt(spelling.start + at) !== unitAt(start + at)) return false;
  return true;
}

/** The same letters with another `kind` get another number. */
export function numberOf(start: i32, end: i32, kind: i32): i32 {
  let hash: u32 = kind;
  for (let at = start; at < end; at++) hash = (hash ^ unitAt(at)) * SPREAD;
  const bucket = buckets + (hash >>> (32 - bucketBits)) * 4;
  let each = load<Spelling>(bucket);
  while (
    each !== NONE &&
    !(each.hash === hash && each.kind === kind && each.length === end - start && isSpelt(each, start))
  )
    each = each.next;
  if (each === NONE) {
    makeRoom();
    each = changetype<Spelling>(nextFree);
    nextFree += offsetof<Spelling>();
    each.hash = hash;
    each.kind = kind;
    each.start = start;
    each.length = end - start;
    each.next = load<Spelling>(bucket);
    store<Spelling>(bucket, each);
  }
  return i32((changetype<usize>(each) - first) / offsetof<Spelling>());
}
