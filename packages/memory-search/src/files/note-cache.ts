import { LRUCache } from 'lru-cache';
import { isSettled, versionOf, type NoteFile } from './finding/note-version.js';
import { MIB } from './finding/skipped.js';
import { parseFile, type ParsedNote } from './parsed-note.js';

interface Entry {
  readonly note: ParsedNote;
  readonly stamp: string;
}

const BYTES_PER_PASSAGE = 1000;
const MOST_CACHED_BYTES = 24 * MIB;

/** Changes when a file is edited or moved. `now` is a moment before the file's times were read. */
export function stampOf(file: NoteFile, now: number): string | undefined {
  return isSettled(file, now) ? `${versionOf(file)} ${file.location}` : undefined;
}

/** The notes that were read lately. When it is full, those used longest ago make room. */
export class NoteCache {
  readonly #entries: LRUCache<string, Entry>;

  constructor(maxSize = MOST_CACHED_BYTES) {
    this.#entries = new LRUCache({ maxSize });
  }

  /** Throws if the note cannot be read. `secret` has its path, and makes its ids. Without `keep`, it takes no other's place, and may have no ids. */
  get(file: NoteFile, now: number, secret: string, { keep = true } = {}): ParsedNote {
    const [known, stamp] = [this.#entries.get(secret), stampOf(file, now)];
    if (known !== undefined && known.stamp === stamp) return known.note;
    this.#entries.delete(secret);
    if (!keep) return parseFile(file, undefined);
    const note = parseFile(file, secret);
    // Roughly the memory that it holds. One that is larger than the whole cache is still kept, by itself.
    const size = Math.min(
      1 + Buffer.byteLength(note.text) + note.passages.length * BYTES_PER_PASSAGE,
      this.#entries.maxSize,
    );
    if (stamp !== undefined) this.#entries.set(secret, { note, stamp }, { size });
    return note;
  }
}
