import { ABSENT, type KeyTable } from './key-table.js';
import type { Model } from './model.js';
import { HIDDEN } from './network.js';

// Adding vectors is most of the tagger's work, so one 32-bit addition adds two numbers: a "pair" is
// `low + high * 65536`, and sums of bytes are far too small to spill from one half into the other.

/** The pairs in a vector. Their low halves are its first units, and their high halves the rest. */
export const PAIRS = HIDDEN / 2;
const QUADS = HIDDEN / 4;
const EVEN_BYTES = 0x00ff00ff;
/** A model's bytes are unsigned, and this one means 0. */
export const ZERO_BYTE = 128;
const ZERO_PAIR = ZERO_BYTE * 0x10001;

/** Adds features' vectors to sums made of pairs. */
export class VectorAdder {
  readonly #features: KeyTable;
  readonly #quads: Int32Array;

  constructor({ features, vectors }: Model) {
    this.#features = features;
    this.#quads = new Int32Array(vectors.buffer, vectors.byteOffset, vectors.length / 4);
  }

  add(feature: number, sums: Int32Array, first: number): void {
    const row = this.#features.indexOf(feature);
    if (row === ABSENT) return;
    const quads = this.#quads;
    for (let from = row * QUADS, end = from + QUADS, to = first; from < end; from++, to += 2) {
      const quad = quads[from]!;
      sums[to] = (sums[to]! + (quad & EVEN_BYTES) - ZERO_PAIR) | 0;
      sums[to + 1] = (sums[to + 1]! + ((quad >> 8) & EVEN_BYTES) - ZERO_PAIR) | 0;
    }
  }
}

export function pairOf(low: number, high: number): number {
  return Math.floor(low + 0.5) + (Math.floor(high + 0.5) << 16);
}

export function lowHalf(pair: number): number {
  return (pair << 16) >> 16;
}

export function highHalf(pair: number): number {
  return (pair + 0x8000) >> 16;
}

/** Which of a vector's bytes holds a unit. */
export function byteOfUnit(unit: number): number {
  const pair = unit % PAIRS;
  return (pair >> 1) * 4 + (pair & 1) + (unit < PAIRS ? 0 : 2);
}
