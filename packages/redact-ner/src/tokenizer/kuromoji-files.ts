import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { constants, crc32, createGunzip } from 'node:zlib';
import { TAGS, UTF16_UNITS } from './dimensions.js';

export const TRIE_NODES = 1_355_500;
export const KNOWN_WORDS = 392_126;
export const UNKNOWN_WORDS = 40;
export const CHARACTER_CLASSES = 11;
/** A word's record: left id, right id and cost (16 bits each), then the offset of its features. */
export const RECORD_BYTES = 10;

/**
 * The files of kuromoji 0.1.2 that we need, and how much of each comes before its padding. Inflating stops there,
 * short of gzip's own checksum, so the packed file is checked instead. That also pins the dictionary to the one that
 * the sizes above, the tag table and the tagger's weights were made from.
 */
const FILES = {
  base: { checksum: 0x4af945ee, bytes: TRIE_NODES * 4 },
  check: { checksum: 0xad4452f9, bytes: TRIE_NODES * 4 },
  tid: { checksum: 0x377fec9, bytes: KNOWN_WORDS * RECORD_BYTES },
  tid_map: { checksum: 0xdba5fbb4, bytes: 4_175_476 },
  cc: { checksum: 0x3d015cad, bytes: (2 + TAGS * TAGS) * 2 },
  unk: { checksum: 0x3824a826, bytes: UNKNOWN_WORDS * RECORD_BYTES },
  unk_map: { checksum: 0x41cc37bb, bytes: 252 },
  unk_char: { checksum: 0xbfd48483, bytes: UTF16_UNITS },
  unk_invoke: { checksum: 0x61709013, bytes: 153 },
} as const;

/** The folder of kuromoji's dictionary, or undefined when the package is not installed. None of its code is run. */
export function findKuromojiFolder(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('kuromoji/package.json')), 'dict');
  } catch {
    return undefined;
  }
}

/** The used part of each dictionary file. They are inflated side by side, off the main thread. */
export async function readKuromojiFiles(folder: string): Promise<Record<keyof typeof FILES, Buffer>> {
  const files = Object.entries(FILES).map(async ([name, { checksum, bytes }]) => {
    // Read at once, so that inflating goes on while the caller's thread is busy with other work.
    const packed = readFileSync(join(folder, `${name}.dat.gz`));
    if (crc32(packed) !== checksum) throw new Error(`${name}.dat.gz is not the file of kuromoji 0.1.2`);
    // The first chunk is all that is used, and an unpooled size keeps it aligned for typed arrays.
    const gunzip = createGunzip({ chunkSize: Math.max(bytes, constants.Z_DEFAULT_CHUNK) }).end(packed);
    const [chunk] = (await once(gunzip, 'data')) as [Buffer];
    gunzip.destroy();
    return [name, chunk.subarray(0, bytes)];
  });
  return Object.fromEntries(await Promise.all(files)) as Record<keyof typeof FILES, Buffer>;
}
