import type { Range } from '@sumikeshi/text';
import type { Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isAlphanumeric, isIdentifierStep, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, surfaceOf, wordAt, type Words } from '../words/words.js';
import { ByKey, HeldForms, type FormIndex } from './form-index.js';
import type { Fact, Form, Heard } from './name-forms.js';
import { CLUE_LETTERS, isReadingOf, soundCluesOfWord, soundsAfter } from './sound-clues.js';
import { spokenWordsOf, type SpokenWord } from './spoken-words.js';

/** A place where a known name stands, in one of its forms. */
export interface Mention extends Finding {
  readonly known: Fact;
}

export interface FindOptions {
  /**
   * For the text that the names were learnt from. There a name counts even if it is also an ordinary word; elsewhere
   * the word is far likelier to be meant.
   */
  readonly atHome: boolean;
  /** The only spoken words that could be readings, if the caller knows. */
  readonly spoken?: readonly SpokenWord[];
  /** Only such mentions are given. A word that stands in no such place is not listened to, which is the slow part. */
  readonly isWanted?: (place: Range) => boolean;
  /** Sorted, disjoint stretches that are hidden whatever is known of them. A name within one need not be looked up. */
  readonly settled?: readonly Range[] | undefined;
}

/** From these lengths on, a name inside a longer word is not there by chance. */
const DISTINCT_LENGTH: Readonly<Record<number, number>> = {
  [Script.Kanji]: 2,
  [Script.Katakana]: 4,
  [Script.Hiragana]: 5,
  [Script.Latin]: 6,
};

function isShort(spelling: string): boolean {
  return spelling.length === 1 || (spelling.length === 2 && scriptAt(spelling, 0) !== Script.Kanji);
}

function mayStartOrEnd(words: Words, offset: number, script: number, length: number, mustStandAlone: boolean): boolean {
  const { text } = words;
  if (!mustStandAlone && length >= (DISTINCT_LENGTH[script] ?? Infinity)) return true;
  if (isAlphanumeric(script)) return isIdentifierStep(text, offset);
  const inCompound = length === 1 && scriptAt(text, offset - 1) === scriptAt(text, offset);
  return !inCompound && isWordEdge(words, offset);
}

function mentionOf({ known, isWhole }: Form, start: number, end: number, respelt: boolean): Mention {
  const reason = isWhole && !respelt ? known.reason : `form-of-${known.reason}`;
  return { start, end, type: known.type, reason, known };
}

/** Whether a mention is the name itself, and not a short form or a reading. */
export function isAsSpelt({ reason, known }: Mention): boolean {
  return reason === known.reason;
}

/** Up to this many forms are tried against a word one by one. */
const FEW_FORMS = 12;

/** Names that are to be hidden wherever they stand, and in the forms that people derive from them. */
export class KnownNames {
  readonly #lists: WordLists;
  readonly #index: FormIndex;
  /** For the first letters of a sound that many forms share, those forms by a few letters more. */
  readonly #narrowed = new Map<string, ByKey>();

  constructor(names: readonly Fact[] | FormIndex, lists: WordLists) {
    this.#lists = lists;
    this.#index = 'formAt' in names ? names : new HeldForms(lists).add(names);
  }

  find(words: Words, { atHome, spoken, isWanted = () => true }: FindOptions): Mention[] {
    const index = this.#index;
    const mentions = index.spellings
      .findAnywhere(words.text, (match) => this.#isMeant(words, match, index.formAt(match.value), atHome))
      .map(({ start, end, value }) => mentionOf(index.formAt(value), start, end, false))
      .filter(isWanted);
    if (!index.isSpoken) return mentions;
    for (const word of spoken ?? spokenWordsOf(words, this.#lists)) {
      const { written } = word;
      const starts = word.starts.filter((start) => isWanted({ start, end: start + written.length }));
      const form = starts.length === 0 ? undefined : this.#hear(word);
      if (form === undefined) continue;
      // A name in kanji has so many readings that a short one is often a word by chance.
      const isSpeltOut = form.isWhole && !/\p{Script=Han}/u.test(form.spelling);
      const mayBeWord = atHome && (isSpeltOut || /^[ぁ-ヶー]{4,}$/.test(written));
      if (!mayBeWord && this.#lists.isOrdinary(written)) continue;
      for (const start of starts) mentions.push(mentionOf(form, start, start + written.length, true));
    }
    return mentions;
  }

  /** The first form that a word is a reading of. A name is not a reading of itself, since its spelling has stricter rules. */
  #hear({ written, heard }: SpokenWord): Form | undefined {
    const index = this.#index;
    const lowered = written.toLowerCase();
    let first: number | undefined;
    for (const numbers of this.#soundingLike(heard)) {
      for (const number of numbers) {
        if (first !== undefined && !index.precedes(number, first)) continue;
        const form = index.formAt(number);
        if (form.spelling.toLowerCase() !== lowered && isReadingOf(heard, form)) first = number;
      }
    }
    return first === undefined ? undefined : index.formAt(first);
  }

  /** The forms to try for each way of hearing a word. */
  #soundingLike(heard: Heard): (readonly number[])[] {
    const index = this.#index;
    // The clue of the sound, if there is one, comes first.
    return soundCluesOfWord(heard, index.letters)
      .map((clue) => index.withClue(clue))
      .map((numbers, at) => (at === 0 && heard.sound !== undefined ? this.#narrow(numbers, heard.sound) : numbers));
  }

  /** Trying every one of thousands of names that start alike against every word that starts so would be quadratic. */
  #narrow(all: readonly number[], sound: string): readonly number[] {
    const index = this.#index;
    let numbers = all;
    for (let known = index.letters; numbers.length > FEW_FORMS && known <= sound.length; known += CLUE_LETTERS.few) {
      const start = sound.slice(0, known);
      if (!this.#narrowed.has(start))
        this.#narrowed.set(start, new ByKey((at) => soundsAfter(index.formAt(at), start, CLUE_LETTERS.few)));
      numbers = this.#narrowed.get(start)!.among(numbers, sound.slice(0, known + CLUE_LETTERS.few));
    }
    return numbers;
  }

  #isMeant(words: Words, { start, end }: Range, { spelling, isWhole }: Form, atHome: boolean): boolean {
    const { text } = words;
    const isWord = isShort(spelling) || this.#lists.isOrdinary(spelling);
    if (isWord && !atHome) return false;
    // Across a space or a hyphen, letters of two ordinary words could spell the name.
    if (end - start !== spelling.length && !(isIdentifierStep(text, start) && isIdentifierStep(text, end)))
      return false;
    // `Mark` is not the `mark` of every other sentence.
    const needsCase = isShort(spelling) || this.#lists.isFrequent(spelling);
    if (needsCase && !text.startsWith(spelling, start)) return false;
    const around = surfaceOf(words, wordAt(words, start));
    const mustStandAlone = isWord || (!isWhole && around.length > spelling.length && this.#lists.isOrdinary(around));
    return (
      mayStartOrEnd(words, start, scriptAt(text, start), spelling.length, mustStandAlone) &&
      mayStartOrEnd(words, end, scriptAt(text, end - 1), spelling.length, mustStandAlone)
    );
  }
}
