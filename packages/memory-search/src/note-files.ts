import { readdirSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { claudeMemoryOf, type FilesOptions } from './claude-memory.js';
import { isWithin } from './folders.js';
import { LIMITS, type Skipped } from './skipped.js';

export interface NoteFile {
  /** The real path. */
  readonly path: string;
  /** The path within the project, with `/` between its steps. */
  readonly location: string;
  readonly stats: Stats;
}

/** Stands for Claude Code's memory folder in a location, since its real path spells out the project's. */
const CLAUDE_MEMORY = 'claude-memory/';
const MARKDOWN = /\.(?:md|markdown)$/i;
const NOTE_FOLDER = /^(?:\.claude\/(?:memory\/.*)?|docs\/.*|(?:\.claude\/)?(?:plans|archives?)\/.*)$/is;
const NEVER_ENTERED = new Set(['.git', 'node_modules']);
const NOTE_LOCATIONS = [
  /^\.claude\/memory\//i,
  /^(?:\.claude\/)?CLAUDE\.md$/i,
  /(?:^|\/)plans(?:[-_. ][^/]*)?(?:\.md$|\/)/i,
  /^docs\/.*(?:(?<![a-z])adrs?(?![a-z])|decision|決定)/is,
  /^docs\/(?:.*\/)?\d{4}-(?!\d\d-)[^/]*$/s,
];

interface Tree {
  /** No link is followed to anything outside this folder. */
  readonly boundary: string;
  readonly hasNotesIn: (location: string) => boolean;
  readonly isNote: (location: string) => boolean;
}

class NoteFinder {
  readonly files: NoteFile[] = [];
  readonly #skipped: Skipped;
  readonly #seen = new Set<string>();
  #entries = 0;
  #full = false;

  constructor(skipped: Skipped) {
    this.#skipped = skipped;
  }

  /** `prefix` is the folder's location, with its closing slash. */
  walk(tree: Tree, folder: string, prefix: string, depth = 0): void {
    if (depth > LIMITS.depth) return this.#skipped.add('folder-too-deep', folder);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      if (this.#full) return;
      const path = folder + sep + entry.name;
      if (++this.#entries > LIMITS.entries) return this.#stopAt(path);
      try {
        this.#visit(tree, entry, path, prefix + entry.name.normalize('NFC'), depth);
      } catch {
        this.#skipped.add('note-unreadable', path);
      }
    }
  }

  #visit(tree: Tree, entry: Dirent, path: string, location: string, depth: number): void {
    // A leading dot marks an editor's lock file, or the resource fork that macOS leaves beside a copy.
    const asNote = MARKDOWN.test(location) && !entry.name.startsWith('.') && tree.isNote(location);
    const asFolder = !entry.isFile() && !NEVER_ENTERED.has(entry.name) && tree.hasNotesIn(`${location}/`);
    if (!asNote && !asFolder) return;
    const real = entry.isSymbolicLink() ? realpathSync.native(path) : path;
    const stats = statSync(real);
    if (!(stats.isDirectory() ? asFolder : asNote)) return;
    if (real !== path && !isWithin(tree.boundary, real)) return this.#skipped.add('link-outside', path);
    if (stats.isDirectory()) {
      const leadsBack = real !== path && isWithin(real, path);
      if (!leadsBack) this.walk(tree, real, `${location}/`, depth + 1);
    } else if (!stats.isFile()) {
      this.#skipped.add('note-not-a-file', path);
    } else if (!this.#seen.has(real)) {
      if (this.files.length === LIMITS.notes) return this.#stopAt(path);
      this.#seen.add(real);
      this.files.push({ path: real, location, stats });
    }
  }

  #stopAt(path: string): void {
    this.#full = true;
    this.#skipped.add('project-too-large', path);
  }
}

/** A project's notes, in a fixed order. `root` is a real path. Throws only if that folder cannot be listed. */
export function findNoteFiles(root: string, options: FilesOptions, skipped: Skipped): NoteFile[] {
  const finder = new NoteFinder(skipped);
  const project: Tree = {
    boundary: root,
    hasNotesIn: (location) => NOTE_FOLDER.test(location),
    isNote: (location) => NOTE_LOCATIONS.some((pattern) => pattern.test(location)),
  };
  finder.walk(project, root, '');
  for (const { folder, shared } of claudeMemoryOf(root, options)) {
    try {
      if (shared) skipped.add('claude-memory-shared', folder);
      else finder.walk({ boundary: folder, hasNotesIn: () => true, isNote: () => true }, folder, CLAUDE_MEMORY);
    } catch {
      skipped.add('note-unreadable', folder);
    }
  }
  return finder.files;
}
