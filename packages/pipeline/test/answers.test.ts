import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitRepository, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { readResult, search } from '../src/index.js';
import { reviewedGroup, SHOP } from './reviewed-group.js';
import { GROUP, sampleGroup, SOURCES } from './sample-group.js';

const theirs = (files) => ({
  files: Object.fromEntries(Object.entries(files).map(([path, text]) => [`work/${SHOP}/${path}`, text])),
});
const titlesOf = (results) => results.map(({ title }) => title).sort();
const FILLER = '在庫は毎晩数える。'.repeat(50);

describe('a decision record', () => {
  const RECORD = `# 帳票の出力\n## 背景\n${FILLER}\n## 選択肢\n### 甲案\n表計算で作る。NoraiCorp の希望。\n### 乙案\n画面から作る。\n## 決定\nNoraiCorp と話し、乙案にする。\n`;

  test('is one result that leads with the decision, and then shows what matched', async () => {
    const results = await (await sampleGroup(theirs({ 'a.md': RECORD }))).results('表計算');
    expect(results).toMatchObject([{ title: '帳票の出力' }]);
    expect(results[0].snippet).toMatch(
      /^## 決定\n\[Client_A\] と話し、乙案にする。\n\n….*表計算で作る。\[Client_A\] の希望。/s,
    );
  });

  test('with a long decision shows its start, and a match further down in it', async () => {
    const [{ snippet }] = await (
      await sampleGroup(theirs({ 'a.md': `${RECORD}${FILLER}最後に罫線を引く。` }))
    ).results('罫線');
    expect(snippet).toMatch(/^## 決定\n\[Client_A\] と話し.*最後に罫線を引く。$/s);
    expect(snippet.length).toBeLessThan(340);
  });
});

describe('a read of a heading', () => {
  const NOTE =
    '# 運用\n## 返品の手順\n順に行う。\n### 受付\n店頭で受ける。\n### 値引き\n半額まで。\n### 返金\nNoraiCorp へ返す。\n## 棚卸\n毎晩。';

  test('has what is under it, less what is withheld', async () => {
    const group = await reviewedGroup(theirs({ 'a.md': NOTE }));
    const [{ id }] = await group.results('返品の手順');
    const read = async () => (await readResult(group.project, { id, group: GROUP })).report.text;
    expect(await read()).toBe(
      '順に行う。\n### 受付\n店頭で受ける。\n### 値引き\n半額まで。\n### 返金\n[Client_A] へ返す。',
    );
    await group.review({ withhold: ['半額'] });
    expect(await read()).toBe('順に行う。\n### 受付\n店頭で受ける。\n### 返金\n[Client_A] へ返す。');
  });
});

test.each([
  ['an edit makes it part of a record', '## 条件\n半額まで。', '## 条件\n半額まで。\n## 決定\n乙にする。', '半額'],
  ['it is corrected as well', '## 条件\n半額まで。', '## 条件\n半額までとする。\n## 決定\n乙にする。', '半額'],
  ['an edit splits it off from a record', '## 条件\n半額まで。\n## 決定\n乙にする。', '## 条件\n半額まで。', '半額'],
])('what is withheld stays so when %s', async (_, before, after, query) => {
  const note = (rest) => theirs({ 'a.md': `# ADR 1 帳票\n## 背景\n遅い。\n${rest}` });
  const group = await reviewedGroup(note(before));
  expect(await group.results(query)).toHaveLength(1);
  await group.review({ withhold: [query] });
  group.write(note(after).files);
  expect(await group.results(query)).toEqual([]);
});

describe('an id', () => {
  const NOTE = '# 倉庫\n## 手順\n朝に開ける。\n## 手順\n棚卸をする。\n## 返品\n週次。\n';

  test.each([
    ['a section is added above it', `# 倉庫\n## 手順\n鍵を借りる。\n${NOTE.slice(5)}`, '棚卸', '棚卸をする。'],
    ['the heading above it is renamed', NOTE.replace('倉庫', '物流'), '棚卸', '棚卸をする。'],
    [
      'its own text is changed, and another has the old one',
      `${NOTE.replace('週次', '月次')}## 発注\n週次。`,
      '返品',
      '月次。',
    ],
    ['its own text is corrected', NOTE.replace('週次', '月次'), '返品', '月次。'],
    ['it is deleted, and its namesake is left', NOTE.replace('## 手順\n棚卸をする。\n', ''), '棚卸', undefined],
  ])('when %s, in a file that is saved anew', async (_, edited, query, text) => {
    const { project, results, folderOf } = await sampleGroup(theirs({ 'a.md': NOTE }));
    const [{ id }] = await results(query);
    writeFiles(folderOf(SHOP), { saved: edited });
    renameSync(join(folderOf(SHOP), 'saved'), join(folderOf(SHOP), 'a.md'));
    const read = await readResult(project, { id, group: GROUP }).catch((error) => error);
    expect(read.report?.text ?? read.code).toBe(text ?? 'result-not-found');
  });

  test('is another for the same file on another machine', async () => {
    const idOn = async () => (await (await sampleGroup(theirs({ 'a.md': NOTE }))).results('棚卸'))[0].id;
    const [one, other] = [await idOn(), await idOn()];
    expect([one.slice(0, 9) === other.slice(0, 9), one.slice(-10) === other.slice(-10)]).toEqual([false, false]);
  });
});

test('commits come once each, and a bare one after a note', async () => {
  const { results, folderOf } = await sampleGroup(theirs({ 'a.md': `# 倉庫\n${FILLER}帳票も刷る。` }));
  gitRepository(folderOf(SHOP));
  for (const message of [
    '帳票を直す\n\n余白が狭いため。',
    'Merge pull request #3 from a/b\n\n帳票を直す',
    '帳票を足す',
    '帳票を足す (#4)',
  ])
    git(folderOf(SHOP), 'commit', '--allow-empty', '-m', message);
  expect((await results('帳票')).map(({ title }) => title.replace(' (#4)', ''))).toEqual([
    '帳票を直す',
    '倉庫',
    '帳票を足す',
  ]);
  expect(titlesOf(await results('帳票', { kind: 'note' }))).toEqual(['倉庫']);
  expect(await results('帳票', { kind: 'commit' })).toHaveLength(2);
});

test("another member's location loses only the steps that are not plain words", async () => {
  const { results } = await sampleGroup(
    theirs({ 'docs/adr/0012-tokiwagi-green-export.md': '棚卸は朝。', 'zelvano/stock.md': '棚卸は夜。' }),
  );
  expect((await results('棚卸')).map(({ location, title }) => [location, title]).sort()).toEqual([
    ['[Entity]/stock.md', 'stock'],
    ['docs/adr/0012-[Entity].md', ''],
  ]);
});

describe('markup', () => {
  test('is no match, and an escaped word is one', async () => {
    const note = '# 表\n<p class="banner" align="center">paid\\_on を足す。[手引き](https://github.com/margin)</p>';
    const { results, snippets } = await sampleGroup(theirs({ 'a.md': note }));
    for (const query of ['banner', 'align', 'margin']) expect(await results(query)).toEqual([]);
    expect(await snippets('paid_on')).toEqual([expect.stringMatching(/^<p>paid\\_on を足す。/)]);
  });

  test('an embedded image is not in the excerpt or the read', async () => {
    const note = `# 配置\n棚札は ![図](data:image/jpeg;base64,${'/9j/4AAQSkZJRg'.repeat(900)}) のとおりに貼る。`;
    const { results, project } = await sampleGroup(theirs({ 'a.md': note }));
    const [{ id, snippet }] = await results('棚札');
    const { text } = (await readResult(project, { id, group: GROUP })).report;
    expect([snippet, text]).toEqual(Array(2).fill('棚札は ![図](data:image/jpeg) のとおりに貼る。'));
  });

  test("a wiki link's alias goes with its hidden name, and a phrase about a name does not", async () => {
    const note =
      '# 棚卸\n[[取引先/NoraiCorp|北の倉]] と [[田中太郎|たろ]] が決めた。[[議事録|田中太郎が話した今後の方針]]';
    expect(await (await sampleGroup(theirs({ 'a.md': note }))).snippets('棚卸')).toEqual([
      '[[取引先/[Client_A]|[Entity]]] と [[[Person_A]|[Entity]]] が決めた。[[議事録|[Person_A]が話した今後の方針]]',
    ]);
  });
});

describe.each(SOURCES.slice(0, 2))('a query, from %s', (source) => {
  const notes = {
    app: { one: 'The cold storage bill is high.' },
    [SHOP]: {
      two: 'Old rows move to **cold**\nstorage after caching.',
      three: 'The storage room is cold. Ask NoraiCorp.',
      four: '決定: 在庫の\n引当は夜に行う。',
      five: '引当の前に在庫を見る。ブログに書く。',
    },
  };

  test('has phrases, minus signs, a kind and a project', async () => {
    const { results } = await sampleGroup({ notes, source });
    const titles = async (query, options?) => titlesOf(await results(query, options)).join(' ');
    expect(await titles('"Cold Storage"')).toBe('one two');
    expect(await titles('“在庫の引当”')).toBe('four');
    expect(await titles('cold storage -cache')).toBe('one three');
    expect(await titles('storage -"cold storage"')).toBe('three');
    expect(await titles('在庫　－ブログ')).toBe('four');
    expect(await titles('在庫 -ログ')).toBe('five four');
    expect(await titles('"cold storage"', { also: ['引当'] })).toBe('five four one two');
    expect(await titles('storage', { from: 'project_a' })).toBe('three two');
    expect(await titles('storage', { from: '.' })).toBe('one');
  });

  test('learns nothing of hidden text from a phrase or a minus sign', async () => {
    const { results } = await sampleGroup({ notes, source });
    expect(titlesOf(await results('room -NoraiCorp'))).toEqual(['three']);
    expect(await results('"ask NoraiCorp"')).toEqual([]);
  });
});

test('a decision is a record, a labelled line, or a note among decisions', async () => {
  const files = {
    'a.md': '# one\n結論: 棚卸は朝。',
    'docs/adr/b.md': '# two\n棚卸は夜。',
    'c.md': '# three\n棚卸は昼。',
  };
  const { results } = await sampleGroup(theirs(files));
  expect(titlesOf(await results('棚卸', { kind: 'decision' }))).toEqual(['one', 'two']);
  await expect(results('棚卸', { kind: 'plan' })).rejects.toMatchObject({ code: 'invalid-request' });
});

test("a member's real name is no label, and fails as any unknown one does", async () => {
  const { results } = await sampleGroup({});
  const [real, unknown] = await Promise.all(
    [SHOP, 'other'].map((from) => results('配色', { from }).catch((error) => error)),
  );
  expect(real).toMatchObject({ code: 'invalid-request', message: unknown.message });
  expect(real.message).not.toContain(SHOP);
});

test('one general wording among several does not make a match good', async () => {
  const { project } = await sampleGroup({ notes: { app: { 設定: '初期設定の手順。在庫の警告。' } } });
  const isWeak = async (...also) => (await search(project, { query: '望遠鏡 調整', also })).report.weak_match ?? false;
  expect(await isWeak('初期設定 手順', '光軸 合わせ', 'telescope collimation')).toBe(true);
  expect(await isWeak('初期設定 手順', '在庫 警告', 'telescope collimation')).toBe(false);
  expect(await isWeak('初期設定 手順')).toBe(false);
});
