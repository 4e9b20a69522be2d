import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Detector from 'encoding-japanese';
import type iconv from 'iconv-lite';

// Both libraries are slow to load, and plain UTF-8 needs neither.
const load = createRequire(import.meta.url);

/** UTF-16 and ISO-2022-JP can be valid UTF-8 too. One has a NUL in every other byte, and the other shifts into kanji or kana. */
// eslint-disable-next-line no-control-regex
const NOT_PLAIN = /\0[^\0]\0|\x1b(?:\$|\(I)/;
const LABELS = { JIS: 'iso-2022-jp', EUCJP: 'euc-jp', SJIS: 'cp932' } as const;

export const REPLACEMENT = '\ufffd';

/** The bytes as one encoding has them, with U+FFFD for those that it lacks, and without a byte order mark. */
export function readAs(bytes: Buffer, encoding: string): string {
  // Node's own decoder swaps three control bytes of Shift_JIS, and lacks part of Windows-1252.
  if (/^(?:utf|iso)-/.test(encoding)) return new TextDecoder(encoding).decode(bytes);
  return (load('iconv-lite') as typeof iconv).decode(bytes, encoding);
}

/** The first encoding that we read and the bytes are valid in, if there is one. */
export function encodingOf(bytes: Buffer): string | undefined {
  const mayBeOther = bytes.includes(0) || bytes.includes('\x1b');
  if (isUtf8(bytes) && !(mayBeOther && NOT_PLAIN.test(bytes.toString('latin1')))) return 'utf-8';
  const found = (load('encoding-japanese') as typeof Detector).detect(bytes, ['UTF16', 'JIS', 'EUCJP', 'SJIS']);
  if (found !== 'UTF16') return LABELS[found as keyof typeof LABELS];
  // iconv-lite finds the byte order, but does not say which it found.
  return readAs(bytes, 'utf16') === readAs(bytes, 'utf16le') ? 'utf-16le' : 'utf-16be';
}
