import { spokenWordsOf } from './forms/spoken-words.js';
import { lazily } from './lazily.js';
import { findPatternMatches } from './patterns/patterns.js';
import { loadLexicon } from './tagger/lexicon.js';
import { wordListsOf } from './vocabulary/word-lists.js';
import type { Words } from './words/words.js';

const lists = lazily(() => wordListsOf(loadLexicon()));

/** What the second thread can be asked to do. */
export const JOBS = {
  patterns: (input: { readonly text: string; readonly amounts?: boolean }) => findPatternMatches(input.text, input),
  spokenWords: (words: Words) => spokenWordsOf(words, lists()),
};
