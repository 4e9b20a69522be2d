import { NAME_AFFIXES } from '@sumikeshi/text';
import type { DictionaryEntry } from '../dictionary-file.js';

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

// A roster gives many more titles than running text can trust as the sign of a name.
const KANJI_TITLE = anyOf(`
  御中 各位 (?:本部|事業部|支店|支社|営業所|工場|事務局|事務|センター|グループ|チーム|理事|委員|編集|看護師)長
  [次局班校園館署]長 学長 頭取 取締役 代表 (?:執行)?役員 (?:監査|相談|調査|審議|推進|執行|考査|専任|専門)役
  顧問 理事 監事 参与 参事 主幹 主査 主事 主席 技師 技監 研究員 (?:調査|審議|参事|専門|事務)官 担当者? 責任者 秘書
  [准助]?教授 講師 助教 博士 医師 弁護士 税理士 (?:公認)?会計士 社労士 (?:司法|行政)書士 女史
`);
/** A company's own name can end in one of these. */
const OTHER_TITLE = anyOf(String.raw`
  マネー?ジャー? リーダー? ディレクター? プロデューサー? エンジニア デザイナー? コンサルタント アーキテクト オーナー チーフ フェロー
  (?<![A-Za-z])(?:C[EFIMOT]O|PMO?|PL|VP|Mgr|Manager|Director|President)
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
// おひさま is a company, and not someone called おひ.
const COMPANY_HONORIFIC = `(?!(?<=[ぁ-ゖ])さま)${NAME_AFFIXES.honorific}`;

// One pattern for a whole post takes longer to compile than a search takes to run, so a post is taken off in steps.
const ENDINGS = {
  client: new RegExp(`(?:${COMPANY_HONORIFIC}|${KANJI_TITLE})${DEPUTY}?$`),
  person: new RegExp(`(?:${NAME_AFFIXES.honorific}|${KANJI_TITLE}|${OTHER_TITLE})${DEPUTY}?$`),
};
const DEPARTMENT = new RegExp(`${FIELD}(?:本部|[部課室])$`);
const QUALIFIER = new RegExp(`(?:${RANK}|${FIELD})$`);
const ENGLISH_TITLE = /^(?:Mrs?|Ms|Dr|Prof)\.? (?=[A-Z])/;
const MOST_STEPS = 6;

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

/** Takes one post, such as 営業部長代理, off the end. It may be all that there is. */
function withoutPost(text: string, type: keyof typeof ENDINGS): string {
  const untitled = text.replace(ENDINGS[type], '');
  const rest = untitled === text && type === 'person' ? text.replace(DEPARTMENT, '') : untitled;
  // The 設計 of みらい設計様 is part of the company's name.
  const bare = rest === text || type === 'client' ? rest : repeat(rest, (each) => each.replace(QUALIFIER, ''));
  return bare === text ? text : bare.replace(/[ ,・]{1,2}$/, '');
}

/** A name without the honorifics and job titles around it. 五十嵐調査役 as it stands would never match 五十嵐さん. */
export function withoutTitles(name: string, type: DictionaryEntry['type']): string {
  if (type !== 'client' && type !== 'person') return name;
  const isPost = (word: string): boolean => repeat(word, (each) => withoutPost(each, type)) === '';
  const untitled = repeat(name, (each) => withoutPost(each, type) || each);
  return repeat(untitled.replace(ENGLISH_TITLE, ''), (each) =>
    each.replace(/^(\S+) /, (lead, word: string) => (isPost(word) ? '' : lead)),
  );
}
