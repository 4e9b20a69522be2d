import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gitRepository, listFiles, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { createRedactor, explain, openProject, search } from '../src/index.js';
import { GROUP, sampleGroup, SOURCES } from './sample-group.js';

const NICKNAME = { 窓口: 'ぽんたさんが窓口になる。', 請求: '請求の締めは ぽんた が決める。' };
const SHOP = 'work/kurogane-shop';

describe.each(SOURCES)('with %s', (source) => {
  test('a nickname that has さん in one note is hidden bare in another', async () => {
    const { snippets } = await sampleGroup({ source, notes: { 'kurogane-shop': NICKNAME } });
    expect(await snippets('請求')).toEqual(['請求の締めは [Entity] が決める。']);
  });

  test('a name that is sure in one member is hidden in the text of another', async () => {
    const notes = {
      'kurogane-shop': { 契約: '株式会社ぬぞぽぎと契約した。' },
      'hibari-cms': { 請求: 'nuzopogi へ送る。' },
    };
    expect(await (await sampleGroup({ source, notes })).snippets('請求')).toEqual(['[Entity] へ送る。']);
  });

  test("a page for the group hides a name that only a member's notes make sure", async () => {
    const { rendered } = await sampleGroup({
      source,
      notes: { 'kurogane-shop': { 窓口: '締めは zumi さんが窓口。' } },
      policy: 'own: { unlisted: true }',
      files: { 'work/app/CLAUDE.md': '締めは zumi が決める。' },
    });
    expect(await rendered('締めは zumi が決める。')).toBe('締めは [Entity] が決める。');
    expect(await rendered('締めは zumi が決める。', { redact: true })).toBe('締めは zumi が決める。');
  });

  test("a search leaves no member's text and no query in any file", async () => {
    const { pc, env } = await sampleGroup({ source, notes: { 'kurogane-shop': NICKNAME } });
    const project = openProject({ cwd: pc.root, home: pc.home, env: { ...env, XDG_CACHE_HOME: undefined } });
    const before = listFiles(pc.folder);
    expect((await search(project, { query: '請求の締め', group: GROUP })).report.results).toHaveLength(1);
    const written = listFiles(pc.folder).filter((file) => !before.includes(file));
    // The tokenizer's dictionary is among them, and it has every single word.
    const phrases = ['ぽんたさん', '請求の締め'].flatMap((text) => [Buffer.from(text), Buffer.from(text, 'utf16le')]);
    expect(written).not.toEqual([]);
    expect(written.filter((file) => phrases.some((phrase) => readFileSync(file).includes(phrase)))).toEqual([]);
  });
});

