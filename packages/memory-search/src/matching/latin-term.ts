import { latinKey } from './latin-words.js';
import type { Term } from './term.js';

/** The term for these words in a row, with a space, a tie or nothing between them. */
export function latinTerm(words: readonly string[]): Term {
  const keys = words.map(latinKey);
  return {
    id: keys.join(' '),
    keys,
    find(text) {
      let found = text.placesOf(keys[0]!);
      for (const key of keys.slice(1)) {
        const ends = new Map(found.length === 0 ? [] : text.placesOf(key).map(({ start, end }) => [start, end]));
        found = found.flatMap(({ start, end: last }) => {
          const end = ends.get(/[-_./\s]/.test(text.text.charAt(last)) ? last + 1 : last);
          return end === undefined ? [] : { start, end };
        });
      }
      return found.map((range) => ({ ...range, fit: 1 }));
    },
  };
}
