import { applySpans, findMarkers, fold } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isCommonKatakana } from '../src/index.js';
import { detector, redact, redactAll } from './redact.js';

describe('a name found once', () => {
  it('is hidden in every part of the output, without its legal form too', () => {
    const [, before] = redactAll(['株式会社アンカーと契約', '次はアンカーを確認']);
    expect(before).toBe('次は[Entity]を確認');
  });

  it('is hidden in earlier text, in any case, and inside identifiers and paths', () => {
    const [code] = redactAll([
      'git switch feature/veltrano-login; VELTRANO_KEY; `getVeltranoItems`',
      'Veltrano Inc. signed.',
    ]);
    expect(code).not.toMatch(/veltrano/i);
    expect(code).toContain('feature/[Entity]-login');
  });

  it.each(['株式会社ノライ(建材の卸)の発注サイト', '株式会社ノライ（建材の卸）の発注サイト'])(
    'ends before a remark in brackets: %s',
    (text) => {
      const [first, second] = redactAll([text, 'ノライに確認'], { numbered: true });
      expect(first).toMatch(/^\[Entity_1\][(（][^)）]*の卸[)）]の発注サイト$/);
      expect(second).toBe('[Entity_1]に確認');
    },
  );

  it('does not hide the ordinary word that it is spelt like', () => {
    expect(redactAll(['Ask Mark Olsen. Mark agreed.', 'mark the row as done'])[1]).toBe('mark the row as done');
    expect(redactAll(['林さんに確認', '森林のデータ'])[1]).toBe('森林のデータ');
  });

  it('is forgotten by the next call', () => {
    expect(redactAll(['株式会社カタログと契約', 'カタログを印刷する'])[1]).toBe('[Entity]を印刷する');
    expect(redact('カタログを印刷する')).toBe('カタログを印刷する');
  });
});

describe('numbered markers', () => {
  it('give one name one number across the output, whatever its legal form', () => {
    expect(redactAll(['株式会社ゼルバノの田中さん', '田中さんとゼルバノに連絡'], { numbered: true })).toEqual([
      '[Entity_1]の[Entity_2]さん',
      '[Entity_2]さんと[Entity_1]に連絡',
    ]);
  });

  it('skip the numbers already in the text', () => {
    expect(redactAll(['田中さん', '[Entity_1]さん'], { numbered: true })[0]).toBe('[Entity_2]さん');
  });
});

describe('the allow list', () => {
  it('spares a word in any case or width', () => {
    const allow = ['ｾﾞﾙﾊﾞﾉ', 'helen marsh', '横浜'];
    const text = 'ゼルバノ様と横浜で会う。Reviewed by Helen Marsh.';
    expect(redact(text, { allow })).toBe(text);
  });

  it('makes no hole in a longer name', () => {
    expect(redact('クリストファーさん', { allow: ['リスト'] })).toBe('[Entity]さん');
  });

  it('spares a whole address, but not one that only contains an allowed word', () => {
    const allow = ['help.norai.co.jp', 'norai'];
    expect(redact('help.norai.co.jp, ken.norai.co.jp', { allow })).toBe('help.norai.co.jp, [REDACTED_HOST]');
  });
});

describe('markers', () => {
  it("are left alone, the dictionary's own too, and the names beside them are still found", () => {
    expect(redact('[Person_Tanaka]と〈東京の顧客〉の佐藤さん', { markers: ['〈東京の顧客〉'] })).toBe(
      '[Person_Tanaka]と〈東京の顧客〉の[Entity]さん',
    );
  });

  it('are found in place after text that folds to another length', () => {
    expect(redact('ﾃﾞｰﾀ ㍿ [Client_Suzuki] の佐藤さん')).toContain('[Client_Suzuki] の[Entity]さん');
  });
});

describe('hideUnknownKatakana', () => {
  const hideUnknownKatakana = true;

  it('hides a long unknown run and keeps common compounds', () => {
    expect(redact('セッションログをヌポギュラメする', { hideUnknownKatakana })).toBe('セッションログを[Entity]する');
  });

  it('spares an allowed word inside the run', () => {
    expect(redact('ヌポギュラメゾヒャ', { hideUnknownKatakana, allow: ['ヌポギュラメ'] })).toBe('ヌポギュラメ[Entity]');
  });
});

describe('for any text', () => {
  const pieces = [
    '田中',
    'さん',
    '株式会社',
    '㈱',
    'ゼルバノ',
    'サーバー',
    'ｶﾞ',
    'ー',
    '・',
    'Helen',
    ' Inc.',
    'React',
    ' ',
    '\n',
  ];
  const odd = [
    '[Entity]',
    '[Client_A]',
    'a@b.co',
    '%E7%94%B0',
    '&#x4E2D;',
    '\u200b',
    '\u3099',
    '\ud83d',
    '🎉',
    '|',
    ':',
    '\0',
  ];
  const piece = fc.oneof(fc.constantFrom(...pieces, ...odd), fc.string({ unit: 'binary', maxLength: 3 }));
  const text = fc.array(piece, { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));

  it('spans are sorted, disjoint, inside the text and clear of markers', () => {
    fc.assert(
      fc.property(text, fc.boolean(), (input, hideUnknownKatakana) => {
        const spans = detector.findSpans([input], { hideUnknownKatakana })[0]!;
        let done = 0;
        for (const { start, end } of [...spans, ...findMarkers(input)].sort((a, b) => a.start - b.start)) {
          expect(start).toBeGreaterThanOrEqual(done);
          expect(end).toBeGreaterThan(start);
          done = end;
        }
        expect(done).toBeLessThanOrEqual(input.length);
        expect(spans).toEqual(spans.toSorted((a, b) => a.start - b.start));
      }),
    );
  });

  it('hideUnknownKatakana leaves no run that the final scan would block', () => {
    fc.assert(
      fc.property(text, (input) => {
        const output = applySpans(input, detector.findSpans([input], { hideUnknownKatakana: true })[0]!);
        const runs = fold(output).text.match(/[ァ-ヶー]{5,}/g) ?? [];
        expect(runs.filter((run) => !isCommonKatakana(run))).toEqual([]);
      }),
    );
  });

  it('the result does not depend on what was redacted before', () => {
    const note = 'ゼルバノ向けの資料を Helen と佐伯さんに送る';
    const expected = detector.findSpans([note]);
    // More distinct words than the tagger keeps, so that its cache is emptied on the way.
    redact(Array.from({ length: 70_000 }, (_, index) => `w${index.toString(36)}`).join(' '));
    expect(detector.findSpans([note])).toEqual(expected);
  });
});

it('changes nothing when its output is redacted again', () => {
  const once = redact(
    '## 定例(株式会社ゼルバノ様)\n- 出席: 田中部長、Helen Marsh\n- 柊木運輸向けの API は佐伯さんが直す',
  );
  expect(once).not.toMatch(/ゼルバノ|田中|Helen|柊木|佐伯/);
  expect(redact(once)).toBe(once);
});
