// What people call someone or something for short.
import { Listed, ORDINARY, PERSON, type Lexicon } from '../tagger/lexicon.js';
import { isCommonKatakana } from '../vocabulary/vocabulary.js';
import { identifierParts, isIdentifierStep, isJoiner, Script, scriptAt } from '../words/scripts.js';

/** A form this short, in each script, is too often there by chance. */
const SHORTEST: Readonly<Record<number, number>> = {
  [Script.Kanji]: 2,
  [Script.Katakana]: 3,
  [Script.Hiragana]: 3,
  [Script.Latin]: 3,
};
const NOT_DISTINCTIVE = Listed.AfterOrganisation | Listed.Software | Listed.PublicName | Listed.Role | Listed.Party;
const FAMILY_NAME = Listed.Surname | Listed.FrequentName;

export function isLongEnough(form: string): boolean {
  return form.length >= (SHORTEST[scriptAt(form, 0)] ?? Infinity) || /^\p{Script=Han}[^\w ]/u.test(form);
}

/** 山田 and 太郎 of 山田太郎, and `yamada` of `taro-yamada`. */
function partsOfPerson(name: string, lexicon: Lexicon): string[] {
  if (!/^[^ -~・]+$/.test(name))
    return name.split(/[ ・=]/).flatMap((part) => (/^[ -~]+$/.test(part) ? identifierParts(part) : part));
  if (lexicon.entryOf(name) & FAMILY_NAME) return [];
  const cuts = [2, 3, 1, 4].filter((cut) => cut < name.length && lexicon.entryOf(name, 0, cut) & FAMILY_NAME);
  const cut = cuts.find((each) => lexicon.entryOf(name, each) & PERSON) ?? cuts.find((each) => each > 1);
  return cut === undefined ? [] : [name.slice(0, cut), name.slice(cut)];
}

/** Whether a name may be cut here, before a word with this entry. Within one script only a word for a trade shows the place. */
function isCut(name: string, at: number, end: number, entry: number): boolean {
  const script = scriptAt(name, at);
  if (entry & Listed.AfterOrganisation) return script !== Script.Latin || end - at > 3 || isIdentifierStep(name, at);
  if (script === Script.Kanji) return (entry & ORDINARY) !== 0 && end - at > 1;
  if (!isIdentifierStep(name, at)) return script === Script.Katakana && (entry & Listed.Software) !== 0 && end - at > 3;
  return (entry & ORDINARY) !== 0 || isCommonKatakana(name.slice(at, end));
}

/** Each start of a name after which only ordinary words are left: 楢崎フード and 楢崎 of 楢崎フードサービス. */
function stemsOf(name: string, lexicon: Lexicon): string[] {
  const ends = [name.length];
  for (let at = name.length - 1; at > 1; at--) {
    if (isJoiner(name.charCodeAt(at))) continue;
    if (ends.some((end) => isCut(name, at, end, lexicon.entryOf(name, at, end)))) ends.push(at);
  }
  return ends.slice(1).map((end) => name.slice(0, end).replace(/[ _.・=-]+$/, ''));
}

/** What follows a usual word at the start of a run of katakana, if that is a coined word. */
function afterFrequentWord(run: string, lexicon: Lexicon): string[] {
  if (scriptAt(run, 0) !== Script.Katakana || isCommonKatakana(run)) return [];
  return [3, 4, 5, 6]
    .filter((at) => at < run.length - 3 && lexicon.entryOf(run, 0, at) & Listed.FrequentWord)
    .map((at) => run.slice(at))
    .filter((rest) => (lexicon.entryOf(rest) & ORDINARY) === 0 && !isCommonKatakana(rest));
}

/** The short forms of a name that has no legal form on it. Some are ordinary words, which the caller must guard against. */
export function shortFormsOf(name: string, type: string, lexicon: Lexicon): string[] {
  if (type === 'person') return partsOfPerson(name, lexicon).filter((part) => part !== name && isLongEnough(part));
  const stems = stemsOf(name, lexicon);
  // 東京電力 is 東電.
  const clipped = /^[一-鿿]{4,}$/.test(name) ? stems.map((stem) => name.charAt(0) + name.charAt(stem.length)) : [];
  // The coined word may also come last, as in ホテルゼルバノ, or stand among others.
  const runs = name.match(/[ァ-ヶー]+|[A-Za-z]{4,}/g) ?? [];
  const words = [
    ...runs.filter((run) => (lexicon.entryOf(run) & NOT_DISTINCTIVE) === 0),
    ...runs.flatMap((run) => afterFrequentWord(run, lexicon)),
  ];
  return [...new Set([...stems, ...clipped, ...words])].filter((form) => form !== name && isLongEnough(form));
}

const NUMBERED = String.raw`(?:(?<![A-Za-z])(?:v|ver|version|vol|no|phase|fy)\.? ?|第|令和|')?\d[\d.]*(?:年度?|[期号版弾次]|周年|st|nd|rd|th)?`;
/** A year, a number or a version, a Latin word after Japanese, or a few capitals after a word. */
const EDITION = new RegExp(
  String.raw`[ _・(-]{0,2}(?:${NUMBERED}|(?<=[ぁ-ヿ一-鿿][ _・(-]{0,2})[a-z][a-z ]*|\+)\)?$`,
  'i',
);
const CAPITALS = /(?<=[a-z])[ _-]?[A-Z]{1,4}$/;
/** About how many letters of each script say as much as a word does. */
const LETTERS_IN_WORD: Readonly<Record<number, number>> = {
  [Script.Kanji]: 2,
  [Script.Katakana]: 4,
  [Script.Hiragana]: 3,
  [Script.Latin]: 4.4,
};
/** Two ordinary words in a row are a phrase that anyone writes. */
const FEWEST_WORDS = 2.5;

function isDistinctive(stem: string, lexicon: Lexicon): boolean {
  const length = [...stem].reduce((sum, letter) => sum + 1 / (LETTERS_IN_WORD[scriptAt(letter, 0)] ?? Infinity), 0);
  const isWord = (start: string): boolean =>
    (lexicon.entryOf(start) & (ORDINARY | Listed.Capitalised)) !== 0 || isCommonKatakana(start);
  return length >= FEWEST_WORDS || (isLongEnough(stem) && ![stem, ...stemsOf(stem, lexicon)].some(isWord));
}

/** What stays of a name from one edition to the next: 港湾物流会議 of 港湾物流会議2031. */
export function withoutEdition(name: string, lexicon: Lexicon): string[] {
  const stem = name.replace(EDITION, '');
  const shorter = stem === name ? name.replace(CAPITALS, '') : stem;
  return shorter !== name && isDistinctive(shorter, lexicon) ? [shorter, ...withoutEdition(shorter, lexicon)] : [];
}
