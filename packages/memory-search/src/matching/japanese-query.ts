// A query is split by script and by the thesaurus's own words, since loading a tokenizer would take longer than a search.
import { commonnessOf, INFLECTS, isKnown } from '../thesaurus.js';
import { inflectedTerm, INFLECTIONS, japaneseTerm, PARTICLE, stemTerm } from './japanese-terms.js';
import { LINKING_KANA } from './kana.js';
import { canBeWord } from './katakana.js';
import { PART_WEIGHT } from './term.js';
import { WEAK_WEIGHT, type TypedWord } from './typed-word.js';

const RUNS = new RegExp(
  [
    String.raw`(?<kanji>\p{Script=Han}(?:${LINKING_KANA}?\p{Script=Han}){0,31})`,
    '(?<hiragana>[ぁ-ゖ][ぁ-ゖー]{0,31})',
    '(?<katakana>[ァ-ヺ](?:ー|・?[ァ-ヺ]){0,31})',
    String.raw`(?<other>(?:(?![\p{Script=Han}\u3040-\u30ff])\p{Lo}){1,32})`,
  ].join('|'),
  'gu',
);
const CHANGES_SCRIPT = /[ァ-ー]\p{Script=Han}|\p{Script=Han}[ァ-ー]|^\p{Script=Han}?[ぁ-ゖ]{2,}\p{Script=Han}+$/u;
/** Words that frame a question and say nothing of its subject. */
const FILLER_WORDS = new Set(
  `方法 場合 必要 以前 過去 今回 前回 今後 現在 最近 内容 関連 検討 導入 追加 対応 実装 利用 使用 作成 変更 採用 決定 参考 新規 方針
  何 時 方 件 事 際 前 後 他 私 今 中 用 的 化 等 為 上 下 版 側 日 年 月 人`.split(/\s+/),
);
const LEADING_PARTICLE = /^(?:について|から|まで|[のをはがにでと])/;
const TRAILING_PARTICLE = /(?:について|とは|[のをはがにでと])$/;
const FILLER_START =
  /^(?:[こそあど][れのこちうん]|な[にんぜるく]|い[つまい]|す[べる]|ほ[かう]|おすすめ|ちょっと|でき|し[たてな]|と[きし]|こと|ため|よう|あ[るっり])/;
const LONGEST_WORD = 8;
const LONGEST_ENDING = 3;
const SHORTEST_HIRAGANA_WORD = 3;
const KANJI_COST = { known: 1, single: 1.5, unknownPair: 2.6 };
const VERB_WEIGHT = 0.7;
const PAIR_WEIGHT = 0.2;

function noun(word: string, weight = 1): TypedWord {
  const weak = FILLER_WORDS.has(word);
  return {
    typed: word,
    terms: [japaneseTerm(word)],
    entries: weak ? [] : [word],
    weight: weak ? WEAK_WEIGHT : weight,
    weak,
  };
}

const derived = (word: TypedWord): TypedWord => ({ ...word, derived: true });
const weakened = (word: TypedWord): TypedWord => ({ ...word, weight: WEAK_WEIGHT, weak: true });

/** The verb or adjective that this stem and the kana after it are a form of, as a dictionary has it. */
function dictionaryForm(stem: string, kana: string): string | undefined {
  for (let length = Math.min(LONGEST_ENDING, kana.length); length >= 0; length--) {
    const next = kana.charAt(length);
    const endings = Object.keys(INFLECTIONS).filter((ending) => next !== '' && INFLECTIONS[ending]!.includes(next));
    const forms = [...endings, ...(length > 0 ? ['る'] : [])].map((ending) => stem + kana.slice(0, length) + ending);
    const form = forms.find((each) => isKnown(each + INFLECTS));
    if (form !== undefined) return form;
  }
  return undefined;
}

function verb(stem: string, kana: string): TypedWord {
  const form = dictionaryForm(stem, kana);
  const terms = [form === undefined ? stemTerm(stem) : inflectedTerm(form)];
  return { terms, entries: form === undefined ? [] : [form + INFLECTS], weight: VERB_WEIGHT, weak: true };
}

/** The division of a compound into two or more words that costs least. Empty if there is none. */
function cheapestSplit(run: string, costOf: (word: string, start: number) => number): string[] {
  const letters = [...run];
  const best = [{ cost: 0, words: [] as string[] }];
  for (let end = 1; end <= letters.length; end++) {
    for (const [start, before] of best.slice(0, end).entries()) {
      const word = letters.slice(start, end).join('');
      if (before === undefined || word === run) continue;
      const cost = before.cost + costOf(word, start);
      if (cost < (best[end]?.cost ?? Infinity)) best[end] = { cost, words: [...before.words, word] };
    }
  }
  return best[letters.length]?.words ?? [];
}

/** Splits a compound into known words. Most have two kanji, so that is the guess for the rest. */
function splitKanji(run: string): string[] {
  return cheapestSplit(run, (word) => {
    const { length } = [...word];
    if (length === 1) return KANJI_COST.single;
    if (length <= LONGEST_WORD && isKnown(word)) return KANJI_COST.known;
    return length === 2 ? KANJI_COST.unknownPair : Infinity;
  });
}

