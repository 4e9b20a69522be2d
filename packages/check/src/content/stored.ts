import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { lfsIdOf, type Repository } from '@sumikeshi/git';
import { realPathOf } from '@sumikeshi/text';

export const MOST_MEBIBYTES = 64;
export const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
/** Enough to tell what kind of file it is. */
const SAMPLE_BYTES = 8000;

/** A file's bytes. Of one that is over the limit, only the start. */
export interface Stored {
  readonly bytes: Uint8Array;
  readonly size: number;
}

export function storedOf(bytes: Uint8Array): Stored {
  return { bytes: bytes.subarray(0, MOST_BYTES), size: bytes.length };
}

/** A link's content is its target's name, as in git. Undefined for a folder, which is another repository. */
export function readStored(place: Buffer | string): Stored | undefined {
  const stats = lstatSync(place);
  if (stats.isDirectory()) return undefined;
  if (stats.isSymbolicLink()) return storedOf(readlinkSync(place, 'buffer'));
  // A pipe or a socket holds nothing that could be committed, and reading one could block for ever.
  if (!stats.isFile()) return storedOf(Buffer.alloc(0));
  if (stats.size <= MOST_BYTES) return storedOf(readFileSync(place));
  const file = openSync(place, constants.O_RDONLY);
  try {
    const bytes = Buffer.alloc(SAMPLE_BYTES);
    return { bytes: bytes.subarray(0, readSync(file, bytes)), size: stats.size };
  } finally {
    closeSync(file);
  }
}

/** The file itself, or what it stands for if it is a Git LFS pointer. Undefined when that is not on this machine. */
export async function behindPointer(stored: Stored, repository: Repository | undefined): Promise<Stored | undefined> {
  const id = lfsIdOf(stored.bytes);
  if (id === undefined) return stored;
  const place = await repository?.locateLfsContent(id);
  try {
    return place === undefined ? undefined : readStored(realPathOf(place));
  } catch {
    return undefined;
  }
}
