import { remembering } from '@sumikeshi/text';
import { expect, it } from 'vitest';
import { loadNameDetector } from '../src/index.js';
import { MOST_WORD_TYPES } from '../src/tagger/dimensions.js';
import { LONG_TEXT } from '../src/thread.js';

const NOTE = '楢崎さんに確認。narasaki の宛先は taro@norai.example.jp です。\n';

// The second thread's script exists only once it is built, so here that thread dies as it starts.
it('hides the same after more distinct words than are remembered, and without the second thread', async () => {
  const detector = await loadNameDetector();
  const numbers = Array.from({ length: MOST_WORD_TYPES + 1000 }, (_, at) => `${at}\n`).join('');
  expect(numbers.length).toBeGreaterThan(LONG_TEXT);
  const hiddenIn = (text: string) => detector.findSpans([text])[0]!.map(({ start, end }) => text.slice(start, end));
  const hidden = ['楢崎', 'narasaki', 'taro@norai.example.jp'];
  expect(hiddenIn(NOTE)).toEqual(hidden);
  expect(hiddenIn(NOTE + numbers + NOTE)).toEqual([...hidden, ...hidden]);
});

it('remembers answers up to a capacity', () => {
  const asked: string[] = [];
  const ask = remembering((key) => void asked.push(key), 2);
  for (const key of 'ababca') ask(key);
  expect(asked.join('')).toBe('abca');
});
