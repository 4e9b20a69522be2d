import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '@sumikeshi/project';
import { git, tempFolder, type Files } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { candidatesFor, findTypedProject, planMembers, usualGroup } from '../src/index.js';

function setUp(files: Files) {
  const home = tempFolder({ 'work/app/.claude/': '', ...files });
  const open = (folder = 'work/app') => openProject({ cwd: join(home, folder), home });
  return { home, open, offered: (folder?: string) => candidatesFor(open(folder), 'Tools').map(({ name }) => name) };
}

const groups = (...lines: string[]): Files => ({
  '.claude/rules/cross-project-groups.yaml': `schema_version: cross-project-group.v1\ngroups:\n${lines.join('\n')}\n`,
});

test('a project is offered once, whatever links and worktrees it has, and never to its own worktree', () => {
  const { home, open, offered } = setUp({ 'work/app/README.md': '', 'work/shop/README.md': '' });
  for (const name of ['app', 'shop']) {
    const folder = join(home, 'work', name);
    git(folder, 'init', '-q');
    git(folder, 'add', '.');
    git(folder, 'commit', '-qm', 'Start');
    git(folder, 'worktree', 'add', '-q', `../${name}-fix`);
  }
  symlinkSync(join(home, 'work/shop'), join(home, 'work/latest'));
  symlinkSync(home, join(home, 'work/home'));
  expect([offered(), offered('work/app-fix')]).toEqual([['shop'], ['shop']]);
  expect(planMembers(open('work/app-fix'), 'Tools', []).added).toMatchObject([{ name: 'app' }]);
});

test('every folder of project_roots is looked in, and a name that two projects have is given as a path', () => {
  const { home, offered } = setUp({
    '.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\nproject_roots: [.., ~/old]\n',
    'old/blog/docs/': '',
    'old/shop/.git/': '',
    'work/shop/Plans.md': '',
  });
  expect(offered()).toEqual(['blog', join(home, 'old/shop'), join(home, 'work/shop')]);
});

test('a project that is both ticked and typed is added once', () => {
  const project = setUp({ 'work/my shop/Plans.md': '' }).open();
  const chosen = [...candidatesFor(project, 'Tools'), findTypedProject(project, "'../my shop/'").found];
  expect(planMembers(project, 'Tools', chosen).added).toMatchObject([{ name: 'app' }, { name: 'my shop' }]);
});

test.each([
  ['PersonalTools', {}],
  ['Work', groups('- {name: Work, members: []}')],
  ['PersonalTools', groups('- {name: Work, members: []}', '- {name: PersonalTools, members: []}')],
  ['Work', groups('- {name: PersonalTools, members: []}', '- {name: Work, members: [app]}')],
])('the group that is offered is %s, in case %#', (name, files) => {
  expect(usualGroup(setUp(files).open())).toBe(name);
});
