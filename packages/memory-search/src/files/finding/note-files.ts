import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isWithin } from '@sumikeshi/text';
import { claudeMemoryOf, type FilesOptions } from './claude-memory.js';
import { Listing } from './listing.js';
import { CLAUDE_MEMORY, type NoteLocations } from './note-locations.js';
import { LIMITS, type Skipped } from './skipped.js';

/** A folder that no link may lead out of, and the location that stands for it. */
interface Boundary {
  readonly folder: string;
  readonly prefix: string;
}

/** Finds one project's notes, in a fixed order. Folders are listed afresh, since not every file system dates their changes. */
export class NoteFinder {
  readonly #locations: NoteLocations;
  readonly #skipped: Skipped;
  /** By real path, so that a note with a link to it counts once. */
  readonly #listing = new Listing();
  #entries = 0;
  #bytes = 0;
  #full = false;

  constructor(locations: NoteLocations, skipped: Skipped) {
    this.#locations = locations;
    this.#skipped = skipped;
  }

  /** `root` is a real path. Throws only if that folder cannot be listed. */
  find(root: string, options: FilesOptions): Listing {
    this.#walk({ folder: root, prefix: '' }, root, '', 0);
    for (const { folder, shared } of claudeMemoryOf(root, options)) {
      try {
        if (this.#locations.isExcluded(CLAUDE_MEMORY.slice(0, -1))) continue;
        if (shared) this.#skipped.add('claude-memory-shared', folder);
        else this.#walk({ folder, prefix: CLAUDE_MEMORY }, folder, CLAUDE_MEMORY, 0);
      } catch {
        this.#skipped.add('note-unreadable', folder);
      }
    }
    return this.#listing;
  }

  #walk(boundary: Boundary, folder: string, prefix: string, depth: number): void {
    if (depth > LIMITS.depth) return this.#skipped.add('folder-too-deep', folder);
    const entries = readdirSync(folder, { withFileTypes: true });
    this.#entries += entries.length;
    if (this.#entries > LIMITS.entries) return this.#stopAt(folder);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (this.#full) return;
      const path = folder + sep + entry.name;
      try {
        this.#visit(boundary, entry, path, prefix + entry.name.normalize('NFC'), depth);
      } catch {
        this.#skipped.add('note-unreadable', path);
      }
    }
  }

  #visit(boundary: Boundary, entry: Dirent, path: string, location: string, depth: number): void {
    const locations = this.#locations;
    const [asNote, asFolder] = [locations.isNote(location), !entry.isFile() && locations.mayHoldNotes(location)];
    if (!(asNote || asFolder) || locations.isExcluded(location)) return;
    const isLink = entry.isSymbolicLink();
    const real = isLink ? realpathSync.native(path) : path;
    const stats = statSync(real);
    if (!(stats.isDirectory() ? asFolder : asNote)) return;
    if (isLink && !isWithin(boundary.folder, real)) return this.#skipped.add('link-outside', path);
    if (this.#isExcludedBehindLink(boundary, real, location)) return;
    if (stats.isDirectory()) {
      const leadsBack = isLink && isWithin(real, path);
      // A repository inside this one may be another client's.
      const isAnotherProject = !locations.isUsualFolder(location) && existsSync(join(real, '.git'));
      if (!leadsBack && !isAnotherProject) this.#walk(boundary, real, `${location}/`, depth + 1);
    } else if (!stats.isFile()) {
      this.#skipped.add('note-not-a-file', path);
    } else if (this.#listing.isNew(real)) {
      if (this.#listing.length === LIMITS.notes || this.#bytes > LIMITS.projectBytes) return this.#stopAt(path);
      if (stats.size <= LIMITS.noteBytes) this.#bytes += stats.size;
      this.#listing.add(real, location, stats);
    }
  }

  /** A link to an excluded note, or to a folder above one, does not make it readable. */
  #isExcludedBehindLink({ folder, prefix }: Boundary, real: string, location: string): boolean {
    if (real === folder + sep + location.slice(prefix.length)) return false;
    return this.#locations.isExcluded(prefix + relative(folder, real).split(sep).join('/').normalize('NFC'));
  }

  #stopAt(path: string): void {
    this.#full = true;
    this.#skipped.add('project-too-large', path);
  }
}
