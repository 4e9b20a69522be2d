import { Listed, ORDINARY, type Lexicon } from '../tagger/lexicon.js';
import { identifierParts } from '../words/scripts.js';
import { isPublic, Public } from './vocabulary.js';

/** How ordinary a word is, by the lexicon and the public vocabulary together. */
export interface WordLists {
  readonly lexicon: Lexicon;
  /** Whether any list has it as a word, however rare. */
  readonly isOrdinary: (word: string) => boolean;
  /** Whether it is so usual that hiding it throughout would spoil most texts. */
  readonly isFrequent: (word: string) => boolean;
  /** Whether every part of an identifier or a phrase is that usual. */
  readonly isPlainPhrase: (text: string) => boolean;
}

export function wordListsOf(lexicon: Lexicon): WordLists {
  const isFrequent = (word: string): boolean => {
    const entry = lexicon.entryOf(word);
    // Mark and Grant are first names, so the public vocabulary leaves them out.
    const isEnglish = /^[A-Za-z]+$/.test(word) && (entry & Listed.Common) !== 0 && (entry & Listed.GivenName) !== 0;
    const isJapanese = (entry & (Listed.FrequentWord | Listed.Role)) !== 0 && (entry & Listed.FrequentName) === 0;
    return isEnglish || isJapanese || isPublic(Public.Word, word);
  };
  return {
    lexicon,
    isOrdinary: (word) => (lexicon.entryOf(word) & ORDINARY) !== 0 || isPublic(Public.Word, word),
    isFrequent,
    isPlainPhrase: (text) => identifierParts(text).every((part) => /^(?:\d+|\w)$/.test(part) || isFrequent(part)),
  };
}
