import { anyOf, type Range } from '@sumikeshi/text';
import { isPlainStretch } from '../names/compounds.js';
import type { Finding } from '../names/finding.js';
import { Listed } from '../tagger/lexicon.js';
import { isCommonKatakana, isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { isJapanese } from '../words/scripts.js';
import { partOfSpeech, wordAt, type Words } from '../words/words.js';
import { around, type Cue } from './cue.js';

const PRODUCT = anyOf(`
  システム サービス アプリ(?:ケーション)? サイト ツール エンジン 基盤 製品 商品 ブランド プロダクト プロジェクト ポータル
  プラットフォーム ソフト(?:ウェア)? パッケージ キャンペーン 案件 店舗 媒体 ボット プログラム ゲーム 基幹 [新前次]作
`);
export const CODE_NAME = anyOf(String.raw`
  コードネーム (?:開発|内部|社内)コード名? コード名 ${PRODUCT}名 愛称 通称 仮称 屋号 [Cc]ode[\x20-]?named?
`);
const AFTER_CODE_NAME = new RegExp(`${CODE_NAME}.{0,2}$`);
const NAMING = new RegExp(`(?:${CODE_NAME}|名称|名前|略称|呼称|\\b(?:called|named|dubbed))(?:[はをが:、 ]|is)*$`);
const AFTER_PRODUCT = new RegExp(
  `(?:${PRODUCT}|\\b(?:app|product|project|service|system|platform))(?:の|である|:)? ?$`,
);
const NAMED_AFTER = new RegExp(
  `^ ?(?:と(?:命名|名[付づ]け)|に(?:改[名称])|という(?:名[前称]の)?[一-鿿ァ-ヶー]{0,6}${PRODUCT}|(?:app|project|system)\\b)`,
);
/** What quotes far more often hold: a label on a screen, a value, or a part of a document. */
const QUOTED_THING = anyOf(`
  ボタン タブ メニュー リンク 画面 ページ 欄 項目 ラベル 見出し タイトル 文言 表[示記] メッセージ エラー 警告 ステータス 状態 区分 種別
  値 列 カラム キー タグ ロール 権限 オプション モード フォルダー? ファイル 関数 変数 テーブル 例 章 節 セクション 資料 [書語句]
  ダイアログ チェックボックス クエリ 検索 キーワード コメント 質問 回答 理由 方針 原則 ルール 場合 パターン 観点 目的 科目
`);
const AFTER_QUOTED_THING = new RegExp(`${QUOTED_THING}(?:名|の名前)?[はのをが:]? ?$`);
const BEFORE_QUOTED_THING = new RegExp(
  `^(?:の|という)?${QUOTED_THING}|^を(?:押|クリック|タップ|選|参照)|^と(?!の?(?:連携|連動|接続|同期|統合|併用))`,
);

const NAME = String.raw`[\wぁ-ゖァ-ヶー一-鿿々][\wぁ-ゖァ-ヶー一-鿿々・ &!+-]{0,19}`;
const INTRODUCTION = new RegExp(`[「『“"](?<quoted>${NAME})[」』”"]`, 'dg');
const CONTEXT = 24;

interface Wording {
  /** Every word of it is usual in software writing. */
  readonly isPlain: boolean;
  /** It has a particle between two words that are not in hiragana, or it ends as a sentence does. */
  readonly isClause: boolean;
  /** It starts in hiragana and goes on in another script, as 「ひだまり便」 does, and is no command. */
  readonly isCoined: boolean;
}

function wordingOf(words: Words, { start, end }: Range, lists: WordLists): Wording {
  const name = words.text.slice(start, end);
  const last = wordAt(words, end - 1);
  const isGrammar = (index: number): boolean =>
    isJapanese(words.scripts[index]!) && /^(?:助|動詞|形容詞|副詞|連体詞)/.test(partOfSpeech(words, index));
  const endsAsSentence = isGrammar(last) && !/^[ぁ-ゖー]+$/.test(name) && !/(?:くん|ちゃん)$/.test(name);
  return {
    isPlain: isPlainStretch(words, { start, end }, lists),
    isClause: endsAsSentence || /[^ぁ-ゖ][をがはにでともへ][^ぁ-ゖ]|を/.test(name) || name.split(' ').length > 3,
    isCoined:
      /^(?![おご][^ぁ-ゖ]|[こそあど][のれ]|すべて)[ぁ-ゖ]{2,}[ァ-ヶ一-鿿]/.test(name) &&
      !partOfSpeech(words, last).startsWith('名詞,サ変'),
  };
}

function isIntroduced(words: Words, range: Range, lists: WordLists): boolean {
  const { text } = words;
  const name = text.slice(range.start, range.end);
  const before = text.slice(Math.max(0, range.start - CONTEXT), range.start - 1);
  const after = text.slice(range.end + 1, range.end + CONTEXT);
  const isLatin = /^[ -~]+$/.test(name);
  if (!/\p{L}{2}/u.test(name) || (isLatin && !/^[A-Z]/.test(name))) return false;
  const isNamed = NAMING.test(before) || NAMED_AFTER.test(after);
  if (!isNamed && text[range.end] === '"' && !AFTER_PRODUCT.test(before)) return false;
  const { isPlain, isClause, isCoined } = wordingOf(words, range, lists);
  const isOneWord = /^(?:[A-Za-z]+|[ァ-ヶー]+)$/.test(name);
  // A screen or a button may be given a name of its own, but far more often its name says what it does.
  if (AFTER_QUOTED_THING.test(before)) return NAMING.test(before) && !isPlain && !isClause && !isLatin;
  if (isNamed) return !isClause && (!isPlain || isOneWord || AFTER_CODE_NAME.test(before));
  if (isClause) return false;
  if (AFTER_PRODUCT.test(before)) return !isPlain || (isOneWord && isLatin);
  if (BEFORE_QUOTED_THING.test(after)) return false;
  if (isCoined) return true;
  // Straight after a noun, the quotes say what that thing is called.
  const isWord = lists.isOrdinary(name) && !/^[ぁ-ゖ]+$/.test(name);
  const isTerm = isCommonKatakana(name) && lists.isPlainPhrase(name);
  return /[\wァ-ヶー一-鿿] ?$/.test(before) && !isPlain && !isWord && !isTerm;
}

/** Public technology is introduced in the same words as a client's product. */
export function isTechnology(name: string, { lexicon }: WordLists): boolean {
  return isPublic(Public.Tool, name) || (lexicon.entryOf(name) & Listed.Vendor) !== 0;
}

function findIntroduced(words: Words, _: unknown, lists: WordLists): Finding[] {
  const { text } = words;
  const names: Finding[] = [];
  for (const match of text.matchAll(INTRODUCTION)) {
    const [start, end] = match.indices!.groups!.quoted!;
    if (isTechnology(text.slice(start, end), lists) || !isIntroduced(words, { start, end }, lists)) continue;
    names.push({ start, end, type: 'product', reason: 'introduced', sure: 'introduced' });
  }
  return names;
}

/** A product or a project whose first mention sets it off in quotes. */
export const INTRODUCTIONS: Cue = {
  windowsIn: around(INTRODUCTION, ({ input, index, 0: quoted }) =>
    input.slice(Math.max(0, index - 3), index + quoted.length + 1),
  ),
  find: findIntroduced,
  examples: {
    marks: {
      '予約アプリ「あさつゆ」を作る': 'あさつゆ',
      'コードネームは「Lantern」': 'Lantern',
      '基幹「棚守」と連携': '棚守',
    },
    ignores: ['ボタン「保存」を押すと状態が「確定」になる', 'ツール「React」を使う', '残りは「それ以外」に入れる'],
  },
};
