import { execFileSync } from 'node:child_process';
import { rmSync, statSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { listFiles, tempFolder, writeFiles, type Files } from '@sumikeshi/testing';
import { filesSource, readNotes } from '../src/index.js';
import { NoteCache } from '../src/files/note-cache.js';

const NOTE = '# 認証の方針\nトークンは一時間で切れる。\n<private>霧島の件</private>\n更新は自動で行う。\n';
const MIB = 1024 * 1024;

function project(files: Files) {
  const root = tempFolder(files);
  const options = { home: tempFolder(), env: {} };
  const source = filesSource(options);
  const search = (query = '認証', limit = 50) => source.search({ query, projects: [{ name: 'p', root }], limit });
  const texts = async (query?: string) => (await search(query)).hits.map(({ text }) => text);
  return { root, options, search, texts, locations: () => readNotes(root, options).notes.map((note) => note.location) };
}

const memoryOf = (root: string) => `projects/${root.replace(/[^a-zA-Z0-9]/g, '-')}/memory`;

describe('which files are notes', () => {
  it('reads memory, plans, instructions and decision records, and nothing else', () => {
    const notes = [
      '.claude/CLAUDE.md',
      '.claude/memory/archive/2025.md',
      '.claude/memory/decisions.md',
      'CLAUDE.md',
      'Plans-archive.md',
      'Plans.md',
      'archive/Plans-2025.md',
      'docs/0007-queue.md',
      'docs/ADR-12.md',
      'docs/architecture/decisions/db.markdown',
      'docs/plans/q1.md',
      'docs/意思決定/認証 方式.md',
    ];
    const others = [
      'README.md',
      'CLAUDE.local.md',
      'src/Plans.md',
      'claude-memory/a.md',
      'docs/address.md',
      'docs/2026-01-02-minutes.md',
      'docs/node_modules/x/adr/1.md',
      '.claude/rules/style.md',
      '.claude/memory/log.jsonl',
      '.claude/memory/._decisions.md',
    ];
    expect(project(Object.fromEntries([...notes, ...others].map((path) => [path, NOTE]))).locations()).toEqual(notes);
  });

  it('follows a link inside the project once, and none that leads out', async () => {
    const outside = tempFolder({ 'a.md': '# 認証\n外' });
    const { root, search } = project({ 'AGENTS.md': '# 認証\n内', '.claude/memory/': '' });
    symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'));
    symlinkSync('AGENTS.md', join(root, 'Plans.md'));
    symlinkSync('.', join(root, '.claude/memory/loop'));
    symlinkSync(join(outside, 'a.md'), join(root, '.claude/memory/a.md'));
    symlinkSync(outside, join(root, '.claude/memory/more'));
    expect(await search()).toMatchObject({
      hits: [{ text: '内', location: 'CLAUDE.md' }],
      problems: [{ code: 'link-outside', message: expect.stringContaining('2 files'), failed: false }],
    });
  });

  it('does not wait on a pipe or stop at a broken link', async () => {
    const { root, search } = project({ '.claude/memory/a.md': NOTE });
    execFileSync('mkfifo', [join(root, 'CLAUDE.md')]);
    symlinkSync('gone.md', join(root, 'Plans.md'));
    const { hits, problems } = await search();
    expect(hits).toHaveLength(1);
    expect(problems.map(({ code }) => code)).toEqual(['note-not-a-file', 'note-unreadable']);
  });
});

describe("Claude Code's own memory", () => {
  it('is read from the home folder, under a location that does not spell the path', () => {
    const { root, options, locations } = project({});
    writeFiles(options.home, { [`.claude/${memoryOf(root)}/MEMORY.md`]: NOTE });
    expect(locations()).toEqual(['claude-memory/MEMORY.md']);
  });

  it("is the main checkout's for a worktree, under CLAUDE_CONFIG_DIR when that is set", () => {
    const main = tempFolder({ '.git/worktrees/fix/commondir': '../..' });
    const root = tempFolder({ '.git': `gitdir: ${main}/.git/worktrees/fix` });
    const env = { CLAUDE_CONFIG_DIR: tempFolder({ [`${memoryOf(main)}/auth.md`]: NOTE }) };
    expect(readNotes(root, { home: tempFolder(), env }).notes).toHaveLength(1);
  });

  it("is the repository's for a project in a subfolder, unless that repository is the home folder", () => {
    const top = tempFolder({ '.git/': '', 'web/': '' });
    const env = { CLAUDE_CONFIG_DIR: tempFolder({ [`${memoryOf(top)}/auth.md`]: NOTE }) };
    expect(readNotes(join(top, 'web'), { home: tempFolder(), env }).notes).toHaveLength(1);
    expect(readNotes(join(top, 'web'), { home: top, env }).notes).toEqual([]);
  });

  it.each(['clients/b', 'clients/b/web'])('is skipped when %s is another project of the repository', (other) => {
    const top = tempFolder({ '.git/': '', 'clients/a/web/': '', 'clients/b/web/': '' });
    const env = { CLAUDE_CONFIG_DIR: tempFolder({ [`${memoryOf(top)}/auth.md`]: NOTE }) };
    const read = (...projects: string[]) =>
      readNotes(
        join(top, 'clients/a/web'),
        { home: tempFolder(), env },
        {
          isAnotherProject: (path) => projects.some((each) => path === join(top, each)),
        },
      );
    expect(read('clients/a', 'clients/a/web').notes).toHaveLength(1);
    expect(read(other)).toMatchObject({ notes: [], warnings: [{ code: 'repository-memory-shared' }] });
  });

  it("is skipped once another client's folder comes to share it", () => {
    const clients = tempFolder({ '青空/app/': '' });
    const root = join(clients, '青空/app');
    const options = { home: tempFolder({ [`.claude/${memoryOf(root)}/MEMORY.md`]: NOTE }), env: {} };
    expect(readNotes(root, options).notes).toHaveLength(1);
    writeFiles(clients, { '星空/app/': '' });
    expect(readNotes(root, options)).toMatchObject({ notes: [], warnings: [{ code: 'claude-memory-shared' }] });
  });
});

describe('notes as people save them', () => {
  it.each([
    ['UTF-8', NOTE],
    ['UTF-8 with a BOM', `\ufeff${NOTE}`],
    ['CRLF', NOTE.replaceAll('\n', '\r\n')],
    ['CR', NOTE.replaceAll('\n', '\r')],
    ['UTF-16LE', iconv.encode(NOTE, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', iconv.encode(NOTE, 'utf-16be', { addBOM: true })],
    ['Shift_JIS', iconv.encode(NOTE, 'cp932')],
    ['EUC-JP', iconv.encode(NOTE, 'euc-jp')],
  ])('gives the same hit for %s', async (_, content) => {
    expect(await project({ 'CLAUDE.md': content }).search()).toMatchObject({
      hits: [{ title: '認証の方針', text: 'トークンは一時間で切れる。\n\n更新は自動で行う。' }],
      problems: [],
    });
  });

  it('reports a decomposed file name in its usual form', async () => {
    const { search } = project({ ['.claude/memory/認証 ガイド.md'.normalize('NFD')]: '本文' });
    expect((await search()).hits).toMatchObject([{ title: '認証 ガイド', location: '.claude/memory/認証 ガイド.md' }]);
  });

  it.each([
    ['binary data', 'note-undecodable', Buffer.from([0x89, 0x50, 0xff, 0x00, 0x81, 0xff, 0xfd])],
    ['UTF-16 appended to UTF-8', 'note-undecodable', Buffer.from(`${NOTE.repeat(9)}<\0p\0`)],
    ['an oversized file', 'note-too-large', `# 認証\n${'x'.repeat(8 * MIB)}`],
    ['too many headings', 'note-too-large', '# 認証\n'.repeat(20_001)],
  ])('skips %s with a warning that names no file', async (_, code, content) => {
    const { hits, problems } = await project({ '.claude/memory/kirishima.md': content, 'Plans.md': NOTE }).search();
    expect(hits.map(({ location }) => location)).toEqual(['Plans.md']);
    expect(problems).toEqual([
      {
        code,
        project: 0,
        failed: false,
        message: expect.not.stringContaining('kirishima'),
        detail: expect.stringContaining('kirishima.md'),
      },
    ]);
  });

  it('still answers when a folder is too deep, and says so', async () => {
    const { search } = project({ 'CLAUDE.md': NOTE, [`docs/adr/${'a/'.repeat(16)}x.md`]: NOTE });
    const problems = [{ code: 'folder-too-deep', failed: false }];
    expect(await search()).toMatchObject({ hits: [{ location: 'CLAUDE.md' }], problems });
  });

  it('still answers when a project is too large, and says so', async () => {
    const { root, search } = project({ 'CLAUDE.md': NOTE, 'docs/adr/': '' });
    // Files with holes in them take no room.
    for (let n = 0; n < 34; n++) {
      writeFileSync(join(root, `docs/adr/${n}.md`), '');
      truncateSync(join(root, `docs/adr/${n}.md`), 8 * MIB);
    }
    const { hits, problems } = await search();
    expect(hits).toMatchObject([{ location: 'CLAUDE.md' }]);
    expect(problems).toContainEqual(expect.objectContaining({ code: 'project-too-large', failed: false }));
  });
});

describe('searching files', () => {
  it('neither shows nor matches a private block, even one that spans headings', async () => {
    const { root, options, texts } = project({ 'CLAUDE.md': '# 認証\n前<private>\n# 霧島\n霧島の認証\n</private>後' });
    expect(await texts()).toEqual(['前後']);
    expect(await texts('霧島')).toEqual([]);
    expect(readNotes(root, options).notes).toEqual([{ location: 'CLAUDE.md', text: '# 認証\n前後' }]);
  });

  it('returns a long section uncut, and no more hits than were asked for', async () => {
    const long = `認証${'の話。'.repeat(5000)}`;
    const { search, texts } = project({ 'CLAUDE.md': `# 一\n${long}\n# 二\n認証\n# 三\n認証する` });
    expect(await texts()).toContain(long);
    expect((await search('認証', 2)).hits).toHaveLength(2);
  });

  it('answers from the other members when one is missing', async () => {
    const { root, options } = project({ 'CLAUDE.md': NOTE });
    const projects = [{ name: 'kirishima' }, { name: 'gone', root: join(root, 'gone') }, { name: 'p', root }];
    const result = await filesSource(options).search({ query: '認証', projects, limit: 5 });
    expect(result).toMatchObject({
      hits: [{ project: 2 }],
      problems: [0, 1].map((index) => ({ code: 'member-not-found', project: index, failed: true })),
      roots: [undefined, join(root, 'gone'), root],
    });
    expect(result.problems.map(({ message }) => message).join()).not.toMatch(/kirishima|gone/);
  });

  it('notices added, edited and deleted notes at once, and writes nothing', async () => {
    const { root, options, texts } = project({});
    expect(await texts()).toEqual([]);
    for (let edit = 100; edit < 200; edit++) {
      writeFiles(root, { 'docs/adr/1.md': `# 認証\n${edit}` });
      expect(await texts()).toEqual([`${edit}`]);
    }
    rmSync(join(root, 'docs/adr/1.md'));
    expect(await texts()).toEqual([]);
    expect([...listFiles(root), ...listFiles(options.home)]).toEqual([]);
  });
});

describe('the cache of notes', () => {
  const LATER = Date.now() + 3_600_000;
  const fileAt = (path: string) => ({ ...statSync(path), path, location: 'a.md' });

  it('reads a note again if it was edited within the tick in which it was read', () => {
    const file = fileAt(join(tempFolder({ 'a.md': '旧' }), 'a.md'));
    const cache = new NoteCache();
    cache.get(file, file.ctimeMs + 1);
    writeFileSync(file.path, '新');
    expect(cache.get(file, LATER).passages[0]!.content.text).toBe('新');
  });

  it('keeps an unchanged note, and drops it when its times change', () => {
    const path = join(tempFolder({ 'a.md': '旧' }), 'a.md');
    const cache = new NoteCache();
    expect(cache.get(fileAt(path), LATER).passages).toBe(cache.get(fileAt(path), LATER).passages);
    writeFileSync(path, '新');
    utimesSync(path, 1, 1);
    expect(cache.get(fileAt(path), LATER).passages[0]!.content.text).toBe('新');
  });

  it('lets the oldest note go when it is full', () => {
    const [first, second] = listFiles(tempFolder({ 'a.md': '一', 'b.md': '二' })).map(fileAt);
    const cache = new NoteCache(400);
    const { passages } = cache.get(first!, LATER);
    cache.get(second!, LATER);
    expect(cache.get(first!, LATER).passages).not.toBe(passages);
  });
});
