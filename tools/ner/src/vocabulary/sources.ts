import { readFileSync } from 'node:fs';
import { hasTag, meaningsOf, type EdictEntry } from '../lexicon/edict.js';
import type { Sources } from '../lexicon/sources.js';

const NAME_TAG = /^(?:tradem|company|product|person|place|organization|surname|given|work|char)$/;

/** edict marks few proper nouns as such, but it capitalises them. A capital in an acronym or a longer term is no name. */
function isCommonEntry(entry: EdictEntry): boolean {
  if (hasTag({ ...entry, glosses: entry.glosses.slice(0, 1) }, NAME_TAG)) return false;
  const meanings = meaningsOf(entry);
  if (/^[^A-Z]/.test(meanings[0] ?? '')) return true;
  const isTerm = meanings.some((meaning) => /^[a-z]|^[A-Z][\w-]* [a-z]+$|^[A-Z-]{2,} [a-z]/.test(meaning));
  return isTerm && hasTag(entry, /^(?:comp|P)$/);
}

/** edict less its proper nouns. */
export function commonEntries({ words }: Sources): EdictEntry[] {
  return words.filter(isCommonEntry);
}

/** wamerican's lower-case entries, less those that it also has with a capital, such as smith and amazon. */
export function lowerCaseEnglish({ english: all }: Sources): Set<string> {
  const names = new Set(all.filter((word) => /^[A-Z][a-z]{2,}$/.test(word)).map((word) => word.toLowerCase()));
  return new Set(all.filter((word) => /^[a-z]+$/.test(word) && !names.has(word)));
}

/** One of our own lists in words/: words between white space, and `#` comments. */
export function readWordList(name: string): string[] {
  const text = readFileSync(new URL(`words/${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').trim().split(/\s+/);
}
