// A skeleton is folded text without its case, accents, separators and sizes of kana:
// what two spellings of a name have in common.
import { LARGE_KANA } from './kana.js';
import { IGNORED, UNIT_COUNT, UNSETTLED, type UnitMap } from './units.js';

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

const units = new Int32Array(UNIT_COUNT).fill(UNSETTLED);

function reduce(character: string): number {
  if (character === '\0' || SEPARATOR.test(character) || LOOSE_MARK.test(character)) return IGNORED;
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
  if (unit === PLUS) return /^[^\s+]\+[^\s+]$/.test(text.slice(at - 1, at + 2)) ? IGNORED : unit;
  // Markdown and regular expressions escape a separator: norai\_corp, norai\.example.
  if (unit === BACKSLASH) return /[-_.* ]/.test(text.charAt(at + 1)) ? IGNORED : unit;
  const known = units[unit]!;
  return known === UNSETTLED ? (units[unit] = reduce(text[at]!)) : known;
}

/** Reads a folded text as its skeleton. */
export function asSkeleton(folded: string): UnitMap {
  return { table: units, settle: (at) => skeletonUnit(folded, at) };
}

/** Where the stretch of a folded text starts that ends at `end` and has a skeleton of `length` units. */
export function startOfSkeleton(folded: string, end: number, length: number): number {
  let start = end;
  for (let left = length; left > 0;) if (skeletonUnit(folded, --start) !== IGNORED) left--;
  return start;
}

export function skeletonOf(folded: string): string {
  let skeleton = '';
  for (let at = 0; at < folded.length; at++) {
    const unit = skeletonUnit(folded, at);
    if (unit !== IGNORED) skeleton += String.fromCharCode(unit);
  }
  return skeleton;
}
