import { createHmac, hash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const HASH_BYTES = 6;
const MOST_REMEMBERED = 1 << 12;

/** Turns text into numbers that say nothing without the key. */
export class KeyedHash {
  readonly #secret: string;
  readonly #known = new LRUCache<string, number>({ max: MOST_REMEMBERED, memoMethod: (text) => this.of(text) });

  /** Hashes made for different purposes, or with no key given, have nothing in common. */
  constructor(purpose: string, key: Uint8Array = randomBytes(32)) {
    this.#secret = createHmac('sha256', key).update(purpose).digest('base64url');
  }

  /** SHA-256 with the secret in front is sound when it is cut this short, and three times as fast as HMAC. */
  of(text: string): number {
    return parseInt(hash('sha256', this.#secret + text).slice(0, HASH_BYTES * 2), 16);
  }

  /** For a text that is likely to come again soon, as a key does that is looked up in every project. */
  ofRepeated(text: string): number {
    return this.#known.memo(text);
  }
}
