import { join } from 'node:path';
import { git, gitRepository, machine, SAMPLE_PROJECTS, type Files, type Machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { denial } from './hook-events.js';

function withFile(content: Files[string], name = 'a.md'): Machine {
  return machine({ ...SAMPLE_PROJECTS, [`work/app/${name}`]: content });
}

function edit(host: Machine, old_string: string, new_string: string, more = {}): Promise<string | undefined> {
  return denial(host, 'Edit', { file_path: join(host.root, 'a.md'), old_string, new_string, ...more });
}

test('a write that adds a name is denied with its place, and without the name or a way round', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const file_path = join(host.root, 'docs/kurogane-shop.md');
  const reason = await denial(host, 'Write', { file_path, content: '# 案\nSee NoraiCorp.\n' });
  expect(reason).toContain('line 2, column 5');
  expect(reason).toContain("in the file's path");
  expect(reason).toContain('the user, who can run `sumikeshi dict add NAME --own`');
  expect(reason).not.toMatch(/norai|kurogane|ignore|allow/i);
});

test('a write with no name, or with one that the file had, passes', async () => {
  const host = withFile('NoraiCorp\r\n');
  expect(await denial(host, 'Write', { file_path: join(host.root, 'b.md'), content: 'clean' })).toBeUndefined();
  expect(await denial(host, 'Write', { file_path: 'a.md', content: '# 案\r\nNoraiCorp\r\n' })).toBeUndefined();
});

test('an edit may remove a name or work beside one, but not add another', async () => {
  const host = withFile('NoraiCorp wants blue\r\nsecond\r\n');
  expect(await edit(host, 'NoraiCorp', 'A client')).toBeUndefined();
  expect(await edit(host, 'NoraiCorp wants blue\nsecond', 'NoraiCorp wants red\nthird')).toBeUndefined();
  expect(await edit(host, 'blue\nsecond', 'blue\nand NoraiCorp')).toContain('line 2, column 5');
});

test("a name that forms across an edit's edge is found, at every place that it replaces", async () => {
  const host = withFile('one X\nNoraiX\n');
  expect(await edit(host, 'X', 'Corp', { replace_all: true })).toContain('line 2, column 1');
});

test('`$&` in the new text is taken as it is', async () => {
  expect(await edit(withFile('Norai\n'), 'Norai', '$&Corp')).toBeUndefined();
});

test('the new text is checked by itself when the old is not found', async () => {
  const host = withFile('one\n');
  expect(await edit(host, 'absent', 'for NoraiCorp')).toContain('line 1, column 5 of the new text');
  expect(await edit(host, 'absent', 'clean')).toBeUndefined();
  expect(await edit(machine(SAMPLE_PROJECTS), '', 'NoraiCorp')).toContain('line 1, column 1');
});

test.each([
  ['Shift_JIS', { 'work/app/a.md': Buffer.from('\x82\xa0\x82\xa2\x82\xa4 one\n', 'latin1') }],
  ['damaged', { 'work/app/a.md': Buffer.concat([Buffer.from('あいうえお one '), Buffer.from([0xff, 0x0a])]) }],
  ['unreadable', { 'work/app/a.md/': '' }],
])('an edit of a file that is %s is still checked', async (_, files) => {
  const host = machine({ ...SAMPLE_PROJECTS, ...files });
  expect(await edit(host, 'one', 'NoraiCorp')).toContain('line 1');
  expect(await edit(host, 'one', 'two')).toBeUndefined();
});

test('several edits are judged by what they leave', async () => {
  const host = withFile('one\n');
  const chain = (...texts: string[]) => {
    const edits = texts.slice(1).map((new_string, at) => ({ old_string: texts[at], new_string }));
    return denial(host, 'MultiEdit', { file_path: join(host.root, 'a.md'), edits });
  };
  expect(await chain('one', 'two', 'NoraiCorp')).toContain('line 1, column 1');
  expect(await chain('one', 'NoraiCorp', 'two')).toBeUndefined();
});

test("a notebook's cell may keep its name, but no cell may gain one", async () => {
  const cells = [{ id: 'old', source: ['# NoraiCorp\n', 'x = 1'] }, { source: 'y = 2' }];
  const host = withFile(JSON.stringify({ cells }), 'a.ipynb');
  const input = { notebook_path: join(host.root, 'a.ipynb'), new_source: '# NoraiCorp\nx = 3' };
  const change = (more: object) => denial(host, 'NotebookEdit', { ...input, ...more });
  expect(await change({ cell_id: 'old' })).toBeUndefined();
  expect(await change({ cell_id: 'cell-0' })).toBeUndefined();
  expect(await change({ cell_id: 'old', edit_mode: 'delete' })).toBeUndefined();
  expect(await change({ cell_id: 'cell-1' })).toContain('line 1, column 3 of the cell');
  expect(await change({ cell_id: 'old', edit_mode: 'insert' })).toContain('line 1, column 3 of the cell');
});

test("a subfolder and a worktree are checked by the main checkout's rules", async () => {
  const host = machine({ ...SAMPLE_PROJECTS, 'work/app/src/': '', 'work/app/web/.claude/': '' });
  gitRepository(host.root, { authors: ['A <a@localhost>'] });
  git(host.root, 'worktree', 'add', '.claude/worktrees/fix');
  for (const cwd of ['src', 'web', '.claude/worktrees/fix'].map((folder) => join(host.root, folder))) {
    const write = (content: string) => denial(host, 'Write', { file_path: join(cwd, 'b.md'), content }, { cwd });
    expect(await write('NoraiCorp')).toContain('line 1, column 1');
    expect(await write('clean')).toBeUndefined();
  }
});

test('a subfolder with rule files of its own goes by them, for its own files only', async () => {
  const host = withFile(
    'schema_version: sumikeshi.v1\nown: { names: [NoraiCorp] }\n',
    'web/.claude/rules/sumikeshi.yaml',
  );
  gitRepository(host.root);
  const cwd = join(host.root, 'web');
  const write = (file_path: string) => denial(host, 'Write', { file_path, content: 'NoraiCorp' }, { cwd });
  expect(await write(join(cwd, 'a.md'))).toBeUndefined();
  expect(await write(join(host.root, 'a.md'))).toContain('line 1, column 1');
});

test('a rule file that cannot be loaded blocks the write, and is not quoted', async () => {
  const host = withFile('clients: [ NoraiCorp', '.claude/rules/client-redaction.yaml');
  const reason = await denial(host, 'Write', { file_path: join(host.root, 'b.md'), content: 'clean' });
  expect(reason).toContain('Ask the user to run `sumikeshi doctor`');
  expect(reason).not.toContain('Norai');
});

test('rule files and the audit log cannot be written, but Markdown rules can', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const write = (file_path: string) => denial(host, 'Write', { file_path, content: '' });
  for (const path of ['.claude/rules/sumikeshi.yaml', '.claude/state/audit/x', '~/.claude/sumikeshi/index.key']) {
    expect(await write(path), path).toContain('for the user alone');
  }
  expect(await write('.claude/rules/style.md')).toBeUndefined();
});

test("a name in a member's own.names cannot be written here", async () => {
  const policy = 'schema_version: sumikeshi.v1\nown: { names: [Velquor] }\n';
  const host = machine({ ...SAMPLE_PROJECTS, 'work/hibari-cms/.claude/rules/sumikeshi.yaml': policy });
  expect(await denial(host, 'Write', { file_path: 'a.md', content: 'for Velquor' })).toContain('line 1, column 5');
});
