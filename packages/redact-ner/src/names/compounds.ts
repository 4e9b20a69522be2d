import { NAME_AFFIXES, type Range } from '@sumikeshi/text';
import { Listed, type Lexicon } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isJapanese, isLetterOrDigit, Script } from '../words/scripts.js';
import { gapBefore, partOfSpeech, surfaceOf, wordAt, type Words } from '../words/words.js';

const CONTENT_NOUN = /^名詞,(?:一般|固有名詞|サ変接続|形容動詞語幹)/;
/** Beside a name, these speak of companies in general or of what follows the name: 株式会社化, 各株式会社. */
const NOT_A_NAME =
  /^(?:化|等|名|側|様|御中|宛|宛て|向け|各|同|当|他|某|元|旧|現|新|設立|制度|形態|組織|登記|表記|法人|法人格|担当|あり|なし|有無|以外)$/;
/** What someone is called after their firm's name. */
export const TITLE = `(?:代表(?:取締役)?|${NAME_AFFIXES.post}|${NAME_AFFIXES.honorific})`;
const ONLY_TITLE = new RegExp(`^${TITLE}$`);
export const MOST_NAME_WORDS = 5;

export function canBeInName(words: Words, index: number): boolean {
  if (index < 0 || index >= words.count) return false;
  const script = words.scripts[index]!;
  if (!isLetterOrDigit(script) || script === Script.Digit || NOT_A_NAME.test(surfaceOf(words, index))) return false;
  return (
    !isJapanese(script) || (CONTENT_NOUN.test(partOfSpeech(words, index)) && !ONLY_TITLE.test(surfaceOf(words, index)))
  );
}

/** The farthest word of the compound that starts at `index` and runs in the direction of `step`. */
export function walkCompound(words: Words, index: number, step: 1 | -1, goesOn = canBeInName): number {
  let far = index;
  while (Math.abs(far - index) < MOST_NAME_WORDS && goesOn(words, far + step)) {
    if (gapBefore(words, Math.max(far, far + step)) > 0) break;
    far += step;
  }
  return far;
}

/** Whether a word says what someone is, and not who: 担当者, 業者, チーム. */
export function isKindOfParty(word: string, lexicon: Lexicon): boolean {
  const entry = lexicon.entryOf(word);
  return (entry & Listed.Role) !== 0 || ((entry & Listed.Party) !== 0 && (entry & Listed.FrequentName) === 0);
}

/** Whether a word of a compound is a usual one. Two kanji that are each a word by themselves are how names are coined. */
function isPlainWord(words: Words, index: number, lists: WordLists): boolean {
  const isLoneKanji = (at: number): boolean =>
    at >= 0 &&
    at < words.count &&
    /^[一-鿿]$/.test(surfaceOf(words, at)) &&
    /^名詞,(?:一般|固有|接尾,一般)/.test(partOfSpeech(words, at));
  const isCoined = isLoneKanji(index) && (isLoneKanji(index - 1) || isLoneKanji(index + 1));
  return !isCoined && (lists.isFrequent(surfaceOf(words, index)) || lists.isPlainPhrase(surfaceOf(words, index)));
}

/** Whether a stretch is a usual word, or is made of nothing else. */
export function isPlainStretch(words: Words, { start, end }: Range, lists: WordLists): boolean {
  if (lists.isFrequent(words.text.slice(start, end))) return true;
  for (let index = wordAt(words, start); index <= wordAt(words, end - 1); index++) {
    if (words.scripts[index]! > Script.Digit && !isPlainWord(words, index, lists)) return false;
  }
  return true;
}
