import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { scanData, scanText } from '../src/index.js';
import { listing, placesOf } from './name-finder.js';

describe('the katakana rule', () => {
  it.each([
    'クロガネヤ',
    'ｸﾛｶﾞﾈﾔ',
    'クロガネヤ'.normalize('NFD'),
    'クロ\u200bガネヤ',
    encodeURIComponent('クロガネヤ'),
    '<!-- クロガネヤ -->',
    '/* クロガネヤ */',
  ])('blocks %j', (text) => {
    expect(scanText(text).map((finding) => finding.reveal())).toEqual(['クロガネヤ']);
  });

  it.each(['クロガネ', 'ｸﾛｶﾞﾈ', 'クロ・ガネヤ', 'クロガ\nネヤ', 'くろがねや'])('passes %j', (text) => {
    expect(scanText(text)).toEqual([]);
  });

  it('passes an allowed word, but not a long run joined to it', () => {
    const options = { allow: ['ﾌﾟﾛｼﾞｪｸﾄ', 'a.*'] };
    expect(scanText('プロジェクトとプロジェクトログ', options)).toEqual([]);
    expect(placesOf(scanText('プロジェクトクロガネヤ', options))).toEqual(['katakana-run 1:7']);
  });

  it('passes a common word only when that is allowed, and otherwise names the setting', () => {
    const isCommonKatakana = (run: string) => run === 'プロジェクト';
    const text = 'プロジェクトとクロガネヤ';
    expect(scanText(text, { isCommonKatakana }).map(({ remedy }) => remedy.includes('allow_common_words'))).toEqual([
      true,
      false,
    ]);
    expect(placesOf(scanText(text, { isCommonKatakana, allowCommonWords: true }))).toEqual(['katakana-run 1:8']);
    expect(scanText(text, { allowCommonWords: true })).toHaveLength(2);
  });
});

describe('the private-tag rule', () => {
  it.each([
    '<private>',
    '</PRIVATE>',
    '<private why="x">',
    '< private >',
    '<private',
    '＜private＞',
    '&lt;private&gt;',
    '<\\/private>',
    '\\<private\\>',
  ])('blocks %j', (text) => expect(scanText(text).map(({ rule }) => rule)).toEqual(['private-tag']));

  it.each(['<private-key>', '<privateKey>', 'public < private and more', 'private>', `< private${' '.repeat(300)}>`])(
    'passes what Layer 1 leaves in (%#)',
    (text) => expect(scanText(text)).toEqual([]),
  );
});

describe('a finding', () => {
  it.each(['\n', '\r\n', '\r'])('has its line and column, with %j line ends', (lineEnd) => {
    const text = ['㈱ ｸﾛｶﾞﾈﾔ', '', 'a 黒金 <private>'].join(lineEnd);
    expect(placesOf(scanText(text, listing('黒金')))).toEqual([
      'katakana-run 1:3',
      'dictionary-name 3:3',
      'private-tag 3:6',
    ]);
  });

  it('shows its word only when asked', () => {
    const findings = scanText('黒金', listing('黒金'));
    expect(findings[0]?.reveal()).toBe('黒金');
    expect(inspect(findings) + JSON.stringify(findings)).not.toContain('黒金');
  });

  it('is one of 150,000', () => {
    expect(scanText('クロガネヤ\n'.repeat(150_000)).at(-1)?.line).toBe(150_000);
  });
});

describe('scanData', () => {
  const pathsIn = (data: unknown) => scanData(data, listing('hibari')).map(({ path }) => path);

  it('gives the path of each value, in order', () => {
    const data = { title: 'hibari', count: 1, none: null, risks: [{}, { description: 'クロガネヤ' }] };
    expect(pathsIn(data)).toEqual(['title', 'risks[1].description']);
    expect(pathsIn('hibari')).toEqual(['$']);
  });

  it('leaves out of a path any key that could be a name', () => {
    expect(pathsIn({ hibari_db: { 黒金: { note: 'hibari' } } })).toEqual(['*.*.note']);
  });

  it('reaches the bottom of very deep data, and the end of circular data', () => {
    const circular: unknown[] = ['hibari'];
    circular.push(circular);
    expect(pathsIn(circular)).toEqual(['[0]']);
    expect(pathsIn(JSON.parse(`${'['.repeat(50_000)}"hibari"${']'.repeat(50_000)}`))).toHaveLength(1);
  });
});
