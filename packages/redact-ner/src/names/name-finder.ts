import { isCommonWord } from '../vocabulary/vocabulary.js';
import type { Words } from '../words/words.js';
import { joinFindings, type Finding } from './finding.js';
import { findProperNouns } from './proper-nouns.js';
import { loadPublicNames } from './public-names.js';

/** Judges the words of one text, without regard to any other. */
export interface NameFinder {
  /** Sorted and disjoint. */
  find(words: Words): Finding[];
  sparePublicNames(words: Words, findings: readonly Finding[]): Finding[];
  readonly isOrdinary: (word: string) => boolean;
}

export function loadNameFinder(): NameFinder {
  const sparePublicNames = loadPublicNames();
  return {
    find: (words) => sparePublicNames(words, joinFindings(findProperNouns(words))),
    sparePublicNames,
    isOrdinary: isCommonWord,
  };
}
