import { crc32, inflateRawSync } from 'node:zlib';
import { damaged, encrypted } from '../failures.js';
import type { Budget } from '../limits.js';

const IN_ZIP64 = 0xffffffff;

export interface ZipEntry {
  readonly size: number;
  readonly unpack: () => Buffer;
}

/** Reading past the end of the bytes and zlib's complaints both mean a broken zip. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

function directoryOf(zip: Buffer): { count: number; start: number } {
  const end = zip.lastIndexOf('PK\x05\x06');
  const count = zip.readUInt16LE(end < 0 ? zip.length : end + 10);
  if (zip.readUInt32LE(end - 20) !== 0x07064b50) return { count, start: zip.readUInt32LE(end + 16) };
  const end64 = Number(zip.readBigUInt64LE(end - 12));
  return { count: Number(zip.readBigUInt64LE(end64 + 32)), start: Number(zip.readBigUInt64LE(end64 + 48)) };
}

function entryAt(zip: Buffer, at: number): { name: string; entry: ZipEntry; next: number } {
  if (zip.readUInt32LE(at) !== 0x02014b50) throw damaged();
  const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
  const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
  let field = nameEnd;
  while (field < extraEnd && zip.readUInt16LE(field) !== 1) field += 4 + zip.readUInt16LE(field + 2);
  let wide = 0;
  const [size, packedSize, header] = [24, 20, 42]
    .map((offset) => zip.readUInt32LE(at + offset))
    .map((value) => (value === IN_ZIP64 ? Number(zip.readBigUInt64LE(field + 4 + 8 * wide++)) : value));
  const unpack = (): Buffer => {
    const start = header! + 30 + zip.readUInt16LE(header! + 26) + zip.readUInt16LE(header! + 28);
    const packed = zip.subarray(start, start + packedSize!);
    // One chunk of the stated size saves a copy, and stops an entry that understates its size at once.
    const options = { maxOutputLength: size! + 1, chunkSize: size! + 64 };
    const bytes = zip.readUInt16LE(at + 10) === 0 ? packed : inflateRawSync(packed, options);
    if (bytes.length !== size || crc32(bytes) !== zip.readUInt32LE(at + 16)) throw damaged();
    return bytes;
  };
  return {
    name: zip.toString('utf8', at + 46, nameEnd),
    entry: { size: size!, unpack: () => orDamaged(unpack) },
    next: extraEnd + zip.readUInt16LE(at + 32),
  };
}

/** The entries by name, in lower case as Office compares them. Each is held to its stated size and its checksum. */
export function readZip(zip: Buffer, budget: Budget): Map<string, ZipEntry> {
  if (zip.toString('hex', 0, 4) === 'd0cf11e0') throw encrypted();
  const { count, start } = orDamaged(() => directoryOf(zip));
  budget.spend('zipEntries', count);
  const entries = new Map<string, ZipEntry>();
  for (let at = start; entries.size < count;) {
    const { name, entry, next } = orDamaged(() => entryAt(zip, at));
    const path = name.replaceAll('\\', '/').toLowerCase();
    // The text of one of two entries with one name would be missed.
    if (entries.has(path)) throw damaged();
    entries.set(path, entry);
    at = next;
  }
  return entries;
}
