import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type iconv from 'iconv-lite';
import { SumikeshiError } from './problems.js';

type Utf16 = 'utf-16le' | 'utf-16be';

const SAMPLE_BYTES = 1 << 16;
const KANA = /[ぁ-ゖァ-ヺ]/g;
const HALF_WIDTH_KANA = /[｡-ﾟ]/g;
const NON_ASCII = /[^\0-\x7f]/g;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function undecodable(label: string, cause: string): SumikeshiError {
  return new SumikeshiError('undecodable-text', `${label}: ${cause}. Save it as UTF-8.`);
}

/** By its byte order mark, or else by NUL bytes that read as ordinary text in one byte order. */
export function detectUtf16(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (sample.length < 4 || !sample.includes(0)) return undefined;
  const [little, big] = (['utf-16le', 'utf-16be'] as const).map((encoding) => {
    const text = new TextDecoder(encoding).decode(sample);
    return count(text, /[\t\n\r -~\u3001-\u30ff]/g) / text.length;
  }) as [number, number];
  // A few stray NULs in UTF-8 are not UTF-16, which is valid UTF-8 only when it is nearly all ASCII and kana.
  if (Math.max(little, big) < (isUtf8(bytes) ? 0.6 : 0.1)) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string, label: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw undecodable(label, `the text is damaged ${encoding.toUpperCase()}`);
  }
}

/** Whether an escape sequence shifts into JIS kanji. Such text is all ASCII bytes, and so is valid UTF-8 too. */
function isIso2022(bytes: Buffer): boolean {
  return bytes.includes('\x1b$B') || bytes.includes('\x1b$@');
}

/** From 0 to 1: how much of the non-ASCII text is what Japanese is mostly made of. */
function plausibility(text: string, codec: typeof iconv): number {
  const sample = text.slice(Math.max(0, text.search(NON_ASCII))).slice(0, SAMPLE_BYTES);
  let score = 0;
  let total = 0;
  for (const run of sample.match(/[^\0-\x7f]+/g) ?? []) {
    total += run.length;
    // Western text read as Shift_JIS gives lone kanji, each of which swallows the letter after an accent or a quote.
    if (run.length === 1 && !/[\u3000-\u30ff]/.test(run) && codec.encode(run, 'cp932').at(-1)! < 0x80) continue;
    const halfWidth = count(run, HALF_WIDTH_KANA);
    const wide = codec.encode(run.replace(HALF_WIDTH_KANA, ''), 'cp932');
    if (run.length > 1) score += halfWidth * 0.6;
    // Lead bytes up to 0x98 are punctuation, kana and the first, common level of JIS kanji.
    for (let at = 0; at < wide.length; at += 2) score += wide[at]! >= 0x81 && wide[at]! <= 0x98 ? 1 : 0.2;
  }
  return score / total;
}

function decodeLegacy(bytes: Buffer, label: string): string {
  // Node's own Shift_JIS decoder swaps three control bytes. This one is slow to load, and seldom needed.
  const codec = createRequire(import.meta.url)('iconv-lite') as typeof iconv;
  const [best, second] = ['cp932', 'euc-jp']
    .map((encoding) => codec.decode(bytes, encoding))
    .filter((text) => !text.includes('\ufffd') && !text.includes('\0'))
    .map((text) => ({ text, score: plausibility(text, codec) }))
    .filter(({ score }) => score >= 0.5)
    .sort((a, b) => b.score - a.score);
  if (best === undefined) throw undecodable(label, 'this is not UTF-8, UTF-16, Shift_JIS or EUC-JP text');
  if (second !== undefined && count(best.text.slice(0, SAMPLE_BYTES * 16), KANA) === 0) {
    throw undecodable(label, 'this could be either Shift_JIS or EUC-JP');
  }
  return best.text;
}

/** Broken UTF-8 can be valid Shift_JIS, and a name would then pass as mojibake that anyone can undo. */
function refuseDamagedUtf8(bytes: Buffer, label: string): void {
  const text = bytes.toString('utf8');
  const readable = text.length - text.replace(/[\u3000-\u30ff\u4e00-\u9fff]{2,}/g, '').length;
  const damaged = text.length - text.replaceAll('\ufffd', '').length;
  if (readable * 2 < damaged && !text.startsWith('\ufeff')) return;
  const line = count(text.slice(0, text.indexOf('\ufffd')), /\n/g) + 1;
  throw undecodable(line > 1 ? `${label}:${line}` : label, 'the text is UTF-8 with damaged bytes, or mixes encodings');
}

/**
 * Text from UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP bytes, without its byte order mark. Anything else is an
 * error that names `label`, never a guess: a name read wrongly is a name that no detector sees.
 */
export function decodeText(bytes: Uint8Array, label: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (['fffe0000', '0000feff'].includes(buffer.toString('hex', 0, 4))) throw undecodable(label, 'this is UTF-32');
  const utf16 = detectUtf16(buffer);
  if (utf16 !== undefined) return decodeStrictly(buffer, utf16, label);
  if (isUtf8(buffer)) return decodeStrictly(buffer, isIso2022(buffer) ? 'iso-2022-jp' : 'utf-8', label);
  refuseDamagedUtf8(buffer, label);
  return decodeLegacy(buffer, label);
}
