import { isJoiner, lowerCase } from '../words/scripts.js';

const BASE = 0x2f0b4c47;

/** A hash of `text.slice(start, end)` that ignores case and joiners. */
export function hashText(text: string, start = 0, end = text.length): number {
  return extendHash(0, text, start, end);
}

/** From the hash of one text to that of it and another in a row, so that phrases are looked up without building strings. */
export function extendHash(hash: number, text: string, start = 0, end = text.length): number {
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (!isJoiner(unit)) hash = (Math.imul(hash, BASE) + lowerCase(unit)) | 0;
  }
  return hash;
}

/** Combines two integers into one whose bits all depend on both. */
export function mix(first: number, second: number): number {
  let hash = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second;
  hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  return hash ^ (hash >>> 15);
}
