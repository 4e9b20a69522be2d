import { E_ROW, isKatakana, SPELLINGS, usualSpelling } from './kana.js';
import { PART_WEIGHT } from './term.js';

/** Small kana, ン and ー continue a syllable, so no word starts with one. */
const CONTINUATION = /[ァィゥェォッャュョンー]/;
/** In a word this short, length is meaning: ビル is not ビール, nor ロル ロール. */
const SHORT_WORD = 4;
const SHORTEST_PIECE = 2;
const SHORTEST_NEIGHBOUR = 3;
const IN_E_ROW = new RegExp(E_ROW);

/** A pattern for a word with or without its long vowels: サーバ(ー), インタ(ー)フェース, インターフェイス. */
export function spellingsOf(word: string): string {
  const sounds = usualSpelling(word).match(/[^ー]ー*/g) ?? [];
  const strict = sounds.length < SHORT_WORD;
  const patterns = sounds.map((sound, index) => {
    const kana = sound.charAt(0);
    const spellings = SPELLINGS.find(([usual]) => usual === kana);
    const letter = spellings === undefined ? kana : `(?:${spellings.join('|')})`;
    const long = IN_E_ROW.test(kana) ? '(?:(?:ー|イ)ー*)' : '(?:ー+)';
    if (!strict || (index === sounds.length - 1 && index > 0)) return `${letter}${long}?`;
    return sound.length > 1 ? letter + long : letter;
  });
  return patterns.join(strict ? '' : '・?') || word;
}

/** Whether a piece and what stands beside it can both be words: アクセス|ログ can, but ブ|ログ and ログ|イン cannot. */
function splitsWell(piece: number, neighbour: number): boolean {
  return neighbour === 0 || neighbour >= (piece >= SHORT_WORD ? SHORTEST_PIECE : SHORTEST_NEIGHBOUR);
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

/** How far a stretch is a word, going by the katakana on either side of it. */
export function fitInRun(text: string, start: number, end: number): number {
  const before = isKatakana(text.charAt(start)) ? lengthBefore(text, start) : 0;
  const after = isKatakana(text.charAt(end - 1)) ? neighbourLength(text, end, 1) : 0;
  if (before + after === 0) return 1;
  if (end - start < SHORTEST_PIECE || (after > 0 && CONTINUATION.test(text.charAt(end)))) return 0;
  return splitsWell(end - start, before) && splitsWell(end - start, after) ? PART_WEIGHT : 0;
}

/** Whether a stretch of a run of katakana could be one of its words. */
export function canBeWord(run: string, start: number, end: number): boolean {
  return !CONTINUATION.test(run.charAt(start)) && fitInRun(run, start, end) > 0;
}
