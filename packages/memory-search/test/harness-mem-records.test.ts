import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fakeHarnessMem, tempFolder, type FakeRecord } from '@sumikeshi/testing';
import { harnessMemSource, type Project } from '../src/index.js';

const CLI = '/home/dev/src/my-cli';
const record = (fields: Partial<FakeRecord> = {}) => ({ project: CLI, title: '認証', content: '本文。', ...fields });

async function search(records: FakeRecord[], projects: Project[] = [{ name: 'my-cli' }], request = {}) {
  const server = await fakeHarnessMem({ records });
  const result = await harnessMemSource({ env: server.env }).search({ query: '認証', projects, limit: 5, ...request });
  return { ...result, server, asked: server.searches.map(({ body }) => body['project']) };
}

describe('which project is asked', () => {
  it('asks for a member by its stored path, strictly, and learns its folder', async () => {
    const { server, roots } = await search([record(), record({ project: '/home/dev/src/other' })]);
    expect(server.searches).toMatchObject([{ body: { project: CLI, strict_project: true, include_private: false } }]);
    expect(roots).toEqual([CLI]);
  });

  it('asks for the current project by its root', async () => {
    const root = tempFolder();
    const { server, hits } = await search([record({ project: root })], [{ name: 'app', root, current: true }]);
    expect(server.requests).toMatchObject([{ path: '/v1/projects/stats' }, { body: { project: root } }]);
    expect(hits).toHaveLength(1);
  });

  it('accepts records that the server filed under the git root, but not under a home folder', async () => {
    const repository = tempFolder({ '.git/': '', 'web/': '' });
    const { env } = await fakeHarnessMem({
      records: [record({ project: repository })],
      faults: [{ kind: 'other-projects' }],
    });
    const request = {
      query: '認証',
      projects: [{ name: 'web', root: join(repository, 'web'), current: true }],
      limit: 5,
    };
    expect((await harnessMemSource({ env }).search(request)).hits).toHaveLength(1);
    expect((await harnessMemSource({ env: { ...env, HOME: repository } }).search(request)).hits).toEqual([]);
  });

  it.each([
    ['a short name', 'my-cli', ['my-cli'], ['my-cli']],
    ['another case', 'My-CLI', [CLI], [CLI]],
    ['a decomposed path', 'ガイド', ['/src/ガイド'.normalize('NFD')], ['/src/ガイド'.normalize('NFD')]],
    ['its path', `${CLI}/`, [CLI, '/work/other'], [CLI]],
    ['a name whose backslash became a slash', 'team\\my-cli', ['team\\my-cli'], ['team/my-cli']],
    ['both a path and a short name', 'my-cli', [CLI, 'my-cli'], [CLI, 'my-cli']],
  ])('finds a member stored under %s', async (_, name, stored, expected) => {
    const { asked } = await search(
      stored.map((project) => record({ project })),
      [{ name }],
    );
    expect(asked).toEqual(expected);
  });

  it.each([
    ['member-ambiguous', 'my-cli', [CLI, '/work/my-cli']],
    ['harness-mem-shared-name', `${CLI}/`, [CLI, '/work/my-cli']],
    ['member-not-found', 'my-cli', ['/work/other']],
    ['member-not-found', '/work/my-cli', [CLI]],
    ['member-unusable', ' ', [' ']],
    ['member-unusable', 'my-cli', [`/${'x'.repeat(200)}/my-cli`]],
  ])('reports %s for %j, and does not guess', async (code, name, stored) => {
    const { problems, asked } = await search(
      stored.map((project) => record({ project })),
      [{ name }],
    );
    expect(problems).toMatchObject([{ code, failed: true, message: expect.not.stringContaining('my-cli') }]);
    expect(asked).toEqual([]);
  });

  it("does not take another local folder of the same name for the member's", async () => {
    const folder = tempFolder({ 'a/web/': '', 'b/web/': '' });
    const { problems } = await search(
      [record({ project: join(folder, 'b/web') })],
      [{ name: 'web', root: join(folder, 'a/web') }],
    );
    expect(problems).toMatchObject([{ code: 'member-ambiguous' }]);
  });

  it('sends no blank query, and none that the server would take for a filter', async () => {
    expect((await search([record()], undefined, { query: ' ' })).asked).toEqual([]);
    const { server } = await search([record()], undefined, { query: 'type:error file:a.ts' });
    expect(server.searches[0]!.body['query']).toBe('type error file a.ts');
  });
});

