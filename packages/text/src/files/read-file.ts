import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { FILE_FAULTS, type Wording } from '@sumikeshi/messages';
import { decodeText } from '../decoding/decode.js';
import { SumikeshiError, wordsOf } from '../problems.js';
import { refuseSpecialFile } from './special-file.js';

export interface ReadOptions {
  /** What errors call the file, when its path would give a name away. The path itself goes in their `detail`. */
  readonly label?: Wording;
  /** 64 MiB by default. */
  readonly maxBytes?: number;
  /** Refuses a pipe or a device, which could block for ever. For a file that was found, not one that the user named. */
  readonly ordinaryOnly?: boolean;
}

const MIB = 1024 * 1024;
/** Small enough to come from Node's pool of buffers, since most files need it only to see their end. */
const LEAST_CHUNK_BYTES = 4000;

/** Reads to the end rather than by size, so that a pipe works too. Undefined when there is too much. */
function readUpTo(path: string, maxBytes: number, ordinaryOnly: boolean): Buffer | undefined {
  // Even opening a pipe waits for its writer.
  const file = openSync(path, constants.O_RDONLY | (ordinaryOnly ? constants.O_NONBLOCK : 0));
  try {
    const stats = fstatSync(file);
    if (ordinaryOnly) refuseSpecialFile(stats);
    const { size } = stats;
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, LEAST_CHUNK_BYTES));
      const count = readSync(file, chunk);
      if (count === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

function read<T>(path: string, options: ReadOptions, decode: (bytes: Buffer, label: Wording) => T): T {
  const { label = path, maxBytes = 64 * MIB, ordinaryOnly = false } = options;
  const detail = label === path ? undefined : path;
  try {
    const bytes = readUpTo(path, maxBytes, ordinaryOnly);
    if (bytes !== undefined) return decode(bytes, label);
  } catch (error) {
    if (error instanceof SumikeshiError) throw SumikeshiError.of('undecodable-text', wordsOf(error).message, detail);
    const missing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (missing) throw SumikeshiError.of('file-not-found', FILE_FAULTS.notFound(label), detail);
    throw SumikeshiError.from(error, 'file-unreadable', FILE_FAULTS.unreadable(label), detail);
  }
  throw SumikeshiError.of('file-too-large', FILE_FAULTS.tooLarge(label, maxBytes / MIB), detail);
}

/** A file's text in any encoding that `decodeText` knows. A missing file is an error with the code `file-not-found`. */
export function readTextFile(path: string, options: ReadOptions = {}): string {
  return read(path, options, decodeText);
}

export interface ReadText {
  readonly bytes: Uint8Array;
  readonly text: string;
}

/** `readTextFile`, which gives back an `earlier` reading if the file is the same, since comparing is far quicker than decoding. */
export function rereadTextFile(path: string, earlier: ReadText | undefined, options: ReadOptions = {}): ReadText {
  return read(path, options, (bytes, label) =>
    earlier !== undefined && bytes.equals(earlier.bytes) ? earlier : { bytes, text: decodeText(bytes, label) },
  );
}

/** A file's bytes, with the limit and the errors of `readTextFile`. */
export function readFileBytes(path: string, options: ReadOptions = {}): Uint8Array {
  return read(path, options, (bytes) => bytes);
}

/** The text of an ordinary file, or undefined if there is none that `readTextFile` can read. */
export function tryReadingText(path: string, maxBytes?: number): string | undefined {
  try {
    // Most paths that are tried lead to no file, and an error is slow to make.
    return statSync(path, { throwIfNoEntry: false })?.isFile()
      ? readTextFile(path, { maxBytes, ordinaryOnly: true })
      : undefined;
  } catch {
    return undefined;
  }
}
