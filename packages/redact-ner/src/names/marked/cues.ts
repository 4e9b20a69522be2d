import type { WordLists } from '../../vocabulary/word-lists.js';
import type { Words } from '../../words/words.js';
import { joinFindings, type Finding } from '../finding.js';
import { findCallings } from './callings.js';
import { findByLegalForm } from './companies.js';
import { findParties, findWares } from './dealings.js';
import { findByHonorific } from './honorifics.js';
import { findIntroduced } from './introductions.js';
import { isOnlyLegalForm } from './legal-forms.js';
import { findNicknames } from './nicknames.js';
import { findByList, findSpeakers } from './people-lists.js';

/**
 * Adds the names that the text itself marks as names, and says of each what makes it sure. The tagger finds nearly all
 * of these, but it cannot tell them from its guesses. Of two that find the same name, the earlier gives the reason.
 */
export function withMarkedNames(words: Words, guesses: readonly Finding[], lists: WordLists): Finding[] {
  const { text } = words;
  const found = joinFindings([...guesses, ...findByHonorific(words, guesses, lists), ...findNicknames(words, lists)]);
  const marked = [
    ...findByList(text, found, lists),
    ...findSpeakers(text, found, lists),
    ...findIntroduced(words, found, lists),
    ...findCallings(words, found, lists),
    ...findParties(words, lists),
    ...findWares(words, found, lists),
  ];
  return joinFindings([...findByLegalForm(words, found, lists), ...found, ...marked]).filter(
    ({ start, end }) => !isOnlyLegalForm(text.slice(start, end)),
  );
}
