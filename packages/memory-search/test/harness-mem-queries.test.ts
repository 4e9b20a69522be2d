import { fakeHarnessMem, type FakeRecord } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { harnessMemSource, type SearchRequest } from '../src/index.js';

type Options = Parameters<typeof fakeHarnessMem>[0];

const OLD = '2024-01-01T09:00:00.000Z';
const record = (title: string, content: string, created_at?: string): FakeRecord => ({
  project: 'app',
  title,
  content,
  ...(created_at && { created_at }),
});
const chatter = (content: string) => Array.from({ length: 261 }, (_, at) => record(`雑談 ${at}`, content));

async function setUp(records: FakeRecord[], options: Options = {}) {
  const server = await fakeHarnessMem({ records, ...options });
  const source = harnessMemSource({ env: server.env });
  async function search(query: string, request: Partial<SearchRequest> = {}) {
    const { best, problems, texts } = await source.read({ query, projects: [{ name: 'app' }], ...request });
    const hits = best(5).matches.map(({ hit }) => hit);
    return { hits, titles: hits.map(({ title }) => title), problems, texts: texts.flat() };
  }
  return { server, search, sent: () => server.searches.map(({ body }) => body['query']) };
}

describe('what the server is asked', () => {
  it.each([
    ['暗号化をどうするか決めたい', '昼をどうするか相談する。', '暗号化は AES にする。'],
    ['what did we do about the encryption', 'What did we do about the lunch?', 'Encryption uses AES.'],
  ])('finds an old decision for the sentence %j', async (query, talk, decision) => {
    const { search } = await setUp([...chatter(talk), record('決定', decision, OLD)]);
    expect((await search(query)).titles[0]).toBe('決定');
  });

  it('asks again for a rare word that a common one crowded out', async () => {
    const { search } = await setUp([...chatter('画面を直した。'), record('決定', 'Zephyrite を使う。', OLD)]);
    expect((await search('画面 Zephyrite')).titles[0]).toBe('決定');
  });

  it('asks for each other wording by itself', async () => {
    const records = [record('甲', '請求は月末。'), record('乙', '配色は青。'), record('丙', '請求の配色')];
    const { search, sent } = await setUp(records, { neighbours: false });
    expect((await search('請求について', { also: ['配色はどうする'] })).titles.sort()).toEqual(['丙', '乙', '甲']);
    expect(sent()).toEqual(['請求', '配色']);
  });

  it('asks for any number of wordings in five searches', async () => {
    const words = ['qa', 'qb', 'qc', 'qd', 'qe', 'qf', 'qg'].map((word) => `${word}zx`);
    const { search, sent } = await setUp([record('甲', 'qgzx'), record('乙', 'qezx qfzx qgzx')], { neighbours: false });
    expect((await search(words[0]!, { also: words.slice(1) })).texts).toHaveLength(2);
    expect(sent()).toEqual([...words.slice(0, 4), expect.stringMatching(/^qezx qfzx qgzx /)]);
  });

  it('asks for similar words when no record has the typed one', async () => {
    const { search, sent } = await setUp([record('決定', 'ログインは SSO。')], { neighbours: false });
    expect((await search('サインイン')).titles).toEqual(['決定']);
    expect(sent()).toHaveLength(2);
  });

  it("keeps this project's first answer, with a warning, when the search for similar words fails", async () => {
    const { search } = await setUp([record('決定', '請求は月末。')], { requestsPerMinute: 2 });
    expect(await search('請求 サインイン', { projects: [{ name: 'app', current: true }] })).toMatchObject({
      titles: ['決定'],
      problems: [{ code: 'harness-mem-partial', failed: false }],
    });
  });

  it.each([
    ['the search for similar words', '請求 サインイン', '請求は月末。'],
    ['the rest of a long record', '請求', `請求は zumio が決める。${'続く。'.repeat(700)}窓口は zumio さん。`],
  ])('shows nothing of another member when the server is too busy for %s', async (_, query, content) => {
    const { search } = await setUp([record('決定', content)], { requestsPerMinute: 2, readsById: true });
    expect(await search(query)).toMatchObject({
      hits: [],
      problems: [{ code: 'harness-mem-rate-limited', failed: true }],
    });
  });

  it('sends the sentence too for a search by meaning', async () => {
    const { search, sent } = await setUp([record('決定', '請求は月末。')]);
    await search('請求はどうする', { semantic: true });
    expect(sent()).toEqual(['請求はどうする', '請求']);
  });
});

