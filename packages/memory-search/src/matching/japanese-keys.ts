// Japanese has no spaces, so it is indexed by pairs of letters, and a word is then looked for in the notes that have
// all its pairs. So is every other script without capitals.
import { isHiragana, LINKING_KANA, toKatakana, usualSpelling } from './kana.js';

const RUNS = /[\p{Lo}\p{Lm}〇][\p{Lo}\p{Lm}〇・]*/gu;
const LINKS = new RegExp(LINKING_KANA);

/** Kanji, and the letters of scripts other than kana. */
const isKanji = (letter = ''): boolean => letter !== '' && (letter < 'ぁ' || letter > 'ヿ');

/** The key of a single kanji that has kana after it and no kanji before, as the stem of a verb has. */
export const stemKey = (kanji: string): string => `${kanji}-`;

/** Gives each kanji and each pair of letters, with no regard to the kind of kana, long vowels or okurigana. */
export function visitJapaneseKeys(text: string, visit: (key: string) => void): void {
  for (const [run] of text.matchAll(RUNS)) {
    const written = [...usualSpelling(run)];
    const letters = [...toKatakana(written.join(''))];
    let last = '';
    for (const [at, letter] of letters.entries()) {
      if (last !== '') visit(last + letter);
      if (letter === 'ー') continue;
      last = letter;
      if (!isKanji(letter)) continue;
      visit(letter);
      const next = written[at + 1] ?? '';
      if (!isHiragana(next)) continue;
      if (!isKanji(written[at - 1])) visit(stemKey(letter));
      if (isKanji(written[at + 2]) && LINKS.test(next)) visit(letter + written[at + 2]!);
    }
  }
}
