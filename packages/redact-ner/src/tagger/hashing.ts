import { isJoiner, lowerCase } from '../words/scripts.js';

const BASE = 0x2f0b4c47;

/**
 * A hash of `text.slice(start, end)` that ignores case and joiners. It is a polynomial, so the hash of two words in a
 * row is `hash(first) * hashShift(second) + hash(second)`, and phrases are looked up without building strings.
 */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (!isJoiner(unit)) hash = (Math.imul(hash, BASE) + lowerCase(unit)) | 0;
  }
  return hash;
}

export function hashShift(text: string): number {
  let shift = 1;
  for (let at = 0; at < text.length; at++) if (!isJoiner(text.charCodeAt(at))) shift = Math.imul(shift, BASE);
  return shift;
}

/** Combines two integers into one whose bits all depend on both. */
export function mix(first: number, second: number): number {
  let hash = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second;
  hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  return hash ^ (hash >>> 15);
}
