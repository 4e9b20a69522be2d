// A secret is stored as `KEY-LENGTH-SUM-HASH`. Hashing every stretch of a text would be too slow, so only a stretch of the
// right length whose characters have the right keyed sum is hashed. One that is secret only within a phrase is stored as
// that phrase, followed by `-START-END`.
import { createHmac } from 'node:crypto';
import { fold, type Range } from '@sumikeshi/text';

export function keyIdOf(secret: string): string {
  return secret.slice(0, secret.indexOf('-'));
}

/** Other letters are left alone, since some change their length with their case. */
function lowered(folded: string): string {
  return folded.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** A shorter secret stands inside other words and numbers by chance. */
const DISTINCT_LENGTH = 8;
const RUN = /^(?:[a-z]{2}|\d{2})$/;

function isInsideRun(letters: string, start: number, end: number): boolean {
  return end - start < DISTINCT_LENGTH && [start, end].some((at) => at > 0 && RUN.test(letters.slice(at - 1, at + 1)));
}

/** Hashes secrets under one key, and finds them again. */
export class SecretKey {
  /** Tells keys apart, and says nothing of them. */
  readonly id: string;
  readonly #key: Uint8Array;
  readonly #weights = new Map<number, number>();

  constructor(key: Uint8Array) {
    this.#key = key;
    this.id = this.#hash('id').toString('hex', 0, 4);
  }

  digest(secret: string, phrase = secret): string {
    const [word, letters] = [secret, phrase].map((text) => lowered(fold(text).text)) as [string, string];
    const start = letters.indexOf(word);
    if (start < 0 || word === letters) return this.#digestFolded(word);
    return [this.#digestFolded(letters), start, start + word.length].join('-');
  }

  /** Gives a function that finds the secrets with these digests, in any case or width. Those of other keys are passed over. */
  finder(digests: readonly string[]): (text: string) => Range[] {
    const partsByHash = new Map<string, Range[]>();
    const sumsByLength = new Map<number, Set<number>>();
    for (const digest of digests.filter((each) => keyIdOf(each) === this.id)) {
      const [, length, sum, hash, start = 0, end = length] = digest.split('-');
      partsByHash.set(hash!, [...(partsByHash.get(hash!) ?? []), { start: Number(start), end: Number(end) }]);
      sumsByLength.set(Number(length), (sumsByLength.get(Number(length)) ?? new Set<number>()).add(parseInt(sum!, 16)));
    }
    return (text) => {
      if (partsByHash.size === 0) return [];
      const folded = fold(text);
      const letters = lowered(folded.text);
      const totals = this.#runningTotals(letters);
      const found: Range[] = [];
      for (const [length, sums] of sumsByLength) {
        for (let start = 0, end = length; end <= letters.length; start++, end++) {
          if (!sums.has((totals[end]! - totals[start]!) >>> 0) || isInsideRun(letters, start, end)) continue;
          for (const part of partsByHash.get(this.#hashOf(letters.slice(start, end))) ?? [])
            found.push(folded.sourceRange(start + part.start, Math.min(start + part.end, end)));
        }
      }
      return found;
    };
  }

  #hashOf(letters: string): string {
    return this.#hash(`secret ${letters}`).toString('hex', 0, 16);
  }

  #hash(text: string): Buffer {
    return createHmac('sha256', this.#key).update(text).digest();
  }

  #digestFolded(letters: string): string {
    const sum = this.#runningTotals(letters).at(-1)!.toString(16).padStart(8, '0');
    return [this.id, letters.length, sum, this.#hashOf(letters)].join('-');
  }

  #runningTotals(letters: string): Uint32Array {
    const totals = new Uint32Array(letters.length + 1);
    for (let at = 0; at < letters.length; at++) {
      // Characters share 256 weights, so that few of these are ever worked out.
      const slot = letters.charCodeAt(at) & 0xff;
      if (!this.#weights.has(slot)) this.#weights.set(slot, this.#hash(`weight ${slot}`).readUInt32BE());
      totals[at + 1] = totals[at]! + this.#weights.get(slot)!;
    }
    return totals;
  }
}
