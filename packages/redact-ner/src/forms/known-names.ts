import type { Finding } from '../names/finding.js';
import { withoutLegalForm } from '../names/marked/legal-forms.js';
import { Listed } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE, PhraseIndex, type PhraseMatch } from '../words/phrase-index.js';
import { isAlphanumeric, isIdentifierStep, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, surfaceOf, wordAt, type Words } from '../words/words.js';
import { shortFormsOf } from './short-forms.js';
import { SoundIndex } from './sound-index.js';
import { consonantsOf, isJapaneseSound, soundOf } from './sounds.js';
import { visitSpokenWords } from './spoken-words.js';

/** A name in folded text, and how it came to be known. */
export interface KnownName {
  readonly name: string;
  readonly type: string;
  readonly reason: string;
}

/** A place where a known name stands, in one of its forms. */
export interface Mention extends Finding {
  readonly known: KnownName;
}

interface Form {
  readonly known: KnownName;
  readonly spelling: string;
  readonly isWhole: boolean;
}

/** From these lengths on, a name inside a longer word is not there by chance. */
const DISTINCT_LENGTH: Readonly<Record<number, number>> = {
  [Script.Kanji]: 2,
  [Script.Katakana]: 4,
  [Script.Hiragana]: 5,
  [Script.Latin]: 6,
};
const CAPITALISED = /^[A-Z][a-z]+$/;
const FEWEST_CONSONANTS = 4;
const INITIALS = /^[bdghkmnprstwyz]{4,6}$/i;
const MOST_REMEMBERED = 1 << 14;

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

/** Names that are to be hidden wherever they stand, and in the forms that people derive from them. */
export class KnownNames {
  readonly #lists: WordLists;
  readonly #spellings = new PhraseIndex<Form>();
  readonly #sounds = new SoundIndex<Form>();
  /** Names in katakana and in English, by the consonants that the other script would give them. */
  readonly #loans = new Map<string, Form>();
  readonly #added = new Set<string>();
  readonly #heard = new Map<string, Form | undefined>();

  constructor(lists: WordLists) {
    this.#lists = lists;
  }

  /** A name is always looked for as it is spelt, with or without its legal form. A guess is not worth its readings. */
  add(known: KnownName, { derive = 'all' }: { readonly derive?: 'all' | 'parts' | 'none' } = {}): void {
    if (known.name.length > LONGEST_PHRASE || this.#added.has(`${derive}${known.name}`)) return;
    this.#added.add(`${derive}${known.name}`);
    const name = withoutLegalForm(known.name);
    // One kana or one letter would be found in every other line.
    if (!/\p{L}/u.test(name) || (name.length === 1 && scriptAt(name, 0) !== Script.Kanji)) return;
    for (const spelling of [name, ...(derive === 'none' ? [] : shortFormsOf(name, known.type, this.#lists.lexicon))]) {
      const form = { known, spelling, isWhole: spelling === name };
      const isWord = derive === 'all' ? this.#lists.isFrequent : this.#lists.isOrdinary;
      // In its owner's project, `Grant` with a capital is Grant Penhallow.
      const isFirstName =
        derive === 'all' &&
        known.type === 'person' &&
        CAPITALISED.test(spelling) &&
        (this.#lists.lexicon.entryOf(spelling) & Listed.FrequentName) !== 0;
      if (!form.isWhole && isWord(spelling) && !isFirstName) continue;
      this.#spellings.add(spelling, form, (earlier) => form.isWhole && !earlier.isWhole);
      if (derive === 'all' && !this.#lists.isFrequent(spelling)) this.#addSounds(form);
    }
  }

  /**
   * `atHome` is for the text that the names were learnt from. There a name counts even if it is also an ordinary word;
   * elsewhere the word is far likelier to be meant.
   */
  find(words: Words, { atHome }: { readonly atHome: boolean }): Mention[] {
    const mentions = this.#spellings
      .findAnywhere(words.text, (match) => this.#isMeant(words, match, atHome))
      .map(({ start, end, value }) => mentionOf(value, start, end, false));
    if (this.#sounds.isEmpty && this.#loans.size === 0) return mentions;
    visitSpokenWords(words, this.#lists.isOrdinary, (start, end) => {
      const written = words.text.slice(start, end);
      if (this.#heard.size > MOST_REMEMBERED) this.#heard.clear();
      if (!this.#heard.has(written)) this.#heard.set(written, this.#hear(written));
      const form = this.#heard.get(written);
      // A name in kanji has so many readings that a short one is often a word by chance.
      const isSpeltOut = form?.isWhole === true && !/\p{Script=Han}/u.test(form.spelling);
      const mayBeWord = atHome && (isSpeltOut || /^[ぁ-ヶー]{4,}$/.test(written));
      if (form !== undefined && (mayBeWord || !this.#lists.isOrdinary(written))) {
        mentions.push(mentionOf(form, start, end, true));
      }
    });
    return mentions;
  }

  #addSounds(form: Form): void {
    const { spelling, known } = form;
    this.#heard.clear();
    this.#sounds.add(spelling, form, { wholeOnly: known.type === 'person' });
    if (!/^(?:[ァ-ヶー・]+|[A-Za-z ._-]+)$/.test(spelling)) return;
    const consonants = consonantsOf(spelling);
    const key = `${scriptAt(spelling, 0)}${consonants}`;
    if (consonants.length >= FEWEST_CONSONANTS && !this.#loans.has(key)) this.#loans.set(key, form);
  }

  #hear(written: string): Form | undefined {
    const script = scriptAt(written, 0);
    const sound = soundOf(written);
    // A name is not a form of itself, and the spelling has stricter rules for one that is a word.
    const isOther = ({ spelling }: Form): boolean => spelling.toLowerCase() !== written.toLowerCase();
    const forms = isJapaneseSound(sound) && sound.length > 2 ? this.#sounds.find(sound) : [];
    if (INITIALS.test(written)) {
      forms.push(...this.#sounds.findByInitials(written.toLowerCase()).filter(({ known }) => known.type !== 'person'));
    }
    if (this.#loans.size > 0 && script !== Script.Hiragana && !this.#lists.isPlainPhrase(written)) {
      const loan = this.#loans.get(
        `${script === Script.Latin ? Script.Katakana : Script.Latin}${consonantsOf(written)}`,
      );
      if (loan !== undefined) forms.push(loan);
    }
    const form = forms.find(isOther);
    return form === undefined || this.#lists.isFrequent(written) ? undefined : form;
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
    // The tokenizer cuts a coined name in hiragana anywhere, and joins its ends to the particles beside it.
    if (atHome && isWhole && !isWord && /^[ぁ-ゖー]{4}$/.test(spelling)) return true;
    const around = surfaceOf(words, wordAt(words, start));
    const mustStandAlone = isWord || (!isWhole && around.length > spelling.length && this.#lists.isOrdinary(around));
    return (
      mayStartOrEnd(words, start, scriptAt(text, start), spelling.length, mustStandAlone) &&
      mayStartOrEnd(words, end, scriptAt(text, end - 1), spelling.length, mustStandAlone)
    );
  }
}
