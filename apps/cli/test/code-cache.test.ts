import { chmodSync, chownSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { listFiles, tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { CodeCache, MODULE_SLOTS } from '../src/launcher/code-cache.js';

const CODE = Buffer.from('compiled code');
const ME = { name: 'search', script: 'program-1.cjs', user: process.geteuid!() };

function saved() {
  const folder = join(tempFolder(), 'cache/code');
  new CodeCache(folder, ME).save(() => CODE, new Uint8Array(MODULE_SLOTS).fill(1, 7, 8));
  return {
    folder,
    file: listFiles(folder)[0]!,
    read: (other = {}) => new CodeCache(folder, { ...ME, ...other }).read(),
  };
}

describe('the code cache', () => {
  it('gives back what was saved, from a file and a folder that only the user can open', () => {
    const { folder, file, read } = saved();
    expect(read()?.code).toEqual(CODE);
    expect(read()?.modulesUsed.indexOf(1)).toBe(7);
    expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  it('is not read for another build, by another user, or where owners are unknown', () => {
    const { read } = saved();
    const others = [{ script: 'program-2.cjs' }, { user: ME.user + 1 }, { user: undefined }];
    expect(others.map(read)).toEqual([undefined, undefined, undefined]);
  });

  it.each([0o620, 0o602, 0o644])('is not read from a file or a folder with the mode %o', (mode) => {
    const [first, second] = [saved(), saved()];
    chmodSync(first.file, mode);
    chmodSync(second.folder, mode | 0o100);
    expect([first.read(), second.read()]).toEqual([undefined, undefined]);
  });

  it.each(['file', 'folder'] as const)('is not read when its %s is a link', (part) => {
    const cache = saved();
    renameSync(cache[part], `${cache[part]}-moved`);
    symlinkSync(`${cache[part]}-moved`, cache[part]);
    expect(cache.read()).toBeUndefined();
  });

  it('is not read from a path that depends on the current folder', () => {
    expect(new CodeCache(relative('.', saved().folder), ME).read()).toBeUndefined();
  });

  // Only root can give a folder away.
  it.runIf(ME.user === 0)('is not read below a folder that another user owns', () => {
    const { folder, read } = saved();
    chownSync(join(folder, '..'), 1000, 1000);
    expect(read()).toBeUndefined();
  });

  it('is not read when it is cut short or any part of it has changed', () => {
    const { file, read } = saved();
    const whole = readFileSync(file);
    const flipped = [0, 100, whole.length - 1].map((at) => whole.map((byte, index) => byte ^ Number(index === at)));
    for (const damaged of [...flipped, whole.subarray(0, -1), whole.subarray(0, 2), Buffer.alloc(0)]) {
      writeFileSync(file, damaged);
      expect(read()).toBeUndefined();
    }
  });

  it('does not pile up over many upgrades', () => {
    const { folder } = saved();
    for (let build = 0; build < 40; build++) {
      new CodeCache(folder, { ...ME, script: `program-${build}.cjs` }).save(() => CODE, new Uint8Array(MODULE_SLOTS));
    }
    expect(listFiles(folder).length).toBeLessThan(20);
  });
});
