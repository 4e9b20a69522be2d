import { NAME_AFFIXES, type Range } from '@sumikeshi/text';
import { canBeInName, isKindOfParty, walkCompound } from '../names/compounds.js';
import { findingAt, type Finding } from '../names/finding.js';
import { Listed, PERSON } from '../tagger/lexicon.js';
import { isCommonKatakana, isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isJapanese, isUpperCase, Script, scriptAt } from '../words/scripts.js';
import { gapBefore, isWordEdge, partOfSpeech, surfaceOf, wordAt, type Words } from '../words/words.js';
import { around, wordsAfter, wordsBefore, type Cue } from './cue.js';

/** An honorific or a title after a name, or an English one before it. */
const HONORIFIC = new RegExp(
  String.raw`${NAME_AFFIXES.post}|${NAME_AFFIXES.honorific}|${NAME_AFFIXES.profession}|御中|先輩|君|社(?<=[\wァ-ヶー] ?社)|-(?:san|sama|kun|chan)\b|(?<leads>\b(?:Mrs?|Ms|Dr|Prof)\.? )`,
  'g',
);
/** These follow nothing but a name or a word for someone. A title also follows a department's name. */
const POLITE = /^(?:さん|ちゃん|くん|さま|様|殿|御中|-)/;
/** What may stand between a name and its honorific: a space, the end of emphasis or a quote, or a link's target. */
const BETWEEN = /(?:\]\([^()\s]{0,200}\)|[*_`」』]{1,3})? ?$/;
const WRAPPED = /[[「『*]([^[\]「」『』*\n、。]{2,20})$/;
const HIRAGANA_NAME = /(?<![ぁ-ヿ一-鿿])[ぁ-ゖー]{3,8}$/;
/** Two kana that are also a word are a name only with their honorific, as in やまさん. */
const PET_NAME = /^[ぁ-ゖ][ぁ-ゖー](?:さん|ちゃん|くん)$/;
const LOOK_BACK = 210;

/** The compound that ends at a word, less a role before it: 田中 of 担当田中, and both words of `Blue Heron`. */
function compoundEndingAt(words: Words, last: number, { lexicon }: WordLists): Range {
  const isCapitalised = (index: number): boolean =>
    words.scripts[index] === Script.Latin && isUpperCase(words.text.charCodeAt(words.starts[index]!));
  const goesOn = (_: Words, index: number): boolean =>
    canBeInName(words, index) && (lexicon.entryOf(surfaceOf(words, index)) & Listed.Role) === 0;
  let first = walkCompound(words, last, -1, goesOn);
  if (isCapitalised(first) && isCapitalised(first - 1) && gapBefore(words, first) === 1) {
    if (isJapanese(scriptAt(words.text, words.ends[last]! + 1))) first--;
  }
  return { start: words.starts[first]!, end: words.ends[last]! };
}

/** Whether words that no detector took for a name are one all the same, since an honorific follows them. */
function readsAsName(words: Words, { start, end }: Range, isPolite: boolean, lists: WordLists): boolean {
  const name = words.text.slice(start, end);
  const head = surfaceOf(words, wordAt(words, end - 1));
  const entry = lists.lexicon.entryOf(head);
  if (name.length === 1 || isKindOfParty(name, lists.lexicon) || entry & (Listed.Role | Listed.AfterPerson))
    return false;
  if (!lists.isOrdinary(head) && !isCommonKatakana(head)) return head.length > 1;
  if (!isPolite || (isKindOfParty(head, lists.lexicon) && (entry & Listed.AfterOrganisation) === 0)) return false;
  if (/^[ァ-ヶー・]+$/.test(name)) return !lists.isFrequent(name);
  if (/^[ -~]+$/.test(name))
    return !lists.isFrequent(name) || (/^[A-Z][a-z]/.test(name) && (entry & Listed.Common) === 0);
  return name === head
    ? (entry & PERSON) !== 0 && !lists.isFrequent(name)
    : (entry & Listed.AfterOrganisation) !== 0 && !lists.isPlainPhrase(name.slice(0, -head.length));
}

function nameBefore(
  words: Words,
  at: number,
  honorific: string,
  found: readonly Finding[],
  lists: WordLists,
): Finding | undefined {
  const { text } = words;
  const isPolite = POLITE.test(honorific);
  const before = text.slice(Math.max(0, at - LOOK_BACK), at);
  const gap = BETWEEN.exec(before)![0];
  const end = at - gap.length;
  const last = wordAt(words, end - 1);
  const known = findingAt(found, end - 1);
  const sure = honorific === '社' ? 'legal-form' : 'honorific';
  if (known !== undefined) {
    // The tagger knows where a person's name starts, but often finds only the end of a company's.
    const start = known.type === 'person' || !isPolite ? known.start : compoundEndingAt(words, last, lists).start;
    return known.type === 'place' && !isPolite
      ? undefined
      : { ...known, start: Math.min(start, known.start), end, sure };
  }
  if (end === 0 || honorific === '社' || (!isPolite && gap !== '')) return undefined;
  const person = (start: number): Finding => ({ start, end, type: 'person', reason: 'honorific', sure });
  const lead = before.slice(0, before.length - gap.length);
  const whole = (gap.trim() === '' ? HIRAGANA_NAME.exec(lead)?.[0] : WRAPPED.exec(lead)?.[1]) ?? '';
  if (isPolite && whole !== '' && (gap !== '' || !partOfSpeech(words, last).startsWith('助'))) {
    const isWord =
      isKindOfParty(whole, lists.lexicon) || lists.isOrdinary(whole + honorific) || lists.isFrequent(whole);
    if (!isWord && words.scripts[last] !== Script.Masked) return person(end - whole.length);
  }
  if (!canBeInName(words, last) || words.scripts[last] === Script.Hiragana) return undefined;
  const compound = compoundEndingAt(words, last, lists);
  if (lists.isOrdinary(text.slice(compound.start, at) + honorific)) return undefined;
  return readsAsName(words, compound, isPolite, lists) ? person(compound.start) : undefined;
}

function findByHonorific(words: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  const names: Finding[] = [];
  for (const { index, 0: honorific, groups } of words.text.matchAll(HONORIFIC)) {
    const end = index + honorific.length;
    if (!isWordEdge(words, end)) continue;
    const after = groups!.leads === undefined ? undefined : findingAt(found, end);
    const isOwnWord = groups!.leads === undefined && isWordEdge(words, index);
    const name = isOwnWord
      ? nameBefore(words, index, honorific, found, lists)
      : after && { ...after, sure: 'honorific' };
    if (name === undefined) continue;
    // People speak of an assistant as they do of a colleague.
    const written = words.text.slice(name.start, name.end);
    if (isPublic(Public.Tool, written) && (lists.lexicon.entryOf(written) & Listed.PublicName) !== 0) continue;
    names.push(PET_NAME.test(words.text.slice(name.start, end)) && lists.isOrdinary(written) ? { ...name, end } : name);
  }
  return names;
}

/** An honorific or a title beside a name. */
export const HONORIFICS: Cue = {
  windowsIn: around(
    HONORIFIC,
    (match) => (match.groups!.leads === undefined ? wordsBefore(match) : wordsAfter(match)) + match[0],
  ),
  find: findByHonorific,
  examples: {
    marks: {
      つばめさんに確認した: 'つばめ',
      ブルーヘロン商会様に納品: 'ブルーヘロン商会',
      '**蓮見**部長が承認': '蓮見',
      'Ask Mr. Penhallow first': 'Penhallow',
    },
    ignores: ['お客様とユーザーさんに仕様を説明する', 'Claudeさんに頼む'],
  },
};
