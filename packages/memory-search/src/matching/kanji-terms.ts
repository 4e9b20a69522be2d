import { PART_WEIGHT, WEAK_WEIGHT, type Term } from './term.js';

const KANJI = /\p{Script=Han}/u;
/** Words that frame a question and say nothing of its subject. */
const FILLER_WORDS = new Set(
  `方法 場合 必要 以前 過去 今回 前回 今後 現在 最近 内容 関連 検討 導入 追加 対応 実装 利用 使用 作成 変更 採用 決定 参考 新規 方針
  何 時 方 件 事 際 前 後 他 私 今 中 用 的 化 等 為 上 下 版 側 日 年 月 人`.split(/\s+/),
);
/** Hiragana that follow a noun. Any others are the ending of a verb or an adjective. */
const PARTICLE = /^(?:[のをはがにでともへや]|から|まで|より|など|って$|$)/;
/** The kana inside a compound such as 締め日, 問い合わせ or 切り替え, which writers often leave out. */
const LINKING_KANA = /^[いきぎしちびみりえけげせてべめれ]$/;

function literalTerm(word: string, weight: number): Term {
  const weak = FILLER_WORDS.has(word);
  return { pattern: new RegExp(word, 'g'), weight: weak ? WEAK_WEIGHT : weight, weak };
}

function singleKanjiTerm(kanji: string, weak: boolean): Term {
  // 鍵 is still a key in 秘密鍵, but the 入 of 入れる is not the one in 入力.
  const fitInCompound = weak ? 0 : PART_WEIGHT;
  return {
    pattern: new RegExp(kanji, 'g'),
    weight: weak ? WEAK_WEIGHT : 1,
    weak,
    fit: (text, start, end) => (KANJI.test(text.charAt(start - 1) + text.charAt(end)) ? fitInCompound : 1),
  };
}

/** The terms for a run of kanji, given the hiragana after it: its bigrams, and the whole for an exact match. */
export function kanjiTerms(run: string, hiraganaAfter: string): Term[] {
  const kanji = [...run];
  if (kanji.length === 1) return [singleKanjiTerm(run, FILLER_WORDS.has(run) || !PARTICLE.test(hiraganaAfter))];
  if (kanji.length === 2) return [literalTerm(run, 1)];
  const bigrams = kanji.slice(1).map((second, index) => {
    // Most words have two kanji, so the middle of 認証方式 is likely to be no word at all.
    const straddles = kanji.length % 2 === 0 && index % 2 === 1;
    const term = literalTerm(kanji[index] + second, straddles || kanji.length % 2 === 1 ? PART_WEIGHT : 1);
    return straddles ? { ...term, weak: true } : term;
  });
  return [literalTerm(run, PART_WEIGHT), ...bigrams];
}

/** The term for two kanji that one hiragana joins into a word, if it does. */
export function linkedKanjiTerm(before: string, kana: string, after: string): Term | undefined {
  if (!LINKING_KANA.test(kana)) return undefined;
  return { pattern: new RegExp(`${[...before].at(-1)}${kana}?${[...after][0]}`, 'g'), weight: 1, weak: false };
}
