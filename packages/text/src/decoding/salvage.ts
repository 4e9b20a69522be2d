import { isUtf8 } from 'node:buffer';
import { readAs } from './codec.js';
import { tryDecoding } from './decode.js';

export type Salvaged =
  | { readonly kind: 'binary' | 'utf-32' | 'too-large' }
  /** `damaged` is what `decodeText` refuses. Otherwise what it gives comes first. */
  | { readonly kind: 'text' | 'damaged'; readonly texts: readonly string[] };

/** As much as git looks at to tell whether a file is binary. */
const SAMPLE_BYTES = 8000;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const UTF32_MARK = /^(?:\xff\xfe\0\0|\0\0\xfe\xff)/;
/** A NUL that is a whole unit of UTF-16, and so is no half of a letter. */
const WIDE_NUL = /^(?:[^]{2})*?\0\0/;
// eslint-disable-next-line no-control-regex
const CONTROL = /[\x01-\x08\x0e-\x1a\x1c-\x1f]/g;
/** Compressed data has about one control character in ten bytes. */
const MOST_CONTROLS = 0.03;
const BYTEWISE = ['utf-8', 'cp932', 'euc-jp', 'cp1252', 'cp949'];
/** No other encoding spells this by chance. */
const KANA = /[ぁ-ヶ]{2}/;

function inEveryEncoding(bytes: Buffer): string[] {
  // What PowerShell appends to a file is UTF-16, and starts wherever the file ended.
  const wide = bytes.includes(0) ? [bytes, bytes.subarray(1)].map((part) => readAs(part, 'utf-16le')) : [];
  return [...BYTEWISE.map((encoding) => readAs(bytes, encoding)), ...wide];
}

/**
 * Every text that some bytes may hold, for a search that must miss nothing in them. When they are only the start of
 * something of a larger `size`, it tells only whether that is text.
 */
export function salvageText(stored: Uint8Array, size = stored.length): Salvaged {
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES);
  if (UTF32_MARK.test(sample)) return { kind: 'utf-32' };
  const isMarked = UTF16_MARK.test(sample);
  const mayBeData = !isMarked && sample.includes('\0');
  if (size > bytes.length) return { kind: mayBeData ? 'binary' : 'too-large' };
  // Source code may hold a NUL or two, and git would call it binary.
  if (mayBeData && WIDE_NUL.test(sample) && !isUtf8(bytes)) return { kind: 'binary' };
  const text = tryDecoding(bytes) ?? (isUtf8(bytes) ? bytes.toString() : undefined);
  if (text !== undefined) {
    const isSure = isMarked || isUtf8(bytes) || KANA.test(text);
    return { kind: 'text', texts: isSure ? [text] : [text, ...inEveryEncoding(bytes)] };
  }
  const isData = bytes.includes(0) && !isMarked && (sample.match(CONTROL)?.length ?? 0) > sample.length * MOST_CONTROLS;
  return isData ? { kind: 'binary' } : { kind: 'damaged', texts: inEveryEncoding(bytes) };
}
