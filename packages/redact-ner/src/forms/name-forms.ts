import { remembering } from '@sumikeshi/text';
import { withoutLegalForm } from '../names/legal-forms.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { Script, scriptAt } from '../words/scripts.js';
import { shortFormsOf, withoutEdition } from './short-forms.js';
import { consonantsOf, isJapaneseSound, looksForeign, soundOf } from './sounds.js';

/** One thing that is known: a name in folded text, what it is the name of, and how that came to be known. */
export interface Fact {
  readonly name: string;
  readonly type: string;
  readonly reason: string;
  /** The note that says so, if a note does. */
  readonly place?: string | undefined;
  /** It is looked for only as it is spelt, and not by its short forms and readings. */
  readonly asSpelt?: boolean;
  /** A dictionary has it, so it is looked for with any other year, number or suffix too. */
  readonly isListed?: boolean;
}

/** One spelling under which a name is looked for. */
export interface Form {
  readonly known: Fact;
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

/** A name is always looked for as it is spelt, with or without its legal form. */
export function formsOf(known: Fact, lists: WordLists): Form[] {
  if (known.name.length > LONGEST_PHRASE) return [];
  const name = withoutLegalForm(known.name);
  // One kana or one letter would be found in every other line.
  if (!/\p{L}/u.test(name) || (name.length === 1 && scriptAt(name, 0) !== Script.Kanji)) return [];
  const shortForms = known.asSpelt ? [] : shortFormsOf(name, known.type, lists.lexicon);
  const stems = known.isListed ? withoutEdition(name, lists.lexicon) : [];
  return [name, ...[...new Set([...shortForms, ...stems])].filter((spelling) => !lists.isFrequent(spelling))].map(
    (spelling) => ({
      known,
      spelling,
      isWhole: spelling === name,
      isSpoken: !known.asSpelt && !lists.isFrequent(spelling),
    }),
  );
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
  const sound = looksForeign(written) ? '' : soundOf(written);
  const mayBeLoan = script !== Script.Hiragana && !lists.isPlainPhrase(written);
  const heard = {
    sound: isJapaneseSound(sound) && sound.length > 2 ? sound : undefined,
    initials: INITIALS.test(written) ? written.toLowerCase() : undefined,
    loanKey: mayBeLoan ? keyOfConsonants(script === Script.Latin ? Script.Katakana : Script.Latin, written) : undefined,
  };
  return (heard.sound ?? heard.initials ?? heard.loanKey) === undefined ? undefined : heard;
}

const heardWith = new WeakMap<WordLists, (written: string) => Heard | undefined>();

/** Undefined for a word that is never taken for a reading, such as a very usual one. */
export function hear(written: string, lists: WordLists): Heard | undefined {
  if (!heardWith.has(lists))
    heardWith.set(
      lists,
      remembering((word) => listenTo(word, lists)),
    );
  return heardWith.get(lists)!(written);
}
