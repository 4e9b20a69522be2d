import { NAME_AFFIXES } from '@sumikeshi/text';
import { canBeInName, MOST_NAME_WORDS, walkCompound } from '../names/compounds.js';
import { findingAt, isLikely, type Finding } from '../names/finding.js';
import {
  ANY_LEGAL_FORM,
  BANK_STYLE_NAME,
  JAPANESE_LEGAL_FORM,
  KIND_OF_ASSOCIATION,
  KIND_OF_INSTITUTION,
  LATIN_LEGAL_FORM,
} from '../names/legal-forms.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { isUpperCase, Script } from '../words/scripts.js';
import { gapBefore, isWordEdge, partOfSpeech, surfaceOf, wordAt, type Words } from '../words/words.js';
import { around, wordsAfter, wordsBefore, type Cue } from './cue.js';

/** After a word, these are the unit of a count, as in 定員(名), and seldom a legal form. */
const UNIT = /^\([名社]\)$/;
/** What follows a name in hiragana, and is no part of it. */
const PARTICLE = /^助詞/;
const AFTER_NAME = new RegExp(`^(?:${NAME_AFFIXES.honorific}|だ|だっ|で|でし|です)$`);
/** An association's name is often all ordinary words, which the tagger passes over. */
const ASSOCIATION = new RegExp(`(?<![一-鿿ァ-ヶー])[一-鿿ァ-ヶー]{4,24}${KIND_OF_ASSOCIATION}`, 'g');
const INSTITUTION = new RegExp(`^(?<stem>.{2,}?)(?:${KIND_OF_ASSOCIATION}|${KIND_OF_INSTITUTION})$`);

function companyAt(start: number, end: number): Finding {
  return { start, end, type: 'company', reason: 'legal-form', sure: 'legal-form' };
}

/** The tokenizer cuts an unknown name in hiragana into stray verbs and endings. This is the last of them. */
function walkHiragana(words: Words, index: number): number {
  let far = index;
  const goesOn = (next: number): boolean =>
    next < words.count &&
    words.scripts[next - 1] === Script.Hiragana &&
    words.scripts[next] === Script.Hiragana &&
    gapBefore(words, next) === 0 &&
    !PARTICLE.test(partOfSpeech(words, next)) &&
    !AFTER_NAME.test(surfaceOf(words, next));
  while (far - index < MOST_NAME_WORDS && goesOn(far + 1)) far++;
  return far;
}

function findJapaneseCompany(words: Words, start: number, end: number, found: readonly Finding[]): Finding | undefined {
  const before = wordAt(words, start) - 1;
  const after = wordAt(words, end - 1) + 1;
  const company = (first: number, last: number): Finding =>
    companyAt(Math.min(start, words.starts[first]!), Math.max(end, words.ends[last]!));
  if (!isWordEdge(words, start) || !isWordEdge(words, end)) return undefined;
  if (words.scripts[before] === Script.Masked || words.scripts[after] === Script.Masked) return undefined;
  const touchesBefore = before >= 0 && gapBefore(words, before + 1) === 0;
  const touchesAfter = after < words.count && gapBefore(words, after) === 0;
  if (touchesAfter && findingAt(found, words.starts[after]!)) return company(after, walkHiragana(words, after));
  if (touchesBefore && findingAt(found, words.ends[before]! - 1)) return company(before, before);
  if (touchesAfter && canBeInName(words, after)) {
    return company(after, Math.max(walkCompound(words, after, 1), walkHiragana(words, after)));
  }
  if (UNIT.test(words.text.slice(start, end))) return undefined;
  if (touchesBefore && canBeInName(words, before)) return company(walkCompound(words, before, -1), before);
  return undefined;
}

function findLatinCompany(words: Words, start: number, end: number): Finding | undefined {
  let last = wordAt(words, start) - 1;
  if (surfaceOf(words, last) === ',') last--;
  if (words.scripts[last] !== Script.Latin || !isUpperCase(words.text.charCodeAt(words.starts[last]!)))
    return undefined;
  return companyAt(words.starts[last]!, end);
}

function findByLegalForm(words: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  const companies: (Finding | undefined)[] = [];
  for (const { index, 0: form } of words.text.matchAll(JAPANESE_LEGAL_FORM)) {
    companies.push(findJapaneseCompany(words, index, index + form.length, found));
  }
  for (const { index, 0: form } of words.text.matchAll(LATIN_LEGAL_FORM)) {
    companies.push(findLatinCompany(words, index, index + form.length));
  }
  for (const pattern of [BANK_STYLE_NAME, ASSOCIATION]) {
    for (const { index, 0: name } of words.text.matchAll(pattern))
      companies.push(companyAt(index, index + name.length));
  }
  for (const { start, end } of found.filter(isLikely)) {
    const stem =
      end - start > LONGEST_PHRASE ? undefined : INSTITUTION.exec(words.text.slice(start, end))?.groups!.stem;
    if (stem !== undefined && !lists.isFrequent(stem)) companies.push(companyAt(start, end));
  }
  return companies.filter((company) => company !== undefined);
}

/** A legal form. What was found already tells on which side of it the company's name stands. */
export const LEGAL_FORMS: Cue = {
  windowsIn: around(ANY_LEGAL_FORM, (match) => wordsBefore(match) + match[0] + wordsAfter(match)),
  find: findByLegalForm,
  examples: {
    marks: {
      株式会社ひだまりに納品: '株式会社ひだまり',
      柊木信用組合の案件: '柊木信用組合',
      'Veltrano Inc. signed': 'Veltrano Inc',
      '振込先は カ)ゼルバノ': 'カ)ゼルバノ',
    },
    ignores: ['株式会社と合同会社の違い'],
  },
};
