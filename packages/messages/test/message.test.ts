import { expect, test } from 'vitest';
import { joined, message } from '../src/index.js';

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
