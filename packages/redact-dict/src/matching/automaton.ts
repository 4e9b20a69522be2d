import { ROOT, SCATTER, States, type KeyTexts } from './states.js';
import { IGNORED, literally, UNSETTLED, type UnitMap } from './units.js';

const ASCII_BITS = 7;
const ASCII_UNITS = 1 << ASCII_BITS;
/** States are numbered as they are first reached, so these are the ones that a text spends nearly all of its time in. */
const MOST_TABLED_STATES = 4096;
/** The row that all other states share, and that stays empty. */
const NO_ROW = 0;
/** The filter has 2 to this power bits: few false hits with 100,000 keys, yet small enough to stay in the CPU's cache. */
const FILTER_BITS = 21;
const HASH_BITS = 32;

function filterBit(first: number, second: number, third: number): number {
  const hash = Math.imul((first << 16) | second, SCATTER.state) + Math.imul(third, SCATTER.unit);
  return hash >>> (HASH_BITS - FILTER_BITS);
}

/** A bit for the first three units of each key, or for the whole of a shorter one. */
function prefixesOf({ texts, starts }: KeyTexts): Uint8Array {
  const prefixes = new Uint8Array(2 ** FILTER_BITS / 8);
  for (let key = 1; key < starts.length; key++) {
    const start = starts[key - 1]!;
    const length = starts[key]! - start;
    const second = length > 1 ? texts.charCodeAt(start + 1) : 0;
    const bit = filterBit(texts.charCodeAt(start), second, length > 2 ? texts.charCodeAt(start + 2) : 0);
    prefixes[bit >>> 3]! |= 1 << (bit & 7);
  }
  return prefixes;
}

/** 1 if a key may start with these units, else 0. */
function hasPrefix(prefixes: Uint8Array, first: number, second: number, third: number): number {
  const bit = filterBit(first, second, third);
  return (prefixes[bit >>> 3]! >>> (bit & 7)) & 1;
}

/** Where a state's steps start in a table of quiet steps. */
function rowOf(state: number): number {
  return state < MOST_TABLED_STATES ? (state + 1) << ASCII_BITS : NO_ROW;
}

function read(units: Uint16Array, at: number, reading: UnitMap): number {
  const unit = reading.table[units[at]!]!;
  return unit === UNSETTLED ? reading.settle(at) : unit;
}

/** How far a search has come. */
interface Cursor {
  at: number;
  state: number;
}

/** Takes quiet steps for as long as the table has them. Source code spends most of a search here, so it does no more. */
function glide(units: Uint16Array, quiet: Int32Array, cursor: Cursor): void {
  let { at } = cursor;
  let row = rowOf(cursor.state);
  for (; at < units.length; at++) {
    const unit = units[at]!;
    if (unit >= ASCII_UNITS) break;
    const next = quiet[row | unit]!;
    if (next === NO_ROW) break;
    row = next;
  }
  cursor.at = at;
  if (row !== NO_ROW) cursor.state = (row >> ASCII_BITS) - 1;
}

/** Finds every key in one pass, however many there are. */
export class Automaton {
  readonly #states: States;
  readonly #prefixes: Uint8Array;
  /** For each way of reading, the steps on ASCII that have been taken before and end no key, from one row to another. */
  readonly #quietSteps = new Map<UnitMap['table'], Int32Array>();

  constructor(keys: KeyTexts) {
    this.#states = new States(keys);
    this.#prefixes = prefixesOf(keys);
  }

  /**
   * The next place where a key may start, or where ASCII does. In a large dictionary nearly every kanji
   * starts some name, and stepping into each would make time grow with the number of names.
   */
  #skip(units: Uint16Array, from: number, reading: UnitMap): number {
    const prefixes = this.#prefixes;
    let first = IGNORED;
    let second = IGNORED;
    let firstAt = from;
    let secondAt = from;
    for (let at = from; at < units.length; at++) {
      const third = read(units, at, reading);
      if (third === IGNORED) continue;
      const mayStart =
        first !== IGNORED &&
        (first < ASCII_UNITS ||
          hasPrefix(prefixes, first, 0, 0) |
            hasPrefix(prefixes, first, second, 0) |
            hasPrefix(prefixes, first, second, third));
      if (mayStart) break;
      first = second;
      firstAt = secondAt;
      second = third;
      secondAt = at;
    }
    return firstAt;
  }

  #quietStepsFor({ table }: UnitMap): Int32Array {
    const rows = Math.min(this.#states.fallback.length, MOST_TABLED_STATES) + 1;
    if (!this.#quietSteps.has(table)) this.#quietSteps.set(table, new Int32Array(rows * ASCII_UNITS));
    return this.#quietSteps.get(table)!;
  }

  /** Calls `visit` with each offset after which some key ends, and the state there. */
  search(units: Uint16Array, visit: (end: number, state: number) => void, reading = literally(units)): void {
    const states = this.#states;
    const quiet = this.#quietStepsFor(reading);
    for (const cursor = { at: 0, state: ROOT }; cursor.at < units.length; cursor.at++) {
      glide(units, quiet, cursor);
      if (cursor.at === units.length) return;
      const from = cursor.state;
      const mayLeap = from === ROOT && units[cursor.at]! >= ASCII_UNITS && read(units, cursor.at, reading) !== IGNORED;
      if (mayLeap) cursor.at = this.#skip(units, cursor.at, reading);
      const written = units[cursor.at]!;
      const unit = read(units, cursor.at, reading);
      if (unit !== IGNORED) cursor.state = states.step(from, unit);
      if (unit !== IGNORED && states.longest[cursor.state] !== ROOT) visit(cursor.at + 1, cursor.state);
      else if (written < ASCII_UNITS && rowOf(from) !== NO_ROW && reading.table[written] !== UNSETTLED)
        quiet[rowOf(from) | written] = rowOf(cursor.state);
    }
  }

  /** Of the keys that end at a state, the index of the longest one that `accept` takes. */
  findMatch(state: number, accept: (key: number) => boolean): number | undefined {
    const { longest, fallback, ending } = this.#states;
    for (let end = longest[state]!; end !== ROOT; end = longest[fallback[end]!]!) {
      for (const key of ending.get(end)!) if (accept(key)) return key;
    }
    return undefined;
  }
}
