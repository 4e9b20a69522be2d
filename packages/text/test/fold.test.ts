import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fold } from '../src/index.js';
import { KANJI_VARIANTS } from '../src/folding/kanji-variants.js';

const FRAGMENTS = [
  ...['%', '%25', '%E3', '%82', '%A2', '%C0%80', '&', '&#', '&amp;', '&#x30A2;', '&#0;', ';', '\\', '\\u', '\\ud842'],
  ...['{', '}', '30a2', '110000', '\\343', '\\202', '\\242', '\\xe3', '\ud842', '\udfb7', '\u200b', '\u3099', '\u0301'],
  ...['ｶ', 'ﾞ', 'カ', '゛', '㈱', '髙', 'e', ' ', '\0', '\u1100', '\u1161', '\ufe0f'],
];
const awkward = fc.string({
  unit: fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: 'binary', maxLength: 1 })),
  maxLength: 30,
});

describe('fold', () => {
  it.each([
    ['full-width Latin, keeping its case', 'Ｋｕｒｏ１', 'Kuro1'],
    ['half-width kana', 'ｸﾛｶﾞﾈﾊﾟﾝ', 'クロガネパン'],
    ['decomposed letters', 'ガé'.normalize('NFD'), 'ガé'],
    ['a spacing voicing mark', 'カ゛ハ゜', 'ガパ'],
    ['a voicing mark after an invisible character', 'カ\u200b\u3099', 'ガ'],
    ['invisible characters', '黒\u200b\u00ad\ufeff\u202e\0金', '黒金'],
    ['variation selectors', '葛\u{e0100}城\ufe00', '葛城'],
    ['old and variant kanji', '髙﨑𠮷邊齋濵德邨驒', '高崎吉辺斎浜徳村騨'],
    ['compatibility kanji', '\ufa10\ufa19', '塚神'],
    ['the radicals that a PDF has for kanji', '⻄⼭⻑⾕⼾', '西山長谷戸'],
    ['a circled legal form', '㈱', '(株)'],
    ['percent-encoding in either case', '%E9%BB%92%e9%87%91%20a', '黒金 a'],
    ['character references', '&#40658;&#x91D1;&amp;&eacute;', '黒金&é'],
    ['a reference with no semicolon', '&#40658&#x91d1', '黒金'],
    ['a reference padded with zeros', `&#${'0'.repeat(400)}40658;`, '黒'],
    ['JSON, JavaScript and Python escapes', String.raw`\u9ed2\u{91d1}\U00020bb7\ud842\udfb7%u9ED2`, '黒金吉吉黒'],
    ['JSON inside JSON', String.raw`\\u9ed2\\\\u91d1`, '黒金'],
    ['bytes as Python prints them', String.raw`b'\xe9\xbb\x92'`, "b'黒'"],
    ['a file name as git prints it', String.raw`"\351\273\222\351\207\221.md"`, '"黒金.md"'],
    ['escapes inside escapes', '%25E9%25BB%2592&amp;#37329;%26%2340658%3B', '黒金黒'],
    ['an escaped half-width pair', '%EF%BD%B6&#xFF9E;', 'ガ'],
  ])('evens out %s', (_, written, folded) => {
    expect(fold(written).text).toBe(folded);
  });

  it.each(['100% done', '%E9%BB', '%C0%80', '%ED%A0%80', '\\u{110000}', 'R&D; &nosuch;', 'C:\\users\\351', '\ud842'])(
    'leaves %j, which only looks like an escape',
    (text) => expect(fold(text).text).toBe(text),
  );

  it('reads on after a reference with hundreds of digits', () => {
    expect(fold(`&#${'9'.repeat(400)};&#x${'f'.repeat(400)};髙`).text).toBe('\ufffd\ufffd高');
  });

  it('leaves escapes alone when asked to', () => {
    expect(fold('％41 %41', { decode: false }).text).toBe('%41 %41');
  });

  it('maps a folded stretch back to all that it was written as', () => {
    const written = '㈱ｶﾞ\u200b%25E9%25BB%2592!';
    const folded = fold(written);
    const sourceOf = (start: number, end: number) => {
      const range = folded.sourceRange(start, end);
      return written.slice(range.start, range.end);
    };
    expect(folded.text).toBe('(株)ガ黒!');
    expect([sourceOf(1, 2), sourceOf(3, 4), sourceOf(4, 5), sourceOf(5, 6)]).toEqual([
      '㈱',
      'ｶﾞ',
      '%25E9%25BB%2592',
      '!',
    ]);
  });

  it('maps every unit of any text to a stretch of it, in order', () => {
    const property = fc.property(awkward, (text) => {
      const folded = fold(text);
      let last = { start: 0, end: 0 };
      for (let at = 0; at < folded.text.length; at++) {
        const range = folded.sourceRange(at, at + 1);
        expect(range.start >= last.start && range.end >= last.end).toBe(true);
        expect(range.start < range.end && range.end <= text.length).toBe(true);
        last = range;
      }
    });
    fc.assert(property, { numRuns: 2000 });
  });

  it('gives one result for a text in any normal form, escaped or not', () => {
    const property = fc.property(fc.string({ unit: fc.constantFrom(...'ガパéÅｶﾞ㈱髙𠮷한a ') }), (text) => {
      for (const other of [text.normalize('NFD'), text.normalize('NFKC'), encodeURIComponent(text)]) {
        expect(fold(other).text).toBe(fold(text).text);
      }
    });
    fc.assert(property);
  });

  it('folds every variant kanji in one step, to a kanji that stays', () => {
    for (const [variant, usual] of KANJI_VARIANTS) expect(fold(variant + usual).text).toBe(usual + usual);
  });

  it('loses nothing of a very long run of combining marks', () => {
    expect(fold(`q${'\u0301\u0323'.repeat(50_000)}`).text).toHaveLength(100_001);
  });
});
