import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keyOfLetters, stemKey, visitJapaneseKeys } from '../src/matching/japanese-keys.js';
import { isHiragana, LINKING_KANA, toKatakana, usualSpelling } from '../src/matching/kana.js';

const isKanji = (letter = ''): boolean => letter !== '' && (letter < 'ぁ' || letter > 'ヿ');

/** The same rule, on strings. */
function* plainKeys(text: string): Generator<string> {
  for (const [run] of text.matchAll(/[\p{Lo}\p{Lm}〇][\p{Lo}\p{Lm}〇・]*/gu)) {
    const written = [...usualSpelling(run)];
    let last = '';
    for (const [at, letter] of written.map(toKatakana).entries()) {
      if (last !== '') yield last + letter;
      if (letter !== 'ー') last = letter;
      if (!isKanji(letter)) continue;
      yield letter;
      if (!isHiragana(written[at + 1] ?? '')) continue;
      if (!isKanji(written[at - 1])) yield stemKey(letter);
      if (isKanji(written[at + 2]) && LINKING_KANA.includes(written[at + 1]!)) yield letter + written[at + 2]!;
    }
  }
}

it('gives the keys that a plain reading of each run of letters does', () => {
  const unit = fc.constantFrom(...'締日𠮷々〇めのゝアヴァィエイー・한ก😀a 。', '\ud842');
  const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
    const keys: string[] = [];
    visitJapaneseKeys(text, (first, second) => keys.push(keyOfLetters(first, second)));
    expect(keys).toEqual([...plainKeys(text)]);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
