import { keysOf, type Keys } from './matching/keys.js';
import { matcherOf } from './matching/matcher.js';
import type { EntryMatch } from './matching/matches.js';

/** A list of words, ready to be looked for. It is plain data, so it can be cached. */
export type CompiledWords = Keys;

/** A number, or one letter, stands inside too many others to be looked for there. */
const WHOLE_WORD = /^(?:\P{L}*|.)$/u;

/** Each is found in a dictionary's spellings. It is taken as it is written, and never as a list or a name with a title. */
export function compileWords(words: readonly string[]): CompiledWords {
  return keysOf(words.map((name) => ({ type: 'project', name, wholeWord: WHOLE_WORD.test(name) })));
}

/** Gives a function that finds the words. A match's `entry` is its word's place in the list, and matches may overlap. */
export function wordFinder(words: CompiledWords | readonly string[]): (text: string) => EntryMatch[] {
  return matcherOf(['texts' in words ? words : compileWords(words)]);
}
