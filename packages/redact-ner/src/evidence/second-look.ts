// The tagger reads one sentence at a time, so it may find a name in one note and miss it in the next. It is
// too slow to read a whole project, so only the words that are about to be shown are looked up.
import { findMarkers, type Range } from '@sumikeshi/text';
import { windowAround } from '../cues/cue.js';
import type { Fact } from '../forms/name-forms.js';
import { findingAt, isWeak } from '../names/finding.js';
import type { NameParts } from '../names/name-finder.js';
import { ANY_NAME } from '../tagger/lexicon.js';
import { publicPartsOf } from '../verdict/public/public-words.js';
import { isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isIdentifierStep } from '../words/scripts.js';
import { splitWords } from '../words/words.js';
import type { FoldedNote } from './notes.js';

const MOST_PLACES = 6;
const LONGEST_KANJI = 3;
const WORD = /[A-Za-z]{4,24}|[ァ-ヶー]{3,16}|[一-鿿々]{2,8}/g;
/** The words of an identifier in camel case. */
const PART = /(?<=[a-z])[A-Z][a-z]{3,23}|(?<![A-Za-z])[A-Za-z][a-z]{3,23}(?=[A-Z])/g;

function couldBeName(word: string, { lexicon, isOrdinary, isPlainPhrase }: WordLists): boolean {
  if (!/^[一-鿿]/.test(word)) return !isPlainPhrase(word);
  if (word.length > LONGEST_KANJI || isPublic(Public.Word, word)) return false;
  return !isOrdinary(word) || (lexicon.entryOf(word) & ANY_NAME) !== 0;
}

function placesOf(word: string, notes: Iterable<FoldedNote>): (FoldedNote & { at: number })[] {
  const places = [];
  for (const note of notes) {
    for (const { index: at } of note.text.matchAll(new RegExp(word, 'gi'))) {
      if (places.push({ ...note, at }) === MOST_PLACES) return places;
    }
  }
  return places;
}

/** The words of a folded text that are worth looking up. */
export function wordsToLookUp(text: string, lists: WordLists): Range[] {
  return [...text.matchAll(WORD), ...text.matchAll(PART)]
    .filter(([word]) => couldBeName(word, lists))
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

/** What the tagger takes a word for in a project's notes, if it takes it for a name. */
export function guessIn(notes: Iterable<FoldedNote>, word: string, { tokenizer, finder }: NameParts): Fact | undefined {
  const places = placesOf(word, notes);
  const guesses = places.flatMap(({ text, at, place }): Fact | [] => {
    if (!isIdentifierStep(text, at)) return [];
    const { text: window, start } = windowAround(text, at, at + word.length);
    const words = splitWords(window, tokenizer, findMarkers(window));
    const found = findingAt(finder.find(words), start);
    if (found?.start !== start || found.end < start + word.length || isWeak(found)) return [];
    const isName = found.sure !== undefined || publicPartsOf(words, found, finder.lists, true).length === 0;
    return isName ? { name: word, type: found.type, reason: 'likely-elsewhere', place } : [];
  });
  // One mistake among many sightings is not spread to the rest.
  return guesses.length * 3 >= places.length ? guesses[0] : undefined;
}
