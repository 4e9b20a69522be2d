import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { saveCacheFile } from '@sumikeshi/text';

/** Modules are numbered by a hash of their paths, and two that share a number cost only time. */
export const MODULE_SLOTS = 4096;

// A file is a CRC-32 of the script's name and the rest, then a byte for each slot, then V8's data.
// The checksum is padded, since V8 copies data that is not aligned.
const CHECKSUM_BYTES = 8;
const OWNER_ONLY = 0o700;
/** Even the right to read counts, since a file that came with a clone or an archive has it. */
const RIGHTS_OF_OTHERS = 0o077;
const ROOT_USER = 0;
/** Enough for three installations. Each upgrade of sumikeshi or Node leaves its files behind. */
const MOST_FILES = 18;

interface Identity {
  /** Of the file. */
  readonly name: string;
  /** Tells this script from any other, which V8 does by its length alone. */
  readonly script: string;
  /** Undefined on Windows, where no owner can be checked, so that nothing is cached. */
  readonly user: number | undefined;
}

/** V8's compiled form of the program. It is code, so it is read only from where no other user could have put it. */
export class CodeCache {
  readonly #folder: string;
  readonly #path: string;
  readonly #identity: Identity;

  constructor(folder: string, identity: Identity) {
    this.#folder = folder;
    this.#path = join(folder, `${identity.name}-${crc32(identity.script).toString(16)}.bin`);
    this.#identity = identity;
  }

  #isPrivate(path: string, kind: 'isFile' | 'isDirectory'): boolean {
    const stats = lstatSync(path);
    return stats[kind]() && stats.uid === this.#identity.user && (stats.mode & RIGHTS_OF_OTHERS) === 0;
  }

  /** Whoever owns a folder or a link on the way could make it lead elsewhere. */
  #isSafeFolder(): boolean {
    for (let path = this.#folder; path !== dirname(path); path = dirname(path)) {
      const owner = lstatSync(path, { throwIfNoEntry: false })?.uid ?? ROOT_USER;
      if (owner !== this.#identity.user && owner !== ROOT_USER) return false;
    }
    // With an empty HOME it would lie in whichever project the command is run in.
    return isAbsolute(this.#folder);
  }

  /** V8 has no checksum of its own, and would run damaged code. */
  #checksumOf(body: Uint8Array): number {
    return crc32(body, crc32(this.#identity.script));
  }

  /** Undefined when the cache is missing, damaged or not this user's alone. */
  read(): { readonly code: Buffer; readonly modulesUsed: Buffer } | undefined {
    try {
      if (!this.#isSafeFolder() || !this.#isPrivate(this.#folder, 'isDirectory')) return undefined;
      if (!this.#isPrivate(this.#path, 'isFile')) return undefined;
      const file = readFileSync(this.#path);
      const body = file.subarray(CHECKSUM_BYTES);
      if (file.readUInt32LE() !== this.#checksumOf(body)) return undefined;
      return { modulesUsed: body.subarray(0, MODULE_SLOTS), code: body.subarray(MODULE_SLOTS) };
    } catch {
      return undefined;
    }
  }

  /** It runs as the process exits, when nothing can be awaited. Runs that race each rename a whole file into place. */
  save(compile: () => Buffer, modulesUsed: Uint8Array): void {
    if (this.#identity.user === undefined) return;
    try {
      if (!this.#isSafeFolder()) return;
      mkdirSync(this.#folder, { recursive: true, mode: OWNER_ONLY });
      if (!this.#isPrivate(this.#folder, 'isDirectory')) return;
      const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), modulesUsed, compile()]);
      file.writeUInt32LE(this.#checksumOf(file.subarray(CHECKSUM_BYTES)));
      saveCacheFile(this.#path, file, MOST_FILES);
    } catch {
      // A cache that cannot be saved costs only time.
    }
  }
}
