// Runs alone: it turns on the watch for signals, which nothing turns off.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it, vi } from 'vitest';
import {
  cleanUpWhenInterrupted,
  describeSystemError,
  readTextFile,
  SumikeshiError,
  withFileLock,
  writeFileAtomically,
} from '../src/index.js';

describe('readTextFile', () => {
  it('reads a file of exactly the limit, under a Japanese name with a space', () => {
    const folder = tempFolder({ '黒金 メモ.md': '黒金' });
    expect(readTextFile(join(folder, '黒金 メモ.md'), { maxBytes: 6 })).toBe('黒金');
  });

  it.each([
    ['kurogane/none', 'file-not-found', 'notes: file not found'],
    ['kurogane/big/inside', 'file-not-found', 'notes: file not found'],
    ['kurogane', 'file-unreadable', 'notes: cannot be read (it is a folder)'],
    ['kurogane/big', 'file-too-large', 'notes: larger than the limit of 1 MiB'],
    ['kurogane/bad', 'undecodable-text', expect.stringMatching(/^notes: this is not UTF-8/)],
  ])('refuses %s, with the path in the detail only', (name, code, message) => {
    const maxBytes = 1 << 20;
    const folder = tempFolder({ 'kurogane/big': 'a'.repeat(maxBytes + 1), 'kurogane/bad': Buffer.from([0xff]) });
    const detail = join(folder, name);
    expect(() => readTextFile(detail, { label: 'notes', maxBytes })).toThrow(
      expect.objectContaining({ code, message, detail }),
    );
  });

  it('refuses a pipe at once when only an ordinary file will do', () => {
    const pipe = join(tempFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    expect(() => readTextFile(pipe, { label: 'notes', ordinaryOnly: true })).toThrow('not an ordinary file');
  });
});

describe('writeFileAtomically', () => {
  it('makes the folder, and leaves nothing else in it', async () => {
    const folder = join(tempFolder(), 'a/b');
    await writeFileAtomically(join(folder, 'page.html'), '黒');
    expect(readdirSync(folder)).toEqual(['page.html']);
    expect(readFileSync(join(folder, 'page.html'), 'utf8')).toBe('黒');
  });

  it('keeps the permissions of a file, and a link to it', async () => {
    const folder = tempFolder({ real: 'old' });
    chmodSync(join(folder, 'real'), 0o600);
    symlinkSync('real', join(folder, 'link'));
    await writeFileAtomically(join(folder, 'link'), 'new');
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
    expect(statSync(join(folder, 'real')).mode & 0o777).toBe(0o600);
    expect(readFileSync(join(folder, 'real'), 'utf8')).toBe('new');
  });

  it.each([
    [new SumikeshiError('blocked', 'blocked halfway'), 'blocked halfway'],
    [Object.assign(new Error('/kurogane'), { code: 'ENOSPC' }), 'page: cannot be written (the disk is full)'],
  ])('leaves the old file, during and after a write that fails with %s', async (failure, message) => {
    const folder = tempFolder({ page: 'old' });
    const page = join(folder, 'page');
    let during = '';
    async function* content() {
      yield 'half';
      during = readFileSync(page, 'utf8');
      throw failure;
    }
    await expect(writeFileAtomically(page, content(), { label: 'page' })).rejects.toMatchObject({ message });
    expect([during, readFileSync(page, 'utf8')]).toEqual(['old', 'old']);
    expect(readdirSync(folder)).toEqual(['page']);
  });

  it.each([
    ['folder', 'it is a folder'],
    ['file/page', 'a file is in the way'],
  ])('says why %s cannot be written', async (name, cause) => {
    const path = join(tempFolder({ 'folder/': '', file: '' }), name);
    await expect(writeFileAtomically(path, '', { label: 'page' })).rejects.toThrow(
      `page: cannot be written (${cause})`,
    );
  });
});

describe('errors', () => {
  it('keep their detail out of logs and JSON', () => {
    const error = new SumikeshiError('code', 'safe', '黒金');
    expect(error.detail).toBe('黒金');
    expect(inspect(error) + JSON.stringify(error)).not.toContain('黒金');
  });

  it.each([new Error('黒金'), { code: '黒金' }, undefined, null])('never repeat what was thrown: %s', (thrown) => {
    expect(describeSystemError(thrown)).toBe('unexpected failure');
  });
});

describe('withFileLock', () => {
  it('lets one piece of work at a time have the file, and leaves no lock', async () => {
    const folder = tempFolder({ count: '0' });
    const path = join(folder, 'count');
    const increase = async () => writeFile(path, String(Number(await readFile(path, 'utf8')) + 1));
    await Promise.all(Array.from({ length: 10 }, () => withFileLock(path, increase)));
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['10', ['count']]);
  });

  it.each(['log.lock/.DS_Store', 'log.lock/a/b', 'log.lock'])(
    'takes over a stale lock with the file %s',
    async (stray) => {
      const folder = tempFolder({ [stray]: '' });
      utimesSync(join(folder, 'log.lock'), 1, 1);
      expect(await withFileLock(join(folder, 'log'), async () => 'done')).toBe('done');
      expect(readdirSync(folder)).toEqual([]);
    },
  );

  it('keeps the lock of slow work from going stale', async () => {
    const lock = join(tempFolder(), 'log.lock');
    await withFileLock(lock.replace(/\.lock$/, ''), async () => {
      utimesSync(lock, 1, 1);
      await vi.waitFor(() => expect(statSync(lock).mtimeMs).toBeGreaterThan(1000), 20_000);
    });
  });

  it('installs no signal handler', async () => {
    const handlers = () => ['SIGINT', 'SIGTERM', 'SIGXFSZ'].map((signal) => process.listenerCount(signal));
    const before = handlers();
    expect(await withFileLock(join(tempFolder(), 'log'), async () => handlers())).toEqual(before);
  });
});

describe('an interrupt', () => {
  it.each([
    ['Ctrl-C', "process.kill(process.pid, 'SIGINT')", { signal: 'SIGINT' }],
    ['an early exit', 'process.exit(3)', { status: 3 }],
  ])('by %s removes a lock, and is then passed on', (_, interrupt, outcome) => {
    const folder = tempFolder();
    const script = `import { readdirSync } from 'node:fs';
      const text = await import(${JSON.stringify(new URL('../src/index.ts', import.meta.url).href)});
      text.cleanUpWhenInterrupted(process);
      await text.withFileLock(process.argv[1] + '/log', () => new Promise(() => {
        console.log(readdirSync(process.argv[1]).join());
        ${interrupt};
      }));`;
    const args = ['--conditions=@sumikeshi/source', '--import', 'tsx', '--input-type=module', '-e', script, folder];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ ...outcome, stdout: 'log.lock\n' });
    expect(readdirSync(folder)).toEqual([]);
  });

  it('finds no file to leave and no handler to hold it while a stream is made', async () => {
    const folder = tempFolder();
    cleanUpWhenInterrupted(process);
    const before = process.listenerCount('SIGINT');
    let during;
    async function* content() {
      yield 'first ';
      during = [readdirSync(folder), process.listenerCount('SIGINT')];
      yield 'second';
    }
    await writeFileAtomically(join(folder, 'new/page'), content());
    expect([during, process.listenerCount('SIGINT')]).toEqual([[[], before], before]);
    expect(readFileSync(join(folder, 'new/page'), 'utf8')).toBe('first second');
  });
});
