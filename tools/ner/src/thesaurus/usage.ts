import { INFLECTS, thesaurusKey } from '../../../../packages/memory-search/src/thesaurus.js';
import type { Writing } from '../documents.js';
import { countEach } from '../groups.js';
import { isLatin } from './links.js';

const LONGEST_WORD = 12;

/** What stays the same when a word inflects. One kanji alone would be found in every compound. */
const stemOf = (word: string): string => (word.endsWith(INFLECTS) ? word.slice(0, word.length > 3 ? -2 : -1) : word);

/** Finds these Japanese words in a text, going by the longest that fits at each place. Latin words stand for themselves. */
export function wordFinder(words: Iterable<string>): (text: string) => Generator<string> {
  const byStem = new Map<string, string>();
  for (const word of words) if (!byStem.has(stemOf(word)) || stemOf(word) === word) byStem.set(stemOf(word), word);
  return function* (text) {
    for (const [run] of text.matchAll(/[\p{Script=Han}ぁ-ゖァ-ヺー]+|[A-Za-z]{2,}/gu)) {
      if (isLatin(run)) yield run;
      else {
        for (let at = 0; at < run.length;) {
          let stem = run.slice(at, at + LONGEST_WORD);
          while (stem.length > 1 && !byStem.has(stem)) stem = stem.slice(0, -1);
          if (byStem.has(stem)) yield byStem.get(stem)!;
          at += stem.length;
        }
      }
    }
  };
}

/** How often software writing uses each of these words. */
export function countUses(words: Iterable<string>, writings: readonly Writing[]): (word: string) => number {
  const wordsIn = wordFinder(words);
  const keyOf = (word: string): string => (isLatin(word) ? thesaurusKey(word) : stemOf(word));
  const counts = countEach(writings.flatMap(({ text }) => Array.from(wordsIn(text), keyOf)));
  return (word) => counts.get(keyOf(word)) ?? 0;
}
