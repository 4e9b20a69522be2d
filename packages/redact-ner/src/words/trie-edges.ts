import { mix } from '../tagger/hashing.js';

/** No edge leads to the root, so its number is free to mean "none". */
export const NO_NODE = 0;

/** A slot holds a parent, a unit and a child. */
const SLOT = 3;
const FIRST_CAPACITY = 4;

/** The edges of a trie in an open-addressed table. One is looked up for every character, and a `Map` was too slow. */
export class TrieEdges {
  #slots: Int32Array;
  #mask: number;
  #size = 0;

  /** Given the `slots` of another, it is for reading only. */
  constructor(slots: Int32Array = new Int32Array(FIRST_CAPACITY * SLOT)) {
    this.#slots = slots;
    this.#mask = slots.length / SLOT - 1;
  }

  get slots(): Int32Array {
    return this.#slots;
  }

  follow(parent: number, unit: number): number {
    return this.#slots[this.#find(parent, unit) + 2]!;
  }

  add(parent: number, unit: number, child: number): void {
    if (2 * this.#size++ >= this.#mask) {
      const old = this.#slots;
      this.#slots = new Int32Array(old.length * 4);
      this.#mask = this.#slots.length / SLOT - 1;
      for (let at = 0; at < old.length; at += SLOT)
        if (old[at + 2] !== NO_NODE) this.#put(old[at]!, old[at + 1]!, old[at + 2]!);
    }
    this.#put(parent, unit, child);
  }

  #put(parent: number, unit: number, child: number): void {
    const at = this.#find(parent, unit);
    this.#slots[at] = parent;
    this.#slots[at + 1] = unit;
    this.#slots[at + 2] = child;
  }

  /** Where an edge is, or the empty slot where it would go. */
  #find(parent: number, unit: number): number {
    const slots = this.#slots;
    for (let slot = mix(parent, unit); ; slot++) {
      const at = (slot & this.#mask) * SLOT;
      if (slots[at + 2] === NO_NODE || (slots[at] === parent && slots[at + 1] === unit)) return at;
    }
  }
}
