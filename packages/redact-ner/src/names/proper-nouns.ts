import { gapBefore, partOfSpeech, UNKNOWN, type Words } from '../words/words.js';
import type { Finding } from './finding.js';

const PROPER_NOUN = '名詞,固有名詞,';
const SURNAME = `${PROPER_NOUN}人名,姓`;
const GIVEN_NAME = `${PROPER_NOUN}人名,名`;
const TYPES: Readonly<Record<string, string>> = { 人名: 'person', 地域: 'place', 組織: 'org' };

/** The floor: every word that kuromoji's dictionary knows as a proper noun. */
export function findProperNouns(words: Words): Finding[] {
  const findings: Finding[] = [];
  for (let index = 0; index < words.count; index++) {
    if (words.rarities[index] === UNKNOWN) continue;
    const pos = partOfSpeech(words, index);
    if (!pos.startsWith(PROPER_NOUN)) continue;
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
