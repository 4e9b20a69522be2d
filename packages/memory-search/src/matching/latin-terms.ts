import { PART_WEIGHT, WEAK_WEIGHT, type Term } from './term.js';

const FILLER_WORDS = new Set(
  `a about add after all also an and any are as at be been before but by can could did do does for from get had has
  have how i if in into is it its let like make me my need new no not of on or other our please set should so some
  than that the their them then there these they this to up us use used using want was way we were what when where
  which who why will with would you your`.split(/\s+/),
);
const SUFFIX = /^(?:s|e|es|ed|ing|ings|er|ers|ion|ions|ation|ations|ment|ments|y|ies|ied)$/;
const STRIPPED_SUFFIX = /(?:ies|ied|ing|ions?|ments?|ed|es|(?<![sui])s|e|(?<![aeou])y)$/;
const CAMEL_PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu;
const SHORTEST_STEM = 3;
/** `auth` is short for `authentication` and `postgres` for `postgresql`, but `plan` is not short for `planet`. */
const ABBREVIATION = { shortest: 4, longEnoughAlone: 6, shortestRest: 5 };
const LONGEST_REST = 24;

// These run at every occurrence, and changing a character's case is slow, so ASCII and Japanese are settled by range.
const mayHaveCase = (character: string): boolean => character > '\x7f' && character < '\u3000';
const isUpper = (character: string): boolean =>
  mayHaveCase(character) ? character !== character.toLowerCase() : character >= 'A' && character <= 'Z';
const isLower = (character: string): boolean =>
  mayHaveCase(character) ? character !== character.toUpperCase() : character >= 'a' && character <= 'z';
const isDigit = (character: string): boolean => character >= '0' && character <= '9';

/** Whether a word ends here: at a non-letter, between letters and digits, or at a camelCase step. */
function isBoundary(text: string, at: number): boolean {
  const before = text.charAt(at - 1);
  const after = text.charAt(at);
  if (isDigit(before)) return !isDigit(after);
  if (isLower(before)) return !isLower(after);
  if (!isUpper(before)) return true;
  return isUpper(after) ? isLower(text.charAt(at + 1)) && !isPlural(text, at + 1) : !isLower(after);
}

/** The `s` of `APIs`, which starts no new word. */
function isPlural(text: string, at: number): boolean {
  return text.charAt(at) === 's' && !isLower(text.charAt(at + 1));
}

function stemOf(word: string): string {
  const stem = word.replace(STRIPPED_SUFFIX, '');
  // `logging` comes from `log`, but `billing` from `bill`.
  const single = /(?:ing|ed)$/.test(word) ? stem.replace(/([bgmnpt])\1$/, '$1') : stem;
  // `note` must not find `not`, nor `string` find `str`.
  const sound = single.length > SHORTEST_STEM || single !== stem || word === `${stem}s` || /[xy]$/.test(stem);
  return sound && single.length >= SHORTEST_STEM ? single : word.replace(/(?<=..e)[sd]$/, '');
}

function fitOfEnding(word: string, stem: string, rest: string): number {
  if (stem + rest === word || rest === 's' || rest === '') return 1;
  if (stem.length < SHORTEST_STEM) return 0;
  if (SUFFIX.test(rest) && (stem.length > SHORTEST_STEM || /^(?:es|ed|ing)$/.test(rest))) return 1;
  if (rest.startsWith(stem.at(-1)!) && SUFFIX.test(rest.slice(1))) return 1;
  if (stem.endsWith('e') && rest === 'd') return 1;
  const { shortest, longEnoughAlone, shortestRest } = ABBREVIATION;
  const abbreviates = word.length >= longEnoughAlone || (word.length >= shortest && rest.length >= shortestRest);
  return abbreviates && (stem + rest).startsWith(word) ? PART_WEIGHT : 0;
}

function wordTerm(spelling: string, weight: number): Term {
  // The lower case of İ is two characters, which no pattern would match with it again.
  const word = spelling.replace(/[^İ]+/g, (letters) => letters.toLowerCase());
  const weak = FILLER_WORDS.has(word) || /^(?:\d{1,2}|[a-z])$/.test(word);
  const stem = weak ? word : stemOf(word);
  return {
    pattern: new RegExp(stem.replaceAll('+', '\\+'), 'gi'),
    weight: weak ? WEAK_WEIGHT * weight : weight,
    weak,
    fit(text, start, end) {
      if (!isBoundary(text, start)) return 0;
      let wordEnd = end;
      while (wordEnd - end < LONGEST_REST && !isBoundary(text, wordEnd)) wordEnd++;
      return fitOfEnding(word, stem, text.slice(end, wordEnd).toLowerCase());
    },
  };
}

/** The terms for one word in a script that has spaces: the word in any inflection, and its camelCase parts. */
export function latinTerms(word: string): Term[] {
  const parts = (word.match(CAMEL_PART) ?? []).filter((part) => part !== word && part.length >= SHORTEST_STEM);
  // `GitHub` is not about `git`, nor `xyz123test` about tests, so a part only counts beside something else.
  const partTerms = parts.map((part) => ({ ...wordTerm(part, WEAK_WEIGHT), weak: true }));
  const unversioned = /^(\p{L}{3,})\d+$/u.exec(word)?.[1];
  const spaced = parts.length > 1 && parts.join('') === word ? [spacedTerm(parts)] : [];
  return [wordTerm(word, 1), ...spaced, ...(unversioned ? [wordTerm(unversioned, PART_WEIGHT)] : []), ...partTerms];
}

/** `refreshToken` as `refresh_token`, `refresh-token` or `refresh token`. */
function spacedTerm(parts: readonly string[]): Term {
  const pattern = new RegExp(parts.join('[-_. ]'), 'gi');
  return { pattern, weight: 1, weak: false, fit: (text, start) => Number(isBoundary(text, start)) };
}