describe.each(['files', 'harness-mem'] as const)("with %s, a member's folder", (source) => {
  const withNote = (text: string, files = {}) =>
    sampleGroup({ source, files, notes: { 'kurogane-shop': { 請求: text } } });

  test.each([
    ['a commit author', { authors: ['Zumi Orvane <z@users.noreply.github.com>'] }, 'orvane'],
    ["a commit author's login", { authors: ['Z <42+zumio@users.noreply.github.com>'] }, 'zumio'],
    ['a co-author', { authors: ['Z <z@localhost>'], message: 'Work\n\nCo-authored-by: zumio' }, 'zumio'],
    ["a remote's owner", { remotes: ['git@github.com:velquor/shop.git'] }, 'velquor'],
    ["a remote's tenant", { remotes: ['https://velquor.backlog.jp/git/SHOP/web.git'] }, 'velquor'],
  ])('gives away %s, who is hidden from the next search on', async (_, history, name) => {
    const { snippets, folderOf } = await withNote(`締めは ${name} が決める。`);
    gitRepository(folderOf('kurogane-shop'));
    // The tagger may guess at the word, but only a sure name cannot be searched for.
    expect(await snippets(name)).toHaveLength(1);
    gitRepository(folderOf('kurogane-shop'), history);
    expect(await snippets(name)).toEqual([]);
    expect(await snippets('請求')).toEqual(['締めは [Entity] が決める。']);
  });

  test.each([
    ['package.json', '{ "name": "@velquor/shop" }'],
    ['go.mod', 'module velquor.backlog.jp/git/shop'],
    ['go.mod', 'module git.velquor.co.jp/shop'],
  ])('gives away the owner in its %s: %s', async (file, text) => {
    const { snippets } = await withNote('velquor の課題は Backlog に置く。', { [`${SHOP}/${file}`]: text });
    expect(await snippets('velquor')).toEqual([]);
    expect(await snippets('請求')).toEqual(['[Entity] の課題は Backlog に置く。']);
  });

  test('gives away the names in its notes', async () => {
    const { snippets } = await withNote(NICKNAME.請求, { [`${SHOP}/CLAUDE.md`]: NICKNAME.窓口 });
    expect(await snippets('請求')).toEqual(['請求の締めは [Entity] が決める。']);
  });

  test.each([
    ['^2.0.0', 'Zorvex'],
    ['file:../zorvex', '[Entity]'],
  ])('with a dependency on %s, shows its name as %s', async (version, shown) => {
    const manifest = JSON.stringify({ dependencies: { zorvex: version } });
    const files = { [`${SHOP}/package.json`]: manifest };
    const { snippets } = await withNote('Zorvex に移行する。', files);
    expect(await snippets('請求')).toEqual([`${shown} に移行する。`]);
  });

  test('is still searched when its manifest cannot be read, which is announced', async () => {
    const { project } = await withNote('月末に締める。', { [`${SHOP}/package.json`]: '{' });
    const { report } = await search(project, { query: '請求', group: GROUP });
    expect(report).toMatchObject({
      results: [{ snippet: '月末に締める。' }],
      warnings: [expect.stringMatching(/^\[Project_A\]: a package manifest is malformed/)],
    });
    expect(JSON.stringify(report)).not.toContain('kurogane');
  });
});

test('a name that is added to a note counts in the next search of a running server', async () => {
  const { snippets, pc } = await sampleGroup({ notes: { 'kurogane-shop': { 請求: '締めは zumi が決める。' } } });
  expect(await snippets('zumi')).toHaveLength(1);
  writeFiles(pc.folder, { [`${SHOP}/CLAUDE.md`]: 'zumi さんが窓口。' });
  expect(await snippets('zumi')).toEqual([]);
});

describe("a member's notes, which are read as they are needed,", () => {
  const note = (name: string): string => `${SHOP}/.claude/memory/${name}.md`;
  /** A note that has only just been written is not trusted to an index. */
  const settle = (): Promise<void> => setTimeout(100);

  test.each([
    ['a list under a heading', '# 定例\n## 出席者\n- 田中\n- walrus\n## 議題\n締め'],
    ['a table', '# 定例\n| 担当 | 期限 |\n|---|---|\n| 田中、walrus | 明日 |'],
    ['the far end of a long section', `# 定例\n${'月末に締める。\n'.repeat(5000)}出席: 田中、walrus`],
  ])('give away the people in %s, from a saved index too', async (_, minutes) => {
    const notes = { 'kurogane-shop': { 請求: 'the walrus will retry' } };
    const { snippets, pc, env } = await sampleGroup({ notes, files: { [note('minutes')]: minutes } });
    await settle();
    expect(await snippets('請求')).toEqual(['the [Entity] will retry']);
    const later = await search(openProject({ cwd: pc.root, home: pc.home, env }), { query: '請求', group: GROUP });
    expect(later.report.results).toMatchObject([{ snippet: 'the [Entity] will retry' }]);
  });

  test('still give a name to an open redactor when the first that has it is deleted, or moves it', async () => {
    const files = {
      [note('a')]: 'ぽんたさんに確認した',
      [note('b')]: 'ぽんたさんが窓口',
      [note('c')]: '# 一\n出席: 田中、zumio',
    };
    const { project, pc, env } = await sampleGroup({ files });
    await settle();
    await createRedactor(project, { group: GROUP });
    const redactor = await createRedactor(openProject({ cwd: pc.root, home: pc.home, env }), { group: GROUP });
    rmSync(join(pc.folder, note('a')));
    writeFiles(pc.folder, { [note('c')]: '# 零\n締め\n# 一\n出席: 田中、zumio' });
    const { spans } = redactor.redact('締めは ぽんた と zumio が決める。');
    expect(spans.map(({ reason }) => reason)).toEqual(['known-honorific', 'known-attendee']);
  });

  test('are not taken to lack a name when one cannot be read, which is announced once', async () => {
    const text = '締めは zumi さんが決める。';
    const setup = { policy: 'own: { unlisted: true }', notes: { app: { 請求: text } } };
    const { rendered, snippets, pc, warnings } = await sampleGroup(setup);
    expect([await rendered(text), ...(await snippets('請求'))]).toEqual([text, text]);
    writeFileSync(join(pc.folder, note('binary')), 'a\0b');
    const hidden = '締めは [Entity] さんが決める。';
    expect([await rendered(text), ...(await snippets('請求'))]).toEqual([hidden, hidden]);
    expect(warnings).toMatchObject([{ code: 'note-undecodable' }, { code: 'note-undecodable' }]);
  });
});

