// MiniSearch was measured for this: it took 2.2 s to load an index of 20,000 notes, and 496 MB to hold 100,000.
import type { KeyedHash } from './keyed-hash.js';
import { DROPPED, PostingsBuilder } from './postings-builder.js';
import { intersect, NO_POSTINGS, rowOf, type Postings } from './postings.js';

/** A key that no text has, for what else is known of a unit, such as its kind. */
export const keyOutsideText = (name: string): string => `\0${name}`;

/** What is filed of one piece of a note. */
export interface Unit {
  /** A number for each of its keys, as a `Map` would give them. */
  readonly numbers: { forEach(visit: (number: number, key: string) => void): void };
  readonly length?: number;
  /** YYYYMMDD. */
  readonly day?: number;
}

/** All that an index holds. None of it is text. */
export interface IndexData extends Postings {
  /** For each note, a hash of its place and version. */
  readonly stamps: Float64Array;
  /** The hash of the collection's `digest` when it was last filed, and each note's position in it. */
  readonly digest: number;
  readonly positions: Uint32Array;
  /** For each unit, its note, its length and its day. */
  readonly notes: Uint32Array;
  readonly lengths: Uint32Array;
  readonly days: Uint32Array;
}

/** The notes that an index is to have. */
export interface Collection {
  readonly size: number;
  /** It changes when any stamp or position does. With it, an index that is up to date need not look at each note. */
  readonly digest?: string | undefined;
  /** It changes when the note does. Undefined for a note that might yet change unseen, which is filed afresh each time. */
  stampOf(position: number): string | undefined;
  /** Undefined for a note that cannot be read. */
  unitsOf(position: number): Iterable<Unit> | undefined;
}

const NONE = new Uint32Array();
const UNSETTLED = -1;
export const EMPTY: IndexData = {
  ...NO_POSTINGS,
  stamps: new Float64Array(),
  digest: UNSETTLED,
  positions: NONE,
  notes: NONE,
  lengths: NONE,
  days: NONE,
};

type Placed = [data: IndexData, positions: ArrayLike<number>];

/** Files the notes that `old` lacks and drops those that are gone. `positions` holds each old note's, or `DROPPED`. */
function refile(
  old: IndexData,
  positions: number[],
  fresh: readonly number[],
  all: Collection,
  hash: KeyedHash,
): Placed {
  const [stamps, kept, notes, lengths, days]: [number[], number[], number[], number[], number[]] = [[], [], [], [], []];
  const noteNumbers = positions.map((position, note) => {
    if (position === DROPPED) return DROPPED;
    kept.push(position);
    return stamps.push(old.stamps[note]!) - 1;
  });
  const addUnit = (note: number, length: number, day: number): number => {
    lengths.push(length);
    days.push(day);
    return notes.push(note) - 1;
  };
  const renumbered = Int32Array.from(old.notes, (note, unit) =>
    noteNumbers[note] === DROPPED ? DROPPED : addUnit(noteNumbers[note]!, old.lengths[unit]!, old.days[unit]!),
  );
  const [added, firstAdded] = [new PostingsBuilder(hash), notes.length];
  for (const position of fresh) {
    const units = all.unitsOf(position);
    if (units === undefined) continue;
    const stamp = all.stampOf(position);
    const note = stamps.push(stamp === undefined ? UNSETTLED : hash.of(stamp)) - 1;
    kept.push(position);
    for (const { numbers, length = 0, day = 0 } of units) {
      addUnit(note, length, day);
      added.startUnit();
      numbers.forEach((number, key) => added.add(key, number));
    }
  }
  // None of the new notes could be read.
  if (!positions.includes(DROPPED) && kept.length === positions.length) return [old, positions];
  const postings = added.after(old, renumbered, firstAdded);
  const packed = { notes: Uint32Array.from(notes), lengths: Uint32Array.from(lengths), days: Uint32Array.from(days) };
  const digest = all.digest === undefined ? UNSETTLED : hash.of(all.digest);
  return [
    { ...postings, ...packed, stamps: Float64Array.from(stamps), digest, positions: Uint32Array.from(kept) },
    kept,
  ];
}

function bringUpToDate(old: IndexData, notes: Collection, hash: KeyedHash): Placed {
  // A note that could not be read is tried again, since its fault must be told each time.
  const isWhole = old.stamps.length === notes.size;
  if (isWhole && notes.digest !== undefined && hash.of(notes.digest) === old.digest) return [old, old.positions];
  const known = new Map<number, number>();
  old.stamps.forEach((stamp, note) => known.set(stamp, note));
  const positions = new Array<number>(old.stamps.length).fill(DROPPED);
  const fresh: number[] = [];
  for (let position = 0; position < notes.size; position++) {
    const stamp = known.size === 0 ? undefined : notes.stampOf(position);
    const note = stamp === undefined ? undefined : known.get(hash.of(stamp));
    if (note === undefined) fresh.push(position);
    else positions[note] = position;
  }
  const isCurrent = fresh.length === 0 && !positions.includes(DROPPED);
  return isCurrent ? [old, positions] : refile(old, positions, fresh, notes, hash);
}

/** Which pieces of which notes have a key. */
export class NoteIndex {
  /** The very object that was given, if no note has changed. */
  readonly data: IndexData;
  readonly #hash: KeyedHash;
  readonly #positions: ArrayLike<number>;

  /** Brings `old` up to date with the notes, and reads only those that it lacks. */
  constructor(old: IndexData, notes: Collection, hash: KeyedHash) {
    [this.data, this.#positions] = bringUpToDate(old, notes, hash);
    this.#hash = hash;
  }

  has(key: string): boolean {
    return rowOf(this.data, this.#hash.ofRepeated(key)) !== undefined;
  }

  /** The units that have all these keys, each followed by the least of its numbers. With no keys, that is every unit. */
  withAll(keys: readonly string[]): number[] {
    if (keys.length === 0) return [...this.data.notes.keys()].flatMap((unit) => [unit, 1]);
    const rows = keys.map((key) => rowOf(this.data, this.#hash.ofRepeated(key)));
    return rows.every((row) => row !== undefined) ? intersect(this.data, rows) : [];
  }

  /** The same units, without their numbers. */
  unitsWith(keys: readonly string[]): number[] {
    return this.withAll(keys).filter((_, at) => at % 2 === 0);
  }

  /** The position of a unit's note among the notes. */
  positionOf(unit: number): number {
    return this.#positions[this.data.notes[unit]!]!;
  }

  /** Which of its note's units this is. */
  ordinalOf(unit: number): number {
    const { notes } = this.data;
    let first = unit;
    while (notes[first - 1] === notes[unit]) first--;
    return unit - first;
  }

  /** Orders units as their notes are ordered, so that nothing depends on when a note was filed. */
  compare(a: number, b: number): number {
    return this.positionOf(a) - this.positionOf(b) || a - b;
  }
}
