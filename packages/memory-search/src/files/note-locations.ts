import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from './skipped.js';

/** A folder's entry that is a note, or may lead to some. A link can be either. */
export interface Candidate {
  readonly path: string;
  /** The path within the project, with `/` between its steps. */
  readonly location: string;
  readonly isLink: boolean;
  readonly asNote: boolean;
  readonly asFolder: boolean;
}

export interface Listing {
  readonly entries: readonly Dirent[];
  /** Sorted by name. */
  readonly candidates: readonly Candidate[];
}

/** Stands for Claude Code's memory folder in a location, since its real path spells out the project's. */
export const CLAUDE_MEMORY = 'claude-memory/';

const MARKDOWN = /\.(?:md|markdown)$/i;
const NOTE_FOLDER =
  /^(?:\.claude\/$|(?:\.claude\/memory|claude-memory\/[^/]+|docs|(?:\.claude\/)?(?:plans|archives?))\/)/i;
const NEVER_ENTERED = new Set(['.git', 'node_modules']);
const NOTE_LOCATIONS = [
  /^(?:\.claude\/|claude-)memory\//i,
  /^(?:\.claude\/)?CLAUDE\.md$/i,
  /(?:^|\/)plans(?:[-_. ][^/]*)?(?:\.md$|\/)/i,
  /^docs\/.*(?:(?<![a-z])adrs?(?![a-z])|decision|決定)/is,
  /^docs\/(?:.*\/)?\d{4}-(?!\d\d-)[^/]*$/s,
];

function toCandidate(entry: Dirent, folder: string, prefix: string): Candidate {
  const location = prefix + entry.name.normalize('NFC');
  // A leading dot marks an editor's lock file, or the resource fork that macOS leaves beside a copy.
  const isMarkdown = MARKDOWN.test(entry.name) && !entry.name.startsWith('.');
  return {
    path: join(folder, entry.name),
    location,
    isLink: entry.isSymbolicLink(),
    asNote: isMarkdown && NOTE_LOCATIONS.some((pattern) => pattern.test(location)),
    asFolder: !entry.isFile() && !NEVER_ENTERED.has(entry.name) && NOTE_FOLDER.test(`${location}/`),
  };
}

function isSameEntry(a: Dirent, b: Dirent): boolean {
  return a.name === b.name && a.isFile() === b.isFile() && a.isSymbolicLink() === b.isSymbolicLink();
}

/** Lists folders afresh each time, since not every file system dates a folder's changes, but judges a name once. */
export class Listings {
  readonly #known = new Map<string, Listing>();
  #entries = 0;

  /** `prefix` is the folder's location, with its closing slash. */
  of(folder: string, prefix: string): Listing {
    const entries = readdirSync(folder, { withFileTypes: true });
    const key = `${prefix}\0${folder}`;
    const known = this.#known.get(key);
    if (
      known?.entries.length === entries.length &&
      entries.every((entry, at) => isSameEntry(entry, known.entries[at]!))
    ) {
      return known;
    }
    const candidates = entries
      .map((entry) => toCandidate(entry, folder, prefix))
      .filter(({ asNote, asFolder }) => asNote || asFolder)
      .sort((a, b) => (a.location < b.location ? -1 : 1));
    this.#entries += entries.length + 1;
    if (this.#entries > LIMITS.entries) {
      this.#known.clear();
      this.#entries = 0;
    }
    this.#known.set(key, { entries, candidates });
    return { entries, candidates };
  }
}
