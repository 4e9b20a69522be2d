import { INTS_PER_KEY } from '../index/keyed-hash.js';

const FIRST_KEYS = 1 << 10;
/** Most looks then find their key, or an empty slot, at once. */
const SLOTS_PER_KEY = 4;

/** Numbers the fingerprints of keys in the order that they are first seen. A `Map` is several times slower. */
export class KeyTable {
  size = 0;
  /** Each holds a key's number plus one, or else 0. */
  #slots = new Int32Array(FIRST_KEYS * SLOTS_PER_KEY);
  #keys = new Int32Array(FIRST_KEYS * INTS_PER_KEY);
  #shift = Math.clz32(this.#slots.length) + 1;

  /** The fingerprints by their numbers, laid out for `KeyedHash`. */
  get keys(): Int32Array {
    return this.#keys.subarray(0, this.size * INTS_PER_KEY);
  }

  numberOf(low: number, high: number): number {
    const slot = this.#slotOf(low, high);
    const known = this.#slots[slot]!;
    if (known !== 0) return known - 1;
    this.#keys[this.size * INTS_PER_KEY] = low;
    this.#keys[this.size * INTS_PER_KEY + 1] = high;
    this.#slots[slot] = ++this.size;
    if (this.size * INTS_PER_KEY === this.#keys.length) this.#grow();
    return this.size - 1;
  }

  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    const keys = this.#keys;
    const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    for (let slot = mixed >>> this.#shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const at = (slots[slot]! - 1) * INTS_PER_KEY;
      if (at < 0 || (keys[at] === low && keys[at + 1] === high)) return slot;
    }
  }

  #grow(): void {
    const keys = new Int32Array(this.#keys.length * 2);
    keys.set(this.#keys);
    this.#keys = keys;
    this.#slots = new Int32Array(this.#slots.length * 2);
    this.#shift--;
    for (let key = 0; key < this.size; key++) {
      this.#slots[this.#slotOf(keys[key * INTS_PER_KEY]!, keys[key * INTS_PER_KEY + 1]!)] = key + 1;
    }
  }
}
