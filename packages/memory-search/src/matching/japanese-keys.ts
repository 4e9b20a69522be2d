// Japanese has no spaces, so it is indexed by pairs of letters, and a word is then looked for in the notes that have
// all its pairs. So is every other script without capitals.
import { HIRAGANA_TO_KATAKANA, LINKING_KANA, usualSpelling } from './kana.js';

const LETTER = /[\p{Lo}\p{Lm}〇]/u;
const [LONG_VOWEL, MIDDLE_DOT, STEM] = [0x30fc, 0x30fb, 0x2d];
const NONE = 0;
const Seen = { Never: 0, Letter: 1, Other: 2 } as const;
const seen = new Uint8Array(0x10000);

function isLetter(point: number): boolean {
  if (point > 0xffff) return LETTER.test(String.fromCodePoint(point));
  if (seen[point] === Seen.Never) seen[point] = LETTER.test(String.fromCharCode(point)) ? Seen.Letter : Seen.Other;
  return seen[point] === Seen.Letter;
}

const isHiragana = (point: number): boolean => point >= 0x3041 && point <= 0x3096;
/** Kanji, and the letters of scripts other than kana. */
const isKanji = (point: number): boolean => (point < 0x3041 || point > 0x30ff) && isLetter(point);
const pointAt = (text: string, at: number): number => (at < text.length ? text.codePointAt(at)! : NONE);

/** The key of a single kanji that has kana after it and no kanji before, as the stem of a verb has. */
export const stemKey = (kanji: string): string => kanji + String.fromCharCode(STEM);

export const keyOfLetters = (first: number, second: number): string =>
  second === NONE ? String.fromCodePoint(first) : String.fromCodePoint(first, second);

/**
 * Gives each kanji and each pair of letters, with no regard to the kind of kana, long vowels or okurigana. A key comes
 * as its two code points, of which the second may be 0.
 */
export function visitJapaneseKeys(written: string, visit: (first: number, second: number) => void): void {
  const text = usualSpelling(written);
  // The letter before in the same run, as it is written and as it is filed.
  let before = NONE;
  let last = NONE;
  for (let at = 0; at < text.length;) {
    const point = text.codePointAt(at)!;
    at += point > 0xffff ? 2 : 1;
    if (!isLetter(point) && (point !== MIDDLE_DOT || before === NONE)) {
      before = last = NONE;
      continue;
    }
    const letter = isHiragana(point) ? point + HIRAGANA_TO_KATAKANA : point;
    if (last !== NONE) visit(last, letter);
    if (letter !== LONG_VOWEL) last = letter;
    if (isKanji(letter)) {
      visit(letter, NONE);
      if (isHiragana(pointAt(text, at))) {
        if (!isKanji(before)) visit(letter, STEM);
        const after = pointAt(text, at + 1);
        if (isKanji(after) && LINKING_KANA.includes(text[at]!)) visit(letter, after);
      }
    }
    before = point;
  }
}
