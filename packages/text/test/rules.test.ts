import { KATAKANA_CASES, LEGAL_FORM_CASES, PRIVATE_TAG_CASES } from '@sumikeshi/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLongKatakana, findPrivateTags, fold, NAME_AFFIXES, printable } from '../src/index.js';

describe('findPrivateTags', () => {
  it.each(PRIVATE_TAG_CASES.blocks)('finds %j and %j whole', (open, close) => {
    const text = `前${open}中${close}後`;
    expect(findPrivateTags(text).map(({ start, end, closing }) => [text.slice(start, end), closing])).toEqual([
      [open, false],
      [close, true],
    ]);
  });

  it.each(PRIVATE_TAG_CASES.unfinished)('finds %j, and knows that it is unfinished', (tag) => {
    expect(findPrivateTags(`前${tag}`)).toMatchObject([{ start: 1, complete: false }]);
  });

  it.each(PRIVATE_TAG_CASES.notTags)('finds none in %j', (text) => expect(findPrivateTags(text)).toEqual([]));

  it('tells where the attributes are', () => {
    const text = '&lt;private for="黒金"&gt;';
    const [{ attributes }] = findPrivateTags(text);
    expect(text.slice(attributes.start, attributes.end)).toBe('for="黒金"');
  });
});

describe('findLongKatakana', () => {
  it.each(KATAKANA_CASES.long)('finds %j whole', (run) => {
    const { text } = fold(`の${run}の`);
    expect(findLongKatakana(text)).toEqual([{ start: 1, end: text.length - 1 }]);
  });

  it.each(KATAKANA_CASES.short)('passes %j', (run) => expect(findLongKatakana(fold(run).text)).toEqual([]));
});

describe('the legal forms', () => {
  it.each(LEGAL_FORM_CASES.japanese)('have %s', (form) => {
    expect(new RegExp(NAME_AFFIXES.legalForm).exec(fold(form).text)[0]).toBe(fold(form).text);
  });

  it.each(LEGAL_FORM_CASES.latin)('have %s', (form) => {
    expect(new RegExp(NAME_AFFIXES.latinLegalForm).exec(form)[0]).toBe(form);
  });
});

describe('printable', () => {
  it('drops what a terminal would obey, and keeps tabs, lines and emoji', () => {
    expect(printable('\x1b[31m赤\x1b[0m\x07\x9b\u202e\x1b]0;題\r\n\t👨‍👩‍👧\r')).toBe('赤]0;題\n\t👨‍👩‍👧\n');
  });

  it('joins no letters that the detectors saw apart', () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary-ascii', maxLength: 1 }),
      fc.constantFrom('\x1b[0m', '\x85', '\u202e', '黒'),
    );
    const words = (text) => fold(text).text.replace(/[\s\x85]+/g, ' ');
    const text = fc.string({ unit }).filter((each) => !/[%&\\^]/.test(each));
    fc.assert(
      fc.property(text, (each) => words(printable(each)) === words(each)),
      { numRuns: 2000 },
    );
  });
});
