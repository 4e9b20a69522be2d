import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeFileAtomically } from '@sumikeshi/text';
import type { Dictionary } from './dictionary.js';

/**
 * The CRC-32 of the unpacked dictionary, which is the same everywhere. It also names the file, so versions of
 * sumikeshi with different layouts can share a folder. A test gives the new value when the layout changes.
 */
export const DICTIONARY_CHECKSUM = 0xaa27d161;

function cachePath(cacheDir: string): string {
  return join(cacheDir, `ipadic-${DICTIONARY_CHECKSUM.toString(16)}.bin`);
}

/** Fills a dictionary from the cache. False when that is missing, unreadable or damaged in any way. */
export async function readCachedDictionary(cacheDir: string, { bytes }: Dictionary): Promise<boolean> {
  try {
    const file = await open(cachePath(cacheDir));
    try {
      const { bytesRead } = await file.read(bytes, 0, bytes.length, 0);
      return bytesRead === bytes.length && crc32(bytes) === DICTIONARY_CHECKSUM;
    } finally {
      await file.close();
    }
  } catch {
    return false;
  }
}

/** Saves the dictionary for the next run if it can. Runs that race each rename a whole, identical file into place. */
export async function cacheDictionary(cacheDir: string, dictionary: Dictionary): Promise<void> {
  try {
    await writeFileAtomically(cachePath(cacheDir), dictionary.bytes);
  } catch {
    // A cache that cannot be written costs only time.
  }
}
