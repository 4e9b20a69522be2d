import { isUtf8 } from 'node:buffer';
import { decodeText, SumikeshiError } from '@sumikeshi/text';

export const MOST_MEBIBYTES = 64;
export const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
/** As much as git looks at to tell whether a file is binary. */
export const SAMPLE_BYTES = 8000;

/** A file's bytes. Of one that is over the limit, only the start. */
export interface Stored {
  readonly bytes: Uint8Array;
  readonly size: number;
}

export type Content =
  | { readonly kind: 'binary' | 'too-large' | 'undecodable' }
  /** Text that is valid in no one encoding has a reading in each. */
  | { readonly kind: 'text' | 'damaged'; readonly readings: readonly string[] };

const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const UTF32_MARK = /^(?:\xff\xfe\0\0|\0\0\xfe\xff)/;
/** A NUL that is a whole unit of UTF-16, and so is no half of a letter. */
const WIDE_NUL = /^(?:[^]{2})*?\0\0/;
// eslint-disable-next-line no-control-regex
const CONTROL = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/g;
/** Compressed data has about one control character in ten bytes. */
const MOST_CONTROLS = 0.03;
const BYTEWISE = ['utf-8', 'shift_jis', 'euc-jp', 'windows-1252'];

function decoded(bytes: Buffer): string | undefined {
  try {
    return decodeText(bytes, '');
  } catch (error) {
    if (error instanceof SumikeshiError) return undefined;
    throw error;
  }
}

/** A file's name, which may be in Shift_JIS if it came out of an archive. */
export function decodePath(path: Uint8Array): string {
  const bytes = Buffer.from(path);
  return isUtf8(bytes) ? bytes.toString() : (decoded(bytes) ?? bytes.toString());
}

function everyReading(bytes: Buffer): string[] {
  const read = (encoding: string, from = 0): string => new TextDecoder(encoding).decode(bytes.subarray(from));
  // What PowerShell appends to a file is UTF-16, and starts wherever the file ended.
  const wide = bytes.includes(0) ? [read('utf-16le'), read('utf-16le', 1)] : [];
  return [...BYTEWISE.map((encoding) => read(encoding)), ...wide];
}

export function contentOf({ bytes: stored, size }: Stored): Content {
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES);
  if (UTF32_MARK.test(sample)) return { kind: 'undecodable' };
  const isMarked = UTF16_MARK.test(sample);
  const hasNul = sample.includes('\0');
  if (size > MOST_BYTES) return { kind: hasNul && !isMarked ? 'binary' : 'too-large' };
  // Source code may hold a NUL or two, and git would call it binary.
  if (hasNul && !isMarked && WIDE_NUL.test(sample) && !isUtf8(bytes)) return { kind: 'binary' };
  const text = decoded(bytes);
  if (text !== undefined) return { kind: 'text', readings: [text] };
  if (isUtf8(bytes)) return { kind: 'text', readings: [bytes.toString()] };
  const isData = bytes.includes(0) && !isMarked && (sample.match(CONTROL)?.length ?? 0) > sample.length * MOST_CONTROLS;
  return isData ? { kind: 'binary' } : { kind: 'damaged', readings: everyReading(bytes) };
}
