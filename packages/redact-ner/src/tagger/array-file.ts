import { crc32 } from 'node:zlib';
import { NAME_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { readDataFile } from '../data-file.js';

// A file is a CRC-32 of the rest, and then each array as its byte length and its bytes, padded to a whole word.
const WORD = 4;

interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
}

/** Gives the arrays of a file one by one, in the order in which they were packed. */
export type ArrayReader = <T>(type: ArrayType<T>) => T;

function padded(length: number): number {
  return Math.ceil(length / WORD) * WORD;
}

export function packArrays(arrays: readonly ArrayBufferView[]): Buffer {
  const bytes = Buffer.alloc(arrays.reduce((size, array) => size + WORD + padded(array.byteLength), WORD));
  let at = WORD;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    bytes.writeUInt32LE(byteLength, at);
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at + WORD);
    at += WORD + padded(byteLength);
  }
  bytes.writeUInt32LE(crc32(bytes.subarray(WORD)));
  return bytes;
}

function damaged(name: string): SumikeshiError {
  return SumikeshiError.of('model-damaged', NAME_FAULTS.modelDamaged(name));
}

export function unpackArrays(bytes: Buffer, name: string): ArrayReader {
  if (bytes.length <= WORD || bytes.readUInt32LE() !== crc32(bytes.subarray(WORD))) throw damaged(name);
  let at = WORD;
  return (type) => {
    const byteLength = bytes.readUInt32LE(at);
    const array = new type(bytes.buffer, bytes.byteOffset + at + WORD, byteLength / type.BYTES_PER_ELEMENT);
    at += WORD + padded(byteLength);
    return array;
  };
}

/** Reads a file of data/. A damaged model would hide too little without a sign, so it is refused. */
export function readArrays(name: string): ArrayReader {
  let bytes: Buffer;
  try {
    bytes = readDataFile(name);
  } catch {
    throw damaged(name);
  }
  return unpackArrays(bytes, name);
}
