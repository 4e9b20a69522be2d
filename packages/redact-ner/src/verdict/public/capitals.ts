// The tagger takes a capital for the sign of a name, but English also gives one to a title and to a sentence.
import type { Range } from '@sumikeshi/text';
import { isEnglishWordOrCompound } from '../../vocabulary/english.js';
import { isCommonWord } from '../../vocabulary/vocabulary.js';
import type { WordLists } from '../../vocabulary/word-lists.js';

const CONTEXT = 48;
const OPENS_LINE = /(?:^|\n)[ \t#>*_\d.)-]*$/;
const ENDS_LINE = /^[ *_:#]*(?:\r?\n|$)/;
const OPENS_SENTENCE = /(?:^|\n|[a-z)][.!?] |\| )[ \t#>*_\d.)-]*$/;
const ENGLISH_FOLLOWS = /^[*_]{0,2}[,:]?[*_]{0,2} (?:[a-z]{2}|& )/;
const INFLECTED = /(?:s|ed|ing)$/;

/** Whether a guess is one ordinary English word, which has its capital only for where it stands. */
export function isCapitalisedByPlace(text: string, { start, end }: Range, { lexicon }: WordLists): boolean {
  const word = text.slice(start, end);
  if (!/^[A-Z][a-z]+$/.test(word) || !isEnglishWordOrCompound(word, lexicon)) return false;
  // A line that is cut short must not seem to start at the cut.
  const before = start > CONTEXT ? `…${text.slice(start - CONTEXT, start)}` : text.slice(0, start);
  const after = text.slice(end, end + CONTEXT);
  if (OPENS_LINE.test(before) && ENDS_LINE.test(after)) return true;
  // A bare noun that opens a sentence with no article is a name: "Lantern ships in May".
  const needsArticle = isCommonWord(word) && !INFLECTED.test(word);
  return !needsArticle && OPENS_SENTENCE.test(before) && ENGLISH_FOLLOWS.test(after);
}
