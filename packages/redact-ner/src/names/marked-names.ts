import { NAME_AFFIXES } from '@sumikeshi/text';
import { Listed, ORDINARY, type Lexicon } from '../tagger/lexicon.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { isJapanese, isLetterOrDigit, isUpperCase, Script } from '../words/scripts.js';
import { gapBefore, isWordEdge, partOfSpeech, surfaceOf, wordAt, type Words } from '../words/words.js';
import type { Finding } from './finding.js';
import { JAPANESE_LEGAL_FORM, LATIN_LEGAL_FORM } from './legal-forms.js';

// The tagger finds nearly all of these. The rules make sure of it where the text itself says "this is a name".

const HONORIFIC = new RegExp(String.raw`${NAME_AFFIXES.honorific}|-(?:san|sama|kun|chan)\b`, 'g');
const CONTENT_NOUN = /^名詞,(?:一般|固有名詞|サ変接続|形容動詞語幹)/;
/** Next to a legal form, these speak of companies in general or of what follows the name: 株式会社化, 各株式会社. */
const NOT_A_NAME =
  /^(?:化|等|名|側|様|御中|宛|宛て|向け|各|同|当|他|某|元|旧|現|新|設立|制度|形態|組織|登記|表記|法人|法人格|担当|あり|なし|有無|以外)$/;
/** After a word, these are the unit of a count, as in 定員(名), and seldom a legal form. */
const UNIT = /^\([名社]\)$/;
/** What follows a name in hiragana, and is no part of it. */
const PARTICLE = /^助詞/;
const AFTER_NAME = new RegExp(`^(?:${NAME_AFFIXES.honorific}|だ|だっ|で|でし|です)$`);
const MOST_NAME_WORDS = 5;

function canBeInCompanyName(words: Words, index: number): boolean {
  if (index < 0 || index >= words.count) return false;
  const script = words.scripts[index]!;
  if (!isLetterOrDigit(script) || script === Script.Digit || NOT_A_NAME.test(surfaceOf(words, index))) return false;
  return !isJapanese(script) || CONTENT_NOUN.test(partOfSpeech(words, index));
}

/** The farthest word of the compound that starts at `index` and runs in the direction of `step`. */
function walkCompound(words: Words, index: number, step: 1 | -1): number {
  let far = index;
  while (Math.abs(far - index) < MOST_NAME_WORDS && canBeInCompanyName(words, far + step)) {
    if (gapBefore(words, Math.max(far, far + step)) > 0) break;
    far += step;
  }
  return far;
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

/** Tells whether an offset lies in one of the sorted findings. */
function isFound(found: readonly Finding[], offset: number): boolean {
  let low = 0;
  let high = found.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (found[middle]!.end <= offset) low = middle + 1;
    else high = middle;
  }
  return low < found.length && found[low]!.start <= offset;
}

function findJapaneseCompany(words: Words, start: number, end: number, found: readonly Finding[]): Finding | undefined {
  const before = wordAt(words, start) - 1;
  const after = wordAt(words, end - 1) + 1;
  const company = (first: number, last: number): Finding => ({
    start: Math.min(start, words.starts[first]!),
    end: Math.max(end, words.ends[last]!),
    type: 'company',
    reason: 'legal-form',
  });
  if (!isWordEdge(words, start) || !isWordEdge(words, end)) return undefined;
  if (words.scripts[before] === Script.Masked || words.scripts[after] === Script.Masked) return undefined;
  const touchesBefore = before >= 0 && gapBefore(words, before + 1) === 0;
  const touchesAfter = after < words.count && gapBefore(words, after) === 0;
  if (touchesAfter && isFound(found, words.starts[after]!)) return company(after, walkHiragana(words, after));
  if (touchesBefore && isFound(found, words.ends[before]! - 1)) return company(before, before);
  if (touchesAfter && canBeInCompanyName(words, after)) {
    return company(after, Math.max(walkCompound(words, after, 1), walkHiragana(words, after)));
  }
  if (UNIT.test(words.text.slice(start, end))) return undefined;
  if (touchesBefore && canBeInCompanyName(words, before)) return company(walkCompound(words, before, -1), before);
  return undefined;
}

function findLatinCompany(words: Words, start: number, end: number): Finding | undefined {
  let last = wordAt(words, start) - 1;
  if (surfaceOf(words, last) === ',') last--;
  if (words.scripts[last] !== Script.Latin || !isUpperCase(words.text.charCodeAt(words.starts[last]!)))
    return undefined;
  return { start: words.starts[last]!, end, type: 'company', reason: 'legal-form' };
}

/** The companies that a legal form marks. `found` tells on which side of it the name stands. */
export function findByLegalForm(words: Words, found: readonly Finding[]): Finding[] {
  const companies: (Finding | undefined)[] = [];
  for (const { index, 0: form } of words.text.matchAll(JAPANESE_LEGAL_FORM)) {
    companies.push(findJapaneseCompany(words, index, index + form.length, found));
  }
  for (const { index, 0: form } of words.text.matchAll(LATIN_LEGAL_FORM)) {
    companies.push(findLatinCompany(words, index, index + form.length));
  }
  return companies.filter((company) => company !== undefined);
}

/** The words before an honorific or a title that no list has as ordinary words: not お客様, 仕様 or ユーザーさん. */
export function findByHonorific(words: Words, lexicon: Lexicon): Finding[] {
  const people: Finding[] = [];
  for (const { index, 0: honorific } of words.text.matchAll(HONORIFIC)) {
    if (!isWordEdge(words, index) || !isWordEdge(words, index + honorific.length)) continue;
    const before = wordAt(words, index) - 1;
    const script = words.scripts[before] ?? Script.Space;
    if (script < Script.Latin || script === Script.Hiragana || gapBefore(words, before + 1) > 0) continue;
    if (isJapanese(script) && !CONTENT_NOUN.test(partOfSpeech(words, before))) continue;
    const word = surfaceOf(words, before);
    if (word.length === 1 || lexicon.entryOf(word) & (ORDINARY | Listed.AfterPerson)) continue;
    if (script === Script.Katakana && isCommonKatakana(word)) continue;
    people.push({ start: words.starts[before]!, end: index, type: 'person', reason: 'honorific' });
  }
  return people;
}
