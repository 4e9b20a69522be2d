import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dataFilePath } from '../src/data-file.js';
import { extendHash, hashText } from '../src/tagger/hashing.js';
import { ABSENT, KeyTable } from '../src/tagger/key-table.js';

it('ships at most 16 MB of data', () => {
  const sizes = readdirSync(dataFilePath('.')).map((file) => statSync(dataFilePath(file)).size);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(16_000_000);
});

it('finds exactly the keys of a table, even when they crowd into one bucket', () => {
  const key = fc.oneof(fc.integer(), fc.integer({ min: 0, max: 0xffff }));
  fc.assert(
    fc.property(fc.uniqueArray(key, { maxLength: 60, size: 'max' }), key, (keys, other) => {
      const table = KeyTable.of(keys);
      expect(keys.map((each) => table.indexOf(each)).sort((a, b) => a - b)).toEqual([...keys.keys()]);
      expect(table.indexOf(other) !== ABSENT).toBe(keys.includes(other));
    }),
  );
});

it('hashes a phrase the same whole or word by word', () => {
  fc.assert(
    fc.property(fc.string(), fc.string({ unit: 'binary' }), (first, second) => {
      expect(extendHash(hashText(first), second)).toBe(hashText(first + second));
    }),
  );
});
