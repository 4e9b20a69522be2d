export const KANJI = /^[\p{Script=Han}ヶケノ々]+$/u;
export const KATAKANA = /^[ァ-ヶー]+$/;
export const HIRAGANA = /^[ぁ-ゖー]+$/;

const HIRAGANA_TO_KATAKANA = 0x60;

export function toKatakana(kana: string): string {
  return kana.replace(/[ぁ-ゖ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

/** Romaji as on a passport, without long vowels: Satou becomes Sato, and Oono becomes Ono. */
export function shortRomaji(romaji: string): string {
  return romaji
    .replaceAll("'", '')
    .replace(/(o)[ou](?![aeiou])/gi, '$1')
    .replace(/(u)u/gi, '$1');
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
