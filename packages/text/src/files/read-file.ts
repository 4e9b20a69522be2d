import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { decodeText } from './decode.js';
import { describeSystemError, SumikeshiError } from '../problems.js';

export interface ReadOptions {
  /** What errors call the file, when its path would give a name away. The path itself goes in their `detail`. */
  readonly label?: string;
  /** 64 MiB by default. */
  readonly maxBytes?: number;
}

const MIB = 1024 * 1024;
/** Small enough to come from Node's pool of buffers, since most files need it only to see their end. */
const LEAST_CHUNK_BYTES = 4000;

/** Reads to the end rather than by size, so that a pipe works too. Undefined when there is too much. */
function readUpTo(path: string, maxBytes: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, LEAST_CHUNK_BYTES));
      const read = readSync(file, chunk);
      if (read === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, read));
      total += read;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

/** A file's text in any encoding that `decodeText` knows. A missing file is an error with the code `file-not-found`. */
export function readTextFile(path: string, { label = path, maxBytes = 64 * MIB }: ReadOptions = {}): string {
  const detail = label === path ? undefined : path;
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(path, maxBytes);
  } catch (error) {
    const missing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (missing) throw new SumikeshiError('file-not-found', `${label}: file not found`, detail);
    throw new SumikeshiError('file-unreadable', `${label}: cannot be read (${describeSystemError(error)})`, detail);
  }
  if (bytes === undefined) {
    throw new SumikeshiError('file-too-large', `${label}: larger than the limit of ${maxBytes / MIB} MiB`, detail);
  }
  try {
    return decodeText(bytes, label);
  } catch (error) {
    throw error instanceof SumikeshiError ? new SumikeshiError(error.code, error.message, detail) : error;
  }
}
