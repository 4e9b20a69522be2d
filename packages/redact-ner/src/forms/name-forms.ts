import { Memo } from '../memo.js';
import { withoutLegalForm } from '../names/marked/legal-forms.js';
import { Listed } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { Script, scriptAt } from '../words/scripts.js';
import { shortFormsOf } from './short-forms.js';
import { consonantsOf, isJapaneseSound, soundOf } from './sounds.js';

/** A name in folded text, and how it came to be known. */
export interface KnownName {
  readonly name: string;
  readonly type: string;
  readonly reason: string;
}

/** Which forms are made from a name: its short forms and readings, its short forms alone, or neither. */
export type Derive = 'all' | 'parts' | 'none';

/** One spelling under which a name is looked for. */
export interface Form {
  readonly known: KnownName;
  readonly spelling: string;
  readonly isWhole: boolean;
  /** Whether it is looked for by its sound too. */
  readonly isSpoken: boolean;
}

/** The ways in which a word of a text could be a name's reading. */
export interface Heard {
  readonly sound: string | undefined;
  readonly initials: string | undefined;
  /** The `loanKeyOf` a name in the other script. */
  readonly loanKey: string | undefined;
}

export const FEWEST_INITIALS = 4;
const INITIALS = new RegExp(`^[bdghkmnprstwyz]{${FEWEST_INITIALS},6}$`, 'i');
const FEWEST_CONSONANTS = 4;
const CAPITALISED = /^[A-Z][a-z]+$/;

/** A name is always looked for as it is spelt, with or without its legal form. A guess is not worth its readings. */
export function formsOf(known: KnownName, derive: Derive, lists: WordLists): Form[] {
  if (known.name.length > LONGEST_PHRASE) return [];
  const name = withoutLegalForm(known.name);
  // One kana or one letter would be found in every other line.
  if (!/\p{L}/u.test(name) || (name.length === 1 && scriptAt(name, 0) !== Script.Kanji)) return [];
  const isWord = derive === 'all' ? lists.isFrequent : lists.isOrdinary;
  // In its owner's project, `Grant` with a capital is Grant Penhallow.
  const isFirstName = (spelling: string): boolean =>
    derive === 'all' &&
    known.type === 'person' &&
    CAPITALISED.test(spelling) &&
    (lists.lexicon.entryOf(spelling) & Listed.FrequentName) !== 0;
  const shortForms = derive === 'none' ? [] : shortFormsOf(name, known.type, lists.lexicon);
  return [name, ...shortForms.filter((spelling) => !isWord(spelling) || isFirstName(spelling))].map((spelling) => ({
    known,
    spelling,
    isWhole: spelling === name,
    isSpoken: derive === 'all' && !lists.isFrequent(spelling),
  }));
}

function keyOfConsonants(script: number, word: string): string | undefined {
  const consonants = consonantsOf(word);
  return consonants.length >= FEWEST_CONSONANTS ? `${script}${consonants}` : undefined;
}

/** A name in katakana or in English is found in the other script by its consonants. */
export function loanKeyOf(spelling: string): string | undefined {
  const isLoan = /^(?:[ァ-ヶー・]+|[A-Za-z ._-]+)$/.test(spelling);
  return isLoan ? keyOfConsonants(scriptAt(spelling, 0), spelling) : undefined;
}

function listenTo(written: string, lists: WordLists): Heard | undefined {
  if (lists.isFrequent(written)) return undefined;
  const script = scriptAt(written, 0);
  const sound = soundOf(written);
  const mayBeLoan = script !== Script.Hiragana && !lists.isPlainPhrase(written);
  const heard = {
    sound: isJapaneseSound(sound) && sound.length > 2 ? sound : undefined,
    initials: INITIALS.test(written) ? written.toLowerCase() : undefined,
    loanKey: mayBeLoan ? keyOfConsonants(script === Script.Latin ? Script.Katakana : Script.Latin, written) : undefined,
  };
  return (heard.sound ?? heard.initials ?? heard.loanKey) === undefined ? undefined : heard;
}

const heardWith = new WeakMap<WordLists, Memo<Heard | undefined>>();

/** Undefined for a word that is never taken for a reading, such as a very usual one. */
export function hear(written: string, lists: WordLists): Heard | undefined {
  if (!heardWith.has(lists)) heardWith.set(lists, new Memo());
  return heardWith.get(lists)!.get(written, (word) => listenTo(word, lists));
}
