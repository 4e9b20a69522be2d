// An index is used just as it lies in its file, so that one of many megabytes is never copied. The file has a header of
// numbers, and then each array: the widest first, so that all of them are aligned.
import { closeSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { IndexData } from './note-index.js';

const ARRAYS = Object.entries({
  keys: Float64Array,
  stamps: Float64Array,
  offsets: Uint32Array,
  positions: Uint32Array,
  notes: Uint32Array,
  lengths: Uint32Array,
  days: Uint32Array,
  bytes: Uint8Array,
} satisfies Record<ArrayName, unknown>) as [ArrayName, typeof Uint8Array][];
/** The checksum of all that follows it, the digest, and each array's length. */
const HEADER_LENGTH = 2 + ARRAYS.length;
const NUMBER_BYTES = Float64Array.BYTES_PER_ELEMENT;
const OWNER_ONLY = 0o600;

type ArrayName = Exclude<keyof IndexData, 'digest'>;

/** Undefined if it is missing or damaged. */
export function readIndexFile(path: string): IndexData | undefined {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const file = readFileSync(path);
    const [checksum, digest, ...lengths] = new Float64Array(file.buffer, file.byteOffset, HEADER_LENGTH);
    if (file.length < HEADER_LENGTH * NUMBER_BYTES || crc32(file.subarray(NUMBER_BYTES)) !== checksum) return undefined;
    let end = HEADER_LENGTH * NUMBER_BYTES;
    const arrays = ARRAYS.map(([name, Type], at) => {
      const array = new Type(file.buffer, file.byteOffset + end, lengths[at]);
      end += array.byteLength;
      return [name, array];
    });
    return end === file.length ? ({ digest, ...Object.fromEntries(arrays) } as IndexData) : undefined;
  } catch {
    return undefined;
  }
}

/** Makes a new file. It does not wait for the disk, since the checksum shows up half of one. */
export function writeIndexFile(path: string, data: IndexData): void {
  const arrays = ARRAYS.map(([name]) => data[name]);
  const header = Float64Array.of(0, data.digest, ...arrays.map(({ length }) => length));
  // Given no bytes, zlib would start the sum again.
  const parts = arrays.filter(({ length }) => length > 0);
  header[0] = parts.reduce((sum, part) => crc32(part, sum), crc32(header.subarray(1)));
  const file = openSync(path, 'wx', OWNER_ONLY);
  try {
    for (const part of [header, ...parts]) writeFileSync(file, part);
  } finally {
    closeSync(file);
  }
}
