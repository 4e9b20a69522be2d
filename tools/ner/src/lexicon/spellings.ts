export const KANJI = /^[\p{Script=Han}ヶケノ々]+$/u;
export const KATAKANA = /^[ァ-ヶー]+$/;
export const HIRAGANA = /^[ぁ-ゖー]+$/;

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
