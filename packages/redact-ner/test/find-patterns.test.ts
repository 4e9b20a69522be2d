import { applySpans } from '@sumikeshi/text';
import { expect, it } from 'vitest';
import { findPatterns } from '../src/index.js';

it('the patterns run without the name detector, and leave names, markers and allowed words alone', () => {
  const text = '佐藤さん ｓａｔｏ＠kurogane.example、help.hibari.co.jp、[Client_A]';
  expect(applySpans(text, findPatterns(text, { allow: ['help.hibari.co.jp'] }))).toBe(
    '佐藤さん [REDACTED_EMAIL]、help.hibari.co.jp、[Client_A]',
  );
});
