import { anyOf, NAME_AFFIXES } from '@sumikeshi/text';
import type { DictionaryEntry } from '../entry.js';

const POST = NAME_AFFIXES.post;
/** A company's own name can end in one of these, as オンライン秘書 does, so only a person loses them. */
const PROFESSION = anyOf(String.raw`
  ${NAME_AFFIXES.profession} 主席 ディレクター? プロデューサー? エンジニア デザイナー? コンサルタント アーキテクト オーナー チーフ フェロー
  (?<![A-Za-z])(?:C[EFIMOT]O|PMO?|PL|VP|Mgr|Manager|Director|President) (?<=\s\S{0,8})(?:担当者?|責任者|秘書)
`);
const RANK = anyOf(`
  副 代表 執行 専務 常務 常勤 社外 上席 上級 首席 主席 主任 統括 担当 専任 特任 名誉 客員 兼
  シニア チーフ サブ ゼネラル プロジェクト プロダクト グループ チーム エリア テック
`);
const FIELD = anyOf(`
  営業 総務 経理 財務 人事 法務 広報 購買 調達 製造 生産 開発 技術 設計 研究 企画 管理 業務 経営 事業 販売 物流 品質 保証 推進
  情報 システム 情シス マーケティング 第[一二三1-9１-９]
`);
const DEPUTY = anyOf('代理 補佐 代行 心得 補');
// おひさま and 勤怠くん are a company and a product, and みんなの先生 is not someone called みんなの.
const COMPANY_HONORIFIC = `(?!(?<=[ぁ-ゖ])さま|くん|ちゃん)(?<!の)${NAME_AFFIXES.honorific}`;

// One pattern for a whole post takes longer to compile than a search takes to run, so a post is taken off in steps.
const ENDINGS = {
  // A list with no header does not say which of its names are people.
  client: new RegExp(`(?:御中|各位|${COMPANY_HONORIFIC}|${POST})${DEPUTY}?$`),
  person: new RegExp(`(?:${NAME_AFFIXES.honorific}|${POST}|${PROFESSION})${DEPUTY}?$`),
};
const DEPARTMENT = new RegExp(`${FIELD}(?:本部|[部課室])$`);
const QUALIFIER = new RegExp(`(?:${RANK}|${FIELD})$`);
const HEADS_A_UNIT = /^(?:本?部|[課係室局班])長/;
const ENGLISH = { before: /^(?:Mrs?|Ms|Dr|Prof)\.? (?=[A-Z])/, rest: /, [A-Za-z &]{0,40}$/ };
const MOST_STEPS = 6;
/** The name of a unit, such as 融資 in 融資課長, has about this many characters. */
const UNIT_LENGTHS = [4, 3, 2];

/** Whether a word is an ordinary one, and nobody's name. */
export type IsOrdinary = (word: string) => boolean;

/** Shortens a text until it stays the same. */
function repeat(text: string, shorten: (text: string) => string): string {
  let rest = text;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const shorter = shorten(rest);
    if (shorter === rest) break;
    rest = shorter;
  }
  return rest;
}

/** No list has every company's departments, but they are named in ordinary words. A surname keeps two characters. */
function withoutUnit(text: string, isOrdinary: IsOrdinary): string {
  const length = UNIT_LENGTHS.find(
    (each) => each <= text.length && /(?:^| |\S\S)$/.test(text.slice(0, -each)) && isOrdinary(text.slice(-each)),
  );
  return length === undefined ? text : text.slice(0, -length);
}

/** Takes one post, such as 営業部長代理, off the end. It may be all that there is. */
function withoutPost(text: string, type: keyof typeof ENDINGS, isOrdinary: IsOrdinary): string {
  const untitled = text.replace(ENDINGS[type], '');
  let rest = untitled === text && type === 'person' ? text.replace(DEPARTMENT, '') : untitled;
  if (rest === text) return text;
  // The 設計 of みらい設計様 is part of the company's name.
  if (type === 'person') {
    const named = rest;
    rest = repeat(rest, (each) => each.replace(QUALIFIER, ''));
    if (/[A-Za-z]$/.test(text)) rest = rest.replace(ENGLISH.rest, '');
    if (rest === named && HEADS_A_UNIT.test(text.slice(rest.length))) rest = withoutUnit(rest, isOrdinary);
  }
  return rest.replace(/[ ,・]{1,2}$/, '');
}

/** A name without the honorifics and job titles around it. 五十嵐調査役 as it stands would never match 五十嵐さん. */
export function withoutTitles(
  name: string,
  type: DictionaryEntry['type'],
  isOrdinary: IsOrdinary = () => false,
): string {
  if (type !== 'client' && type !== 'person') return name;
  const shorten = (text: string): string => withoutPost(text, type, isOrdinary);
  const withoutFirst = (text: string): string =>
    text.replace(/^(\S+) /, (first, word: string) => (repeat(word, shorten) === '' ? '' : first));
  return repeat(repeat(name, (each) => shorten(each) || each).replace(ENGLISH.before, ''), withoutFirst);
}
