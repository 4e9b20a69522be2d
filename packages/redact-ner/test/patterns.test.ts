import { applySpans, findMarkers, fold } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findPatternMatches, findPatternSpans } from '../src/patterns/patterns.js';
import * as identifiers from './identifier-cases.js';
import { HIDDEN, KEPT } from './patterns-cases.js';

function redact(text: string, options = {}): string {
  const folded = fold(text).text;
  return applySpans(folded, findPatternSpans(folded, findPatternMatches(folded, options)));
}

const unmark = (text: string) => text.replace(/[⟦⟧]/g, '');

describe.each([HIDDEN, identifiers.HIDDEN].flatMap(Object.entries))('hidden as [REDACTED_%s]', (kind, cases) => {
  test.each(cases)('%s', (marked) => {
    const expected = fold(marked).text.replace(/⟦[^⟧]*⟧/g, `[REDACTED_${kind}]`);
    expect(redact(unmark(marked))).toBe(expected);
    expect(redact(expected)).toBe(expected);
  });
});

describe.each([KEPT, identifiers.KEPT].flatMap(Object.entries))('%s stay', (_, cases) => {
  test.each(cases)('%s', (text) => expect(redact(text)).toBe(fold(text).text));
});

test.each(identifiers.AMOUNTS)('sums of money are hidden only when asked: %s', (marked) => {
  const text = unmark(marked);
  expect(redact(text, { amounts: true })).toBe(fold(marked).text.replace(/⟦[^⟧]*⟧/g, '[REDACTED_AMOUNT]'));
  expect(redact(text)).toBe(fold(text).text);
});

test('a span says what it is and why, and holds no text', () => {
  expect(findPatternSpans('宛先 a@example.jp')).toEqual([
    { start: 3, end: 15, layer: 'ner', type: 'email', reason: 'email', marker: '[REDACTED_EMAIL]' },
  ]);
});

test('in any mixture, spans are in order, apart, and clear of markers', () => {
  const fragments = [...Object.values(HIDDEN).flat().map(unmark), '[Entity]', '[Client_A]', '@', 'password=', '"', ' '];
  const piece = fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: 'binary', maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const ranges = [...findPatternSpans(text), ...findMarkers(text)].sort((a, b) => a.start - b.start);
      let position = 0;
      for (const { start, end } of ranges) {
        expect(start).toBeGreaterThanOrEqual(position);
        expect(end).toBeGreaterThan(start);
        position = end;
      }
      expect(position).toBeLessThanOrEqual(text.length);
    }),
  );
});

// A quadratic pattern would take many minutes on these, far past the runner's limit.
test.each([
  'a',
  'a.',
  'a@',
  '0-',
  '+1',
  ' ',
  'eyJ-',
  'sk-',
  'password=',
  'token:"',
  `token=${'aa_A.'.repeat(60)}% `,
  '://a:',
  '/Users/',
  '-----BEGIN A-----',
  '1,',
  '1万',
  '一',
  '町1-',
  'A-1',
  'a.com/',
  'パスワード ',
  '|パスワード',
  '|-',
  'mysql ',
  '口座 ',
])('an address is still found after half a million characters of %j', (unit) => {
  const text = `${unit.repeat(500_000 / unit.length)}\n\n連絡は mika@example.jp`;
  expect(findPatternSpans(text, findPatternMatches(text, { amounts: true })).at(-1)).toMatchObject({
    type: 'email',
    end: text.length,
  });
});

test.each(['ghp_', 'eyJ', '-----BEGIN KEY-----'])(
  'a key of ten million characters after %s is hidden whole',
  (start) => {
    const text = start + 'a'.repeat(10_000_000);
    expect(findPatternSpans(text)).toMatchObject([{ start: 0, end: text.length }]);
  },
);
