import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCommonKatakana, isCommonWord } from '../../../packages/redact-ner/src/vocabulary/vocabulary.js';
import { WordGraph } from '../../../packages/redact-ner/src/vocabulary/word-graph.js';
import { buildGraph } from '../src/vocabulary/build-graph.js';
import { readOwnKatakana } from '../src/vocabulary/katakana-words.js';
import { readWordList } from '../src/vocabulary/sources.js';

test('a graph gives back exactly the words that it was built from, each with its lowest value', () => {
  const word = fc.stringMatching(/^[abc]{1,5}$/);
  const entries = fc.array(fc.tuple(word, fc.integer({ min: 1, max: 7 })), { minLength: 1, size: 'medium' });
  fc.assert(
    fc.property(entries, fc.array(word), (words, others) => {
      const graph = new WordGraph(buildGraph(words.map(([text, value]) => [Buffer.from(text), value])));
      for (const asked of [...words.map(([text]) => text), ...others]) {
        const values = words.filter(([text]) => text === asked).map(([, value]) => value);
        expect(graph.get(Buffer.from(asked))).toBe(values.length === 0 ? undefined : Math.min(...values));
      }
    }),
  );
});

test('the shipped vocabulary was compiled from the lists as they are now', () => {
  expect(readOwnKatakana().filter((word) => !isCommonKatakana(word))).toEqual([]);
  expect(readWordList('project-names').filter((word) => !isCommonWord(word))).toEqual([]);
  expect(readWordList('excluded').filter((word) => isCommonWord(word) || isCommonKatakana(word))).toEqual([]);
});
