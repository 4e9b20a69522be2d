import { realpathSync, statSync } from 'node:fs';
import { claudeMemoryOf, type FilesOptions } from './claude-memory.js';
import { isWithin } from '../folders.js';
import { CLAUDE_MEMORY, type Candidate, type Listings } from './note-locations.js';
import { LIMITS, type Skipped } from './skipped.js';

export interface NoteFile {
  /** The real path. */
  readonly path: string;
  readonly location: string;
  readonly size: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
  readonly ino: number;
}

/** Finds one project's notes, in a fixed order. */
export class NoteFinder {
  readonly #listings: Listings;
  readonly #skipped: Skipped;
  /** By real path, so that a note with a link to it counts once. */
  readonly #files = new Map<string, NoteFile>();
  #entries = 0;
  #full = false;

  constructor(listings: Listings, skipped: Skipped) {
    this.#listings = listings;
    this.#skipped = skipped;
  }

  /** `root` is a real path. Throws only if that folder cannot be listed. */
  find(root: string, options: FilesOptions): Iterable<NoteFile> {
    this.#walk(root, root, '', 0);
    for (const { folder, shared } of claudeMemoryOf(root, options)) {
      try {
        if (shared) this.#skipped.add('claude-memory-shared', folder);
        else this.#walk(folder, folder, CLAUDE_MEMORY, 0);
      } catch {
        this.#skipped.add('note-unreadable', folder);
      }
    }
    return this.#files.values();
  }

  /** No link is followed to anything outside `boundary`. */
  #walk(boundary: string, folder: string, prefix: string, depth: number): void {
    if (depth > LIMITS.depth) return this.#skipped.add('folder-too-deep', folder);
    const { entries, candidates } = this.#listings.of(folder, prefix);
    this.#entries += entries.length;
    if (this.#entries > LIMITS.entries) return this.#stopAt(folder);
    for (const candidate of candidates) {
      if (this.#full) return;
      try {
        this.#visit(boundary, candidate, depth);
      } catch {
        this.#skipped.add('note-unreadable', candidate.path);
      }
    }
  }

  #visit(boundary: string, { path, location, isLink, asNote, asFolder }: Candidate, depth: number): void {
    const real = isLink ? realpathSync.native(path) : path;
    const stats = statSync(real);
    if (!(stats.isDirectory() ? asFolder : asNote)) return;
    if (isLink && !isWithin(boundary, real)) return this.#skipped.add('link-outside', path);
    if (stats.isDirectory()) {
      const leadsBack = isLink && isWithin(real, path);
      if (!leadsBack) this.#walk(boundary, real, `${location}/`, depth + 1);
    } else if (!stats.isFile()) {
      this.#skipped.add('note-not-a-file', path);
    } else if (!this.#files.has(real)) {
      if (this.#files.size === LIMITS.notes) return this.#stopAt(path);
      const { size, mtimeMs, ctimeMs, ino } = stats;
      this.#files.set(real, { path: real, location, size, mtimeMs, ctimeMs, ino });
    }
  }

  #stopAt(path: string): void {
    this.#full = true;
    this.#skipped.add('project-too-large', path);
  }
}
