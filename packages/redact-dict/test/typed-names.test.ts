import { parseConfig } from '@sumikeshi/config-file';
import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import { toEntries } from '../src/dictionary-file.js';
import { addToDictionary, compileDictionary, dictionaryFileSchema, namesMeant } from '../src/index.js';

const HEAD = 'schema_version: client-redaction.v1\n';
const entriesOf = (yaml) => toEntries(parseConfig(yaml, dictionaryFileSchema, 'f'));
const typed = (fields, section = 'clients', marker = '"[X]"') =>
  entriesOf(`${HEAD}${section}:\n  - rule_id: a\n    replace_with: ${marker}\n    ${fields.replace('\n', '\n    ')}\n`);
const redact = (entries, text) => applySpans(text, compileDictionary([entries]).findSpans(text));

describe('an entry typed with a Japanese input method on', () => {
  it.each([
    ['name: みらい設計　# 2024年から', ['みらい設計']],
    ['name: みらい設計 ＃ メモ', ['みらい設計']],
    ['name: みらい設計#メモ', ['みらい設計']],
    ['name: みらい設計 ※契約終了', ['みらい設計']],
    ['name: Green Table\u00a0# pasted', ['Green Table']],
    ['name: 林　# 経理', ['林']],
    ['name: “Green Table”', ['Green Table']],
    ['name: ‘Green Table’　# 2024', ['Green Table']],
    ['name: 「みらい設計」', ['みらい設計']],
    ['name: 【みらい設計】', ['みらい設計']],
    ['name: <b>みらい設計</b>&nbsp;', ['みらい設計']],
    ['name: "[みらい設計](https://example.com/)"', ['みらい設計']],
    ['name: まごころ（旧 (株)えがお）', ['まごころ', '(株)えがお']],
    ['name: NoraiCorp＃メモ', ['NoraiCorp']],
    ['name: Norai\naliases: [あおば　緑の椅子]', ['あおば', '緑の椅子']],
    ['name: みらい設計、', ['みらい設計']],
    ['name: みらい設計 様', ['みらい設計']],
    ['name: 株式会社まごころ（旧 えがお）', ['株式会社まごころ', 'えがお']],
    ['name: （株）まごころ（旧社名：「えがお」、略称 MGK）', ['（株）まごころ', 'えがお', 'MGK']],
    ['name: 真心堂(まごころどう)', ['真心堂', 'まごころどう']],
    ['name: まごころ（東京支社）', ['まごころ']],
    ['name: Norai\naliases: [BlueHarbor、青い港]', ['BlueHarbor', '青い港']],
    ['name: Norai\naliases: [BlueHarbor，青い港／蒼港]', ['BlueHarbor', '青い港', '蒼港']],
    ['name: Norai\naliases: [“Blue, Inc.”, ”青い港”]', ['Blue', '青い港']],
    ['name: Norai\naliases: [BlueHarbor　青い港]', ['BlueHarbor', '青い港']],
    ['name: Norai\naliases:\n      - 青い港\n        - 蒼港', ['青い港', '蒼港']],
    ['name: Norai\naliases: ["Aoba, 緑の机"]', ['Aoba', '緑の机']],
  ])('%j also hides %j', (fields, meant) => {
    const entries = typed(fields);
    expect(namesMeant(entries[0])).toEqual(expect.arrayContaining(meant));
    for (const name of [...meant, entries[0].name]) expect(redact(entries, `は${name}の件`)).toBe('は[X]の件');
  });

  it('hides a person without the title', () => {
    expect(redact(typed('name: 五十嵐調査役', 'people'), '五十嵐さんと五十嵐調査役')).toBe('[X]さんと[X]');
  });

  it.each([
    ['name: みらい設計　# 2024年から', '2024年から'],
    ['name: まごころ（東京支社）', '東京支社'],
    ['name: まごころ（元請け）', '元請け'],
    ['name: Norai\naliases: [“Blue, Inc.”]', 'Other Inc. and'],
    ['name: 林部長', '林の中'],
    ['name: 林（経理）', '林の中'],
  ])('%j does not hide %j', (fields, text) => expect(redact(typed(fields), text)).toBe(text));

  it.each([
    'name: （株）まごころ',
    'name: "Studio #5"',
    'name: C# 研究会',
    'name: O’Hara',
    'name: Kite, Ada',
    'name: 山田　太郎',
    'name: おひさま',
    'name: 株式会社オンライン秘書',
    'name: みんなの先生',
    'name: 勤怠くん',
    'name: Norai\naliases: ["Acme, Japan", Kite - Tokyo]',
    'name: Norai\naliases: ["Hibari, Inc."]',
    'name: “Green Table”\naliases: [Green Table]',
  ])('%j means no more than it lists', (fields) => expect(namesMeant(typed(fields)[0])).toEqual([]));

  it('does not take a name from the entry that lists it', () => {
    const entries = [...typed('name: 五十嵐部長', 'people'), ...typed('name: 五十嵐', 'people', '"[Y]"')];
    expect(redact(entries, '五十嵐部長と五十嵐さん')).toBe('[X]と[Y]さん');
  });

  it('shows no comment that follows its marker', () => {
    expect(redact(typed('name: みらい設計', 'clients', 'A社　# 担当は五十嵐'), 'みらい設計の件')).toBe('A社の件');
  });
});

it.each([
  ['name: "みらい設計"　# メモ', 'full-width space or # at its comment'],
  ['name: a\n＃ メモ', 'full-width space or # at its comment'],
  ['name: a\naliases: ["青い港"、"Blue"]', 'full-width brackets or commas'],
  ['name: a\naliases: ［青い港］', 'full-width brackets or commas'],
  ['name: a\naliases:\n      -　青い港', 'full-width dash or space'],
])('an entry that YAML cannot read, %j, is refused with the cause', (fields, cause) => {
  expect(() => typed(fields)).toThrow(cause);
});

it('a name that is added is listed with those that it means', () => {
  const names = [{ type: 'client', name: 'まごころ（旧 えがお）', aliases: ['Aoba、緑の机'] }];
  const [entry] = entriesOf(addToDictionary(HEAD, names, { label: 'f' }).yaml);
  expect([entry.aliases, namesMeant(entry)]).toEqual([['Aoba、緑の机', 'まごころ', 'えがお', 'Aoba', '緑の机'], []]);
});
