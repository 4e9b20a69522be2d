import { KATAKANA_CASES, LEGAL_FORM_CASES } from '@sumikeshi/testing';
import { fold } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import { findUnknownKatakana } from '../src/names/unknown-katakana.js';
import { redact } from './redact.js';

describe('a legal form marks the whole name beside it', () => {
  it.each(LEGAL_FORM_CASES.japanese)('%s', (form) => {
    expect(redact(`見積は${form}ひだまりに送る`)).toBe('見積は[Entity]に送る');
  });

  it.each(LEGAL_FORM_CASES.latin)('%s', (form) => {
    expect(redact(`見積は Harbor ${form} に送る`)).toBe('見積は [Entity] に送る');
  });

  it.each([
    ['(医)ひなたぼっこに送る', '[Entity]に送る'],
    ['株式会社ひだまりさんと', '[Entity]さんと'],
    ['発注元は株式会社ひだまりです', '発注元は[Entity]です'],
  ])('and no more, when the tokenizer does not know it: %s', (text, expected) => expect(redact(text)).toBe(expected));

  it.each(['定員(名)', '導入実績（社）'])('but %s is a count and its unit', (text) => expect(redact(text)).toBe(text));
});

describe('unknown katakana', () => {
  const found = (text) => findUnknownKatakana(fold(text).text, [], []);

  it.each(KATAKANA_CASES.long)('%j is hidden', (run) => {
    expect([found(run).length, redact(`「${run}」`, { hideUnknownKatakana: true })]).toEqual([1, '「[Entity]」']);
  });

  it.each(KATAKANA_CASES.short)('%j is too short to count', (run) => expect(found(run)).toEqual([]));
});
