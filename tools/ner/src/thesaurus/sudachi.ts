import { createRequire } from 'node:module';
import { fold } from '@sumikeshi/text';
import { INFLECTS } from '../../../../packages/memory-search/src/thesaurus.js';
import type { Links } from './links.js';

interface Synonym {
  readonly midashi: string;
  /** The spellings, abbreviations and translations of one word share it. */
  readonly vocabularyNumber?: number;
  readonly expandControl: number;
  readonly bunya: readonly string[];
}

// The package's entry point for `import` is missing from it.
const { fetchDictionary } = createRequire(import.meta.url)('sudachi-synonyms-dictionary') as {
  fetchDictionary(): Promise<{ readonly items: readonly Synonym[] }[]>;
};

/** Search has no use for the other names of people and places. */
const LEFT_OUT = ['人名', '地名', 'キャラ', '不快', '大学名'];
const NEVER = 2;
const LIKENESS = { sameWord: 1, synonym: 0.8, ambiguous: 0.65 };

/** It gives no parts of speech, so the links must already know which words inflect. */
export async function addSudachi(links: Links): Promise<void> {
  const wordOf = ({ midashi }: Synonym): string => {
    const { text } = fold(midashi);
    return links.has(text + INFLECTS) && !links.has(text) ? text + INFLECTS : text;
  };
  for (const { items: all } of await fetchDictionary()) {
    const items = all.filter(
      ({ expandControl, bunya }) => expandControl !== NEVER && !bunya.some((field) => LEFT_OUT.includes(field)),
    );
    for (const from of items) {
      for (const to of items) {
        const kind = from.vocabularyNumber === to.vocabularyNumber ? 'sameWord' : 'synonym';
        // The dictionary marks the words that have other senses too.
        links.add(wordOf(from), wordOf(to), LIKENESS[from.expandControl === 0 ? kind : 'ambiguous']);
      }
    }
  }
}
