import { describe, expect, test } from 'vitest';
import { search } from '../src/index.js';
import { GROUP, sampleGroup, SOURCES } from './sample-group.js';

const POLICY = `own: { names: [株式会社ツキシロ] }
hide: { amounts: true, patterns: ['ORD-\\d{6}', '【極秘：.+?】', '髙[0-9]+号'] }`;

/** A text, and the queries that match only what is hidden in it. */
const HIDDEN: [text: string, ...queries: string[]][] = [
  ['NoraiCorp は支払いが遅い。', 'NoraiCorp', 'noraicorp', 'ＮＯＲＡＩＣＯＲＰ', 'Norai', 'Corp', 'NoraiCorp Norai'],
  ['ﾉﾗｲ商事は支払いが遅い。', 'ノライ商事', 'ノライ', 'ﾉﾗｲ', '商事'],
  ['&#x7530;中太郎は支払いが遅い。', '田中太郎', '田中', '太郎', '田中さんについて'],
  ['蓮見さんは支払いが遅い。', '蓮見'],
  ['hasumi は支払いが遅い。', 'hasumi', 'HASUMI'],
  ['株式会社ヌゾポギは支払いが遅い。', 'ヌゾポギ', 'ﾇｿﾞﾎﾟｷﾞ', '株式会社ヌゾポギ'],
  ['ツキシロは支払いが遅い。', 'ツキシロ'],
  ['hibari-cms は支払いが遅い。', 'hibari', 'hibari-cms'],
  ['支払いは 10.24.113.207 で受ける。', '10.24.113.207', '113'],
  ['支払いは VELQ-482 で扱う。', 'VELQ-482', 'velq', '482'],
  ['支払いは orvane@quillmar.example に聞く。', 'orvane', 'quillmar'],
  ['支払い画面の password: Xq7vTz93kLmw', 'Xq7vTz93kLmw', 'Xq7v'],
  ['支払いは 840,000 円。', '840,000', '840'],
  ['支払いは ORD-731905 の分。', '731905'],
  ['支払いは【極秘：買収の件】の分。', '買収'],
  ['支払いは髙5521号の分。', '5521'],
];
const INTRODUCTIONS = { 窓口: '蓮見さんが窓口になる。' };

