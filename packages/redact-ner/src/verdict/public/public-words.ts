// What shows a guess to be public vocabulary: what the word is, or where it stands.
import type { Range } from '@sumikeshi/text';
import { isPlainStretch } from '../../names/compounds.js';
import { isWeak, type Finding } from '../../names/finding.js';
import { AT_WORD } from '../../patterns/contacts/at-words.js';
import { ANY_NAME, Listed } from '../../tagger/lexicon.js';
import { isPublic, Public } from '../../vocabulary/vocabulary.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../../words/phrase-index.js';
import { identifierParts } from '../../words/scripts.js';
import { partOfSpeech, wordAt, type Words } from '../../words/words.js';
import { isCapitalisedByPlace } from './capitals.js';
import { publicNamesIn } from './public-names.js';

const CONTEXT = 16;
const TIME_ZONE = /\b(?:Asia|America|Europe|Africa|Australia|Pacific)\/$|\b(?:ap|us|eu)-[a-z]+-\d ?\($/;
const REGION = /^(?:(?:[・、と/]|と )[一-鿿]{2,3})? ?(?:[のな]?リージョン|ローカルゾーン|[Rr]egion\b|標準時)/;
const AZURE_REGION =
  /^(?:(?:japan|korea|australia|canada|brazil|uk|france|germany)(?:north|south|east|west|central){1,2}|(?:north|south|east|west|central){1,2}(?:us|asia|europe|india))\d?$/i;
const SYSTEM_FOLDER = /^(?:mnt|opt|srv|usr|var|etc|tmp|proc|sbin)$/;
/** The ministries and agencies make the rules for every client. */
const STATE_BODY = /^(?![一-鿿]+[都道府県支]庁$)[一-鿿ァ-ヶー]{2,6}[省庁]$/;
/** Under this score, a guess at a word of the public vocabulary is dropped even with no project to go by. */
const DOUBTFUL = 0.8;

/** The rules for handles have already hidden what names someone after an `@`. */
function isAfterAtSign(word: string, before: string): boolean {
  return before.endsWith('@') && (AT_WORD.test(word) || /^(?:\d+x?|[kn])$/i.test(word));
}

function isPartOfComputing(word: string, before: string, after: string): boolean {
  if (TIME_ZONE.test(before) || REGION.test(after)) return true;
  return AZURE_REGION.test(word) || isAfterAtSign(word, before) || (SYSTEM_FOLDER.test(word) && before.endsWith('/'));
}

/** A weekday or a state in brackets, a cloud's region, a time zone, or a word of code. */
function isHarmlessHere({ text }: Words, { start, end }: Finding, { lexicon }: WordLists): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  if (end - start <= CONTEXT * 2 && isPartOfComputing(text.slice(start, end), before, after)) return true;
  const [, letter] = /^\(?([一-鿿])\)?$/.exec(text.slice(start, end)) ?? [];
  if (letter === undefined || !/[([【]$/.test(before + text.charAt(start).replace(letter, ''))) return false;
  const isWeekday = '月火水木金土日祝'.includes(letter) && /[\d日] ?[([【]?$/.test(before);
  return isWeekday || (lexicon.entryOf(letter) & Listed.FrequentName) === 0;
}

/** Whether Latin letters read as code or as an acronym, and not as someone's name. */
function isCode(text: string, guess: Finding, lists: WordLists): boolean {
  const [before, written, after] = [
    text.charAt(guess.start - 1),
    text.slice(guess.start, guess.end),
    text.charAt(guess.end),
  ];
  if (/^[A-Z][A-Z\d]{0,5}$/.test(written)) return (lists.lexicon.entryOf(written) & Listed.FrequentName) === 0;
  const isInIdentifier = /[_/-]$/.test(before) || /^[_/-]/.test(after) || /[_-]/.test(written);
  return (
    isInIdentifier &&
    !/[A-Z][a-z]/.test(written) &&
    identifierParts(written).every((part) => part.length < 3 || lists.isOrdinary(part))
  );
}

function isCountry(words: Words, { start, end, type }: Finding): boolean {
  const index = wordAt(words, start);
  return type === 'place' && words.ends[index] === end && partOfSpeech(words, index) === '名詞,固有名詞,地域,国';
}

/** The lists hold nearly every name in kanji, but little of any trade's shorthand: 歩掛, 特採. */
function isJargon(written: string, { lexicon }: WordLists): boolean {
  if (!/^[一-鿿]{2,6}$/.test(written)) return false;
  const isNamelike = (length: number): boolean => (lexicon.entryOf(written, 0, length) & ANY_NAME) !== 0;
  const endsAsFirm = [1, 2].some(
    (length) => lexicon.entryOf(written, written.length - length) & Listed.AfterOrganisation,
  );
  return !endsAsFirm && ![2, 3, 4].some((length) => length <= written.length && isNamelike(length));
}

function isPublicWord(words: Words, finding: Finding, lists: WordLists, isChecked: boolean): boolean {
  const { start, end, score } = finding;
  if (end - start > LONGEST_PHRASE) return false;
  const { text } = words;
  const written = text.slice(start, end);
  if (isChecked && ((finding.type !== 'person' && STATE_BODY.test(written)) || isCountry(words, finding))) return true;
  if (score === undefined && finding.reason !== 'proper-noun') return false;
  if (isPublic(Public.Word, written)) return isChecked || (score ?? 1) < DOUBTFUL;
  if (/^[ -~]+$/.test(written)) {
    if (isCapitalisedByPlace(text, finding, lists)) return true;
    const isDoubtful = isChecked ? score! < DOUBTFUL : isWeak(finding);
    return isDoubtful && (lists.isPlainPhrase(written) || isCode(text, finding, lists));
  }
  if (!isChecked || !isWeak(finding)) return false;
  if (lists.isOrdinary(written) && (lists.lexicon.entryOf(written) & Listed.FrequentName) === 0) return true;
  return isPlainStretch(words, finding, lists) || isJargon(written, lists);
}

/**
 * The parts of a guess that are public vocabulary. `isChecked` says that a whole project has no sure sighting of it, and
 * then the tagger's score counts for less.
 */
export function publicPartsOf(words: Words, guess: Finding, lists: WordLists, isChecked: boolean): Range[] {
  const isPublic = isHarmlessHere(words, guess, lists) || isPublicWord(words, guess, lists, isChecked);
  return isPublic ? [guess] : publicNamesIn(words, guess);
}
