import type { Collection, IndexStore } from '../index/index-store.js';
import type { KeyedHash } from '../index/keyed-hash.js';
import { NoteIndex, UNSETTLED, type IndexData } from '../index/note-index.js';
import { DROPPED, merged, type Segment } from './merge.js';
import type { Steps } from './turns.js';

/**
 * Each segment has its own copy of the common keys. So all are merged once the others outweigh this share of the
 * largest, which saves memory and still takes linear time.
 */
const UNMERGED = { share: 0.3, leastBytes: 8 * 2 ** 20 };

const bytesOf = ({ data: { keys, offsets, bytes } }: Segment): number =>
  keys.byteLength + offsets.byteLength + bytes.length;

/** An old buffer waits for a full collection, which may be long in coming. Moved to a new object, it goes at the next quick one. */
function release({ keys, offsets, bytes }: IndexData): void {
  // A small one may lie in Node's shared pool.
  const buffers = [keys, offsets, bytes]
    .map(({ buffer }) => buffer)
    .filter(({ byteLength }) => byteLength > Buffer.poolSize);
  structuredClone(buffers, { transfer: [...new Set(buffers)] as ArrayBuffer[] });
}

/**
 * An index on its way to being up to date. A note that was filed earlier counts only by its own stamp, so no segment
 * can pass for more than it holds, whoever saved it and whenever.
 */
export class Draft {
  readonly hash: KeyedHash;
  /** Whether the work is long enough to be worth resuming. */
  savesSegments = false;
  /** Some segments are only on disk, and their notes count as filed once `takeSaved` has found them there. */
  hasLeftOnDisk = false;
  readonly #store: IndexStore;
  readonly #notes: Collection;
  readonly #latest: IndexData | undefined;
  readonly #isFiled: Uint8Array;
  readonly #segments: Segment[] = [];
  #isMerging = false;
  #addedBytes = 0;
  #positionsByStamp: Map<number, number> | undefined;

  constructor(store: IndexStore, notes: Collection) {
    this.hash = store.hash;
    this.#store = store;
    this.#notes = notes;
    this.#latest = store.latest(notes.indexName);
    this.#isFiled = new Uint8Array(notes.size);
  }

  has(position: number): boolean {
    return this.#isFiled[position] === 1;
  }

  /** Takes the notes that have not changed from the index as it was last made. */
  *takeLatest(): Steps<void> {
    if (this.#latest !== undefined) yield* this.#takeUnchanged(this.#latest);
  }

  /** Takes what this run, an interrupted one or another process has saved. */
  *takeSaved(): Steps<void> {
    for (const data of this.#store.saved(this.#notes.indexName)) yield* this.#takeUnchanged(data);
    this.#positionsByStamp = undefined;
  }

  /** Takes notes that were filed from this listing. */
  *add(data: IndexData): Steps<void> {
    if (data.stamps.length === 0) return;
    const segment = { data, positions: data.positions };
    const isSaved = this.savesSegments && this.#store.saveSegment(this.#notes.indexName, data) !== undefined;
    this.#addedBytes += bytesOf(segment);
    // A large index and the threads that make it would not fit in memory together.
    if (isSaved && this.#addedBytes > UNMERGED.leastBytes && !data.stamps.includes(UNSETTLED))
      this.hasLeftOnDisk = true;
    else yield* this.#take(segment);
  }

  /** Saves the index, unless no note has changed. */
  *finish(): Steps<NoteIndex> {
    const [store, { indexName, digest }] = [this.#store, this.#notes];
    const segments = this.#segments.splice(0);
    const only = segments.length === 1 && !segments[0]!.positions.includes(DROPPED) ? segments[0] : undefined;
    if (only !== undefined && only.data === this.#latest) return new NoteIndex(only.data, store.hash, only.positions);
    const all = only ? { ...only.data, positions: Uint32Array.from(only.positions) } : yield* this.#merge(segments);
    const data = { ...all, digest: digest === undefined ? UNSETTLED : store.hash.of(digest) };
    store.replace(indexName, data);
    return new NoteIndex(data, store.hash);
  }

  *#merge(segments: readonly Segment[]): Steps<IndexData> {
    const data = yield* merged(segments);
    // An earlier search may still be using the latest index.
    for (const segment of segments) if (segment.data !== this.#latest) release(segment.data);
    return data;
  }

  *#takeUnchanged(data: IndexData): Steps<void> {
    const known = (this.#positionsByStamp ??= yield* this.#hashStamps());
    const positions = Int32Array.from(data.stamps, (stamp) => {
      const position = known.get(stamp);
      return position === undefined || this.has(position) ? DROPPED : position;
    });
    // An index of no notes is as good as it was.
    if (positions.length === 0 || positions.some((position) => position !== DROPPED))
      yield* this.#take({ data, positions });
  }

  *#hashStamps(): Steps<Map<number, number>> {
    const positions = new Map<number, number>();
    for (let position = 0; position < this.#notes.size; position++) {
      const stamp = this.#notes.stampAt(position);
      if (stamp !== undefined) positions.set(this.hash.of(stamp), position);
      if (position % 256 === 0) yield;
    }
    return positions;
  }

  *#take(segment: Segment): Steps<void> {
    for (const position of segment.positions) if (position !== DROPPED) this.#isFiled[position] = 1;
    this.#segments.push(segment);
    const [largest, ...others] = this.#segments.map(bytesOf).sort((a, b) => b - a);
    const unmerged = others.reduce((sum, bytes) => sum + bytes, 0);
    // Segments go on coming while a merge pauses.
    if (this.#isMerging || unmerged < Math.max(UNMERGED.leastBytes, largest! * UNMERGED.share)) return;
    this.#isMerging = true;
    const data = yield* this.#merge(this.#segments.splice(0));
    this.#segments.push({ data, positions: data.positions });
    this.#isMerging = false;
  }
}
