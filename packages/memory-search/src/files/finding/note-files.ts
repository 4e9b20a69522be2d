import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { relative, sep } from 'node:path';
import { isWithin } from '@sumikeshi/text';
import { claudeMemoryOf, type FilesOptions } from './claude-memory.js';
import { CLAUDE_MEMORY, formatOf } from './file-kinds.js';
import { Listing } from './listing.js';
import type { NoteLocations } from './note-locations.js';
import { LIMITS, type Skipped } from './skipped.js';

/** A folder that no link may lead out of, and the location that stands for it. */
interface Boundary {
  readonly folder: string;
  readonly prefix: string;
}

/** Where a real path lies within a boundary. */
function locationOf(real: string, { folder, prefix }: Boundary): string {
  return prefix + relative(folder, real).split(sep).join('/').normalize('NFC');
}

/**
 * One project's notes, in a fixed order. `root` is a real path, and only a failure to list it is thrown. Folders are
 * listed afresh, since not every file system dates their changes.
 */
export function listNotes(root: string, options: FilesOptions, locations: NoteLocations, skipped: Skipped): Listing {
  const listing = new Listing();
  let [entryCount, bytes, isFull] = [0, 0, false];
  let paths: Set<string> | undefined;

  /** Only a link, or one boundary within another, can lead to a file twice. Until then no path need be remembered. */
  function expectRepeats(): void {
    paths ??= new Set(Array.from(listing, ({ path }) => path));
  }

  function stopAt(path: string): void {
    isFull = true;
    skipped.add('project-too-large', path);
  }

  function walk(boundary: Boundary, folder: string, prefix: string, depth: number): void {
    if (depth > LIMITS.depth) return skipped.add('folder-too-deep', folder);
    const entries = readdirSync(folder, { withFileTypes: true });
    entryCount += entries.length;
    if (entryCount > LIMITS.entries) return stopAt(folder);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isFull) return;
      const path = folder + sep + entry.name;
      try {
        visit(boundary, entry, path, prefix + entry.name.normalize('NFC'), depth);
      } catch {
        skipped.add('note-unreadable', path);
      }
    }
  }

  function visit(boundary: Boundary, entry: Dirent, path: string, location: string, depth: number): void {
    const isLink = entry.isSymbolicLink();
    // Any other link might lead to what git ignores. If its target is a note, that is listed where it lies.
    const isFollowed = (as: 'file' | 'folder'): boolean => !isLink || locations.isAskedFor(location, as);
    const asNote = locations.isNote(location) && isFollowed('file');
    const asFolder = !entry.isFile() && locations.mayHoldNotes(location) && isFollowed('folder');
    if (!(asNote || asFolder) || locations.isExcluded(location)) return;
    const real = isLink ? realpathSync.native(path) : path;
    const stats = statSync(real);
    if (!(stats.isDirectory() ? asFolder : asNote)) return;
    if (isLink && !isWithin(boundary.folder, real)) return skipped.add('link-outside', path);
    if (isLink) expectRepeats();
    // A link to an excluded note, or to a folder above one, does not make it readable.
    const isElsewhere = paths !== undefined && real !== boundary.folder + sep + location.slice(boundary.prefix.length);
    if (isElsewhere && locations.isExcluded(locationOf(real, boundary))) return;
    if (stats.isDirectory()) {
      const leadsBack = isLink && isWithin(real, path);
      if (!leadsBack && !locations.isAnotherProject(location, real)) walk(boundary, real, `${location}/`, depth + 1);
    } else if (!stats.isFile()) {
      skipped.add('note-not-a-file', path);
    } else if (!paths?.has(real)) {
      if (listing.length === LIMITS.notes || bytes > LIMITS.projectBytes) return stopAt(path);
      // A document is mostly pictures, which are never unpacked.
      if (formatOf(location) === 'document') listing.hasDocuments = true;
      else if (stats.size <= LIMITS.noteBytes) bytes += stats.size;
      paths?.add(real);
      listing.add(real, location, stats);
    }
  }

  const walked = [root];
  walk({ folder: root, prefix: '' }, root, '', 0);
  for (const { folder, shared } of claudeMemoryOf(root, options, locations)) {
    try {
      if (locations.isExcluded(CLAUDE_MEMORY.slice(0, -1))) continue;
      if (walked.some((other) => isWithin(other, folder) || isWithin(folder, other))) expectRepeats();
      walked.push(folder);
      if (shared) skipped.add(shared, folder);
      else walk({ folder, prefix: CLAUDE_MEMORY }, folder, CLAUDE_MEMORY, 0);
    } catch {
      skipped.add('note-unreadable', folder);
    }
  }
  return listing;
}
