import type { Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { PhraseIndex, type PhraseMatch } from '../words/phrase-index.js';
import { isAlphanumeric, isIdentifierStep, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, surfaceOf, wordAt, type Words } from '../words/words.js';
import { formsOf, type Fact, type Form } from './name-forms.js';
import { SpokenForms } from './spoken-forms.js';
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

export function addSpelling(spellings: PhraseIndex<Form>, form: Form): void {
  spellings.add(form.spelling, form, (earlier) => form.isWhole && !earlier.isWhole);
}

/** Gives the form that a word is a reading of. */
type Hear = (word: SpokenWord) => Form | undefined;

/** Names that are to be hidden wherever they stand, and in the forms that people derive from them. */
export class KnownNames {
  readonly #lists: WordLists;
  readonly #spellings: PhraseIndex<Form>;
  readonly #hear: Hear | undefined;

  static of(facts: Iterable<Fact>, lists: WordLists): KnownNames {
    const [spellings, spoken, seen] = [new PhraseIndex<Form>(), new SpokenForms(), new Set<string>()];
    for (const fact of facts) {
      // A person and a company of one name have different short forms.
      const key = `${fact.asSpelt} ${fact.type} ${fact.name}`;
      for (const form of seen.has(key) ? [] : formsOf(fact, lists)) {
        addSpelling(spellings, form);
        if (form.isSpoken) spoken.add(form);
      }
      seen.add(key);
    }
    return new KnownNames(lists, spellings, spoken.isEmpty ? undefined : (word) => spoken.find(word));
  }

  constructor(lists: WordLists, spellings: PhraseIndex<Form>, hear: Hear | undefined) {
    this.#lists = lists;
    this.#spellings = spellings;
    this.#hear = hear;
  }

  find(words: Words, { atHome, spoken }: FindOptions): Mention[] {
    const mentions = this.#spellings
      .findAnywhere(words.text, (match) => this.#isMeant(words, match, atHome))
      .map(({ start, end, value }) => mentionOf(value, start, end, false));
    if (this.#hear === undefined) return mentions;
    for (const word of spoken ?? spokenWordsOf(words, this.#lists)) {
      const { written, starts } = word;
      const form = this.#hear(word);
      if (form === undefined) continue;
      // A name in kanji has so many readings that a short one is often a word by chance.
      const isSpeltOut = form.isWhole && !/\p{Script=Han}/u.test(form.spelling);
      const mayBeWord = atHome && (isSpeltOut || /^[ぁ-ヶー]{4,}$/.test(written));
      if (!mayBeWord && this.#lists.isOrdinary(written)) continue;
      for (const start of starts) mentions.push(mentionOf(form, start, start + written.length, true));
    }
    return mentions;
  }

  #isMeant(words: Words, { start, end, value: { spelling, isWhole } }: PhraseMatch<Form>, atHome: boolean): boolean {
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
