import { expect, test } from 'vitest';
import { fromEnglish, inEnglish, joined, message } from '../src/index.js';

const unreadable = message((file: string, count: number) => ({ en: `${file}: ${count}`, ja: `${file}：${count} 件` }));

test('a message inside another is in the same language', () => {
  expect(unreadable({ en: 'the log', ja: 'ログ' }, 2)).toEqual({ en: 'the log: 2', ja: 'ログ：2 件' });
});

test("a user's text is the same in each language", () => {
  expect(joined([unreadable('a.md', 1), 'b.md'], { en: ', ', ja: '、' })).toEqual({
    en: 'a.md: 1, b.md',
    ja: 'a.md：1 件、b.md',
  });
});

test('an English field leads back to its message, and any other text stays as it is', () => {
  const { problem } = JSON.parse(JSON.stringify({ problem: inEnglish(unreadable('a.md', 3)) }));
  expect([problem, fromEnglish(problem).ja, fromEnglish('b.md').ja]).toEqual(['a.md: 3', 'a.md：3 件', 'b.md']);
});
