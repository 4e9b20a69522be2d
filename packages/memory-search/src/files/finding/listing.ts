import { createHash } from 'node:crypto';
import { isSettled, VERSION_FIELDS, type NoteFile, type Version } from './note-version.js';

/** A whole page is unpacked to get one file. */
const PAGE = 64;

/** Some files, packed. */
interface Page {
  /** Each one's path and location, in UTF-8 and with a NUL after each. */
  readonly names: Buffer;
  readonly versions: Float64Array;
}

function pack(files: readonly NoteFile[]): Page {
  const versions = new Float64Array(files.length * VERSION_FIELDS.length);
  let at = 0;
  let names = '';
  for (const { path, location, ino, size, mtimeMs, ctimeMs } of files) {
    names += `${path}\0${location}\0`;
    // They are in the order of `VERSION_FIELDS`. Looking each up by its name there is much slower.
    versions[at++] = ino;
    versions[at++] = size;
    versions[at++] = mtimeMs;
    versions[at++] = ctimeMs;
  }
  return { names: Buffer.from(names), versions };
}

function unpack({ names, versions }: Page): NoteFile[] {
  const texts = names.toString().split('\0');
  return Array.from({ length: versions.length / VERSION_FIELDS.length }, (_, at) => {
    const file = { path: texts[2 * at]!, location: texts[2 * at + 1]!, ino: 0, size: 0, mtimeMs: 0, ctimeMs: 0 };
    VERSION_FIELDS.forEach((field, column) => (file[field] = versions[at * VERSION_FIELDS.length + column]!));
    return file;
  });
}

/**
 * The notes found in one walk of a project. They are packed outside the heap, which is let grow to several times what
 * is in use: as objects, 100,000 of them cost a server 300 MB.
 */
export class Listing {
  /** A moment before the files' times were read. */
  readonly startedAt = Date.now();
  /** Whether any is a Word, Excel, PowerPoint or PDF file. */
  hasDocuments = false;
  readonly #pages: Page[] = [];
  #latest: NoteFile[] = [];
  #opened: { readonly page: Page; readonly files: readonly NoteFile[] } | undefined;
  #isSettled = true;

  get length(): number {
    return this.#pages.length * PAGE + this.#latest.length;
  }

  add(path: string, location: string, { ino, size, mtimeMs, ctimeMs }: Version): void {
    const file = { path, location, ino, size, mtimeMs, ctimeMs };
    this.#isSettled &&= isSettled(file, this.startedAt);
    if (this.#latest.push(file) < PAGE) return;
    this.#pages.push(pack(this.#latest));
    this.#latest = [];
  }

  at(position: number): NoteFile | undefined {
    const page = this.#pages[Math.floor(position / PAGE)];
    if (page === undefined) return this.#latest[position - this.#pages.length * PAGE];
    if (this.#opened?.page !== page) this.#opened = { page, files: unpack(page) };
    return this.#opened.files[position % PAGE];
  }

  *[Symbol.iterator](): Generator<NoteFile> {
    for (let position = 0; position < this.length; position++) yield this.at(position)!;
  }

  /** It changes when any file is added, edited, moved or removed. Undefined while one might yet change unseen. */
  digest(): string | undefined {
    if (!this.#isSettled) return undefined;
    const digest = createHash('sha256');
    for (const { names, versions } of [...this.#pages, pack(this.#latest)]) digest.update(names).update(versions);
    return digest.digest('hex');
  }
}
