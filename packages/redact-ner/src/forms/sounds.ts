// A sound is what the hiragana, katakana and romaji of one name have in common: おおつか, オーツカ, Ohtsuka and otuka are `otuka`.
import { toRomaji } from 'wanakana';

const MORA = /[ぁ-ゖァ-ヶ][ぁぃぅぇぉゃゅょァィゥェォャュョ]?/g;
const ROMAJI = /^(?:(?:[kgsztdnhbpmr]y?|[ywv])?[aiueo]|n)+$/;
const SPELLINGS: Readonly<Record<string, string>> = {
  shi: 'si',
  chi: 'ti',
  tsu: 'tu',
  dzu: 'zu',
  du: 'zu',
  ji: 'zi',
  fu: 'hu',
  sh: 'sy',
  tch: 'ty',
  ch: 'ty',
  j: 'zy',
};
const SPELLING = new RegExp(Object.keys(SPELLINGS).join('|'), 'g');

const morae = new Map<string, string>();

/** The library takes microseconds for each call, and a long text has many kana. */
function romajiOf(mora: string): string {
  if (!morae.has(mora)) morae.set(mora, toRomaji(mora));
  return morae.get(mora)!;
}

/** The sound of kana or of Latin letters. Length is left out, and so is the size of a kana, as banks write all of them large. */
export function soundOf(text: string): string {
  return text
    .replace(/[っッ]/g, '')
    .replace(MORA, romajiOf)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(SPELLING, (letters) => SPELLINGS[letters]!)
    .replace(/m(?=[bpm])/g, 'n')
    .replace(/(?<=[^aiueo])iy/g, 'y')
    .replace(/o(?:u|h(?![aiueoy]))/g, 'o')
    .replace(/(.)\1+/g, '$1');
}

/** Whether a sound is one that Japanese has. */
export function isJapaneseSound(sound: string): boolean {
  return ROMAJI.test(sound);
}

/** Whether the letters alone show that a word's sound is not Japanese, as they do for most English words. */
export function looksForeign(word: string): boolean {
  return /[lqx]|c[a-gi-z]|[b-dfgj-mp-tv-z]$/i.test(word);
}

const CONSONANT_GROUPS: readonly (readonly [RegExp, string])[] = [
  [/t?ch|ty|tion|sh|sy|th|c(?=[eiy])|z(?!y)|ts/g, 's'],
  [/zy|dg|j|g(?=e$)/g, 'g'],
  [/ph|f/g, 'h'],
  [/x/g, 'ks'],
  [/[cq]/g, 'k'],
  [/l/g, 'r'],
  [/v/g, 'b'],
];

/**
 * The consonants that an English name and its katakana share: `Starlamp` and スターランプ are both `strnp`. An r
 * before a consonant and the gh of "bright" are not heard.
 */
export function consonantsOf(name: string): string {
  const spoken = /^[ -~]+$/.test(name)
    ? name
        .toLowerCase()
        .replace(/(?<=[aiueo])(?:r(?![aiueoy])|re\b|gh)/g, '')
        .replace(/[^a-z]/g, '')
        .replace(/wh/g, 'h')
        .replace(/m(?=[bp])/g, 'n')
    : soundOf(name).replace(/ti/g, 'si').replace(/zi/g, 'gi').replace(/tu$/, 's');
  const grouped = CONSONANT_GROUPS.reduce((text, [letters, group]) => text.replace(letters, group), spoken);
  return grouped.replace(/(.)\1+/g, '$1').replace(/[aiueowy]/g, '');
}
