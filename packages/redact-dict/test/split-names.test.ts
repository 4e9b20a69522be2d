import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { identityOf } from '../src/index.js';
import { redactorOf } from './sample-dictionary.js';

const redact = (text, names = ['Blue Harbor', '髙瀬']) =>
  redactorOf(...names)(text).replace(/\[Client_[A-Z]\]/g, (marker) => (text.includes(marker) ? marker : '■'));

describe('a listed name that markup splits', () => {
  it.each([
    ['> we met Blue\n> Harbor today', '> we met ■ today'],
    ['> > Blue\r\n> > Harbor', '> > ■'],
    ['  // for Blue\n  // Harbor only', '  // for ■ only'],
    ['# Blue\n# Harbor', '# ■'],
    ['> 担当の髙\n> 瀬さん', '> 担当の■さん'],
    ['Blue\\\nHarbor', '■'],
    ['"Blue\\nHarbor"', '"■"'],
    ['| Blue<br>Harbor | 髙<BR />瀬 |', '| ■ | ■ |'],
    ['担当髙<br>瀬様、髙\n> 瀬部長、Blue</br>Harbor', '担当■様、■部長、■'],
    ['_髙_瀬、髙（タカ）瀬（セ）、髙瀬（デザイナー）', '_■、■、■（デザイナー）'],
    ['Blue&lt;br&gt;Harbor', '■'],
    ['[Blue](https://example.com/a_(b) "t") Harbor の案', '■ の案'],
    ['Blue [Harbor][1] と [[Blue]] Harbor', '■ と ■'],
    ['[Blue Harbor](https://example.com)', '[■](https://example.com)'],
    ['Blue[^1] Harbor', '■'],
    ['**髙**瀬、髙*瀬*、`髙`瀬、~~髙~~瀬、**髙瀬**', '■、■、■、■、**■**'],
    ['<b>Blue</b> <span class="x">Har<wbr>bor</span>の案', '■の案'],
    ['髙<!-- x -->瀬', '■'],
    ['<ruby>髙<rt>たか</rt></ruby><ruby>瀬<rt>せ</rt></ruby>の承認', '■の承認'],
    ['<ruby>髙瀬<rp>(</rp><rt>たかせ</rt><rp>)</rp></ruby>', '<ruby>■</ruby>'],
    ['髙《たか》瀬《せ》と髙（たか）瀬（せ）と{髙|たか}{瀬|せ}', '■と■と■'],
    ['\x1b[01;31m\x1b[KBlue\x1b[m\x1b[K Harbor と髙\x1b[1m瀬', '\x1b[01;31m\x1b[K■ と■'],
    ['髙\\033[0m瀬、髙^[[0m瀬、髙\\u001b[0m瀬、[01;31m髙[0m瀬', '■、■、■、■'],
  ])('%j becomes %j', (text, expected) => expect(redact(text)).toBe(expected));

  it.each([
    ['田村', '山田<br>村上'],
    ['田村', '> 山田\n> 村上'],
    ['Blue Harbor', '<td>Blue</td><td>Harbor</td>'],
    ['Blue Harbor', '| Blue | Harbor |'],
    ['A社', '[Client_A](旧)社と[Client_A][Entity]社'],
  ])('%s is not seen in %j', (name, text) => expect(redact(text, [name])).toBe(text));

  it('is hidden wherever it is split, and by whatever', () => {
    const wrappers = [
      ...['**', '*', '`', '~~'].map((sign) => [sign, sign]),
      ['[', '](https://example.com/x)'],
      ['<em>', '</em>'],
      ['\x1b[31m', '\x1b[0m'],
      ['<ruby>', '<rt>よみ</rt></ruby>'],
      ['', '<br>'],
      ['', '\n> '],
      ['', ''],
    ];
    const wrapped = (letter) => fc.constantFrom(...wrappers).map(([open, close]) => open + letter + close);
    const property = fc.property(fc.tuple(...[...'黒金ミナモ'].map(wrapped)), (letters) => {
      const once = redact(`前${letters.join('')}後`, ['黒金ミナモ']);
      expect(once).toMatch(/^前[^黒金ミナモ■]*■[^黒金ミナモ■]*後$/);
      expect(once).not.toContain('よみ');
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it.each(['[', '](', '<b ', '\n> ', '*', '<!--', '{', '|', '<rt>'])('is found after %j 100,000 times', (piece) => {
    expect(redact(`${piece.repeat(100_000)}。**髙**瀬`)).toMatch(/。■$/);
  });
});

describe('a listed name in kana', () => {
  it.each([
    ['霞ヶ浦精機', ['霞が浦精機', '霞ガ浦精機', '霞ケ浦精機']],
    ['つつじが丘電装', ['つつじヶ丘電装', 'つつじケ丘電装']],
    ['一ノ瀬', ['一の瀬', '一之瀬', '一乃瀬']],
    ['森のパン屋', ['森ノパン屋']],
    ['木之下ヶ原', ['木の下が原']],
    ['四ツ谷堂', ['四ッ谷堂', '四つ谷堂']],
    ['キャロム', ['キヤロム', 'ｷﾔﾛﾑ']],
    ['キヤロム', ['キャロム']],
    ['ラッセナ', ['ラツセナ']],
    ['ゼルティ', ['ゼルテイ']],
    ['ゼルテイ', ['ゼルティ']],
    ['しゅうこう堂', ['しゆうこう堂']],
    ['ルーメナ', ['ル-メナ', 'ル－メナ', 'ル―メナ', 'ル−メナ', 'ル─メナ', 'ル～メナ', 'ル一メナ', 'ﾙ-ﾒﾅ']],
    ['ルメナー', ['ルメナ－']],
    ['ル－メナ', ['ルーメナ']],
    ['ルメナ企画', ['ルメナ-企画']],
  ])('%s is hidden as %j', (name, spellings) => {
    for (const spelling of spellings) expect(redact(`「${spelling}」`, [name])).toBe('「■」');
  });

  it.each([
    ['正之', '修正の件'],
    ['アサノ商事', 'アサの商事'],
    ['アイル', 'ファイル'],
    ['ミツ', 'コミット'],
    ['しょう', '確認しよう'],
    ['さつき', 'さっきの件'],
    ['ビール', 'ビル'],
  ])('%s is not seen in %s', (name, text) => expect(redact(text, [name])).toBe(text));

  it('is the same entry as another only when either finds the other', () => {
    expect([identityOf('キヤロム') === identityOf('キャロム'), identityOf('ルテイ') === identityOf('ルティ')]).toEqual([
      true,
      false,
    ]);
  });
});
