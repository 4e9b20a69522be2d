import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeFileAtomically } from '@sumikeshi/text';
import { DICTIONARY_BYTES, type Dictionary } from './dictionary.js';

/**
 * The CRC-32 of the unpacked dictionary, which is the same everywhere. It also names the file, so versions of
 * sumikeshi with different layouts can share a folder. A test gives the new value when the layout changes.
 */
export const DICTIONARY_CHECKSUM = 0xaa27d161;

function cachePath(cacheDir: string): string {
  return join(cacheDir, `ipadic-${DICTIONARY_CHECKSUM.toString(16)}.bin`);
}

/** Whether the cache has a file of the right size, which is all that can be told without reading it. */
export function isDictionaryCached(cacheDir: string): boolean {
  try {
    return statSync(cachePath(cacheDir)).size === DICTIONARY_BYTES;
  } catch {
    return false;
  }
}

/** Fills a dictionary from the cache. False when that is missing, unreadable or damaged in any way. */
export function readCachedDictionary(cacheDir: string, { bytes }: Dictionary): boolean {
  if (!isDictionaryCached(cacheDir)) return false;
  try {
    const file = openSync(cachePath(cacheDir), 'r');
    try {
      return readSync(file, bytes) === bytes.length && crc32(bytes) === DICTIONARY_CHECKSUM;
    } finally {
      closeSync(file);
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
