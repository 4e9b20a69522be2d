// A skeleton is folded text without its case, accents, separators and sizes of kana:
// what two spellings of a name have in common.
import { LARGE_KANA } from './kana.js';

const IGNORED = 0;

const SEPARATOR = /[\s\x85\-_.・*\u00b7\u2010-\u2015\u2212]/;
/** Accents that found no letter to join, and the strokes of struck-out text. */
const LOOSE_MARK = /[\u0300-\u036f]/;
const LATIN_LETTER = /\p{Script=Latin}/u;
/** Different characters that people swap freely in names. They stay apart in `fold`, where they would spoil words. */
const ALIKE: Readonly<Record<string, string>> = {
  ...LARGE_KANA,
  斉: '斎',
  ヶ: 'ケ',
  ヵ: 'カ',
  '’': "'",
  ς: 'σ',
  ı: 'i',
};
const PLUS = 0x2b;
const BACKSLASH = 0x5c;
const NOT_YET_KNOWN = -1;

const units = new Int32Array(0x10000).fill(NOT_YET_KNOWN);

function reduce(character: string): number {
  if (SEPARATOR.test(character) || LOOSE_MARK.test(character)) return IGNORED;
  const lower = character.toLowerCase();
  return (ALIKE[lower] ?? (LATIN_LETTER.test(lower) ? lower.normalize('NFD') : lower)).charCodeAt(0);
}

export function isLatinLetter(character: string | undefined): boolean {
  return character !== undefined && LATIN_LETTER.test(character);
}

/** What the unit at an offset of a folded text adds to the skeleton, or `IGNORED`. */
function skeletonUnit(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  // A query string writes a space as a plus.
  if (unit === PLUS && /^[^\s+]\+[^\s+]$/.test(text.slice(at - 1, at + 2))) return IGNORED;
  // Markdown and regular expressions escape a separator: norai\_corp, norai\.example.
  if (unit === BACKSLASH && /[-_.* ]/.test(text.charAt(at + 1))) return IGNORED;
  const known = units[unit]!;
  return known === NOT_YET_KNOWN ? (units[unit] = reduce(text[at]!)) : known;
}

/** A folded text's skeleton, and the offset in the text of each of its units. */
export function readSkeleton(folded: string): { units: Uint16Array; offsets: Int32Array } {
  const kept = new Uint16Array(folded.length);
  const offsets = new Int32Array(folded.length);
  let length = 0;
  for (let at = 0; at < folded.length; at++) {
    const unit = skeletonUnit(folded, at);
    if (unit === IGNORED) continue;
    kept[length] = unit;
    offsets[length++] = at;
  }
  return { units: kept.subarray(0, length), offsets };
}

export function skeletonOf(folded: string): string {
  let skeleton = '';
  for (let at = 0; at < folded.length; at++) {
    const unit = skeletonUnit(folded, at);
    if (unit !== IGNORED) skeleton += String.fromCharCode(unit);
  }
  return skeleton;
}
