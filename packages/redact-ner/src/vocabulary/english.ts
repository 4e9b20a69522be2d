// The word lists have few of the forms that English makes freely, such as `payouts` and `waitlists`.
import { ANY_NAME, Listed, type Lexicon } from '../tagger/lexicon.js';
import { isCommonWord, isEverydayWord } from './vocabulary.js';

/** Each ending, with what the word had in its place. `-ly` and `-ify` are left out, since firms are named with them. */
const ENDINGS: readonly (readonly [ending: RegExp, restored: string])[] = [
  [/(?<!s)s$/, ''],
  [/(?<=[sxz]|[cs]h)es$/, ''],
  [/ie[sd]$/, 'y'],
  [/(?:ed|ings?|ers|ables?|ability|ments?|ness|ations?)$/, ''],
  [/(?:ed|ings?|ers|ables?|ability|ations?|(?<=t)ions?)$/, 'e'],
  [/(?<=([^aeiou]))\1(?:ed|ings?|ers|ables?)$/, ''],
];
const PARTICLE = 'back|out|up|over|off|away|down|through|around|on|in';
const PREFIXED = new RegExp(`^(?:${PARTICLE}|under|re|un|de|pre|post|sub|non|mis|auto|multi|geo)(?<word>.{4,})$`);
/** A verb with its particle, or a kind of record. */
const SUFFIXED = /^(?<word>.{3,})(?:back|out|up|over|off|away|down|through|around|list|sheet|slip|log)$/;
const SHORTEST = 3;
const LONGEST = 24;
/** Nearly every short word is someone's name somewhere, so `OtherName` alone says little. */
const NAME = ANY_NAME & ~Listed.OtherName;

function isListedWord(word: string, lexicon: Lexicon): boolean {
  const isRareWord = (lexicon.entryOf(word) & (Listed.Common | NAME)) === Listed.Common;
  return word.length >= SHORTEST && (isEverydayWord(word) || isRareWord);
}

function basesOf(word: string): string[] {
  return ENDINGS.flatMap(([ending, restored]) => (ending.test(word) ? word.replace(ending, restored) : []));
}

function isAffixed(word: string): boolean {
  return [PREFIXED, SUFFIXED].some((shape) => isCommonWord(shape.exec(word)?.groups!.word ?? ''));
}

/** A firm's name is two words as often as not, but it is seldom inflected, and then it ends in a word for a trade. */
function isInflectedCompound(word: string, base: string, lexicon: Lexicon): boolean {
  for (let cut = SHORTEST; cut <= base.length - SHORTEST; cut++) {
    const isTrade = (lexicon.entryOf(word, cut) | lexicon.entryOf(base, cut)) & Listed.AfterOrganisation;
    if (!isTrade && isCommonWord(base.slice(0, cut)) && isCommonWord(base.slice(cut))) return true;
  }
  return false;
}

/** Whether Latin letters are a listed word or an inflection of one, in any case. */
export function isEnglishWord(written: string, lexicon: Lexicon): boolean {
  const word = written.toLowerCase();
  if (word.length > LONGEST) return false;
  if (isListedWord(word, lexicon)) return true;
  return !(lexicon.entryOf(word) & ANY_NAME) && basesOf(word).some((base) => isListedWord(base, lexicon));
}

/** Whether they are that, or a compound that is made as words are and names are not. */
export function isEnglishWordOrCompound(written: string, lexicon: Lexicon): boolean {
  if (isEnglishWord(written, lexicon)) return true;
  const word = written.toLowerCase();
  if (word.length > LONGEST || lexicon.entryOf(word) & ANY_NAME) return false;
  return isAffixed(word) || basesOf(word).some((base) => isAffixed(base) || isInflectedCompound(word, base, lexicon));
}
