import { applySpans } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Automaton } from '../src/matching/automaton.js';
import { compileDictionary } from '../src/index.js';
import { entry, redactorOf } from './sample-dictionary.js';

const NAMES = ['HibariSoft', 'Mori', 'au', 'Zoé Lab', '株式会社クロガネ商会', '高崎', '渡辺吉乃', 'tsubame.example'];
const redact = redactorOf(...NAMES);

const OTHER_FORMS: Record<string, string[]> = {
  ...{ 高: ['髙'], 崎: ['﨑', '嵜'], 辺: ['邊', '邉'], 吉: ['𠮷'], 会: ['會'] },
  ...{ ク: ['ｸ'], ロ: ['ﾛ'], ガ: ['ｶﾞ', 'カ゛'], ネ: ['ﾈ'] },
};
const hex = (unit: string) => unit.charCodeAt(0).toString(16);
const percent = (text: string) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
const references = (text: string) => text.replace(/[^]/gu, (each) => `&#${each.codePointAt(0)};`);
const ESCAPES: ((text: string) => string)[] = [
  (text) => text,
  percent,
  references,
  (text) => text.replace(/[^]/g, (unit) => `\\u${hex(unit).padStart(4, '0')}`),
  (text) => percent(references(text)),
  (text) => percent(text).replaceAll('%', '%25'),
];

function writtenAs(character: string): fc.Arbitrary<string> {
  const wide = character.replace(/[!-~]/, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0));
  const forms = [character.toUpperCase(), character.toLowerCase(), character.normalize('NFD'), wide];
  const form = fc.constantFrom(...forms, ...(OTHER_FORMS[character] ?? []));
  return fc.tuple(form, fc.constantFrom(...ESCAPES)).map(([text, escape]) => escape(text));
}

/** Any spelling of a name: each character in its own form and escape, with something or nothing between them. */
function spellingOf(name: string): fc.Arbitrary<string> {
  const characters = [...name.replace('株式会社', '').replace(/[ .]/g, '')];
  const separators = characters.length > 2 ? [...' 　\n-_.・*', '%20', '\r\n'] : [];
  const gap = fc.constantFrom('', '', '\u200b', '\u00ad', '\ufe0f', ...separators);
  const form = fc.constantFrom('', ...(name.includes('株式会社') ? ['㈱', '（株）', '有限会社', '株式會社 '] : []));
  const parts = characters.flatMap((character, at) => [at === 0 ? form : gap, writtenAs(character)]);
  return fc.tuple(...parts).map((written) => written.join(''));
}

const spelling = fc.oneof(...NAMES.map(spellingOf));
const marker = fc.constantFrom('[Entity]', '[Entity_12]', '[Client_A]', '[Person_B_2]', '[REDACTED_EMAIL]');
const filler = fc.string({ unit: fc.constantFrom(...'の件を確認、。 \n/"=(🎉㌔', 'ｷﾞ', '%2F', '&lt;') });
const debris = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 2 }),
  fc.constantFrom(...'[]%&\\+_ xX1', '\ud842', '\u3099', '\u200b', 'mori', 'AU', 'hibarisoft', '高', '崎', ' Inc.'),
);
const anyText = fc.string({ unit: fc.oneof(debris, debris, debris, spelling, marker), maxLength: 10 });

describe('for any text', () => {
  it('a name in any spelling and position is hidden whole, and nothing else changes', () => {
    const property = fc.property(filler, spelling, filler, (before, name, after) => {
      expect(redact(before + name + after).replace(/\[Client_[A-H]\]/, '■')).toBe(`${before}■${after}`);
    });
    fc.assert(property, { numRuns: 2000 });
  });

  it('a name as it is listed never survives', () => {
    const property = fc.property(anyText, fc.constantFrom(...NAMES), anyText, (before, name, after) => {
      expect(redact(before + name + after)).not.toContain(name);
    });
    fc.assert(property);
  });

  it('a marker survives', () => {
    fc.assert(
      fc.property(anyText, anyText, (before, after) => redact(`${before}[Person_Z]${after}`).includes('[Person_Z]')),
    );
  });

  it('redacting twice changes nothing', () => {
    const property = fc.property(anyText, (text) => {
      expect(redact(redact(text))).toBe(redact(text));
    });
    fc.assert(property, { numRuns: 2000 });
  });

  it('any name at all is found, in spans that are in order and inside the text', () => {
    const anyName = fc.string({ unit: debris, minLength: 1, maxLength: 4 }).filter((name) => name.trim() !== '');
    const property = fc.property(anyName, fc.string({ unit: debris }), (name, around) => {
      const text = around + name + around;
      const spans = compileDictionary([[entry(name)]]).findSpans(text);
      const offsets = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(spans.some(({ start, end }) => start <= around.length && around.length + name.length <= end)).toBe(true);
    });
    fc.assert(property, { numRuns: 500 });
  });
});

