import { spellingsOf } from '@sumikeshi/declared-names';
import { workCacheOf, type Project } from '@sumikeshi/project';
import type { DictionaryEntry } from '@sumikeshi/redact-dict';
import { distinctivePartsOf, isCommonWord } from '@sumikeshi/redact-ner';
import { fold, installationOf } from '@sumikeshi/text';
import { latinWordsOf } from './by-chance.js';

/** Shorter words, such as Tokyo and Japan, are too often someone else's. */
const SHORTEST = 6;
/** A folder is as often named for its framework as for its client, and few frameworks can be spelt in kana. */
const ROMAJI = /^(?:(?:([kstp])\1?|ssh|tch|sh|ch|ts|[bdfghjmnrwz])?y?[aiueo]|n)+$/;
const LONGEST = 24;
const INSTALLATION = installationOf(import.meta.url);

/** `marubishi` of Marubishi Logistics, marubishi.example or the folder marubishi-portal. */
function leadingWordsOf(entry: DictionaryEntry): string[] {
  return spellingsOf(entry).flatMap((name) => {
    const { text } = fold(name);
    const word = latinWordsOf(text)[0] ?? '';
    const isPart = word.length >= SHORTEST && word.length <= LONGEST && word !== text && text.startsWith(word);
    if (!isPart || /^\p{Script=Latin}/u.test(text.slice(word.length).replace(/^[A-Z]/, ' ')) || isCommonWord(word))
      return [];
    return entry.type !== 'project' || ROMAJI.test(word.toLowerCase()) ? word : [];
  });
}

/** The coined words of Japanese names. */
export function coinedWordsOf(project: Project, names: readonly string[]): string[] {
  const japanese = names.filter((name) => /[^ -~]/.test(name));
  if (japanese.length === 0) return [];
  // The lexicon takes longer to load than a result does, however few the names.
  return workCacheOf(project)(`parts ${INSTALLATION}`, JSON.stringify(japanese), () =>
    japanese.flatMap(distinctivePartsOf),
  );
}

/** The words that people shorten names to, in Latin letters or Japanese. People are left out, since too many share one. */
export function partsOf(project: Project, entries: readonly DictionaryEntry[]): string[] {
  const named = entries.filter(({ type }) => type !== 'person');
  return [...new Set([...named.flatMap(leadingWordsOf), ...coinedWordsOf(project, named.flatMap(spellingsOf))])];
}
