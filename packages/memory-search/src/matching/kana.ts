export const HIRAGANA_TO_KATAKANA = 0x60;

export const isHiragana = (character: string): boolean => character >= 'ぁ' && character <= 'ゖ';
export const isKatakana = (character: string): boolean =>
  (character >= 'ァ' && character <= 'ヺ') || character === 'ー';

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - HIRAGANA_TO_KATAKANA));
}

/** Ways to write one sound in katakana. The first of each is the usual one. */
export const SPELLINGS = [
  ['バ', 'ヴァ'],
  ['ビ', 'ヴィ'],
  ['ベ', 'ヴェ'],
  ['ボ', 'ヴォ'],
  ['ブ', 'ヴ'],
  ['イ', 'ィ'],
  ['エ', 'ェ'],
] as const;
/** After one of these, イ only makes the vowel long. */
export const E_ROW = '[エェケセテネヘメレゲゼデベペ]';
/** The kana inside a compound such as 締め日, 問い合わせ or 切り替え, which writers often leave out. */
export const LINKING_KANA = '[いきぎしちびみりえけげせてべめれっ]';

const USUAL = new Map<string, string>(SPELLINGS.map(([usual, other]) => [other, usual]));
const UNUSUAL = new RegExp(`${[...USUAL.keys()].join('|')}|イ(?<=${E_ROW}.)|・(?<=[ァ-ー].)(?=[ァ-ヺ])`, 'g');

/** One spelling for インターフェイス and インターフエース, and for デッド・レター and デッドレター. */
export function usualSpelling(text: string): string {
  return text.replace(UNUSUAL, (found) => USUAL.get(found) ?? (found === 'イ' ? 'ー' : ''));
}
