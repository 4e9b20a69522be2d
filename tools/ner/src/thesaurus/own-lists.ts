import { readdirSync, readFileSync } from 'node:fs';
import type { Links } from './links.js';

const FOLDER = new URL('lists/', import.meta.url);
const LIKENESS = { same: 1, close: 0.7, bothClose: 0.4 };

/** In each entry the words mean the same, and those after a `~` are only close to them. Gives all the words. */
export function addOwnLists(links: Links): string[] {
  const lists = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), 'utf8').replace(/^#.*/gm, ''));
  return lists
    .join('\n')
    .split(/\n|;/)
    .filter((entry) => entry.trim() !== '')
    .flatMap((entry) => {
      const [same = [], close = []] = entry.split(' ~ ').map((part) => part.trim().split(/, */));
      links.addAll(same, LIKENESS.same);
      for (const word of close) for (const other of same) links.addAll([word, other], LIKENESS.close);
      links.addAll(close, LIKENESS.bothClose);
      return [...same, ...close];
    });
}
