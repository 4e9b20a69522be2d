import { ANY_NAME, Listed, type Lexicon } from '../tagger/lexicon.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { Script } from '../words/scripts.js';
import { gapBefore, partOfSpeech, surfaceOf, UNKNOWN, type Words } from '../words/words.js';
import type { Finding } from './finding.js';

const PROPER_NOUN = '名詞,固有名詞,';
const SURNAME = `${PROPER_NOUN}人名,姓`;
const GIVEN_NAME = `${PROPER_NOUN}人名,名`;
const TYPES = new Map([
  [SURNAME, 'person'],
  [GIVEN_NAME, 'person'],
  [`${PROPER_NOUN}人名,一般`, 'person'],
  [`${PROPER_NOUN}地域,一般`, 'place'],
  [`${PROPER_NOUN}地域,国`, 'place'],
  [`${PROPER_NOUN}組織,*`, 'org'],
  [`${PROPER_NOUN}一般,*`, 'name'],
]);

let properTags: Uint8Array | undefined;

/** The table of tags is the same for every text. */
function properTagsOf(table: Words['tagTable']): Uint8Array {
  return (properTags ??= Uint8Array.from(table, ({ pos }) => Number(TYPES.has(pos))));
}

const ERA = /^(?:奈良|平安|鎌倉|室町|江戸|明治|大正|昭和|平成|令和)$/;
const DATE = /^(?:\d|元年|時代|[初前中後末]?期)/;
/** No compound of common words has more pieces on one side. */
const MOST_PIECES = 6;

/** The run of katakana that a word is part of. */
function katakanaRunAround(words: Words, index: number): string {
  const isKatakana = (other: number): boolean =>
    words.scripts[other] === Script.Katakana && Math.abs(other - index) <= MOST_PIECES;
  let first = index;
  let last = index;
  while (isKatakana(first - 1) && gapBefore(words, first) === 0) first--;
  while (isKatakana(last + 1) && gapBefore(words, last + 1) === 0) last++;
  return words.text.slice(words.starts[first], words.ends[last]);
}

/** Such as the 繁 of 繁体字. */
function startsOrdinaryWord({ text, starts }: Words, index: number, lexicon: Lexicon): boolean {
  return [2, 3].some((length) => {
    const word = text.slice(starts[index], starts[index]! + length);
    return /^[一-鿿]{2,}$/.test(word) && (lexicon.entryOf(word) & (Listed.Common | ANY_NAME)) === Listed.Common;
  });
}

/**
 * kuromoji's dictionary is older than software writing, and sees names in コール|バック, エン|コード, 自社, 第3|章 and 平成|30|年.
 * Such ordinary words are left to the tagger, which reads their context.
 */
function isMisreadWord(words: Words, index: number, lexicon: Lexicon): boolean {
  const word = surfaceOf(words, index);
  if (ERA.test(word)) return DATE.test(surfaceOf(words, index + 1));
  const entry = lexicon.entryOf(word);
  if (words.scripts[index] === Script.Katakana) {
    const run = katakanaRunAround(words, index);
    return (run !== word || (entry & Listed.FrequentName) === 0) && isCommonKatakana(run);
  }
  if (word.length === 1 && startsOrdinaryWord(words, index, lexicon)) return true;
  if (word.length === 1) return (entry & Listed.Common) !== 0 && partOfSpeech(words, index) !== SURNAME;
  return (entry & (Listed.Role | Listed.Software)) !== 0 && (entry & Listed.FrequentName) === 0;
}

/** The floor: the words that kuromoji's dictionary knows as proper nouns. */
export function findProperNouns(words: Words, lexicon: Lexicon): Finding[] {
  const findings: Finding[] = [];
  const isProper = properTagsOf(words.tagTable);
  for (let index = 0; index < words.count; index++) {
    if (isProper[words.tags[index]!] === 0 || words.rarities[index] === UNKNOWN) continue;
    const pos = partOfSpeech(words, index);
    const type = TYPES.get(pos);
    if (type === undefined || isMisreadWord(words, index, lexicon)) continue;
    const followsSurname =
      pos === GIVEN_NAME && gapBefore(words, index) === 1 && partOfSpeech(words, index - 1) === SURNAME;
    findings.push({
      start: followsSurname ? words.ends[index - 1]! : words.starts[index]!,
      end: words.ends[index]!,
      type,
      reason: 'proper-noun',
    });
  }
  return findings;
}
