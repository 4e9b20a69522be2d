import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMarkers } from '@sumikeshi/text';
import { snippetRange } from '../src/index.js';

function snippet(text: string, query: string, maxLength: number) {
  const { start, end } = snippetRange(text, query, { maxLength, keepWhole: findMarkers(text) });
  return text.slice(start, end);
}

const FILLER = '関係のない話が続く。'.repeat(20);

describe('snippetRange', () => {
  it('keeps a short text whole', () => {
    expect(snippet('短い。認証の話。', '認証', 40)).toBe('短い。認証の話。');
  });

  it('starts at the sentence that matches and ends with a whole one', () => {
    expect(snippet(`${FILLER}今回の認証は鍵で行う。${FILLER}`, '認証', 28)).toBe(
      '今回の認証は鍵で行う。関係のない話が続く。',
    );
  });

  it('prefers the place where more of the query is', () => {
    expect(snippet(`認証認証認証。${FILLER}認証のキャッシュ。${FILLER}`, '認証 キャッシュ', 30)).toMatch(
      /^認証のキャッシュ/,
    );
  });

  it('starts at the top when only the title matched', () => {
    expect(snippet(`最初の文。${FILLER}`, '認証', 20)).toBe('最初の文。関係のない話が続く。');
  });

  it('fills spare room with the sentences before a match near the end', () => {
    expect(snippet(`${FILLER}認証の話。`, '認証', 20)).toBe('関係のない話が続く。認証の話。');
  });

  it('shows a match that follows a word too long to show', () => {
    expect(snippet(`${'x'.repeat(500)} 認証の話。`, '認証', 20)).toContain('認証の話');
  });

  it.each(['ア', 'a', '%E3%82%A2', '🇯🇵'])('is empty for one giant run of %s', (piece) => {
    expect(snippet(piece.repeat(100_000), piece, 50)).toBe('');
  });

  it('cuts only between whole words, markers, escapes and graphemes', () => {
    const wholes = [
      'セッションログ',
      'ｾｯｼｮﾝ',
      'カ\u200bタ',
      'ガイド'.normalize('NFD'),
      'Linear',
      'ｌｉｎｅｓ',
      'private-key',
    ];
    const others = [
      '[Client_A]',
      '&amp;',
      '%E8%AA%8D',
      '\\u8a8d',
      '𠮷',
      '👨‍👩‍👧',
      '👍🏽',
      '🇯🇵',
      '葛\u{e0100}',
      '㈱',
      '\r\n',
      '認',
    ];
    const piece = fc.tuple(fc.constantFrom(...wholes, ...others), fc.constantFrom('の', '。', ' '));
    const query = fc.constantFrom('認', 'ログ', 'key', 'client', '無');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), query, fc.nat(60), (pairs, words, maxLength) => {
        const pieces = pairs.flat();
        const text = pieces.join('');
        const edges = pieces.reduce((all, one) => [...all, all.at(-1)! + one.length], [0]);
        const { start, end } = snippetRange(text, words, { maxLength, keepWhole: findMarkers(text) });
        expect(edges).toEqual(expect.arrayContaining([start, end]));
        expect(end - start).toBeGreaterThanOrEqual(0);
        expect(end - start).toBeLessThanOrEqual(maxLength);
      }),
      { numRuns: 2000 },
    );
  });

  it('stays in bounds for any text and query', () => {
    const anything = fc.string({ unit: 'binary', maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(anything, anything, fc.nat(30), (text, query, maxLength) => {
        expect(snippet(text, query, maxLength).length).toBeLessThanOrEqual(maxLength);
      }),
    );
  });
});