describe('since and until', () => {
  const DAY = { since: '2024-01-01', until: '2024-01-01' };

  it('reach past the newest 100 records, and include the last day', async () => {
    const { search } = await setUp([...chatter('請求の話。'), record('決定', '請求は月末。', OLD)]);
    expect((await search('請求', DAY)).titles).toEqual(['決定']);
  });

  it('hold when the server ignores them', async () => {
    const items = [record('前', '請求', '2023-12-31T23:59:59Z'), record('当日', '請求', OLD), record('無', '請求')];
    const { search } = await setUp(items, { faults: [{ kind: { json: { ok: true, items } } }] });
    expect((await search('請求', DAY)).titles).toEqual(['当日']);
  });

  it('do not narrow the records that names are learnt from', async () => {
    const { search } = await setUp([record('窓口', '蓮見さんが窓口。'), record('決定', '請求は蓮見へ。', OLD)]);
    expect((await search('請求', DAY)).texts).toContainEqual(expect.stringContaining('蓮見さん'));
  });
});

describe('a record that matches past the cut', () => {
  const long = (end: string) => record('長文', `${'手順を見直す。'.repeat(300)}${end}`, OLD);
  const CUT = [{ code: 'harness-mem-record-cut', failed: false }];
  const HERE = { projects: [{ name: 'app', current: true }] };

  it('is fetched whole and found, where the server can do that', async () => {
    const { search } = await setUp([long('暗号化は AES。<private>霧島')], { readsById: true });
    expect(await search('暗号化')).toMatchObject({
      hits: [{ text: expect.stringMatching(/暗号化は AES。$/) }],
      problems: [],
    });
  });

  it('is warned of in this project, but only when it matched', async () => {
    const { search } = await setUp([long('Zephyrite')]);
    expect(await search('Zephyrite', HERE)).toMatchObject({ hits: [], problems: CUT });
    expect((await search('Quillmar', HERE)).problems).toEqual([]);
    expect(await search('手順', HERE)).toMatchObject({ titles: ['長文'], problems: [] });
  });

  it('is warned of in another member, among however many records', async () => {
    const { search } = await setUp([...chatter('昼の話。'), long('暗号化は AES。')]);
    expect(await search('暗号化')).toMatchObject({ hits: [], problems: CUT });
  });

  it.each<[string, FakeRecord[], Options]>([
    ['a small project', [], {}],
    ['a large project', chatter('昼の話。'), {}],
    ['a server that adds no neighbours', [], { neighbours: false }],
    ['a server that gives whole records', chatter('昼の話。'), { readsById: true }],
  ])("does not tell a right guess at another member's name from a wrong one, in %s", async (_, others, options) => {
    const { search } = await setUp([...others, long('相手は Quillmar。')], options);
    expect((await search('Quillmar')).problems).toEqual((await search('Zephyrite')).problems);
  });
});

describe('a query that sounds like a time', () => {
  it.each([
    ['変更前の設定', {}],
    ['設定', { also: ['変更前の設定'] }],
    ['変更前の設定', { semantic: true }],
    ['変更前の設定', { since: '2024-01-01' }],
  ])('finds the record with its words: %s %j', async (query, request) => {
    const { search, server } = await setUp([record('控え', '変更前の設定を残す。'), record('配色', '青。', OLD)]);
    expect((await search(query, request)).titles[0]).toBe('控え');
    expect(new Set(server.searches.map(({ body }) => body['question_kind']))).toEqual(new Set(['hybrid']));
  });

  it('brings no expired record', async () => {
    const expired = { ...record('春の割引', '割引は二割。', OLD), expired: true } as const;
    const { search } = await setUp([record('控え', '変更前の割引を残す。'), expired]);
    expect((await search('変更前の割引')).titles).toEqual(['控え']);
  });
});

describe('a superseded record', () => {
  it.each([
    ['short', ''],
    ['long, and fetched again whole', '認証を見直す。'.repeat(300)],
  ])('is marked, and comes after the one that stands, when it is %s', async (_, more) => {
    const replaced = { ...record('認証', `認証は Basic。${more}`), temporal_state: 'superseded' } as const;
    const standing = { ...record('方式', '今後の認証は PKCE。', OLD), temporal_state: 'current' } as const;
    const { hits } = await (await setUp([replaced, standing], { readsById: true })).search('認証');
    expect(hits.map(({ text, superseded }) => [text, superseded])).toEqual([
      [standing.content, undefined],
      [replaced.content, true],
    ]);
  });
});
