import { INFLECTS, thesaurusKey } from '../../../../packages/memory-search/src/thesaurus.js';

const LATIN = /^[A-Za-z][A-Za-z0-9]*(?:[-. ][A-Za-z0-9]+){0,3}$/;
const JAPANESE = new RegExp(`^(?:[\\p{Script=Han}ぁ-ゖァ-ヺ][\\p{Script=Han}ぁ-ゖァ-ヺー・]{0,19})${INFLECTS}?$`, 'u');

export const isLatin = (word: string): boolean => LATIN.test(word);
export const isWord = (word: string): boolean => isLatin(word) || JAPANESE.test(word);

/** One kanji, two letters or a few hiragana would be found in every other note. */
function isWorthFinding(word: string): boolean {
  if (isLatin(word)) return word.length > 2 || /^[A-Z][A-Za-z\d]$/.test(word);
  return word.length > 1 && !/^[ぁ-ゖー]{1,3}$|^[ぁ-ゖー]{1,4}~$/.test(word);
}

/** For each key, the words that it leads to, and how alike they are from 0 to 1. */
export class Links {
  readonly byKey = new Map<string, Map<string, { word: string; likeness: number }>>();

  has(word: string): boolean {
    return this.byKey.has(thesaurusKey(word));
  }

  /** A word with no alternative is still worth knowing, for splitting a compound. */
  know(word: string): Map<string, { word: string; likeness: number }> {
    const key = thesaurusKey(word);
    if (!this.byKey.has(key)) this.byKey.set(key, new Map());
    return this.byKey.get(key)!;
  }

  add(from: string, word: string, likeness: number): void {
    if (!isWord(from) || !isWord(word) || !isWorthFinding(word)) return;
    const [known, key] = [this.know(from), thesaurusKey(word)];
    if (key !== thesaurusKey(from) && likeness > (known.get(key)?.likeness ?? 0)) known.set(key, { word, likeness });
  }

  addAll(words: readonly string[], likeness: number): void {
    for (const from of words) for (const word of words) this.add(from, word, likeness);
  }
}
