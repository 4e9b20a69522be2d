const FIRST_SLOTS = 1 << 10;
/** A slot holds the two halves of a key's fingerprint, and its number plus one. */
const SLOT = 3;

/** Murmur's last step, which makes every bit depend on every other. */
function avalanche(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/**
 * Numbers keys in the order that they are first seen. A large project has millions, which in a `Map` took most of the
 * time and memory of indexing. So this keeps a 64-bit fingerprint of each, and no string.
 */
export class KeyTable {
  #slots = new Int32Array(FIRST_SLOTS * SLOT);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  numberOf(key: string): number {
    let low = key.length;
    let high = 0x811c9dc5 | 0;
    for (let at = 0; at < key.length; at++) {
      low = avalanche(Math.imul(low, 0x9e3779b1) + key.charCodeAt(at));
      high = avalanche(Math.imul(high ^ key.charCodeAt(at), 0x01000193));
    }
    const slot = this.#slotOf(low, high);
    if (this.#slots[slot + 2] !== 0) return this.#slots[slot + 2]! - 1;
    this.#fill(slot, low, high, ++this.#size);
    if (this.#size * SLOT > this.#slots.length * 0.7) this.#grow();
    return this.#size - 1;
  }

  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT - 1;
    for (let place = low & mask; ; place = (place + 1) & mask) {
      const slot = place * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #fill(slot: number, low: number, high: number, value: number): void {
    this.#slots[slot] = low;
    this.#slots[slot + 1] = high;
    this.#slots[slot + 2] = value;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      const [low, high, value] = [old[slot]!, old[slot + 1]!, old[slot + 2]!];
      if (value !== 0) this.#fill(this.#slotOf(low, high), low, high, value);
    }
  }
}
