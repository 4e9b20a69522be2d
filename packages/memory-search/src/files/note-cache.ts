import { posix } from 'node:path';
import { frontMatterAsWritten } from '../markdown/front-matter.js';
import { splitSections } from '../markdown/sections.js';
import type { NoteFile } from './note-files.js';
import { readNote, reasonToSkip } from './notes.js';
import { toPassage, type Passage } from '../matching/ranking.js';
import { MIB, type SkipReason } from './skipped.js';

export interface IndexedNote {
  readonly passages: readonly Passage[];
  /** It is not searched, but its list of attendees tells who is a person. */
  readonly frontMatter?: string | undefined;
  /** Roughly the memory that it holds. */
  readonly bytes: number;
  readonly skipped?: SkipReason;
}

interface Entry {
  readonly note: IndexedNote;
  readonly file: NoteFile;
  /** Whether any later edit is sure to change the file's times. */
  readonly settled: boolean;
}

const BYTES_PER_PASSAGE = 300;
const MOST_CACHED_BYTES = 128 * MIB;
/** File times move in ticks: of a few milliseconds on most file systems, and of up to two seconds on old ones. */
const TICK_MS = { fine: 50, coarse: 2500 };

function isSettled({ mtimeMs, ctimeMs }: NoteFile, now: number): boolean {
  const tick = ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine;
  return Math.abs(now - mtimeMs) > tick && Math.abs(now - ctimeMs) > tick;
}

function isSameFile(a: NoteFile, b: NoteFile): boolean {
  const sameTimes = a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
  return sameTimes && a.size === b.size && a.ino === b.ino && a.location === b.location;
}

function indexNote(file: NoteFile): IndexedNote {
  try {
    const { location, text } = readNote(file);
    const sections = splitSections(text, posix.parse(location).name);
    const passages = sections.map(({ context, ...section }) => toPassage({ ...section, location }, context));
    const bytes = passages.reduce((sum, { folded }) => sum + folded.length + BYTES_PER_PASSAGE, file.size);
    return { passages, frontMatter: frontMatterAsWritten(text), bytes };
  } catch (error) {
    return { passages: [], bytes: BYTES_PER_PASSAGE, skipped: reasonToSkip(error) };
  }
}

/** Notes that are split and folded already. When it is full, those read longest ago make room. */
export class NoteCache {
  readonly #entries = new Map<string, Entry>();
  readonly #capacity: number;
  #bytes = 0;

  constructor(capacity = MOST_CACHED_BYTES) {
    this.#capacity = capacity;
  }

  /** `now` is a moment before the file's times were read. */
  get(file: NoteFile, now: number): IndexedNote {
    const known = this.#entries.get(file.path);
    if (known?.settled && isSameFile(known.file, file)) return known.note;
    this.#forget(file.path);
    const note = indexNote(file);
    // A failure to read may pass without the file changing.
    if (note.skipped === 'note-unreadable') return note;
    this.#entries.set(file.path, { note, file, settled: isSettled(file, now) });
    this.#bytes += note.bytes;
    while (this.#bytes > this.#capacity) this.#forget(this.#entries.keys().next().value!);
    return note;
  }

  #forget(path: string): void {
    this.#bytes -= this.#entries.get(path)?.note.bytes ?? 0;
    this.#entries.delete(path);
  }
}
