import { Listed, type Lexicon } from '../tagger/lexicon.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { Script } from '../words/scripts.js';
import { gapBefore, partOfSpeech, surfaceOf, UNKNOWN, type Words } from '../words/words.js';
import type { Finding } from './finding.js';

const PROPER_NOUN = '名詞,固有名詞,';
const SURNAME = `${PROPER_NOUN}人名,姓`;
const GIVEN_NAME = `${PROPER_NOUN}人名,名`;
const TYPES: Readonly<Record<string, string>> = { 人名: 'person', 地域: 'place', 組織: 'org' };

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

/**
 * kuromoji's dictionary is older than software writing, and sees names in コール|バック, エン|コード, 自社 and 第3|章.
 * Such ordinary words are left to the tagger, which reads their context.
 */
function isMisreadWord(words: Words, index: number, lexicon: Lexicon): boolean {
  const word = surfaceOf(words, index);
  const entry = lexicon.entryOf(word);
  if (words.scripts[index] === Script.Katakana) {
    const run = katakanaRunAround(words, index);
    return (run !== word || (entry & Listed.FrequentName) === 0) && isCommonKatakana(run);
  }
  if (word.length === 1) return (entry & Listed.Common) !== 0 && partOfSpeech(words, index) !== SURNAME;
  return (entry & (Listed.Role | Listed.Software)) !== 0 && (entry & Listed.FrequentName) === 0;
}

/** The floor: the words that kuromoji's dictionary knows as proper nouns. */
export function findProperNouns(words: Words, lexicon: Lexicon): Finding[] {
  const findings: Finding[] = [];
  for (let index = 0; index < words.count; index++) {
    if (words.rarities[index] === UNKNOWN) continue;
    const pos = partOfSpeech(words, index);
    if (!pos.startsWith(PROPER_NOUN) || isMisreadWord(words, index, lexicon)) continue;
    const followsSurname =
      pos === GIVEN_NAME && gapBefore(words, index) === 1 && partOfSpeech(words, index - 1) === SURNAME;
    findings.push({
      start: followsSurname ? words.ends[index - 1]! : words.starts[index]!,
      end: words.ends[index]!,
      type: TYPES[pos.split(',')[2]!] ?? 'name',
      reason: 'proper-noun',
    });
  }
  return findings;
}
