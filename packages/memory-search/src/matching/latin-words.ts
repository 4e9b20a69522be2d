// "Latin" stands for digits and every script that has capitals. Such words are found by their stems.
import type { Range } from '@sumikeshi/text';
import { LRUCache } from 'lru-cache';
import { stem } from 'porter2';

const LETTER = String.raw`[\p{Lu}\p{Ll}\p{Nd}]\p{M}*`;
/** A word, or several that are tied together as in `Next.js`, `Wi-Fi` and `unit_price`. */
const LATIN_CHAIN = String.raw`(?:${LETTER}){1,128}(?:[-_.](?:${LETTER}){1,128}){0,16}(?:\+\+|#(?!\d))?`;
const CHAINS = new RegExp(LATIN_CHAIN, 'gu');
/** `HTTP|Server`, `refresh|Token`, `OAuth|2`. The `s` of `APIs` starts no new part. */
const PARTS = /(?:\p{Nd}+|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?![\p{Ll}\p{M}])|\p{Lu}?[\p{Ll}\p{M}]+)(?:\+\+|#)?/gu;
const ONE_PART = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/;
const MOST_JOINED = 3;
const MOST_REMEMBERED = 1 << 15;

const keysByWord = new LRUCache<string, string>({ max: MOST_REMEMBERED });

/** The stem, without case or ties. A tie between digits stays, since 8.2 is not 82. */
export function latinKey(word: string): string {
  let key = keysByWord.get(word);
  if (key === undefined) {
    const plain = word
      .replace(/(?<=\p{Lu}{2})s$/u, '')
      .toLowerCase()
      .replace(/(?<!\d)[-_.]|[-_.](?!\d)/g, '');
    key = /^[a-z]{3,}$/.test(plain) ? stem(plain) : plain;
    keysByWord.set(word, key);
  }
  return key;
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
  return Array.from(chain.matchAll(PARTS), ({ index, 0: part }) => ({ start: index, end: index + part.length }));
}

/** Gives each part of each word, each few parts in a row, and the whole. */
export function visitLatinWords(text: string, visit: (key: string, start: number, end: number) => void): void {
  for (const { index, 0: chain } of text.matchAll(CHAINS)) {
    visit(latinKey(chain), index, index + chain.length);
    if (ONE_PART.test(chain)) continue;
    const parts = partsOf(chain);
    for (const [at, { start }] of parts.entries()) {
      for (const { end } of parts.slice(at, at + MOST_JOINED)) {
        if (end - start < chain.length) visit(latinKey(chain.slice(start, end)), index + start, index + end);
      }
    }
  }
}
