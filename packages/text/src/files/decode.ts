import { isUtf8 } from 'node:buffer';
import { decodeLegacy } from './legacy-encodings.js';
import { SumikeshiError } from '../problems.js';
import { detectUtf16 } from './utf16.js';

const UTF32_MARKS = ['fffe0000', '0000feff'];
/** These shift into JIS kanji or kana. Such text is all ASCII bytes, and so is valid UTF-8 too. */
const ISO_2022_SHIFTS = ['\x1b$B', '\x1b$@', '\x1b(I'];
const REPLACEMENT = '\ufffd';
const JAPANESE_WORDS = /[\u3000-\u30ff\u4e00-\u9fff]{2,}/g;
/** What another encoding does not spell in UTF-8 by chance. */
const TELLING_LETTER = /[a-z][À-ÿ]|[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff9f]/;
const BINARY = { sampleBytes: 4096, fewestBytes: 16, shareOfNuls: 0.3 };

export function undecodable(label: string, cause: string): SumikeshiError {
  return new SumikeshiError('undecodable-text', `${label}: ${cause}. Save it as UTF-8.`);
}

function decodeStrictly(bytes: Uint8Array, encoding: string, label: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw undecodable(label, `the text is damaged ${encoding.toUpperCase()}`);
  }
}

/** A few NULs can stray into a log. Many of them are data, or UTF-32 with no byte order mark. */
function isBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, BINARY.sampleBytes);
  if (sample.length < BINARY.fewestBytes || !sample.includes(0)) return false;
  return sample.filter((byte) => byte === 0).length >= sample.length * BINARY.shareOfNuls;
}

/** Broken UTF-8 can be valid Shift_JIS, and a name would then pass as mojibake that anyone can undo. */
function refuseDamagedUtf8(bytes: Buffer, label: string): void {
  const text = bytes.toString('utf8');
  const readable = text.length - text.replace(JAPANESE_WORDS, '').length;
  const damaged = text.length - text.replaceAll(REPLACEMENT, '').length;
  // The last character is left out, for a file that was cut in the middle of it.
  const lines = text.slice(0, -1).split('\n');
  const hasUtf8Line = lines.some((line) => !line.includes(REPLACEMENT) && TELLING_LETTER.test(line));
  if (readable * 2 < damaged && !hasUtf8Line && !text.startsWith('\ufeff')) return;
  const line = text.slice(0, text.indexOf(REPLACEMENT)).split('\n').length;
  throw undecodable(line > 1 ? `${label}:${line}` : label, 'the text is UTF-8 with damaged bytes, or mixes encodings');
}

/**
 * Text from UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP bytes, without its byte order mark. Anything else is an
 * error that names `label`, never a guess: a name read wrongly is a name that no detector sees.
 */
export function decodeText(bytes: Uint8Array, label: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (UTF32_MARKS.includes(buffer.toString('hex', 0, 4))) throw undecodable(label, 'this is UTF-32');
  const utf16 = detectUtf16(buffer);
  if (utf16 !== undefined) return decodeStrictly(buffer, utf16, label);
  if (isBinary(buffer)) throw undecodable(label, 'this is binary data, not text');
  if (isUtf8(buffer)) {
    const shifts = ISO_2022_SHIFTS.some((shift) => buffer.includes(shift));
    return decodeStrictly(buffer, shifts ? 'iso-2022-jp' : 'utf-8', label);
  }
  refuseDamagedUtf8(buffer, label);
  const legacy = decodeLegacy(buffer);
  if ('cause' in legacy) throw undecodable(label, legacy.cause);
  return legacy.text;
}
