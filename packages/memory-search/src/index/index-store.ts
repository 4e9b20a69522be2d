import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DefaultSerializer, deserialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { namesIn, writeFileAtomically } from '@sumikeshi/text';
import { KeyedHash } from './keyed-hash.js';
import { EMPTY, NoteIndex, type Collection, type IndexData } from './note-index.js';

/** Where indexes are kept between runs. */
export interface IndexOptions {
  /** A folder for them alone. */
  readonly folder: string;
  /** The secret under which words and paths are hashed. Keep it somewhere else. */
  readonly key: Uint8Array;
}

const INDEX_FILE = /^[0-9a-f]+\.index$|^\.sumikeshi-.*\.tmp$/;
const CHECKSUM_BYTES = 4;
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;
const OWNER_ONLY = { folder: 0o700, file: 0o600 };

function load(path: string): IndexData {
  try {
    if (!statSync(path).isFile()) return EMPTY;
    const file = readFileSync(path);
    const body = file.subarray(0, -CHECKSUM_BYTES);
    return crc32(body) === file.readUInt32LE(body.length) ? (deserialize(body) as IndexData) : EMPTY;
  } catch {
    return EMPTY;
  }
}

/** Room is left for the checksum, since adding it afterwards would copy an index of many megabytes. */
function withChecksum(data: IndexData): Buffer {
  const serializer = new DefaultSerializer();
  serializer.writeHeader();
  serializer.writeValue(data);
  serializer.writeRawBytes(Buffer.alloc(CHECKSUM_BYTES));
  const file = serializer.releaseBuffer();
  file.writeUInt32LE(crc32(file.subarray(0, -CHECKSUM_BYTES)), file.length - CHECKSUM_BYTES);
  return file;
}

/** A project that is deleted or moved leaves its index behind, and a run that is killed may leave half of one. */
function removeOld(folder: string): void {
  for (const name of namesIn(folder).filter((each) => INDEX_FILE.test(each))) {
    if (Date.now() - statSync(join(folder, name)).mtimeMs > KEPT_MS) rmSync(join(folder, name));
  }
}

async function save(folder: string, path: string, data: IndexData, sweeps: boolean): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
    // What stands there may be a pipe, a link, or a file that others can read.
    rmSync(path, { force: true });
    await writeFileAtomically(path, withChecksum(data), { mode: OWNER_ONLY.file });
    if (sweeps) removeOld(folder);
  } catch {
    // An index that cannot be saved costs only time.
  }
}

/** One kind of index, for each project: in memory, and on disk if there is a place for it. */
export class IndexStore {
  readonly hash: KeyedHash;
  readonly #names: KeyedHash;
  readonly #folder: string | undefined;
  #hasSaved = false;
  readonly #held = new Map<string, IndexData>();

  /** An index that another `version` made is replaced, since that may have filed notes by other rules. */
  constructor(kind: string, version: string, options: IndexOptions | undefined) {
    this.hash = new KeyedHash(`${kind} ${version}`, options?.key);
    // Two installations on one machine would otherwise replace each other's index at every turn.
    this.#names = new KeyedHash(`${kind} ${new URL('.', import.meta.url).href}`, options?.key);
    this.#folder = options?.folder;
  }

  async update(root: string, notes: Collection): Promise<NoteIndex> {
    const folder = this.#folder;
    const path = folder && join(folder, `${this.#names.of(root).toString(16)}.index`);
    const old = this.#held.get(root) ?? (path ? load(path) : EMPTY);
    const index = new NoteIndex(old, notes, this.hash);
    this.#held.set(root, index.data);
    if (!folder || !path || index.data === old) return index;
    // Looking for old indexes takes longer than saving a small one, so it is done once.
    const sweeps = !this.#hasSaved;
    this.#hasSaved = true;
    await save(folder, path, index.data, sweeps);
    return index;
  }
}
