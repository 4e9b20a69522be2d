// "Latin" stands for digits and every script that has capitals. Such words are found by their stems.
import type { Range } from '@sumikeshi/text';
import { stem } from 'porter2';

const LETTER = String.raw`[\p{Lu}\p{Ll}\p{Nd}]\p{M}*`;
/** A word, or several that are tied together as in `Next.js`, `Wi-Fi` and `unit_price`. */
const LATIN_CHAIN = String.raw`(?:${LETTER}){1,128}(?:[-_.](?:${LETTER}){1,128}){0,16}(?:\+\+|#(?!\d))?`;
const CHAINS = new RegExp(LATIN_CHAIN, 'gu');
/** `HTTP|Server`, `refresh|Token`, `OAuth|2`. The `s` of `APIs` starts no new part. */
const PARTS = /(?:\p{Nd}+|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?![\p{Ll}\p{M}])|\p{Lu}?[\p{Ll}\p{M}]+)(?:\+\+|#)?/gu;
const ONE_PART = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/;
const MOST_JOINED = 3;

/** The stem, without case or ties. A tie between digits stays, since 8.2 is not 82. */
export function latinKey(word: string): string {
  const plain = word
    .replace(/(?<=\p{Lu}{2})s$/u, '')
    .toLowerCase()
    .replace(/(?<!\d)[-_.]|[-_.](?!\d)/g, '');
  return /^[a-z]{3,}$/.test(plain) ? stem(plain) : plain;
}

/** The words of a text, in groups that have just one space between their words. */
export function phrasesOf(text: string): string[][] {
  const phrases: string[][] = [];
  let end = 0;
  for (const { index, 0: chain } of text.matchAll(CHAINS)) {
    if (phrases.length === 0 || text.slice(end, index) !== ' ') phrases.push([]);
    phrases.at(-1)!.push(chain);
    end = index + chain.length;
  }
  return phrases;
}

export function partsOf(chain: string): Range[] {
  if (ONE_PART.test(chain)) return [{ start: 0, end: chain.length }];
  const parts: Range[] = [];
  // `matchAll` copies its pattern, which for one word takes longer than the search.
  for (let part = PARTS.exec(chain); part !== null; part = PARTS.exec(chain)) {
    parts.push({ start: part.index, end: PARTS.lastIndex });
  }
  return parts;
}

/** Gives where each word is, each of its parts, and each few parts in a row. */
export function visitLatinWords(text: string, visit: (start: number, end: number) => void): void {
  CHAINS.lastIndex = 0;
  for (let found = CHAINS.exec(text); found !== null; found = CHAINS.exec(text)) {
    const { index, 0: chain } = found;
    visit(index, index + chain.length);
    if (ONE_PART.test(chain)) continue;
    const parts = partsOf(chain);
    for (let first = 0; first < parts.length; first++) {
      const { start } = parts[first]!;
      for (let last = first; last < Math.min(parts.length, first + MOST_JOINED); last++) {
        const { end } = parts[last]!;
        if (end - start < chain.length) visit(index + start, index + end);
      }
    }
  }
}
