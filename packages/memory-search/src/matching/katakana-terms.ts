import { PART_WEIGHT, type Term } from './term.js';

const isKatakana = (character: string): boolean => (character >= 'ァ' && character <= 'ヺ') || character === 'ー';
/** Small kana, ン and ー continue a syllable, so no word starts with one. */
const CONTINUATION = /[ァィゥェォッャュョンー]/;
/** Ways to write one sound. The first of each is the one that a query is brought to. */
const SPELLINGS = [
  ['バ', 'ヴァ'],
  ['ビ', 'ヴィ'],
  ['ベ', 'ヴェ'],
  ['ボ', 'ヴォ'],
  ['ブ', 'ヴ'],
  ['イ', 'ィ'],
  ['エ', 'ェ'],
] as const;
const LONG_E = /(?<=[エェケセテネヘメレゲゼデベペ])イ/g;
const E_ROW = /[エケセテネヘメレゲゼデベペ]/;
/** In a word this short, length is meaning: ビル is not ビール, nor ロル ロール. */
const SHORT_WORD = 4;
const SHORTEST_PIECE = 2;
const SHORTEST_NEIGHBOUR = 3;

/** A pattern for a word with or without its long vowels: サーバ(ー), インタ(ー)フェース, インターフェイス. */
function spellingsOf(word: string): string {
  let plain = word.replace(LONG_E, 'ー');
  for (const [usual, other] of SPELLINGS) plain = plain.replaceAll(other, usual);
  const sounds = plain.match(/[^ー]ー*/g) ?? [];
  const strict = sounds.length < SHORT_WORD;
  const patterns = sounds.map((sound, index) => {
    const kana = sound.charAt(0);
    const spellings = SPELLINGS.find(([usual]) => usual === kana);
    const letter = spellings === undefined ? kana : `(?:${spellings.join('|')})`;
    const long = E_ROW.test(kana) ? '(?:[ーイ]ー*)' : '(?:ー+)';
    if (!strict || (index === sounds.length - 1 && index > 0)) return `${letter}${long}?`;
    return sound.length > 1 ? letter + long : letter;
  });
  return patterns.join('') || word;
}

/** Whether a piece and what stands beside it can both be words: アクセス|ログ can, but ブ|ログ and ログ|イン cannot. */
function splitsWell(piece: number, neighbour: number): boolean {
  return neighbour >= (piece >= SHORT_WORD ? SHORTEST_PIECE : SHORTEST_NEIGHBOUR);
}

/** How many katakana stand in a row from `at` on, counted only as far as matters. */
function neighbourLength(text: string, at: number, step: 1 | -1): number {
  let length = 0;
  while (length < SHORTEST_NEIGHBOUR && isKatakana(text.charAt(at + length * step))) length++;
  return length;
}

/** A ー that follows no katakana is a dash, as in 「方針ーログ」, and no part of the word after it. */
function lengthBefore(text: string, start: number): number {
  const length = neighbourLength(text, start - 1, -1);
  return length > 0 && /[^ー]/.test(text.slice(start - length, start)) ? length : 0;
}

function fitInRun(text: string, start: number, end: number): number {
  const before = lengthBefore(text, start);
  const after = neighbourLength(text, end, 1);
  if (before + after === 0) return 1;
  if (CONTINUATION.test(text.charAt(end))) return 0;
  return [before, after].every((length) => length === 0 || splitsWell(end - start, length)) ? PART_WEIGHT : 0;
}

function standsAlone(text: string, start: number, end: number): number {
  return lengthBefore(text, start) > 0 || isKatakana(text.charAt(end)) ? 0 : 1;
}

/** Any of these pieces of a compound, where a note has it as a word by itself. */
function pieceTerms(longestFirst: readonly string[]): Term[] {
  if (longestFirst.length === 0) return [];
  const pattern = new RegExp(longestFirst.map(spellingsOf).join('|'), 'g');
  return [{ pattern, weight: PART_WEIGHT, weak: false, fit: standsAlone }];
}

/** The terms for a run of katakana: the word, and the first and last words of it if it is a compound. */
export function katakanaTerms(word: string): Term[] {
  const heads: string[] = [];
  const tails: string[] = [];
  for (let at = SHORTEST_PIECE; at <= word.length - SHORTEST_PIECE; at++) {
    if (CONTINUATION.test(word.charAt(at))) continue;
    if (splitsWell(at, word.length - at)) heads.unshift(word.slice(0, at));
    if (splitsWell(word.length - at, at)) tails.push(word.slice(at));
  }
  const whole = { pattern: new RegExp(spellingsOf(word), 'g'), weight: 1, weak: false, fit: fitInRun };
  return [whole, ...pieceTerms(heads), ...pieceTerms(tails)];
}
