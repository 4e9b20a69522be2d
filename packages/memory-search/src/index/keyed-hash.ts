import { createCipheriv, createHmac, hash, randomBytes, type Cipher } from 'node:crypto';
import { remembering } from '@sumikeshi/text';
import { fingerprintOf } from './fingerprint.js';

export const HASH_BITS = 48;
/** A key fills one block of the cipher: the two halves of its fingerprint, and zeros. */
export const INTS_PER_KEY = 4;
const BLOCK_BYTES = 16;
const MOST_REMEMBERED = 1 << 12;

/** Turns text into numbers that say nothing without the key. */
export class KeyedHash {
  /** With it, another thread makes the same hashes. */
  readonly secret: string;
  #cipher: Cipher | undefined;

  /** Hashes made for different purposes, or with no key given, have nothing in common. */
  static for(purpose: string, key: Uint8Array = randomBytes(32)): KeyedHash {
    return new KeyedHash(createHmac('sha256', key).update(purpose).digest('base64url'));
  }

  constructor(secret: string) {
    this.secret = secret;
  }

  /** SHA-256 with the secret in front is sound when it is cut this short, and three times as fast as HMAC. */
  of(text: string): number {
    return parseInt(hash('sha256', this.secret + text).slice(0, HASH_BITS / 4), 16);
  }

  /** What an index has a key under. It is remembered, since a key is looked up in every project. */
  readonly ofKey = remembering((key): number => {
    const { low, high } = fingerprintOf(key);
    return this.ofKeys(Int32Array.of(low, high, 0, 0))[0]!;
  }, MOST_REMEMBERED);

  /** The same for many keys. AES is a keyed hash of one block, and does them all in one call. */
  ofKeys(fingerprints: Int32Array): Float64Array {
    this.#cipher ??= createCipheriv('aes-256-ecb', hash('sha256', `keys ${this.secret}`, 'buffer'), null);
    const blocks = this.#cipher.update(fingerprints);
    const hashes = new Float64Array(blocks.length / BLOCK_BYTES);
    for (let at = 0; at < hashes.length; at++) hashes[at] = blocks.readUIntLE(at * BLOCK_BYTES, HASH_BITS / 8);
    return hashes;
  }
}
