import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { pruneFolder, readFolder, updateFolder } from '../src/folder-contents.js';

describe('building into a folder that is in use', () => {
  const before = { 'js/cli.js': 'old', 'js/chunk-old.js': 'old', 'data/words.bin': 'same' };
  const after = new Map(Object.entries({ 'js/chunk-new.js': 'new', 'js/cli.js': 'new', 'data/words.bin': 'same' }));

  it('swaps changed files whole, and leaves the rest alone', async () => {
    const folder = tempFolder(before);
    const inode = (path: string) => statSync(join(folder, path)).ino;
    const [cli, words] = [inode('js/cli.js'), inode('data/words.bin')];
    await updateFolder(folder, after);
    expect(readFileSync(join(folder, 'js/cli.js'), 'utf8')).toBe('new');
    expect(inode('js/cli.js')).not.toBe(cli);
    expect(inode('data/words.bin')).toBe(words);
  });

  it("keeps an earlier build's chunks until it is pruned", async () => {
    const folder = tempFolder(before);
    await updateFolder(folder, after);
    expect(readFolder(folder).has('js/chunk-old.js')).toBe(true);
    pruneFolder(folder, after);
    expect(new Set(readFolder(folder).keys())).toEqual(new Set(after.keys()));
  });
});
