import { keyOfLetters, stemKey, visitJapaneseKeys } from './japanese-keys.js';
import { isHiragana, LINKING_KANA, toHiragana, toKatakana } from './kana.js';
import { fitInRun, spellingsOf } from './katakana.js';
import { PART_WEIGHT, type Occurrence, type Term } from './term.js';

type Fit = (text: string, start: number, end: number) => number;

const KANJI = /\p{Script=Han}/u;
const ALL_KANA = /^[ぁ-ゖァ-ヺー]{2,}$/;
const PIECES = /[ァ-ヺ][ァ-ヺー・]*|[^]/gu;
const INNER_OKURIGANA = new RegExp(`(?<=\\p{Script=Han})${LINKING_KANA}(?=\\p{Script=Han})`, 'gu');
/** What ends 問い合わせ and 引き継ぎ is often left out too. */
const LAST_OKURIGANA = new RegExp(`(?<=\\p{Script=Han}{2})わ?${LINKING_KANA}$`, 'u');
/** Hiragana that follow a noun. Any others are the ending of a verb or an adjective. */
export const PARTICLE = /^(?:[のをはがにでともへや]|から|まで|より|など|って$|$)/;
/** The kana that can follow the stem of a verb or an adjective, by its ending in a dictionary. */
export const INFLECTIONS: Readonly<Record<string, string>> = {
  う: 'わいうえおっ',
  く: 'かきくけこいっ',
  ぐ: 'がぎぐげごい',
  す: 'さしすせそ',
  つ: 'たちつてっ',
  ぶ: 'ばびぶべぼん',
  む: 'まみむめもん',
  る: 'らりるれろったてなまよさ',
  い: 'いくかけさす',
};

/** The pairs of a word that any spelling of it has. A word of one letter has only that. */
function keysOf(word: string): string[] {
  const all = new Set<string>();
  visitJapaneseKeys(word, (first, second) => all.add(keyOfLetters(first, second)));
  const pairs = [...all].filter((key) => /^.[^-ー]$/u.test(key));
  return pairs.length > 0 ? pairs : [...all].slice(0, 1);
}

function termOf(source: string, keys: readonly string[], fitOf: Fit): Term {
  let pattern: RegExp | undefined;
  return {
    id: source,
    keys,
    find({ text }) {
      const found: Occurrence[] = [];
      pattern ??= new RegExp(source, 'g');
      for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
        const fit = fitOf(text, match.index, pattern.lastIndex);
        if (fit > 0) found.push({ start: match.index, end: pattern.lastIndex, fit });
      }
      return found;
    },
  };
}

/** Two hiragana are nearly always grammar, unless they stand as a noun does. */
const fitOfKana: Fit = (text, start, end) => {
  if (!/[ぁ-ゖ]/.test(text.slice(start, end))) return fitInRun(text, start, end);
  if (end - start > 2) return Number(fitInRun(text, start, end) > 0);
  const before = text.charAt(start - 1);
  const opens = isHiragana(before) ? PARTICLE.test(before) : !KANJI.test(before);
  return Number(
    opens && PARTICLE.test(/^[ぁ-ゖ]*/.exec(text.slice(end, end + 2))![0]) && fitInRun(text, start, end) > 0,
  );
};

/** 鍵 is still a key in 秘密鍵. */
const fitOfKanji: Fit = (text, start, end) => (KANJI.test(text.charAt(start - 1) + text.charAt(end)) ? PART_WEIGHT : 1);

/** The term for a word in kana, in kanji or in both, with any okurigana and in either kind of kana. */
export function japaneseTerm(written: string): Term {
  if (ALL_KANA.test(written)) {
    const word = toKatakana(written);
    const source = spellingsOf(word).replace(/[ァ-ヶ]/g, (kana) => `[${kana}${toHiragana(kana)}]`);
    return termOf(source, keysOf(word), fitOfKana);
  }
  const word = written.replace(INNER_OKURIGANA, '').replace(LAST_OKURIGANA, '');
  const pieces = word.match(PIECES)!;
  const source = pieces.map((piece, at) => {
    if (!KANJI.test(piece)) return spellingsOf(piece);
    return KANJI.test(pieces[at + 1] ?? '') ? `${piece}${LINKING_KANA}?` : piece;
  });
  return termOf(source.join(''), keysOf(word), pieces.length === 1 && KANJI.test(word) ? fitOfKanji : fitInRun);
}

/** The term for a verb or an adjective, given as a dictionary has it. The 入 of 入れる is not the one in 入力. */
export function inflectedTerm(word: string): Term {
  const stem = word.slice(0, -1);
  if ([...stem].length > 1) return japaneseTerm(stem);
  return stemTerm(stem, INFLECTIONS[word.slice(-1)]);
}

/** The term for one kanji with one of these kana after it. */
export function stemTerm(kanji: string, kana = 'ぁ-ゖ'): Term {
  return termOf(`${kanji}(?=[${kana}])`, [stemKey(kanji)], (text, start) =>
    Number(!KANJI.test(text.charAt(start - 1))),
  );
}
