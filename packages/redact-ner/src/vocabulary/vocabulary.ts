import { readDataFile } from '../data-file.js';

let words: ReadonlySet<string> | undefined;

/** Whether a name is an ordinary word, such as `api` or 資料, in any case. */
export function isCommonWord(word: string): boolean {
  words ??= new Set(readDataFile('common-words.txt').toString().trimEnd().split('\n'));
  return words.has(word.toLowerCase());
}

/** Whether a folded run of `[ァ-ヶー]` is made of known common words. */
export function isCommonKatakana(run: string): boolean {
  return isCommonWord(run);
}
