import { en } from '@faker-js/faker';
import type { JumanEntry, Sources } from './sources.js';
import { shortRomaji } from './spellings.js';

export interface JapaneseName {
  readonly spelling: string;
  readonly reading: string;
  readonly romaji: string | undefined;
}

/** The names that most people have. */
export interface FrequentNames {
  readonly surnames: readonly JapaneseName[];
  readonly givenNames: readonly JapaneseName[];
  readonly englishFirst: readonly string[];
  readonly englishLast: readonly string[];
}

export function findFrequentNames({ names, jumanNames }: Sources): FrequentNames {
  const romaji = new Map<string, string>();
  for (const { reading, gloss } of names) if (/^[A-Z][a-z']+$/.test(gloss)) romaji.set(reading, shortRomaji(gloss));
  const toName = ({ spelling, reading }: JumanEntry): JapaneseName => ({
    spelling,
    reading,
    romaji: romaji.get(reading),
  });
  const first = en.person?.first_name;
  return {
    surnames: jumanNames.filter(({ notes }) => notes.includes('人名:日本:姓')).map(toName),
    givenNames: jumanNames.filter(({ notes }) => notes.includes('人名:日本:名')).map(toName),
    englishFirst: [...(first?.female ?? []), ...(first?.male ?? [])],
    englishLast: en.person?.last_name?.generic ?? [],
  };
}
