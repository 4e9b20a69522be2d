import { KATAKANA_CASES, LEGAL_FORM_CASES } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { detector, redact } from './redact.js';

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
  const reasons = (text) => detector.findSpans([text], { hideUnknownKatakana: true })[0].map(({ reason }) => reason);

  it.each(KATAKANA_CASES.long)('%j is hidden', (run) => {
    expect(redact(`「${run}」`, { hideUnknownKatakana: true })).toBe('「[Entity]」');
  });

  it('is hidden though the tagger takes it for no name', () => {
    expect(reasons('ログをヌポギュラメする')).toEqual(['unknown-katakana']);
  });

  it.each(KATAKANA_CASES.short)('%j is too short to count', (run) => {
    expect(reasons(`ログを${run}する`)).not.toContain('unknown-katakana');
  });
});
