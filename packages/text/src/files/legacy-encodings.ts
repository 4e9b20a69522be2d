import { createRequire } from 'node:module';
import type iconv from 'iconv-lite';
import { KANJI_VARIANTS } from '../folding/kanji-variants.js';

type Encoding = 'cp932' | 'euc-jp';

/** One way to read the bytes, and how surprising it would be as Japanese. */
interface Reading {
  readonly text: string;
  readonly bits: number;
  readonly isPlausible: boolean;
}

/** Roughly the information in one character of each kind. */
const BITS = { halfWidth: 6, kana: 7, halfWidthInEuc: 10, common: 12, nameVariant: 14, rare: 18, misplaced: 22 };
/** One reading must be about a thousand times likelier than the other. */
const DECIDING_BITS = 10;
const MOST_SHARE = { rare: 0.5, misplaced: 0.2 };
const SAMPLE_CHARACTERS = 4096;
/** Chinese and Korean encodings are valid EUC-JP, and differ from it only in having no kana. */
const MOST_KANJI_WITHOUT_KANA = 40;
/** In Shift_JIS, lead bytes up to here are symbols and the first, common level of kanji. */
const LAST_COMMON_LEAD = 0x98;

const NON_ASCII_RUN = /[^\0-\x7f]+/g;
const KANA = /[\u3000-\u30ff]/;
const HALF_WIDTH = /[｡-ﾟ]/;
/** A half-width character where spelling allows it, given the one before. */
const WELL_PLACED = /(?:[ｱ-ﾜ･]|[ｳｶ-ﾄﾊ-ﾎ]ﾞ|[ﾊ-ﾎ]ﾟ|[ｷｼﾁﾃﾆﾋﾌﾐﾘﾞﾟ][ｬｭｮ]|[ｲｳｸｼﾁﾂﾃﾄﾌﾞ][ｧ-ｫ]|[ｧ-ｮｰ-ﾟ][ｯｰﾝ])$/;

function isRare(character: string, codec: typeof iconv): boolean {
  if (character === '' || HALF_WIDTH.test(character) || KANJI_VARIANTS.has(character)) return false;
  const bytes = codec.encode(character, 'cp932');
  return bytes.length !== 2 || bytes[0]! > LAST_COMMON_LEAD;
}

function bitsOf(run: string, at: number, encoding: Encoding, codec: typeof iconv): number {
  const character = run[at]!;
  if (HALF_WIDTH.test(character)) {
    const before = run.charAt(at - 1);
    if (!WELL_PLACED.test(before + character) || isRare(before, codec)) return BITS.misplaced;
    return encoding === 'cp932' ? BITS.halfWidth : BITS.halfWidthInEuc;
  }
  if (KANA.test(character)) return BITS.kana;
  if (KANJI_VARIANTS.has(character)) return BITS.nameVariant;
  return isRare(character, codec) ? BITS.rare : BITS.common;
}

/** Read as Shift_JIS, an accent or a curly quote in Western text gives a character or two in the middle of a word. */
function isWestern(run: string, neighbours: string, codec: typeof iconv): boolean {
  if (run.length > 2 || !/[A-Za-z]/.test(neighbours) || KANA.test(run)) return false;
  const western = codec.decode(codec.encode(run, 'cp932'), 'windows-1252');
  return /^(?:[\u00a0-\u00ff]|[‘’“”–—•…][ -~])/.test(western);
}

function read(bytes: Buffer, encoding: Encoding, codec: typeof iconv): Reading | undefined {
  const text = codec.decode(bytes, encoding);
  if (text.includes('\ufffd') || text.includes('\0')) return undefined;
  const costs: number[] = [];
  for (const { 0: whole, index } of text.matchAll(NON_ASCII_RUN)) {
    const run = whole.slice(0, SAMPLE_CHARACTERS - costs.length);
    if (run === '') break;
    const neighbours = text.charAt(index - 1) + text.charAt(index + whole.length);
    const western = encoding === 'cp932' && isWestern(run, neighbours, codec);
    for (let at = 0; at < run.length; at++) costs.push(western ? BITS.misplaced : bitsOf(run, at, encoding, codec));
  }
  const shareOf = (least: number): number => costs.filter((bits) => bits >= least).length / costs.length;
  const ordinary = shareOf(BITS.rare) <= MOST_SHARE.rare && shareOf(BITS.misplaced) <= MOST_SHARE.misplaced;
  const foreign = encoding === 'euc-jp' && costs.length > MOST_KANJI_WITHOUT_KANA && !/[ぁ-ヺｦ-ﾝ]/.test(text);
  return { text, bits: costs.reduce((sum, bits) => sum + bits, 0), isPlausible: ordinary && !foreign };
}

/** The bytes as Shift_JIS or EUC-JP, or why neither reading can be trusted. */
export function decodeLegacy(bytes: Buffer): { text: string } | { cause: string } {
  // Node's own Shift_JIS decoder swaps three control bytes. This one is slow to load, and seldom needed.
  const codec = createRequire(import.meta.url)('iconv-lite') as typeof iconv;
  const [best, second] = [read(bytes, 'cp932', codec), read(bytes, 'euc-jp', codec)]
    .filter((reading) => reading !== undefined)
    .sort((a, b) => a.bits - b.bits);
  if (best?.isPlausible !== true) return { cause: 'this is not UTF-8, UTF-16, Shift_JIS or EUC-JP text' };
  if (second !== undefined && second.bits - best.bits < DECIDING_BITS) {
    return { cause: 'this could be either Shift_JIS or EUC-JP' };
  }
  return { text: best.text };
}
