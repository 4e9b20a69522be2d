import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { git, gitRepository } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { checkEdit } from '../src/index.js';
import { placesOf, POLICY, workplace, type Workplace } from './workplace.js';

const NAMED = '// kagerou-wms から流用\n';

async function edit({ project, root }: Workplace, path: string, after: string, before?: string): Promise<string[]> {
  return placesOf(await checkEdit(project, { path: join(root, path), before, after }));
}

describe('checking an edit', () => {
  it.each([
    ['a new name', 'a\n', `a\n${NAMED}`, ['a.ts:2:4 kagerou-wms']],
    ['a name that is kept', NAMED, `${NAMED}b\n`, []],
    ['a name that is moved or reworded', `${NAMED}b\n`, 'b\n/* from Kagerou WMS */\n', []],
    ['a name that is removed', NAMED, '', []],
    ['one more of a name, at the new one', NAMED, `kagerou-wms\n${NAMED}`, ['a.ts:1:1 kagerou-wms']],
    ['one name in place of another', NAMED, '丸菱運輸', ['a.ts:1:1 丸菱運輸']],
    ['an excused line', '', 'kagerou-wms // sumikeshi-ignore\n', []],
    ['an excuse that is taken away', 'kagerou-wms // sumikeshi-ignore\n', 'kagerou-wms\n', ['a.ts:1:1 kagerou-wms']],
    ["this project's own client", '', 'ノライ様 Norai', []],
  ])('judges %s', async (_, before, after, found) => {
    expect(await edit(workplace(), 'a.ts', after, before)).toEqual(found);
  });

  it("counts a new file's path, in folders that do not exist yet, and keeps the name out of its fields", async () => {
    const place = workplace();
    const path = join(place.root, 'docs/new/marubishi-migration.md');
    const findings = await checkEdit(place.project, { path, before: undefined, after: '' });
    expect(placesOf(findings)).toEqual(['docs/new/***-migration.md:path marubishi']);
    expect(JSON.stringify(findings) + inspect(findings)).not.toMatch(/marubishi/i);
    expect(await checkEdit(place.project, { path, before: 'a', after: 'b' })).toEqual([]);
  });

  it('passes over what check does not read', async () => {
    const place = workplace({
      '.gitignore': 'out/\n',
      '.claude/rules/sumikeshi.yaml': `${POLICY}check: { ignore: [fixtures] }\n`,
      'nested/': '',
    });
    gitRepository(join(place.root, 'nested'));
    for (const path of ['out/new/a.ts', 'test/fixtures/a.ts', '../kagerou-wms/a.ts', '.git/info/exclude', 'nested/a'])
      expect(await edit(place, path, NAMED), path).toEqual([]);
  });

  it('judges a file where it really is', async () => {
    const place = workplace({ 'src/': '' });
    symlinkSync(place.root, join(place.folder, 'link'));
    symlinkSync(place.folder, join(place.root, 'outside'));
    symlinkSync(join(place.root, 'src/new.ts'), join(place.folder, 'dangling'));
    expect(await edit(place, '../../link/src/a.ts', NAMED)).toEqual(['src/a.ts:1:4 kagerou-wms']);
    expect(await edit(place, '../../dangling', NAMED)).toEqual(['src/new.ts:1:4 kagerou-wms']);
    expect(await edit(place, 'outside/a.ts', NAMED)).toEqual([]);
  });

  it('guards a worktree of this repository, even one in an ignored folder', async () => {
    const place = workplace();
    place.commit({ '.gitignore': '.claude/worktrees/\n' });
    git(place.root, 'worktree', 'add', '.claude/worktrees/try');
    expect(await edit(place, '.claude/worktrees/try/a.ts', NAMED)).toEqual(['a.ts:1:4 kagerou-wms']);
  });

  it('guards a project that is in no repository', async () => {
    expect(await edit(workplace({}, {}, { repository: false }), 'a.ts', NAMED)).toEqual(['a.ts:1:4 kagerou-wms']);
  });
});
