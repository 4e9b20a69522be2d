import { joinFindings, type Finding } from '../names/finding.js';
import { isOnlyLegalForm } from '../names/legal-forms.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import { CALLINGS } from './callings.js';
import { LEGAL_FORMS } from './companies.js';
import type { Cue } from './cue.js';
import { HONORIFICS } from './honorifics.js';
import { INTRODUCTIONS } from './introductions.js';
import { NICKNAMES } from './nicknames.js';
import { PEOPLE_LISTS } from './people-lists.js';
import { SPEAKERS } from './speakers.js';

/** Each sees what the earlier ones found. Of two that mark the same name, the earlier gives the reason. */
export const CUES: readonly Cue[] = [
  HONORIFICS,
  NICKNAMES,
  LEGAL_FORMS,
  PEOPLE_LISTS,
  SPEAKERS,
  INTRODUCTIONS,
  CALLINGS,
];

/** Adds the names that the text itself marks. The tagger finds nearly all of these, but cannot tell them from its guesses. */
export function withCuedNames(words: Words, guesses: Finding[], lists: WordLists): Finding[] {
  let found = guesses;
  for (const cue of CUES) {
    const marked = cue.find(words, found, lists);
    if (marked.length > 0) found = joinFindings([...found, ...marked]);
  }
  return found.filter(({ start, end }) => !isOnlyLegalForm(words.text.slice(start, end)));
}
