// An Aho-Corasick automaton over UTF-16 units, as plain arrays that can be cached. Edges live in one open-addressed
// table, since a map for each state costs ten times the memory and most of the speed.
import { UNIT_COUNT } from './units.js';

export const ROOT = 0;
export const NO_KEY = -1;

/** A slot of the edge table holds a state, a unit, and the state that they lead to. */
const SLOT = { state: 0, unit: 1, next: 2, size: 3 } as const;
/** Large odd numbers, which scatter neighbouring states and units over the table. */
const SCATTER = { state: 0x9e3779b1, unit: 0x85ebca6b } as const;
/** The filter has 2 to this power bits: few false hits with 100,000 keys, yet small enough to stay in the CPU's cache. */
const FILTER_BITS = 21;
const HASH_BITS = 32;

export interface AutomatonTables {
  /** Most units lead nowhere from the root, so its edges get a direct table. */
  readonly fromRoot: Int32Array;
  /** A bit for the first three units of each key, or for the whole of a shorter one. */
  readonly prefixes: Uint8Array;
  readonly edges: Int32Array;
  /** One less than the number of slots. */
  readonly mask: number;
  readonly fallback: Int32Array;
  /** For each state, the state of the longest key that ends there, or the root for none. */
  readonly longest: Int32Array;
  /** For each state, the index of the first key that ends just there. */
  readonly firstKeys: Int32Array;
  /** For each key, the next one with the same text. */
  readonly nextKeys: Int32Array;
  stateCount: number;
}

function filterBit(first: number, second: number, third: number): number {
  const hash = Math.imul((first << 16) | second, SCATTER.state) + Math.imul(third, SCATTER.unit);
  return hash >>> (HASH_BITS - FILTER_BITS);
}

/** 1 if a key may start with these units, else 0. */
export function hasPrefix(prefixes: Uint8Array, first: number, second: number, third: number): number {
  const bit = filterBit(first, second, third);
  return (prefixes[bit >>> 3]! >>> (bit & 7)) & 1;
}

/** Where an edge is, or the free slot where it would go. */
function slotOf({ edges, mask }: AutomatonTables, state: number, unit: number): number {
  const hash = Math.imul(state, SCATTER.state) ^ Math.imul(unit, SCATTER.unit);
  for (let index = hash ^ (hash >>> 16); ; index++) {
    const slot = (index & mask) * SLOT.size;
    const owner = edges[slot + SLOT.state];
    if (owner === ROOT || (owner === state && edges[slot + SLOT.unit] === unit)) return slot;
  }
}

function edgeOf(tables: AutomatonTables, state: number, unit: number): number {
  return state === ROOT ? tables.fromRoot[unit]! : tables.edges[slotOf(tables, state, unit) + SLOT.next]!;
}

/** The state after one more unit. */
export function step(tables: AutomatonTables, from: number, unit: number): number {
  for (let state = from; ; state = tables.fallback[state]!) {
    const next = edgeOf(tables, state, unit);
    if (next !== ROOT || state === ROOT) return next;
  }
}

function addState(tables: AutomatonTables, parent: number, unit: number): number {
  const { fromRoot, edges, fallback, longest } = tables;
  const state = tables.stateCount++;
  if (parent === ROOT) {
    fromRoot[unit] = state;
  } else {
    fallback[state] = step(tables, fallback[parent]!, unit);
    edges.set([parent, unit, state], slotOf(tables, parent, unit));
  }
  longest[state] = longest[fallback[state]!]!;
  return state;
}

export function buildAutomaton(keys: readonly string[]): AutomatonTables {
  const most = [...new Set(keys)].reduce((sum, key) => sum + key.length, 1);
  const slots = 2 ** Math.ceil(Math.log2(most * 2));
  const tables: AutomatonTables = {
    fromRoot: new Int32Array(UNIT_COUNT),
    prefixes: new Uint8Array(2 ** FILTER_BITS / 8),
    edges: new Int32Array(slots * SLOT.size),
    mask: slots - 1,
    fallback: new Int32Array(most),
    longest: new Int32Array(most),
    firstKeys: new Int32Array(most).fill(NO_KEY),
    nextKeys: new Int32Array(keys.length),
    stateCount: 1,
  };
  for (const key of keys) {
    const bit = filterBit(key.charCodeAt(0), key.charCodeAt(1) || 0, key.charCodeAt(2) || 0);
    tables.prefixes[bit >>> 3]! |= 1 << (bit & 7);
  }

  // Growing all the keys one unit at a time makes the states in breadth-first order, which fallbacks need.
  const items = keys.map((key, index) => ({ key, index, state: ROOT })).filter(({ key }) => key !== '');
  for (let depth = 0, growing = items; growing.length > 0; depth++) {
    for (const item of growing) {
      const unit = item.key.charCodeAt(depth);
      item.state = edgeOf(tables, item.state, unit) || addState(tables, item.state, unit);
      if (item.key.length === depth + 1) tables.longest[item.state] = item.state;
    }
    growing = growing.filter(({ key }) => key.length > depth + 1);
  }
  for (const { index, state } of items.toReversed()) {
    tables.nextKeys[index] = tables.firstKeys[state]!;
    tables.firstKeys[state] = index;
  }
  return tables;
}
