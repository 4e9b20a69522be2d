import { fold } from '@sumikeshi/text';
import { readDataFile } from '../data-file.js';
import { isWordOrCompound, plainSpelling } from './katakana.js';
import { WordGraph } from './word-graph.js';

export const KATAKANA_FILE = 'common-katakana.bin';
export const WORDS_FILE = 'common-words.bin';

let katakana: WordGraph | undefined;
let words: WordGraph | undefined;

/** A word as the graph of ordinary words holds it. */
export function wordKey(word: string): Uint8Array {
  return Buffer.from(plainSpelling(fold(word, { decode: false }).text.toLowerCase()));
}

/** Whether a folded run of `[ァ-ヶー]` is a known common word or a compound of them, such as セッションログ. */
export function isCommonKatakana(run: string): boolean {
  katakana ??= new WordGraph(readDataFile(KATAKANA_FILE));
  return isWordOrCompound(katakana, run);
}

/**
 * Whether a name is one ordinary word, such as `api`, 資料 or ツール, in any case or width. A word that is also a
 * well-known name (`smith`, `amazon`, 林) is not, and neither is a phrase.
 */
export function isCommonWord(word: string): boolean {
  words ??= new WordGraph(readDataFile(WORDS_FILE));
  return words.get(wordKey(word)) !== undefined;
}