/** The fewest letters are left outside known words, and then the fewest words are used. */
function splitKatakana(run: string): string[] {
  const words = cheapestSplit(run, (word, start) =>
    canBeWord(run, start, start + word.length) ? 1 + (isKnown(word) ? 0 : word.length) : Infinity,
  );
  return words.some(isKnown) ? words : [];
}

/** A compound stands for itself if it is a known word, and else its words stand for it. */
function compound(whole: string, pieces: readonly string[], wordsOf: (piece: string) => TypedWord[]): TypedWord[] {
  const words = pieces.flatMap(wordsOf);
  if (!isKnown(whole) && words.some(({ weak }) => !weak)) return [derived(noun(whole, PART_WEIGHT)), ...words];
  return [noun(whole), ...words.map((word) => derived({ ...word, weight: word.weight * PART_WEIGHT }))];
}

function kanjiWords(run: string): TypedWord[] {
  if (run.match(/\p{Script=Han}/gu)!.length <= 2) return [noun(run)];
  return compound(run, splitKanji(run), (piece) => {
    const kanji = piece.replace(/^[ぁ-ゖ]/, '');
    if (kanji === '') return [];
    return [...kanji].length === 1 ? [weakened(noun(kanji))] : kanjiWords(kanji);
  });
}

/** A known word is split only into commoner ones, since リファクタリング has nothing to do with リング. */
function piecesOfKatakana(run: string): string[] {
  if (run.includes('・')) return run.split('・');
  const pieces = splitKatakana(run);
  return !isKnown(run) || pieces.every((piece) => commonnessOf(piece) > commonnessOf(run)) ? pieces : [];
}

function katakanaWords(run: string): TypedWord[] {
  return compound(run.replaceAll('・', ''), piecesOfKatakana(run), katakanaWords);
}

/** A run of kanji, given the hiragana after it, which may make it a verb or end it as a noun. */
function wordsWithEnding(run: string, kana: string): TypedWord[] {
  if (PARTICLE.test(kana)) return kanjiWords(run);
  const endings = Array.from(kana.slice(0, LONGEST_ENDING), (_, at) => kana.slice(0, at + 1)).reverse();
  // Some lists have a verb or an adjective without saying that it inflects.
  const isNoun = (word: string): boolean => isKnown(word) && !isKnown(word + INFLECTS);
  const ending = endings.find((each) => PARTICLE.test(kana.slice(each.length)) && isNoun(run + each));
  if ([...run].length === 1) return [verb(run, kana), ...(ending === undefined ? [] : [noun(run + ending)])];
  const form = dictionaryForm(run, kana);
  const entry = ending === undefined ? form && form + INFLECTS : run + ending;
  if (entry === undefined) return kanjiWords(run);
  return [{ ...noun(run), entries: [entry, run] }, ...kanjiWords(run)];
}

/** Hiragana is mostly grammar. What is left without its particles may be a word such as ふりがな. */
function hiraganaWords(run: string, { attached, ends }: { attached: boolean; ends: boolean }): TypedWord[] {
  if (attached && !LEADING_PARTICLE.test(run)) return [];
  return (attached ? run.replace(LEADING_PARTICLE, '') : run).split('を').flatMap((piece, at, pieces) => {
    const word = isKnown(piece) ? piece : piece.replace(TRAILING_PARTICLE, '');
    const standsAlone = !attached && ends && pieces.length === 1;
    if (word.length < SHORTEST_HIRAGANA_WORD) return standsAlone ? [noun(piece)] : [];
    const takesParticle = word !== piece || at < pieces.length - 1;
    const isNoun = !FILLER_START.test(word) && (standsAlone || isKnown(word) || (!attached && takesParticle));
    return isNoun ? noun(word) : { ...weakened(noun(word)), entries: [] };
  });
}

/** Each pair of letters that has a kanji, and the known words that change script, such as べき等 and ユーザー名. */
function* mixedWords(stretch: string): Generator<TypedWord> {
  const letters = [...stretch];
  for (let start = 0; start < letters.length - 1; start++) {
    let word = '';
    const [, pair = '', ...longer] = letters.slice(start, start + LONGEST_WORD).map((letter) => (word += letter));
    if (/\p{Script=Han}/u.test(pair))
      yield derived({ terms: [japaneseTerm(pair)], entries: [], weight: PAIR_WEIGHT, weak: true });
    const known = longer.findLast((each) => CHANGES_SCRIPT.test(each) && isKnown(each));
    if (known !== undefined) yield derived(noun(known));
  }
}

/** The words of a folded query in Japanese, or in another script without capitals. */
export function* japaneseWordsOf(query: string): Generator<TypedWord> {
  for (const { index, 0: run, groups } of query.matchAll(RUNS)) {
    const after = query.slice(index + run.length);
    if (groups!.kanji) yield* wordsWithEnding(run, /^[ぁ-ゖ]{0,32}/.exec(after)![0]);
    else if (groups!.katakana) yield* katakanaWords(run);
    else if (groups!.other) yield noun(run);
    else {
      const attached = /[\p{L}\p{N}]$/u.test(query.slice(Math.max(0, index - 2), index));
      yield* hiraganaWords(run, { attached, ends: !/^[\p{L}\p{N}]/u.test(after) });
    }
  }
  for (const [stretch] of query.matchAll(/[\p{Script=Han}ぁ-ゖァ-ヺー]{2,}/gu)) yield* mixedWords(stretch);
}
