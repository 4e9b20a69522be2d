import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Detector from 'encoding-japanese';
import type iconv from 'iconv-lite';
import { SumikeshiError } from '../problems.js';

// Both libraries are slow to load, and plain UTF-8 needs neither.
const load = createRequire(import.meta.url);

/** UTF-16 and ISO-2022-JP can be valid UTF-8 too. One has a NUL in every other byte, and the other shifts into kanji or kana. */
// eslint-disable-next-line no-control-regex
const NOT_PLAIN = /\0[^\0]\0|\x1b(?:\$|\(I)/;
const LABELS = { JIS: 'iso-2022-jp', EUCJP: 'euc-jp', SJIS: 'cp932' } as const;
const UNKNOWN = 'this is not UTF-8, UTF-16, Shift_JIS or EUC-JP text';
const REPLACEMENT = '\ufffd';
/** A byte order mark of UTF-16 starts with this byte or the one above it. */
const BOM_BYTE = 0xfe;
/** Another encoding does not spell this much UTF-8 by chance, so it counts even on a line with other bytes. */
const UTF8_WORD = /[ぁ-ヿ一-鿿]{3}/;
/** On a line that is all valid UTF-8, less will do. Shift_JIS has lines of ASCII words too, and UTF-16 has none. */
const UTF8_LINE = { japanese: /[ぁ-ヿ一-鿿\ufeff]/, any: /^(?![^]*\0)[^]*?(?:[ぁ-ヿ一-鿿\ufeff]|[a-z#] [A-Za-z]{2})/ };

function codec(): typeof iconv {
  return load('iconv-lite') as typeof iconv;
}

export function undecodable(label: string, cause: string): SumikeshiError {
  return SumikeshiError.of('undecodable-text', `${label}: ${cause}. Save it as UTF-8.`);
}

/** The name of the bytes' encoding, or undefined when they are valid in none that we read. */
export function encodingOf(bytes: Buffer): string | undefined {
  const mayBeOther = bytes.includes(0) || bytes.includes('\x1b');
  if (isUtf8(bytes) && !(mayBeOther && NOT_PLAIN.test(bytes.toString('latin1')))) return 'utf-8';
  const found = (load('encoding-japanese') as typeof Detector).detect(bytes, ['UTF16', 'JIS', 'EUCJP', 'SJIS']);
  if (found !== 'UTF16') return LABELS[found as keyof typeof LABELS];
  // iconv-lite finds the byte order, but does not say which it found.
  return codec().decode(bytes, 'utf16') === codec().decode(bytes, 'utf16le') ? 'utf-16le' : 'utf-16be';
}

/**
 * UTF-8 that was cut short, or that has Shift_JIS or UTF-16 appended to it, is often valid in that encoding as a whole,
 * and the library names it so. A name in it would pass every layer as mojibake that anyone can undo.
 */
function refusePartialUtf8(bytes: Buffer, label: string, sign: RegExp): void {
  // The last character is left out, for a file that was cut in the middle of it.
  const lines = bytes.toString().slice(0, -1).split('\n');
  if (!lines.some((line) => (line.includes(REPLACEMENT) ? UTF8_WORD : sign).test(line))) return;
  const line = lines.findIndex((each) => each.includes(REPLACEMENT)) + 1 || lines.length;
  throw undecodable(line > 1 ? `${label}:${line}` : label, 'the text is UTF-8 with damaged bytes, or mixes encodings');
}

/**
 * Text from UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP bytes, without its byte order mark. Anything that is valid in
 * none of them is an error that names `label`.
 */
export function decodeText(bytes: Uint8Array, label: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = encodingOf(buffer);
  if (encoding === 'utf-8') return new TextDecoder().decode(buffer);
  if (encoding === undefined || encoding === LABELS.SJIS) refusePartialUtf8(buffer, label, UTF8_LINE.japanese);
  if (encoding?.startsWith('utf-16') && buffer[0]! < BOM_BYTE) refusePartialUtf8(buffer, label, UTF8_LINE.any);
  if (encoding === undefined) throw undecodable(label, UNKNOWN);
  // Node's own decoder swaps three control bytes of Shift_JIS.
  const text = /^(?:utf|iso)/.test(encoding)
    ? new TextDecoder(encoding).decode(buffer)
    : codec().decode(buffer, encoding);
  if (text.includes('\0')) throw undecodable(label, 'this is binary data or UTF-32');
  if (text.includes(REPLACEMENT)) throw undecodable(label, `${UNKNOWN}, or it is damaged`);
  return text;
}
