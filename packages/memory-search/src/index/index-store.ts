import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installationOf, namesIn } from '@sumikeshi/text';
import { readIndexFile, writeIndexFile } from './index-file.js';
import { KeyedHash } from './keyed-hash.js';
import { NoteIndex, type IndexData } from './note-index.js';

/** Where indexes are kept between runs. */
export interface IndexOptions {
  /** A folder for them alone. */
  readonly folder: string;
  /** The secret under which words and paths are hashed. Keep it somewhere else. */
  readonly key: Uint8Array;
}

/** The notes that an index is to have. */
export interface Collection {
  /** What its indexes are kept under. */
  readonly indexName: string;
  readonly size: number;
  /** It changes when any stamp or position does. With it, an index that is up to date need not look at each note. */
  readonly digest: string | undefined;
  /** It changes when the note does. Undefined for a note that might yet change unseen, which is filed afresh each time. */
  stampAt(position: number): string | undefined;
}

/** Another installation may file notes by other rules. */
export const INSTALLATION = installationOf(import.meta.url);

const INDEX_FILE = /^[0-9a-f]+\.(?:index|[0-9a-f]+\.segment)$|^\.sumikeshi-.*\.tmp$/;
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;
const OWNER_ONLY = 0o700;

/** A project that is deleted or moved leaves its index behind. */
function removeOld(folder: string): void {
  for (const name of namesIn(folder).filter((each) => INDEX_FILE.test(each))) {
    if (Date.now() - statSync(join(folder, name)).mtimeMs > KEPT_MS) rmSync(join(folder, name));
  }
}

/**
 * One kind of index, for each project: in memory, and on disk if there is a place for it. While an index is being
 * made, its segments are saved beside it.
 */
export class IndexStore {
  readonly hash: KeyedHash;
  readonly #names: KeyedHash;
  readonly #folder: string | undefined;
  #hasSwept = false;
  readonly #unsaved = new Set<string>();
  readonly #held = new Map<string, IndexData | undefined>();

  /** An index that another `version` made is replaced. */
  constructor(kind: string, version: string, options: IndexOptions | undefined) {
    this.hash = KeyedHash.for(`${kind} ${INSTALLATION} ${version}`, options?.key);
    // Two installations on one machine would otherwise replace each other's index at every turn.
    this.#names = KeyedHash.for(`${kind} ${new URL('.', import.meta.url).href}`, options?.key);
    this.#folder = options?.folder;
  }

  /** The index as it was last made, whatever has changed since. */
  latest(name: string): IndexData | undefined {
    if (!this.#held.has(name)) this.#held.set(name, this.#load(`${this.#stemOf(name)}index`));
    return this.#held.get(name);
  }

  /** The index, if it has every one of these notes as they are now. */
  current({ indexName, size, digest }: Collection): NoteIndex | undefined {
    const data = this.latest(indexName);
    // A note that could not be read is tried again, since its fault must be told each time.
    const isCurrent = data?.stamps.length === size && digest !== undefined && data.digest === this.hash.of(digest);
    return isCurrent ? new NoteIndex(data, this.hash) : undefined;
  }

  /** All that is on disk now, which another process may have left: the index, and the segments of an unfinished one. */
  *saved(name: string): Generator<IndexData> {
    // The index comes last, since another process may put it in the place of the segments meanwhile.
    for (const file of [...this.#segmentsOf(name), `${this.#stemOf(name)}index`]) {
      const data = this.#load(file);
      if (data !== undefined) yield data;
    }
  }

  /** Gives the file's path, unless it could not be saved. That costs only time. */
  saveSegment(name: string, data: IndexData): string | undefined {
    if (this.#folder === undefined) return undefined;
    const path = join(this.#folder, `${this.#stemOf(name)}${randomBytes(8).toString('hex')}.segment`);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: OWNER_ONLY });
      writeIndexFile(path, data);
      return path;
    } catch {
      this.#remove(path);
      return undefined;
    }
  }

  /** Whether the index has been made in this process, and could not be saved. */
  isUnsaved(name: string): boolean {
    return this.#unsaved.has(name);
  }

  /** Replaces the index and its segments. Another process that is still at work finds its notes in the new index. */
  replace(name: string, data: IndexData): void {
    this.#held.set(name, data);
    this.#unsaved.add(name);
    const [folder, written] = [this.#folder, this.saveSegment(name, data)];
    if (folder === undefined || written === undefined) return;
    try {
      renameSync(written, join(folder, `${this.#stemOf(name)}index`));
      this.#unsaved.delete(name);
      for (const file of this.#segmentsOf(name)) this.#remove(join(folder, file));
      // Looking for old indexes takes longer than saving a small one, so it is done once.
      if (!this.#hasSwept) removeOld(folder);
      this.#hasSwept = true;
    } catch {
      this.#remove(written);
    }
  }

  #stemOf(name: string): string {
    return `${this.#names.of(name).toString(16)}.`;
  }

  #segmentsOf(name: string): string[] {
    const [stem, all] = [this.#stemOf(name), this.#folder === undefined ? [] : namesIn(this.#folder)];
    return all.filter((file) => file.startsWith(stem) && file.endsWith('.segment'));
  }

  #load(file: string): IndexData | undefined {
    return this.#folder === undefined ? undefined : readIndexFile(join(this.#folder, file));
  }

  #remove(path: string): void {
    try {
      rmSync(path);
    } catch {
      // It is gone already, or will go with the old ones.
    }
  }
}
