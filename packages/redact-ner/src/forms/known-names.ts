import { installationOf, type Range, type WorkCache } from '@sumikeshi/text';
import type { Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { PhraseIndex, type PhraseMatch } from '../words/phrase-index.js';
import { isAlphanumeric, isIdentifierStep, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, surfaceOf, wordAt, type Words } from '../words/words.js';
import { indexForms, soundingLike, type FormIndex } from './form-index.js';
import { formsOf, type Fact, type Form } from './name-forms.js';
import { CLUE_LETTERS, isReadingOf } from './sound-clues.js';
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

/** With fewer names, working out their forms takes less time than fetching them. */
const MANY_NAMES = 500;
const INSTALLATION = installationOf(import.meta.url);

/** Names that are to be hidden wherever they stand, and in the forms that people derive from them. */
export class KnownNames {
  readonly #lists: WordLists;
  readonly #facts: readonly Fact[];
  /** A name's forms are made again only when one is met. */
  readonly #forms: (Form[] | undefined)[];
  readonly #index: FormIndex;
  readonly #spellings: PhraseIndex<Form>;

  constructor(facts: readonly Fact[], lists: WordLists, cache?: WorkCache) {
    // A person and a company of one name have different short forms.
    const seen = new Set<string>();
    this.#facts = facts.filter(({ asSpelt, type, name }) => seen.size < seen.add(`${asSpelt} ${type} ${name}`).size);
    this.#forms = new Array<undefined>(this.#facts.length);
    this.#lists = lists;
    const isMany = this.#facts.length >= MANY_NAMES;
    const index = (): FormIndex =>
      indexForms(
        this.#facts.map((_, at) => this.#formsOf(at)),
        isMany ? CLUE_LETTERS.many : CLUE_LETTERS.few,
      );
    this.#index =
      isMany && cache !== undefined ? cache(`forms ${INSTALLATION}`, JSON.stringify(facts), index) : index();
    this.#spellings = PhraseIndex.unpack(this.#index.spellings, (number) => this.#formAt(number));
  }

  find(words: Words, { atHome, spoken }: FindOptions): Mention[] {
    const mentions = this.#spellings
      .findAnywhere(words.text, (match) => this.#isMeant(words, match, atHome))
      .map(({ start, end, value }) => mentionOf(value, start, end, false));
    if (this.#index.starts.at(-1) === 0) return mentions;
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

  #formsOf(owner: number): Form[] {
    return (this.#forms[owner] ??= formsOf(this.#facts[owner]!, this.#lists));
  }

  #formAt(number: number): Form {
    const { owners } = this.#index;
    let first = number;
    while (first > 0 && owners[first - 1] === owners[number]) first--;
    return this.#formsOf(owners[number]!)[number - first]!;
  }

  /** The form that a word is a reading of. A name is not a reading of itself, since its spelling has stricter rules. */
  #hear({ written, heard }: SpokenWord): Form | undefined {
    return soundingLike(this.#index, heard)
      .map((number) => this.#formAt(number))
      .find((form) => form.spelling.toLowerCase() !== written.toLowerCase() && isReadingOf(heard, form));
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
