import type { Writing } from '../documents.js';
import type { Links } from './links.js';

const WORDS = '[A-Za-z]+(?:[ -][A-Za-z]+){1,5}';
const SPELT_OUT = new RegExp(`(${WORDS}) ?\\(([A-Z]{2,6})\\)|\\b([A-Z]{2,6}) ?\\((${WORDS})\\)`, 'g');

/** The abbreviations that software writing spells out, as in `Single Sign-On (SSO)`. */
export function addAbbreviations(links: Links, writings: readonly Writing[]): void {
  for (const { text } of writings) {
    for (const match of text.matchAll(SPELT_OUT)) {
      const short = match[2] ?? match[3]!;
      const words = (match[1] ?? match[4]!).split(/[ -]/).slice(-short.length);
      if (words.map((word) => word.charAt(0).toUpperCase()).join('') === short)
        links.addAll([short, words.join(' ')], 0.9);
    }
  }
}
