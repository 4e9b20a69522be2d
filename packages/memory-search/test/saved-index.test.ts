import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listFiles, tempFolder, writeFiles } from '@sumikeshi/testing';
import { filesSource } from '../src/index.js';

const FILES = { 'docs/adr/kirameki.md': '# 配色\nKirameki の背景は白。', 'docs/adr/b.md': '# 帳票\n余白と配色。' };
/** A file that was saved a moment ago is not trusted to the index. */
const settle = () => setTimeout(80);

async function indexed(files = FILES) {
  const root = tempFolder(files);
  const folder = join(tempFolder(), 'index');
  const search = async (
    query = '配色',
    { notes = {}, key = 1, index = { folder, key: Buffer.alloc(32, key) } } = {},
  ) => {
    const source = filesSource({ home: root, env: {}, index });
    return (await source.search({ query, projects: [{ name: 'p', root, notes }], limit: 50 })).hits;
  };
  await settle();
  const first = await search();
  return { root, folder, search, first, path: listFiles(folder)[0] };
}

describe('the saved index', () => {
  it("holds no word or path, and is its owner's alone", async () => {
    const { root, folder, path, first } = await indexed();
    expect(first).toHaveLength(2);
    for (const word of ['kirameki', 'Kirameki', '配色', 'adr', basename(root)]) {
      for (const encoding of ['utf8', 'utf16le'] as const)
        expect(readFileSync(path).includes(word, 0, encoding)).toBe(false);
    }
    expect(basename(path)).toMatch(/^[0-9a-f]+\.index$/);
    expect([statSync(folder).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);
  });

  it('is used as it is while no note changes, and not under another key', async () => {
    const { folder, path, first, search } = await indexed();
    const { ino, mtimeMs } = statSync(path);
    expect(await search()).toEqual(first);
    expect(statSync(path)).toMatchObject({ ino, mtimeMs });
    expect(await search('配色', { key: 2 })).toEqual(first);
    expect(listFiles(folder)).toHaveLength(2);
  });

  it('follows an edit that keeps the size and the time, a move, an exclusion and a deletion', async () => {
    const { root, search } = await indexed();
    const note = join(root, 'docs/adr/b.md');
    const { atime, mtime } = statSync(note);
    writeFileSync(note, '# 帳票\n余白と罫線。');
    utimesSync(note, atime, mtime);
    expect(await search('罫線')).toMatchObject([{ title: '帳票' }]);
    expect(await search()).toMatchObject([{ title: '配色' }]);
    renameSync(note, join(root, 'docs/adr/invoice.md'));
    expect(await search('invoice')).toMatchObject([{ location: 'docs/adr/invoice.md' }]);
    expect(await search('罫線', { notes: { exclude: ['invoice.md'] } })).toEqual([]);
    expect(await search('罫線')).toHaveLength(1);
    rmSync(join(root, 'docs/adr/invoice.md'));
    expect(await search('罫線')).toEqual([]);
  });

  it.each<[string, (path: string) => void]>([
    ['empty', (path) => writeFileSync(path, '')],
    ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 100))],
    ['overwritten in part', (path) => writeFileSync(path, readFileSync(path).fill(0, 60, 200))],
    ['a folder', (path) => (rmSync(path), writeFiles(path, { x: '' }))],
    ['a pipe', (path) => (rmSync(path), execFileSync('mkfifo', [path]))],
  ])('costs only time when it is %s', async (_, damage) => {
    const { path, first, search } = await indexed();
    damage(path);
    expect(await search()).toEqual(first);
  });

  it('costs only time when it cannot be written', async () => {
    const { path, first, search } = await indexed();
    expect(await search('配色', { index: { folder: join(path, 'below-a-file'), key: Buffer.alloc(32) } })).toEqual(
      first,
    );
  });

  it('gives what a new one would, after any edits', async () => {
    const text = fc.string({ unit: fc.constantFrom('配色', 'cache ', 'の帳票', '\n# 題\n', 'サーバー'), maxLength: 8 });
    const edits = fc.array(fc.tuple(fc.nat(3), fc.option(text, { freq: 4 })), { maxLength: 3 });
    const { root, search } = await indexed();
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        for (const [name, note] of changes) {
          if (note === null) rmSync(join(root, `docs/adr/${name}.md`), { force: true });
          else writeFiles(root, { [`docs/adr/${name}.md`]: note });
        }
        await settle();
        const fresh = { index: { folder: tempFolder(), key: Buffer.alloc(32) } };
        expect(await search('配色 cache サーバ')).toEqual(await search('配色 cache サーバ', fresh));
      }),
      { numRuns: 15 },
    );
  });
});
