import { expect, test } from 'vitest';
import * as catalogue from '../src/index.js';

const JAPANESE = /[、-〕ぁ-ヶ一-鿿（）]/;
const MOST_VALUES = 8;
/** Types are gone at run time, so an entry is given each kind of value until it takes one. */
const KINDS = [(number) => number, (number) => `${number}`, (number) => [`${number}`]];

/** Every entry, with its path. A plain message is given as a function of no values. */
function entriesIn(holder, path) {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (typeof value === 'function') return [[`${path}.${key}`, value]];
    if (typeof value !== 'object') return [];
    return typeof value.en === 'string' ? [[`${path}.${key}`, () => value]] : entriesIn(value, `${path}.${key}`);
  });
}

/** What an entry says, and then what it says as each of its values is changed in turn. */
function samplesOf(entry) {
  for (const kind of KINDS) {
    const changing = (changed) =>
      entry(...Array.from({ length: MOST_VALUES }, (_, at) => kind((at === changed ? 200 : 100) + at)));
    try {
      return Array.from({ length: MOST_VALUES + 1 }, (_, at) => changing(at - 1));
    } catch {
      continue;
    }
  }
  throw new Error('this entry takes none of the kinds of value');
}

const entries = Object.entries(catalogue)
  .filter(([name]) => name === name.toUpperCase())
  .flatMap(([name, subject]) => entriesIn(subject, name))
  .map(([path, entry]) => ({ path, samples: samplesOf(entry) }));

test('every entry that has words has Japanese', () => {
  expect(entries.length).toBeGreaterThan(300);
  const untranslated = entries.filter(({ samples: [{ en, ja }] }) => /[a-z]{3}/i.test(en) && !JAPANESE.test(ja));
  expect(untranslated.map(({ path }) => path)).toEqual([]);
});

test('both languages use the same values, so neither drops one or shows one that the other holds back', () => {
  const unequal = entries.filter(({ samples: [first, ...changed] }) =>
    changed.some(({ en, ja }) => (en === first.en) !== (ja === first.ja)),
  );
  expect(unequal.map(({ path }) => path)).toEqual([]);
});
