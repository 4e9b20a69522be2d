// The states of an Aho-Corasick automaton over UTF-16 units. Each is made when a text first reaches it, so thousands of
// names cost little more than the few that a text comes near.
import { UNIT_COUNT } from './units.js';

export const ROOT = 0;
const NO_KEY = -1;

/** A slot of the edge table holds a state, a unit, and where they lead. */
const SLOT = { state: 0, unit: 1, next: 2, size: 3 } as const;
const FEWEST_SLOTS = 256;
/** Large odd numbers, which scatter neighbouring states and units over a table. */
export const SCATTER = { state: 0x9e3779b1, unit: 0x85ebca6b } as const;

/** The keys that are looked for. Of several with one text and one kind, only the first is found. */
export interface KeyTexts {
  /** All of them in a row. */
  readonly texts: string;
  /** Where each starts, and then where the last one ends. */
  readonly starts: Int32Array;
  kindOf(key: number): number;
}

/** Where an edge is, or the free slot where it would go. */
function slotOf(edges: Int32Array, mask: number, state: number, unit: number): number {
  const hash = Math.imul(state, SCATTER.state) ^ Math.imul(unit, SCATTER.unit);
  for (let index = hash ^ (hash >>> 16); ; index++) {
    const slot = (index & mask) * SLOT.size;
    const owner = edges[slot + SLOT.state];
    if (owner === ROOT || (owner === state && edges[slot + SLOT.unit] === unit)) return slot;
  }
}

/** An edge leads to a state, or to the root for none. Until that state is made, it holds `~key` for a key that goes that way. */
export class States {
  /** For each state, that of its longest proper suffix. */
  readonly fallback: Int32Array;
  /** For each state, the state of the longest key that ends there, or the root for none. */
  readonly longest: Int32Array;
  /** For a state, the keys that end just there, in order. */
  readonly ending = new Map<number, number[]>();
  readonly #keys: KeyTexts;
  /** For each key, the next one that waits at the same edge. */
  readonly #waiting: Int32Array;
  readonly #depths: Int32Array;
  /** Most units lead nowhere from the root, so its edges get a direct table. */
  readonly #fromRoot = new Int32Array(UNIT_COUNT);
  /** The other edges share one open-addressed table, since a map for each state costs most of the speed. */
  #edges = new Int32Array(FEWEST_SLOTS * SLOT.size);
  #mask = FEWEST_SLOTS - 1;
  #edgeCount = 0;
  #count = 1;

  constructor(keys: KeyTexts) {
    const { texts, starts } = keys;
    this.#keys = keys;
    this.fallback = new Int32Array(texts.length + 1);
    this.longest = new Int32Array(texts.length + 1);
    this.#depths = new Int32Array(texts.length + 1);
    const [fromRoot, waiting] = [this.#fromRoot, (this.#waiting = new Int32Array(starts.length - 1))];
    for (let key = 0; key < waiting.length; key++) {
      if (starts[key] === starts[key + 1]) continue;
      const unit = texts.charCodeAt(starts[key]!);
      waiting[key] = ~fromRoot[unit]!;
      fromRoot[unit] = ~key;
    }
  }

  /** The state after one more unit. */
  step(from: number, unit: number): number {
    for (let state = from; ; state = this.fallback[state]!) {
      const edges = this.#edges;
      const next = state === ROOT ? this.#fromRoot[unit]! : edges[slotOf(edges, this.#mask, state, unit) + SLOT.next]!;
      if (next < ROOT) return this.#make(state, unit, ~next);
      if (next !== ROOT || state === ROOT) return next;
    }
  }

  #make(parent: number, unit: number, firstKey: number): number {
    const { texts, starts, kindOf } = this.#keys;
    const state = this.#count++;
    const depth = (this.#depths[state] = this.#depths[parent]! + 1);
    this.#point(parent, unit, state);
    const firstOfKind = new Map<number, number>();
    for (let key = firstKey, next; key !== NO_KEY; key = next) {
      next = this.#waiting[key]!;
      const at = starts[key]! + depth;
      if (at < starts[key + 1]!) this.#waiting[key] = ~this.#point(state, texts.charCodeAt(at), ~key);
      else firstOfKind.set(kindOf(key), Math.min(key, firstOfKind.get(kindOf(key)) ?? key));
    }
    if (firstOfKind.size > 0)
      this.ending.set(
        state,
        [...firstOfKind.values()].sort((a, b) => a - b),
      );
    if (parent !== ROOT) this.fallback[state] = this.step(this.fallback[parent]!, unit);
    this.longest[state] = firstOfKind.size > 0 ? state : this.longest[this.fallback[state]!]!;
    return state;
  }

  /** Sets where an edge leads, and gives where it led before. */
  #point(state: number, unit: number, next: number): number {
    if (state === ROOT) {
      const before = this.#fromRoot[unit]!;
      this.#fromRoot[unit] = next;
      return before;
    }
    const edges = this.#edges;
    const slot = slotOf(edges, this.#mask, state, unit);
    const before = edges[slot + SLOT.next]!;
    edges[slot + SLOT.state] = state;
    edges[slot + SLOT.unit] = unit;
    edges[slot + SLOT.next] = next;
    if (before === ROOT && ++this.#edgeCount * 2 > this.#mask) this.#grow();
    return before;
  }

  #grow(): void {
    const old = this.#edges;
    this.#edges = new Int32Array(old.length * 4);
    this.#mask = this.#edges.length / SLOT.size - 1;
    this.#edgeCount = 0;
    for (let slot = 0; slot < old.length; slot += SLOT.size) {
      const state = old[slot + SLOT.state]!;
      if (state !== ROOT) this.#point(state, old[slot + SLOT.unit]!, old[slot + SLOT.next]!);
    }
  }
}
