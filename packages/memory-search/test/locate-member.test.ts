import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '@sumikeshi/testing';
import { locateMember } from '../src/index.js';

const NFD = 'ガイド 案件'.normalize('NFD');

function machine() {
  const home = tempFolder({
    'src/app/.git/worktrees/fix/commondir': '../..\n',
    'src/cli/': '',
    'src/file': '',
    [`src/${NFD}/`]: '',
    'src/パン/': '',
    'src/clients/shop/': '',
    'work/site/': '',
    'work/cli/': '',
    'trees/fix/.git': 'gitdir: ../../src/app/.git/worktrees/fix\r\n',
  });
  const locate = (member: string, projectRoots = ['..'], root = 'src/app') =>
    locateMember(member, { root: join(home, root), projectRoots, home })?.slice(home.length + 1);
  return { home, locate };
}

describe('locateMember', () => {
  it.each([
    ['cli', 'src/cli'],
    ['../cli/', 'src/cli'],
    ['~/work/site', 'work/site'],
    ['..\\cli', 'src/cli'],
    ['~\\work\\site', 'work/site'],
    ['.', 'src/app'],
    ['clients/shop', 'src/clients/shop'],
    ['ガイド 案件', `src/${NFD}`],
    ['~/src/ガイド 案件', `src/${NFD}`],
    ['パン'.normalize('NFD'), 'src/パン'],
    ['site', undefined],
    ['file', undefined],
    [' ', undefined],
    ['a\0b', undefined],
  ])('finds %j at %s', (member, expected) => {
    expect(machine().locate(member)).toBe(expected);
  });

  it('looks in every project root, and takes an absolute path as it is', () => {
    const { home, locate } = machine();
    expect(locate('site', ['..', '~/missing', '~/work'])).toBe('work/site');
    expect(locate(join(home, 'work/cli'))).toBe('work/cli');
  });

  it('knows the current project by its name, wherever the others are', () => {
    expect(machine().locate('app', ['~/work'])).toBe('src/app');
  });

  it('refuses a name that fits two folders, and names them only in the detail', () => {
    expect(() => machine().locate('cli', ['..', '~/work'])).toThrow(
      expect.objectContaining({
        code: 'member-ambiguous',
        message: expect.not.stringContaining('cli'),
        detail: expect.stringContaining('work/cli'),
      }),
    );
  });

  it('sees one folder behind a link and its target', () => {
    const { home, locate } = machine();
    symlinkSync(join(home, 'work/site'), join(home, 'src/site'));
    expect(locate('site', ['..', '~/work'])).toBe('work/site');
  });

  it.each(['cli', '../cli'])('finds %s beside the main checkout of a worktree', (member) => {
    expect(machine().locate(member, ['..'], 'trees/fix')).toBe('src/cli');
  });
});