describe('for any list of names', () => {
  // Between them they meet each condition of a spelling, and fail to.
  const UNRELATED = [
    'ひまわり',
    '株式会社こだち',
    'いしよう',
    'きっか',
    '株式会社キャッスル',
    '月守クリニック',
    'ミツ',
    'ァルゴ',
    '高崎',
    'Mori',
    'HibariSoft',
  ];
  const TEXT =
    'ひ まわり。㈱こだち。いしょう。きつか。ｷｬｯｽﾙ。(株)キャッスル。月守 クリニック。月守**クリニック**。' +
    'コミット。ﾐﾂ。アルゴ。日高 崎山。髙﨑。memorial。MORI_DB。hibari-soft';
  const found = (names: string[]) => compileDictionary([names.map((name) => entry(name))]).findSpans(TEXT);

  it('a name is found just where it would be alone, whatever is listed before it', () => {
    const property = fc.property(fc.shuffledSubarray(UNRELATED), (names) => {
      expect(found(names)).toEqual(names.flatMap((name) => found([name])).sort((a, b) => a.start - b.start));
    });
    fc.assert(property);
  });

  it('two lists that are found together give what each gives alone', () => {
    const list = fc
      .shuffledSubarray([...UNRELATED, 'こだち', '月守', 'Hibari', 'memo'])
      .map((names) => names.map((name) => entry(name, `[Client_${name.length}]`)));
    const property = fc.property(list, list, (these, others) => {
      const alone = [these, others].map((entries) => compileDictionary([entries]).findSpans(TEXT));
      expect(compileDictionary([these]).beside(others)(TEXT)).toEqual(alone);
    });
    fc.assert(property, { seed: 1 });
  });

  it('a long list that is compiled in parts gives what it gives whole', () => {
    const filler = (from: number) => Array.from({ length: 200 }, (_, at) => `第${from + at}商会`);
    const some = fc.shuffledSubarray([...UNRELATED, 'こだち', '高崎様', 'ミツ（アルゴ）', 'mori']);
    const property = fc.property(some, some, (early, late) => {
      const entries = [...early, ...filler(0), ...filler(200), ...late].map((name, at) =>
        entry(name, `[Client_${at}]`),
      );
      const [whole, inParts] = [undefined, (_, __, work) => work()].map((cache) =>
        compileDictionary([entries], { cache }),
      );
      const text = `${TEXT}第399商会`;
      expect([inParts.findSpans(text), inParts.indexesOf('髙﨑')]).toEqual([
        whole.findSpans(text),
        whole.indexesOf('髙﨑'),
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('a short name in hiragana lends its rule on small kana to no other, and takes none from one', () => {
    expect(redactorOf('ひまわり', '月守クリニック')('月守 クリニック')).toBe('[Client_B]');
    expect(redactorOf('月守クリニック', 'いしよう')('いしょうを選ぶ')).toBe('いしょうを選ぶ');
  });
});

describe('the automaton', () => {
  function automatonOf(keys: string[]) {
    let end = 0;
    const starts = Int32Array.of(0, ...keys.map((key) => (end += key.length)));
    return new Automaton({ texts: keys.join(''), starts, kindOf: () => 0 });
  }

  it('finds what a naive search finds, longest first', () => {
    const unit = fc.constantFrom('a', 'b', '黒', '\0');
    const keyList = fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 5 }), { maxLength: 30 });
    const property = fc.property(keyList, fc.string({ unit, maxLength: 60, size: 'max' }), (keys, text) => {
      const automaton = automatonOf(keys);
      const found: string[][] = Array.from({ length: text.length + 1 }, () => []);
      const units = Uint16Array.from(text.split(''), (character) => character.charCodeAt(0));
      automaton.search(units, (end, state) => automaton.findMatch(state, (key) => found[end].push(keys[key]) < 0));
      const longestFirst = keys.toSorted((a, b) => b.length - a.length);
      expect(found).toEqual(found.map((_, end) => longestFirst.filter((key) => text.endsWith(key, end))));
    });
    fc.assert(property);
  });
});

describe('large input', () => {
  it('has each of 3,000 Latin names found, the second time as the first', () => {
    const names = Array.from({ length: 3000 }, (_, at) => `${(at * 7919).toString(36)}-Hibari-${at}x`);
    const dictionary = compileDictionary([
      names.map((name) => ({ ruleId: name, type: 'client', name, marker: '[Client_A]' })),
    ]);
    const text = names.join('; ').toUpperCase();
    for (let round = 0; round < 2; round++)
      expect(dictionary.findSpans(text).map(({ reason }) => reason)).toEqual(names);
  });

  it('has each of 10,000 names found', () => {
    const entries = Array.from({ length: 10_000 }, (_, at) => entry(`第${at}商会`, `[Client_${at}]`));
    const text = entries.map(({ name }) => name).join('と');
    const markers = entries.map(({ marker }) => marker).join('と');
    expect(applySpans(text, compileDictionary([entries]).findSpans(text))).toBe(markers);
  });

  it('has a name found across a megabyte of separators', () => {
    expect(redact(`hibari${'- '.repeat(500_000)}soft`)).toBe('[Client_A]');
  });

  it('has 200,000 matches replaced', () => {
    expect(redact('高崎'.repeat(200_000))).toHaveLength(200_000 * '[Client_F]'.length);
  });
});
