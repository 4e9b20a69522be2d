import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SecretKey } from '../src/stored/secrets.js';

const key = new SecretKey(Buffer.alloc(32, 1));
const other = new SecretKey(Buffer.alloc(32, 2));
const letters = (minLength: number) =>
  fc.string({ unit: fc.constantFrom(...'abXY09!_ ひら鍵'), minLength, maxLength: 20 });

test('a long secret is found wherever it stands, and nothing else is', () => {
  fc.assert(
    fc.property(letters(0), letters(8), letters(0), (before, secret, after) => {
      const text = before + secret + after;
      const found = key.finder([key.digest(secret)])(text);
      expect(found).toContainEqual({ start: before.length, end: before.length + secret.length });
      for (const { start, end } of found) expect(text.slice(start, end).toLowerCase()).toBe(secret.toLowerCase());
    }),
  );
});

test('the same letters in another order are not the secret', () => {
  expect(key.finder([key.digest('sesame')])('seesam')).toEqual([]);
});

test('a digest tells nothing without its key', () => {
  expect(other.finder([key.digest('sesame')])('sesame')).toEqual([]);
  const [mine, theirs] = [key, other].map((each) => each.digest('sesame').split('-'));
  expect(mine.filter((part) => theirs.includes(part))).toEqual(['6']);
});
