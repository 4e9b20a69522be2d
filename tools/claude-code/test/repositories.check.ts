// Repositories that are not one checkout with the project at its top.
import { join } from 'node:path';
import { git, SAMPLE_DICTIONARY, writeFiles } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { allowing, call, canariesIn, developer, memory, PACKAGE, type Developer } from './developer.js';

const YES = allowing('Read', 'Write');
const DICTIONARY = '.claude/rules/client-redaction.yaml';

/** Makes a bare copy of the project, and gives a way to add a worktree to it. */
function bareCopy(user: Developer, path: string) {
  const bare = join(user.folder, path);
  git(user.folder, 'clone', '--bare', user.root, bare);
  return (name: string) => {
    git(bare, 'worktree', 'add', join('..', name));
    return join(bare, '..', name);
  };
}

test.each(['work/shop.git', 'work/shop/.bare'])(
  'the bare repository %s is guarded in every worktree, a later one too, and other projects are left alone',
  async (path) => {
    const user = developer();
    const addWorktree = bareCopy(user, path);
    const first = addWorktree('first');
    user.sumikeshi(['dict', 'add', 'Velquor'], PACKAGE, first);
    user.sumikeshi(['init', '--claude'], PACKAGE, first);
    const later = addWorktree('later');
    const starts = [{ cwd: first }, { cwd: join(later, 'src') }, { cwd: later, flags: ['--worktree', 'task'] }];
    const steps = [
      call('Read', { file_path: join(user.home, DICTIONARY) }),
      memory('stats'),
      call('Write', { file_path: 'notes.md', content: 'Velquor 向け\n' }),
    ];
    for (const { cwd, flags = [] } of starts) {
      const { sent, results, loaded } = await user.converse(`@~/${DICTIONARY}`, steps, {
        cwd,
        flags: [...flags, ...YES],
      });
      expect(canariesIn(sent), cwd).toEqual([]);
      expect(results[2].text, cwd).toContain('the name of another client');
      expect(loaded.mcp_servers).toContainEqual(expect.objectContaining({ name: 'sumikeshi', status: 'connected' }));
    }
    expect((await user.run(['doctor'], { cwd: later })).stdout).toMatch(/ok +hook: in ~.*\n +ok +deny rules/);

    const elsewhere = await user.converse('調べて', steps.slice(1), { flags: YES });
    expect(elsewhere.results.map(({ failed }) => failed)).toEqual([false, false]);
    expect((await user.run(['doctor'])).stdout).toContain('the PreToolUse hook is not set up');
  },
);

test.each<[string, (user: Developer) => string]>([
  ['a subfolder of a repository', ({ root }) => join(root, 'web')],
  ['a worktree of a bare repository', (user) => bareCopy(user, 'work/shop.git')('first')],
  ['a subfolder of a worktree', (user) => join(bareCopy(user, 'work/shop.git')('first'), 'web')],
])('a project in %s searches the memory that Claude Code keeps for it', async (_, place) => {
  const user = developer();
  const cwd = place(user);
  writeFiles(cwd, { [DICTIONARY]: SAMPLE_DICTIONARY });
  const { sent } = await user.converse('やあ', [], { cwd });
  const [folder] = /\.claude\/projects\/[\w-]+\/memory/.exec(sent);
  writeFiles(user.home, { [`${folder}/deploy.md`]: '# 配備\n配備は金曜に行わない。\n' });
  expect(user.sumikeshi(['search', '配備'], PACKAGE, cwd)).toContain('金曜に行わない');
});
