import { describe, expect, it } from 'vitest';
import { fakeHarnessMem, type FakeRecord } from '@sumikeshi/testing';
import { harnessMemSource } from '../src/index.js';

type Options = Parameters<typeof fakeHarnessMem>[0];

const APP = '/home/dev/src/app';
const DECISION = { id: 'obs_kirishima', project: APP, title: '決定', created_at: '2024-01-01T09:00:00.123Z' };
const chatter = (length: number): FakeRecord[] =>
  Array.from({ length }, (_, at) => ({ project: APP, title: `雑談 ${at}`, content: '昼はどうする。' }));

/** Searches for a decision, and then reads by its id, by default as another process would. */
async function found(fields: Partial<FakeRecord> = {}, { records = [], ...options }: Options = {}) {
  const decision = { ...DECISION, content: '暗号化は AES。', ...fields };
  const other = { project: '/home/dev/src/other', title: '配色', content: '青。' };
  const server = await fakeHarnessMem({ records: [...records, other, decision], ...options });
  const searcher = harnessMemSource({ env: server.env });
  const { id } = (await searcher.read({ query: '暗号化', projects: [{ name: 'app' }] })).best(1).matches[0]!;
  async function read({ names = ['other', 'app'], source = harnessMemSource({ env: server.env }), wanted = id } = {}) {
    const projects = names.map((name) => ({ name }));
    const { best, problems, texts } = await source.read({ query: '', projects, wanted: { id: wanted, whole: false } });
    return { matches: best(1).matches, problems, texts };
  }
  return { id, server, searcher, decision, read };
}

const READ = { matches: [{ hit: { project: 1, title: '決定', text: '暗号化は AES。' } }], problems: [] };

describe("a record's id", () => {
  it('has a form of its own', async () => {
    const { id, searcher } = await found();
    expect(id).toMatch(/^r[0-9a-f]{18}$/);
    expect([id, 'n0123456789a', `${id}0`].map((each) => searcher.issued(each))).toEqual([true, false, false]);
  });

  it('is not made from its text or its project, and differs between records of one second', async () => {
    const { id } = await found();
    expect((await found({ title: '霧島', content: '霧島の暗号化', project: '/work/app' })).id).toBe(id);
    expect((await found({ id: 'obs_other' })).id).not.toBe(id);
  });
});

describe('reading by id', () => {
  it.each(['2024-01-01T09:00:00.123Z', '2024-01-01T09:00:00Z', '2024-01-01T09:00:00+09:00', '2024-01-01'])(
    'finds a record of %s behind 300 newer ones, with only the search route',
    async (created_at) => {
      const { read } = await found({ created_at }, { records: chatter(300) });
      expect(await read()).toMatchObject(READ);
    },
  );

  it('gives the owner its place on the server', async () => {
    expect((await (await found()).read()).matches[0]!.where).toBe(`${APP} record obs_kirishima`);
  });

  it('finds a record by its common words when the server adds no neighbours', async () => {
    const { read } = await found({ content: '暗号化は AES にする。' }, { records: chatter(300), neighbours: false });
    expect((await read()).matches).toMatchObject([{ hit: { title: '決定' } }]);
  });

  it('finds any other through the feed, or in the process that searched', async () => {
    const options = { records: chatter(450), neighbours: false };
    expect(await (await found({}, { ...options, readsById: true })).read()).toMatchObject(READ);
    const { read, searcher } = await found({}, options);
    expect(await read({ source: searcher })).toMatchObject(READ);
    expect(await read()).toMatchObject({ matches: [], problems: [] });
  });

  it.each([false, true])('marks a superseded record (through the feed: %s)', async (readsById) => {
    const { read } = await found({ temporal_state: 'superseded' }, { readsById, neighbours: !readsById });
    expect((await read()).matches).toMatchObject([{ hit: { title: '決定', superseded: true } }]);
  });

  it('reads no project that was not asked, even if the server offers it', async () => {
    const { read, server, searcher } = await found({}, { readsById: true });
    server.faults.push({ kind: 'other-projects' });
    expect((await read({ names: ['other'] })).matches).toEqual([]);
    expect((await read({ names: ['other'], source: searcher })).matches).toEqual([]);
  });

  it('finds nothing once the record is private, or for an id of another form', async () => {
    const { read, server, searcher, decision } = await found({}, { readsById: true });
    expect(await read({ wanted: 'rffffffffffffffffffff' })).toMatchObject({ matches: [], problems: [] });
    server.records.splice(-1, 1, { ...decision, privacy_tags: ['private'] });
    expect(await read({ source: searcher })).toMatchObject({ matches: [], problems: [] });
  });

  it('stops going through the feed at the time of the record', async () => {
    const older = chatter(900).map((each) => ({ ...each, created_at: '2023-01-01T00:00:00.000Z' }));
    const { read, server } = await found({}, { records: older, readsById: true });
    server.records.pop();
    expect((await read({ names: ['app'] })).matches).toEqual([]);
    expect(server.requests.filter(({ path }) => path.startsWith('/v1/feed'))).toHaveLength(1);
  });

  it.each([false, true])('removes private blocks (through the feed: %s)', async (readsById) => {
    const fields = { title: '決定<private>霧島</private>', content: '暗号化は AES。<private>霧島' };
    expect(await (await found(fields, { readsById, neighbours: !readsById })).read()).toMatchObject(READ);
  });

  it('gives all of a long record, or else says that it is cut', async () => {
    const kept = `暗号化は AES。${'手順を見直す。'.repeat(284)}`;
    const content = `${kept}霧島ソラ商事に聞く。`;
    expect(await (await found({ content }, { readsById: true })).read()).toMatchObject({
      matches: [{ hit: { text: content } }],
      problems: [],
    });
    expect(await (await found({ content })).read()).toMatchObject({
      matches: [{ hit: { text: kept } }],
      problems: [{ code: 'harness-mem-record-cut', project: 1, failed: false }],
    });
  });

  describe('of a record with a bare name', () => {
    const introduction = { project: APP, title: '窓口', content: '蓮見さんが窓口。', created_at: '2023-01-01' };
    const setUp = () => found({ content: '暗号化は蓮見に聞く。' }, { records: [...chatter(300), introduction] });

    it('also brings the record that introduces the name', async () => {
      expect((await (await setUp()).read()).texts[1]).toContainEqual(expect.stringContaining('蓮見さん'));
    });

    it('gives nothing if that cannot be asked for', async () => {
      const { read, server, decision } = await setUp();
      server.faults.push({ kind: { json: { ok: true, items: [decision] } }, times: 1 }, { kind: 'server-error' });
      expect(await read({ names: ['app'] })).toMatchObject({
        matches: [],
        problems: [{ code: 'harness-mem-failed', failed: true }],
      });
    });
  });
});
