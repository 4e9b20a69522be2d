import { UNSETTLED, type IndexData } from '../index/note-index.js';
import { LONGEST_VARINT, PairReader, writePair } from '../index/pairs.js';
import type { Postings } from '../index/postings.js';
import type { Steps } from './turns.js';

/** In place of a note's position or a unit's new number, when it is not wanted. */
export const DROPPED = -1;

/** Some notes, with the position that each has in the listing now, or `DROPPED`. */
export interface Segment {
  readonly data: IndexData;
  readonly positions: Uint32Array | Int32Array;
}

const ROWS_PER_STEP = 1 << 10;

/** Joins lists key by key. The units of each source come after those of the one before. */
class PostingsMerger {
  readonly #sources: readonly Postings[];
  readonly #renumbered: readonly Int32Array[];
  readonly #readers: readonly PairReader[];
  /** For each source, its next row and that row's key. */
  readonly #rows: Uint32Array;
  readonly #heads: Float64Array;
  readonly #merged: Postings;
  #count = 0;

  constructor(sources: readonly Postings[], renumbered: readonly Int32Array[]) {
    this.#sources = sources;
    this.#renumbered = renumbered;
    this.#readers = sources.map(({ bytes }) => new PairReader(bytes));
    this.#rows = new Uint32Array(sources.length);
    this.#heads = Float64Array.from(sources, ({ keys }) => keys[0] ?? Infinity);
    // Only a list's first step can grow. The room that is left over is never touched, and so takes no memory.
    const rows = sources.reduce((sum, { keys }) => sum + keys.length, 0);
    const size = sources.reduce((sum, { bytes }) => sum + bytes.length, rows * LONGEST_VARINT);
    this.#merged = { keys: new Float64Array(rows), offsets: new Uint32Array(rows + 1), bytes: new Uint8Array(size) };
  }

  get postings(): Postings {
    const [{ keys, offsets, bytes }, count] = [this.#merged, this.#count];
    return {
      keys: keys.subarray(0, count),
      offsets: offsets.subarray(0, count + 1),
      bytes: bytes.subarray(0, offsets[count]),
    };
  }

  /** False at the end. */
  mergeSome(): boolean {
    const heads = this.#heads;
    for (let step = 0; step < ROWS_PER_STEP; step++) {
      let key = Infinity;
      for (let source = 0; source < heads.length; source++) if (heads[source]! < key) key = heads[source]!;
      if (key === Infinity) return false;
      this.#merged.keys[this.#count] = key;
      this.#mergeRow();
    }
    return true;
  }

  #mergeRow(): void {
    const { keys, offsets, bytes } = this.#merged;
    const heads = this.#heads;
    const key = keys[this.#count]!;
    let end = offsets[this.#count]!;
    let last = 0;
    for (let source = 0; source < heads.length; source++) {
      if (heads[source] !== key) continue;
      const from = this.#sources[source]!;
      const units = this.#renumbered[source]!;
      const list = this.#readers[source]!;
      const next = ++this.#rows[source]!;
      heads[source] = next < from.keys.length ? from.keys[next]! : Infinity;
      for (list.nextList(from.offsets[next]!); list.next();) {
        const unit = units[list.total]!;
        if (unit === DROPPED) continue;
        end = writePair(bytes, end, unit - last, list.number);
        last = unit;
      }
    }
    if (end > offsets[this.#count]!) offsets[++this.#count] = end;
  }
}

/** One segment with all the notes of these, less those that are dropped. */
export function* merged(segments: readonly Segment[]): Steps<IndexData> {
  const [stamps, kept, notes, lengths, days]: [number[], number[], number[], number[], number[]] = [[], [], [], [], []];
  const renumbered = segments.map(({ data, positions }) => {
    const noteNumbers = Int32Array.from(positions, (position, note) => {
      if (position === DROPPED) return DROPPED;
      kept.push(position);
      return stamps.push(data.stamps[note]!) - 1;
    });
    return Int32Array.from(data.notes, (note, unit) => {
      if (noteNumbers[note] === DROPPED) return DROPPED;
      lengths.push(data.lengths[unit]!);
      days.push(data.days[unit]!);
      return notes.push(noteNumbers[note]!) - 1;
    });
  });
  const merger = new PostingsMerger(
    segments.map(({ data }) => data),
    renumbered,
  );
  while (merger.mergeSome()) yield;
  return {
    ...merger.postings,
    stamps: Float64Array.from(stamps),
    digest: UNSETTLED,
    positions: Uint32Array.from(kept),
    notes: Uint32Array.from(notes),
    lengths: Uint32Array.from(lengths),
    days: Uint32Array.from(days),
  };
}
