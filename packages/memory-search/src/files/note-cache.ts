import { isSettled, versionOf, type NoteFile } from './finding/note-version.js';
import { parseFile, type ParsedNote } from './parsed-note.js';
import { MIB } from './finding/skipped.js';

interface Entry {
  readonly note: ParsedNote;
  /** Undefined if the file might have changed unseen. */
  readonly stamp: string | undefined;
  /** Roughly the memory that it holds. */
  readonly bytes: number;
}

const BYTES_PER_PASSAGE = 1000;
const MOST_CACHED_BYTES = 24 * MIB;

/** Changes when a file is edited or moved. `now` is a moment before the file's times were read. */
export function stampOf(file: NoteFile, now: number): string | undefined {
  return isSettled(file, now) ? `${versionOf(file)} ${file.location}` : undefined;
}

/** The notes that were read lately. When it is full, those read longest ago make room. */
export class NoteCache {
  readonly #entries = new Map<string, Entry>();
  readonly #capacity: number;
  #bytes = 0;

  constructor(capacity = MOST_CACHED_BYTES) {
    this.#capacity = capacity;
  }

  /** Throws if the note cannot be read. Without `keep`, it takes no other's place. */
  get(file: NoteFile, now: number, { keep = true } = {}): ParsedNote {
    const [known, stamp] = [this.#entries.get(file.path), stampOf(file, now)];
    if (stamp !== undefined && known?.stamp === stamp) return known.note;
    this.#forget(file.path);
    const note = parseFile(file);
    if (!keep) return note;
    const bytes = file.size + note.passages.length * BYTES_PER_PASSAGE;
    while (this.#entries.size > 0 && this.#bytes + bytes > this.#capacity)
      this.#forget(this.#entries.keys().next().value!);
    this.#entries.set(file.path, { note, stamp, bytes });
    this.#bytes += bytes;
    return note;
  }

  #forget(path: string): void {
    this.#bytes -= this.#entries.get(path)?.bytes ?? 0;
    this.#entries.delete(path);
  }
}
