import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readCommits } from '@sumikeshi/git';
import { git, tempFolder, writeFiles } from '@sumikeshi/testing';
import { countUnreadMarkdown, filesSource, readNotes } from '../src/index.js';

const options = () => ({ home: tempFolder(), env: { PATH: process.env['PATH'] }, readCommits });
const folderOf = (paths: string[]) => tempFolder(Object.fromEntries(paths.map((path) => [path, `# 配色\n${path}`])));
const locations = (root: string, settings) =>
  readNotes(root, options(), settings).notes.map(({ location }) => location);
const search = (root: string, notes, query = '配色') =>
  filesSource(options()).search({ query, projects: [{ name: 'p', root, notes }], limit: 50 });

describe('include and exclude', () => {
  const ALL = [
    'CLAUDE.md',
    'README.md',
    'docs/adr/1.md',
    'docs/data.json',
    'docs/議事録/4月.md',
    'memo/a.txt',
    'memo/b.md',
    'node_modules/x/README.md',
  ];
  const USUAL = ['CLAUDE.md', 'docs/adr/1.md'];

  it.each([
    [[], []],
    [
      ['README*.md', 'docs/**/*.md'],
      ['README.md', 'docs/議事録/4月.md'],
    ],
    [['./memo/'], ['memo/b.md']],
    [['memo\\*.txt'], ['memo/a.txt']],
    [['docs/議事録'.normalize('NFD')], ['docs/議事録/4月.md']],
    [['**'], ['README.md', 'docs/議事録/4月.md', 'memo/b.md']],
  ])('%j adds %j', (include, added) => {
    expect(locations(folderOf(ALL), { include }).sort()).toEqual([...USUAL, ...added].sort());
  });

  it.each(['docs/adr/**', 'docs/adr', 'docs/ADR/', '/docs/adr/1.md', 'adr', 'adr/**', '1.md', '**/1.md'])(
    '%s is never read',
    (glob) => {
      expect(locations(folderOf(USUAL), { include: ['docs/adr/1.md'], exclude: [glob] })).toEqual(['CLAUDE.md']);
    },
  );

  it('does not read an excluded note through a link', () => {
    const root = folderOf(['secret/a.md', 'docs/b.md']);
    symlinkSync(join(root, 'secret/a.md'), join(root, 'docs/link.md'));
    symlinkSync(join(root, 'secret'), join(root, 'docs/folder'));
    expect(locations(root, { include: ['docs/**'], exclude: ['secret/a.md'] })).toEqual(['docs/b.md']);
  });

  it('follows no link out of the project, and enters no other repository', async () => {
    const root = folderOf(['docs/a.md', 'clients/b/README.md', 'clients/b/.git/HEAD']);
    symlinkSync(folderOf(['far.md']), join(root, 'far'));
    const { hits, problems } = await search(root, { include: ['**/*.md'] });
    expect(hits.map(({ location }) => location)).toEqual(['docs/a.md']);
    expect(problems).toMatchObject([{ code: 'link-outside' }]);
  });

  it('counts the Markdown files that are not read', () => {
    expect(countUnreadMarkdown(folderOf(ALL), { include: ['memo'], exclude: ['adr'] })).toMatchObject({
      elsewhere: 2,
      excluded: 1,
      formats: 1,
    });
  });
});

describe('commit messages', () => {
  function repository(...messages: string[]) {
    const root = tempFolder();
    git(root, 'init');
    for (const message of messages)
      git(root, 'commit', '--allow-empty', '--date=2026-04-01T23:30:00+09:00', '-m', message);
    return root;
  }

  it('are searched only when asked, without private blocks or signatures', async () => {
    const root = repository(
      '配色を青にする\n\n赤は警告に使う。<private>霧島の希望</private>\n\nSigned-off-by: Io Kisaragi <io@example.com>',
    );
    expect((await search(root, {})).hits).toEqual([]);
    expect((await search(root, { commits: true })).hits).toMatchObject([
      {
        title: '配色を青にする',
        text: '赤は警告に使う。',
        date: '2026-04-01',
        commit: expect.stringMatching(/^[0-9a-f]{40}$/),
      },
    ]);
    for (const word of ['霧島', 'Kisaragi']) expect((await search(root, { commits: true }, word)).hits).toEqual([]);
  });

  it('leave out the branch and owner that a merge names', async () => {
    const root = repository('Merge pull request #7 from kirameki/feature/colours\n\n配色を替える');
    expect((await search(root, { commits: true })).hits).toMatchObject([{ title: '配色を替える', text: '' }]);
  });

  it('leave out the hashes and people that a squash lists, and keep a long first line whole', async () => {
    const subject = `配色${'を替える'.repeat(40)}`;
    const squash = `Squashed commit of the following:\n\ncommit ${'9c'.repeat(20)}\nAuthor: Io <io@example.com>\nDate:   Mon\n\n    ${subject}`;
    expect((await search(repository(squash), { commits: true })).hits).toMatchObject([
      { title: subject, text: subject },
    ]);
  });

  it('of a folder inside a repository are only those that changed it', async () => {
    const root = repository();
    for (const name of ['a', 'b']) {
      writeFiles(root, { [`${name}/file`]: '' });
      git(root, 'add', '.');
      git(root, 'commit', '-m', `配色 ${name}`);
    }
    expect((await search(join(root, 'a'), { commits: true })).hits).toMatchObject([{ title: '配色 a' }]);
  });

  it('are not missed in a new repository, or outside one', async () => {
    for (const root of [repository(), tempFolder()]) {
      expect(await search(root, { commits: true })).toMatchObject({ hits: [], problems: [] });
    }
  });
});
