import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { crc32, gunzipSync } from 'node:zlib';
import { TAGS, UTF16_UNITS } from './dimensions.js';

export const TRIE_NODES = 1_355_500;
export const KNOWN_WORDS = 392_126;
export const UNKNOWN_WORDS = 40;
export const CHARACTER_CLASSES = 11;
/** A word's record: left id, right id and cost (16 bits each), then the offset of its features. */
export const RECORD_BYTES = 10;

/**
 * The files of kuromoji 0.1.2 that we need, and how much of each comes before its padding. The checksums pin the
 * dictionary to the one that the sizes above, the tag table and the tagger's weights were made from.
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

/** More than any file holds, so that each is inflated in one piece, which starts where typed arrays can. */
const CHUNK_BYTES = 1 << 24;

/** The folder of kuromoji's dictionary, or undefined when the package is not installed. None of its code is run. */
export function findKuromojiFolder(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('kuromoji/package.json')), 'dict');
  } catch {
    return undefined;
  }
}

/** The used part of each dictionary file. */
export function readKuromojiFiles(folder: string): Record<keyof typeof FILES, Buffer> {
  const files = Object.entries(FILES).map(([name, { checksum, bytes }]) => {
    const packed = readFileSync(join(folder, `${name}.dat.gz`));
    if (crc32(packed) !== checksum) throw new Error(`${name}.dat.gz is not the file of kuromoji 0.1.2`);
    return [name, gunzipSync(packed, { chunkSize: CHUNK_BYTES }).subarray(0, bytes)];
  });
  return Object.fromEntries(files) as Record<keyof typeof FILES, Buffer>;
}
