import type { WordGraph } from './word-graph.js';

/** How a word may be used: the values of the katakana graph. A short, rare word is often in a name by chance. */
export const Use = {
  /** In any compound. */
  Free: 1,
  /** In a compound, at a small cost. */
  Short: 2,
  /** In a compound, at a high cost. */
  Doubtful: 3,
  /** Only as a whole run. */
  Alone: 4,
  /** Anywhere but at the end of a compound, where it makes a company's name. */
  NotLast: 5,
  /** Never: a known name that happens to be made of words. */
  Name: 6,
} as const;
export type Use = (typeof Use)[keyof typeof Use];

/** A compound passes when its parts' doubts add up to no more than this. */
const MOST_DOUBT = 4;
const TOO_DOUBTFUL = MOST_DOUBT + 1;
const DOUBT: Readonly<Record<Use, number>> = {
  [Use.Free]: 0,
  [Use.Short]: 2,
  [Use.Doubtful]: 3,
  [Use.Alone]: TOO_DOUBTFUL,
  [Use.NotLast]: 2,
  [Use.Name]: TOO_DOUBTFUL,
};

const KATAKANA_BLOCK = 0x30a0;
const SAME_SOUND: Readonly<Record<string, string>> = {
  ヴァ: 'バ',
  ヴィ: 'ビ',
  ヴェ: 'ベ',
  ヴォ: 'ボ',
  ヴュ: 'ビュ',
  ヴ: 'ブ',
  ァ: 'ア',
  ィ: 'イ',
  ゥ: 'ウ',
  ェ: 'エ',
  ォ: 'オ',
};

/** One spelling for those that differ only by ヴ or by the size of a vowel. */
export function plainSpelling(word: string): string {
  return word.replace(/ヴ[ァィェォュ]?|[ァィゥェォ]/g, (letters) => SAME_SOUND[letters]!);
}

/** A katakana word as the graph holds it: plainly spelt, one byte a letter. */
export function katakanaKey(word: string): Uint8Array {
  const plain = plainSpelling(word);
  const key = new Uint8Array(plain.length);
  for (let at = 0; at < key.length; at++) key[at] = plain.charCodeAt(at) - KATAKANA_BLOCK;
  return key;
}

/** Whether a run is one word of the graph, or a compound of them that is unlikely to be a name split by chance. */
export function isWordOrCompound(graph: WordGraph, run: string): boolean {
  if (!/^[ァ-ヶー]+$/.test(run)) return false;
  // A drawn line of ーーーーー, or one after a word, is no part of any name.
  const key = katakanaKey(run.replace(/^ー+/, '').replace(/ー{2,}/g, 'ー'));
  const wholeUse = graph.get(key);
  if (wholeUse !== undefined) return wholeUse !== Use.Name;

  // The least doubt with which each place is reached.
  const doubts = new Uint8Array(key.length + 1).fill(TOO_DOUBTFUL, 1);
  let endsLikeCompany = false;
  for (let start = 0; start < key.length; start++) {
    const doubt = doubts[start]!;
    if (doubt === TOO_DOUBTFUL) continue;
    graph.forEachWord(key, start, (end, use) => {
      if (use === Use.NotLast && end === key.length) endsLikeCompany = true;
      doubts[end] = Math.min(doubts[end]!, doubt + DOUBT[use as Use]);
    });
  }
  return !endsLikeCompany && doubts[key.length]! <= MOST_DOUBT;
}