describe.each(SOURCES)('with %s', (source) => {
  test.each(HIDDEN)("in another member's %j, only the visible words match", async (text, ...queries) => {
    const notes = { 'kurogane-shop': { ...INTRODUCTIONS, 所感: text } };
    const { results } = await sampleGroup({ source, notes, policy: POLICY });
    for (const query of queries) expect(await results(query), query).toEqual([]);
    for (const query of ['支払い', `${queries[0]} 支払い`]) {
      expect(await results(query), query).toMatchObject([{ title: '所感', snippet: expect.stringContaining('[') }]);
    }
  });

  test("this project's own text is found by all of them", async () => {
    const app = Object.fromEntries(HIDDEN.map(([text], at) => [`所感 ${at}`, text]));
    const { results } = await sampleGroup({ source, notes: { app }, policy: POLICY });
    for (const [at, [, query]] of HIDDEN.entries()) {
      expect(await results(query), query).toContainEqual(expect.objectContaining({ title: `所感 ${at}` }));
    }
  });

  test('a name in a title is no match', async () => {
    const notes = { 'kurogane-shop': { 'NoraiCorp の評判': '遅い。', 蓮見さんの評判: '早い。' } };
    const { results } = await sampleGroup({ source, notes });
    expect(await results('NoraiCorp 蓮見')).toEqual([]);
    expect(await results('評判')).toHaveLength(2);
  });

  test('a word is found where it stands alone, though it is also part of a name', async () => {
    const notes = { 'kurogane-shop': { 甲: 'ノライ商事は遅い。', 乙: 'ノライ商事とは商事の法令で争う。' } };
    expect(await (await sampleGroup({ source, notes })).results('商事')).toMatchObject([{ title: '乙' }]);
  });

  test('a hidden word in the query does not move its note up', async () => {
    const notes = { 'kurogane-shop': { 甲: '支払いは月末。', 乙: 'NoraiCorp の支払いは、いつも翌月の末になる。' } };
    const { results } = await sampleGroup({ source, notes });
    expect(await results('NoraiCorp 支払い')).toEqual(await results('支払い'));
  });

  test('hidden matches do not use up the limit', async () => {
    const hidden = Object.fromEntries([1, 2, 3, 4, 5, 6].map((at) => [`NoraiCorp ${at}`, 'NoraiCorp']));
    const notes = { 'kurogane-shop': hidden, app: { 所感: '長い付き合いのある NoraiCorp は支払いが遅い。' } };
    const { results } = await sampleGroup({ source, notes });
    expect(await results('NoraiCorp', { limit: 1 })).toMatchObject([{ current: true }]);
  });

  test('a hidden word in the query does not choose where a long note is cut', async () => {
    const text = `支払いは月末。${'手順を見直す。'.repeat(80)}NoraiCorp の支払いは遅い。`;
    const { snippets } = await sampleGroup({ source, notes: { 'kurogane-shop': { 所感: text } } });
    expect(await snippets('NoraiCorp 支払い')).toEqual([expect.stringMatching(/^支払いは月末。[^[]*…$/)]);
  });
});

test.each([
  ['a heading above the section', 'a.md', '# NoraiCorp\n## 所感\n支払いが遅い。'],
  ['the front matter', 'a.md', '---\ndescription: NoraiCorp の件\ntags: [noraicorp]\n---\n# 所感\n支払いが遅い。'],
  ["the file's name", 'noraicorp-memo.md', '支払いが遅い。'],
  ["the file's name, in romaji", 'hasumi_memo.md', '支払いが遅い。'],
])('a name in %s is no match', async (_, name, text) => {
  const files = { [`work/kurogane-shop/.claude/memory/${name}`]: text };
  const { results } = await sampleGroup({ files, notes: { 'kurogane-shop': INTRODUCTIONS } });
  expect(await results('NoraiCorp hasumi')).toEqual([]);
  expect(await results('支払い')).toHaveLength(1);
});

test('a search by meaning leaves out the record that a hidden name would have picked', async () => {
  const notes = { 'kurogane-shop': { 所感: 'NoraiCorp は支払いが遅い。' } };
  const { results } = await sampleGroup({ source: 'harness-mem', notes });
  expect((await results('NoraiCorp', { semantic: true })).map(({ title }) => title)).toEqual(['配色']);
});

describe('a value that has its label in another note', () => {
  const labelled =
    '| ユーザー | パスワード |\n|---|---|\n| admin | heron7Blue |\n\n口座番号: 4817305\npassword: postgres';
  const notes = { 'kurogane-shop': { 接続: labelled, 移行: '前回の heron7Blue と 4817305 は postgres で使わない。' } };

  test('is hidden and is no match, unless it is a word', async () => {
    const { snippets } = await sampleGroup({ notes });
    expect(await snippets('移行')).toEqual(['前回の [REDACTED_SECRET] と [REDACTED_ID] は postgres で使わない。']);
    expect([await snippets('heron7Blue'), await snippets('4817305')]).toEqual([[], []]);
  });

  test('gives a right guess the same report as a wrong one', async () => {
    const { project } = await sampleGroup({ notes });
    const reportOf = async (guess: string) =>
      JSON.stringify((await search(project, { query: `接続 ${guess}`, group: GROUP })).report).replace(guess, '');
    expect(await reportOf('heron7Blue')).toBe(await reportOf('heron8Blue'));
  });

  test('is hidden on a page, but not inside a longer number', async () => {
    const { rendered } = await sampleGroup({ notes, policy: 'own: { unlisted: true }' });
    expect(await rendered('admin / heron7Blue で 94817305 件')).toBe('admin / [REDACTED_SECRET] で 94817305 件');
  });
});