test.each([
  [SHOP, "a member's"],
  ['work/app', "this project's"],
])('nothing is shown while git cannot read the authors of %s', async (folder, whose) => {
  const { snippets, rendered, pc, project } = await sampleGroup({
    notes: { 'kurogane-shop': { 請求: '締めは zumio が決める。' } },
  });
  const root = gitRepository(join(pc.folder, folder), { authors: ['zumio <zumio@tokiwa.example>'] });
  writeFiles(root, { '.git/config': '[damaged' });
  const failure = {
    code: 'git-failed',
    message: expect.stringContaining(`${whose} authors cannot be hidden`),
    detail: root,
  };
  await expect(createRedactor(project, { group: GROUP })).rejects.toMatchObject(failure);
  await expect(snippets('請求')).rejects.toThrow('the repository cannot be read');
  await expect(rendered('締めは zumio が決める。')).rejects.toThrow('the repository cannot be read');
});

test('a page for the group is still made when the server is down, and says what was not learnt', async () => {
  const { rendered, server, warnings } = await sampleGroup({ source: 'harness-mem' });
  await server.close();
  expect(await rendered('NoraiCorp の件')).toBe('[Client_A] の件');
  expect(warnings).toMatchObject([{ message: expect.stringContaining("members' records were not learnt") }]);
});

describe('explain', () => {
  test('names the evidence that hid each word', async () => {
    const files = { [`${SHOP}/package.json`]: '{ "name": "@quillmar/shop" }' };
    const { project, folderOf } = await sampleGroup({ files, notes: { 'kurogane-shop': NICKNAME } });
    gitRepository(folderOf('kurogane-shop'), {
      authors: ['Orvane Export <z@localhost>'],
      remotes: ['git@github.com:velquor/shop.git'],
    });
    const file = join(folderOf('kurogane-shop'), 'package.json');
    const { hidden } = await explain(project, 'ぽんた と orvane_export と velquor と quillmar', { group: GROUP, file });
    expect(hidden.map(({ text, reason }) => [text, reason])).toEqual([
      ['ぽんた', 'known-honorific'],
      ['orvane_export', 'commit-author'],
      ['velquor', 'remote-owner'],
      ['quillmar', 'package-scope'],
    ]);
  });

  test("names the setting that kept a word, in this project's file only", async () => {
    const text = '田中太郎と zumi さん';
    const files = { 'work/app/CLAUDE.md': text, [`${SHOP}/other.txt`]: text };
    const { project } = await sampleGroup({ files, policy: 'own: { names: [田中太郎], unlisted: true }' });
    expect(await explain(project, text, { group: GROUP, file: 'CLAUDE.md' })).toMatchObject({
      hidden: [],
      kept: [
        { text: '田中太郎', reason: 'own-name' },
        { text: 'zumi', reason: 'only-this-project' },
      ],
    });
    expect(await explain(project, text, { group: GROUP, file: '../kurogane-shop/other.txt' })).toMatchObject({
      hidden: [{ text: '田中太郎' }, { text: 'zumi' }],
      kept: [],
    });
  });
});

test.each(['attendees: [田中, "鈴木", walrus]', 'attendees:\n  - 田中\n  - walrus'])(
  'the people in front matter are learnt from %j',
  async (field) => {
    const files = { [`${SHOP}/.claude/memory/minutes.md`]: `---\n${field}\n---\n# 請求\nthe walrus will retry` };
    expect(await (await sampleGroup({ files })).snippets('請求')).toEqual(['the [Entity] will retry']);
  },
);
