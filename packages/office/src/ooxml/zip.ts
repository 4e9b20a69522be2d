import { crc32, inflateRawSync } from 'node:zlib';
import type { PackedFile } from '../collector.js';
import { damaged, encrypted } from '../failures.js';
import type { Budget } from '../limits.js';

const IN_ZIP64 = 0xffffffff;
const NEEDS_PASSWORD = 1;

export interface ZipEntry extends PackedFile {
  readonly name: Buffer;
}

export interface Zip {
  readonly entries: readonly ZipEntry[];
  /** The archive's own and its entries', where they have one. */
  readonly comments: readonly Buffer[];
}

/** Reading past the end of the bytes and zlib's complaints both mean a broken zip. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

function directoryOf(zip: Buffer): { count: number; start: number; comment: Buffer } {
  const end = zip.lastIndexOf('PK\x05\x06');
  const count = zip.readUInt16LE(end < 0 ? zip.length : end + 10);
  const comment = zip.subarray(end + 22, end + 22 + zip.readUInt16LE(end + 20));
  if (zip.readUInt32LE(end - 20) !== 0x07064b50) return { count, start: zip.readUInt32LE(end + 16), comment };
  const end64 = Number(zip.readBigUInt64LE(end - 12));
  return { count: Number(zip.readBigUInt64LE(end64 + 32)), start: Number(zip.readBigUInt64LE(end64 + 48)), comment };
}

function entryAt(zip: Buffer, at: number): { entry: ZipEntry; comment: Buffer; next: number } {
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
  const unlock = (): Buffer => {
    if (zip.readUInt16LE(at + 8) & NEEDS_PASSWORD) throw encrypted();
    return orDamaged(unpack);
  };
  const next = extraEnd + zip.readUInt16LE(at + 32);
  const entry = { name: zip.subarray(at + 46, nameEnd), size: size!, unpack: unlock };
  return { entry, comment: zip.subarray(extraEnd, next), next };
}

/** The container of old Office files, OLE objects and macros, and of any Office file that has a password. */
export function isCompoundFile(bytes: Buffer): boolean {
  return bytes[0] === 0xd0 && bytes.toString('hex', 0, 4) === 'd0cf11e0';
}

/** Each entry is held to its stated size and its checksum. */
export function readZip(zip: Buffer, budget: Budget): Zip {
  if (isCompoundFile(zip)) throw encrypted();
  const { count, start, comment } = orDamaged(() => directoryOf(zip));
  budget.spend('zipEntries', count);
  let at = start;
  const all = Array.from({ length: count }, () => {
    const { next, ...read } = orDamaged(() => entryAt(zip, at));
    at = next;
    return read;
  });
  const comments = [comment, ...all.map((each) => each.comment)].filter(({ length }) => length > 0);
  return { entries: all.map(({ entry }) => entry), comments };
}