describe('what is kept of a reply', () => {
  it('copies the title, the text and the day, and nothing else', async () => {
    const server = await fakeHarnessMem({ records: [record()], canary: 'CANARY' });
    const source = harnessMemSource({ env: server.env });
    expect(await source.search({ query: '認証', projects: [{ name: 'my-cli' }], limit: 5 })).toEqual({
      hits: [
        { project: 0, title: '認証 CANARY', text: '本文。 CANARY', date: '2026-05-09', score: expect.any(Number) },
      ],
      problems: [],
      roots: [CLI],
    });
  });

  it('passes on no date that is not one', async () => {
    expect((await search([record({ created_at: '霧島 2026-13-01' })])).hits[0]).not.toHaveProperty('date');
  });

  it("ranks by the words and not by the server's order, and keeps unrelated records only when asked", async () => {
    const records = [
      record({ title: '請求' }),
      record({ title: '雑記', content: '認証にも触れた。' }),
      record({ project: 'b', title: '認証方式' }),
      record({ project: 'b', title: '雑記', content: '認証にも触れた。' }),
    ];
    const titles = async (semantic: boolean) =>
      (await search(records, [{ name: 'my-cli' }, { name: 'b' }], { semantic })).hits.map(({ title }) => title);
    expect(await titles(false)).toEqual(['認証方式', '雑記']);
    expect(await titles(true)).toEqual(['認証方式', '雑記', '請求']);
  });

  it.each([
    [{ title: '認証<private>霧島</private>' }, { title: '認証' }],
    [{ title: '認証<private>霧' }, { title: '認証' }],
    [{ content: 'a<private>霧島</private >b' }, { text: 'ab' }],
    [{ content: 'a<private>x<private>y</private>霧島</private>b' }, { text: 'b' }],
    [
      { title: '霧島の', content: '霧島の話</private>認証' },
      { title: '', text: '認証' },
    ],
    [{ content: `${'霧島。'.repeat(660)}霧島</private>${'あ'.repeat(50)}` }, { text: '' }],
  ])('removes private text that the server lets through (%#)', async (fields, expected) => {
    expect((await search([record(fields)])).hits).toMatchObject([expected]);
  });

  it.each([
    ['sentences', `${'決めた。'.repeat(499)}霧島ソラ商事`, '決めた。'.repeat(499)],
    ['one long sentence', `認証を${'あ'.repeat(1993)}霧島ソラ商事`, '認証を'],
    ['a name across lines', `${'決めた。'.repeat(499)}霧島\nソラ商事`, '決めた。'.repeat(499)],
    ['English', `${'It was decided. '.repeat(124)}See Norai Inc. Japan`, 'It was decided. '.repeat(124).trim()],
  ])('leaves no half of a name where the server cut %s', async (_, content, text) => {
    expect((await search([record({ content })])).hits).toMatchObject([{ text }]);
  });

  it('leaves no half of a name in a title made from a prompt', async () => {
    const content = `${'認証する。'.repeat(23)}相手は霧島ソラ商事`;
    const { hits } = await search([record({ title: content.slice(0, 120), content })]);
    expect(hits).toMatchObject([{ title: '認証する。'.repeat(23), text: content }]);
  });

  it('drops records that are private, malformed or of another project', async () => {
    const items = [
      record({ content: '残る' }),
      record({ privacy_tags: ['Secret'] }),
      record({ project: '/work/my-cli' }),
      { title: '認証', content: '所属なし' },
      null,
    ];
    const { env } = await fakeHarnessMem({ records: [record()], faults: [{ kind: { json: { ok: true, items } } }] });
    expect(
      await harnessMemSource({ env }).search({ query: '認証', projects: [{ name: 'my-cli' }], limit: 5 }),
    ).toMatchObject({
      hits: [{ text: '残る' }],
      problems: [{ code: 'harness-mem-records-dropped', failed: false }],
    });
  });
});
