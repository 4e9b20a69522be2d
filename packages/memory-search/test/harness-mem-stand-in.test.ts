import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fakeHarnessMem, tempFolder, type FakeHarnessMem } from '@sumikeshi/testing';

const note = (title: string, fields = {}) => ({ project: 'app', title, content: '本文', ...fields });

async function ask({ url }: FakeHarnessMem, request: object) {
  const body = JSON.stringify({ query: '本文', project: 'app', limit: 100, ...request });
  const reply = await fetch(`${url}/v1/search`, { method: 'POST', body });
  return ((await reply.json()) as { items: { id: string; title: string; content: string }[] }).items;
}
const titles = async (server: FakeHarnessMem, request: object) =>
  (await ask(server, request)).map(({ title }) => title);

it('files by folder name, and merges namesakes under one path on restarting, with the same ids', async () => {
  const folder = tempFolder({ 'a/web/.git/': '', 'a/web/src/': '', 'b/web/': '' });
  const server = await fakeHarnessMem({ records: [note('path', { project: join(folder, 'a/web') })] });
  server.recordByHook(join(folder, 'a/web/src'), note('a'));
  server.recordByHook(join(folder, 'b/web'), note('b'));
  const byName = await ask(server, { project: 'web' });
  expect(byName).toMatchObject([{ title: 'a' }, { title: 'b' }]);
  expect(await titles(server, { project: join(folder, 'a/web/src') })).toEqual(['path']);
  server.restart();
  expect(await ask(server, { project: join(folder, 'a/web') })).toMatchObject([
    { title: 'path' },
    ...byName.map(({ id }) => ({ id })),
  ]);
});

it('finds a path by its short name only after a restart, and then only one of two', async () => {
  const server = await fakeHarnessMem({ records: ['/a/web', '/b/web'].map((project) => note(project, { project })) });
  expect(await titles(server, { project: 'Web' })).toEqual([]);
  server.restart();
  expect(await titles(server, { project: 'Web' })).toEqual(['/a/web']);
});

it.each(['/home/dev/.dotfiles', 'shadow-shop', 'unknown'])(
  'leaves %s out of its list, but searches it',
  async (project) => {
    const server = await fakeHarnessMem({ records: [note('zsh', { project })] });
    expect(await (await fetch(`${server.url}/v1/projects/stats`)).json()).toMatchObject({ items: [] });
    expect(await titles(server, { project })).toEqual(['zsh']);
  },
);

it("loses an old decision among the records that share a sentence's small words", async () => {
  const chatter = Array.from({ length: 261 }, () => note('雑談', { content: '昼をどうするか相談する。' }));
  const server = await fakeHarnessMem({
    records: [note('暗号化', { created_at: '2024-01-01T00:00:00Z' }), ...chatter],
  });
  expect((await titles(server, { query: '暗号化' }))[0]).toBe('暗号化');
  expect(await titles(server, { query: '暗号化をどうするか決めたい' })).toEqual(Array(100).fill('雑談'));
});

it('matches on text past the cut', async () => {
  const server = await fakeHarnessMem({ records: [note('長文', { content: `${'あ'.repeat(2000)}暗号化` })] });
  expect(await ask(server, { query: '暗号化', safe_mode: true })).toMatchObject([{ content: 'あ'.repeat(2000) }]);
});

it('compares since and until as strings, both ends included', async () => {
  const times = ['01', '02', '03'].map((day) => `2026-05-${day}T09:00:00.000Z`);
  const server = await fakeHarnessMem({ records: times.map((time) => note(time, { created_at: time })) });
  expect(await titles(server, { since: times[1] })).toEqual([times[2], times[1]]);
  expect(await titles(server, { since: times[1], until: times[1] })).toEqual([times[1]]);
  expect(await titles(server, { until: '2026-05-02' })).toEqual([times[0]]);
});

it('stores nothing tagged block or no_mem, and masks an address only in content that is tagged redact', async () => {
  const content = '本文 orvane@quillmar.example';
  const tagged = (tag: string) => note(`${tag} ${content}`, { content, privacy_tags: [tag] });
  const server = await fakeHarnessMem({ records: ['block', 'no_mem', 'redact', 'secret'].map(tagged) });
  expect(await ask(server, { include_private: true })).toMatchObject([
    { title: `redact ${content}`, content: '本文 [REDACTED_EMAIL]' },
    { title: `secret ${content}`, content },
  ]);
});

it('takes a leading type: and any file: for a filter', async () => {
  const server = await fakeHarnessMem({ records: [note('a')] });
  const queries = ['type:error 本文', '本文 file:a.ts', '本文 type:error'];
  const found = [];
  for (const query of queries) found.push(await titles(server, { query }));
  expect(found).toEqual([[], [], ['a']]);
});

it('scores its weakest keyword match as it scores a neighbour', async () => {
  const server = await fakeHarnessMem({ records: [note('a'), note('b'), note('c', { content: '別' })] });
  expect(await ask(server, {})).toMatchObject([1, 0, 0].map((lexical) => ({ scores: { lexical } })));
});

it('has a feed and whole records only when it is given those routes', async () => {
  const records = ['01', '02'].map((day) =>
    note(day, { id: day, content: 'あ'.repeat(3000), created_at: `2026-05-${day}` }),
  );
  const replies = async (readsById: boolean) => {
    const { url } = await fakeHarnessMem({ records, readsById });
    return [
      await fetch(`${url}/v1/feed?project=app&limit=1`),
      await fetch(`${url}/v1/observations/get`, { method: 'POST', body: '{"ids":["01"],"compact":false}' }),
    ];
  };
  expect(await replies(false)).toMatchObject([{ status: 404 }, { status: 404 }]);
  expect(await Promise.all((await replies(true)).map((reply) => reply.json()))).toMatchObject([
    { items: [{ id: '02', content: 'あ'.repeat(1200) }], meta: { next_cursor: expect.any(String) } },
    { items: [{ id: '01', content: 'あ'.repeat(3000) }] },
  ]);
});

it('stores a Windows path with slashes', async () => {
  const project = 'C:\\src\\app';
  const server = await fakeHarnessMem({ records: [note('a', { project })] });
  expect(server.projects()).toMatchObject([{ canonical_project: 'app', member_projects: ['C:/src/app'] }]);
  expect(await ask(server, { project })).toMatchObject([{ project: 'C:/src/app' }]);
});

it('answers a query that sounds like a time by time, expired records included, unless it is told the kind', async () => {
  const records = [note('変更前の設定'), note('割引', { created_at: '2024-01-01', expired: true })];
  const server = await fakeHarnessMem({ records });
  expect(await titles(server, { query: '変更前の設定' })).toEqual(['割引']);
  expect(await titles(server, { query: '変更前の設定', question_kind: 'hybrid' })).toEqual(['変更前の設定']);
});

it('gives a replaced record in its usual place, with its state', async () => {
  const server = await fakeHarnessMem({ records: [note('a', { temporal_state: 'superseded' }), note('b')] });
  expect(await ask(server, {})).toMatchObject([{ temporal_state: 'superseded' }, { temporal_state: 'unknown' }]);
});

it('succeeds with no items when retrieval is switched off', async () => {
  const { url } = await fakeHarnessMem({ records: [note('a')], retrieval: false });
  const reply = await fetch(`${url}/v1/search`, { method: 'POST', body: '{"query":"本文","project":"app"}' });
  expect(await reply.json()).toMatchObject({ ok: true, items: [], meta: { retrieval_enabled: false } });
});
