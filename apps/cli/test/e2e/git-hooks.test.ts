import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, docx, gitRepository, machine, writeFiles, type Files } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';

const NAMED = '// kagerou-wms から流用\n';
const LAUNCHER = '.git/info/sumikeshi-check';
const REFUSED = { status: 1, output: expect.stringContaining('member-name') };
const MADE = { status: 0 };

/** A repository beside another client's project, and the user's own git in it. */
function repository(files: Files = {}, env: Record<string, string> = {}) {
  const pc = machine({
    'home/.gitconfig': '[user]\nname = Aoi\nemail = aoi@localhost\n',
    'home/.claude/rules/cross-project-groups.yaml':
      'schema_version: cross-project-group.v1\ngroups: [{ name: All, members: [app, kagerou-wms] }]\n',
  });
  writeFiles(gitRepository(pc.root), files);
  const gitIn = (cwd: string, ...args: string[]) => {
    const options = { cwd, env: { ...pc.env, GIT_CONFIG_NOSYSTEM: '1', ...env }, encoding: 'utf8' as const };
    const { status, stdout, stderr } = spawnSync('git', args, options);
    return { status, output: stdout + stderr };
  };
  const git = (...args: string[]) => gitIn(pc.root, ...args);
  const commit = (written: Files, message = 'Work', cwd = pc.root) => {
    writeFiles(cwd, written);
    gitIn(cwd, 'add', '--', ...Object.keys(written));
    return gitIn(cwd, 'commit', '--message', message);
  };
  const install = (cwd = pc.root) => pc.run(['init', '--git-hooks'], { cwd, env });
  const hook = (path: string, script: string, mode = 0o755): void => {
    writeFiles(pc.root, { [path]: script });
    chmodSync(join(pc.root, path), mode);
  };
  return { ...pc, git, gitIn, commit, install, hook };
}

describe('a commit through the hooks', () => {
  it('is refused for a name in a file or its message, which is not repeated', async () => {
    const repo = repository();
    await repo.install();
    const refused = repo.commit({ 'a.ts': NAMED });
    expect(refused).toEqual(REFUSED);
    expect(refused.output).not.toContain('kagerou');
    expect(repo.commit({ 'a.ts': 'a' }, '#12 kagerou-wms')).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': 'a' })).toMatchObject(MADE);
  });

  it('is judged by what `commit -a` and `commit FILE` take', async () => {
    const repo = repository();
    await repo.install();
    repo.commit({ 'a.ts': 'a', 'b.ts': 'b' });
    writeFiles(repo.root, { 'a.ts': NAMED, 'b.ts': 'bb' });
    expect(repo.git('commit', '-am', 'All')).toEqual(REFUSED);
    expect(repo.git('commit', '-m', 'One', 'a.ts')).toEqual(REFUSED);
    repo.git('add', 'a.ts');
    expect(repo.git('commit', '-m', 'The other', 'b.ts')).toMatchObject(MADE);
  });

  it('may remove a name, though the editor shows it in comments and the diff', async () => {
    const repo = repository({}, { GIT_EDITOR: 'true' });
    repo.commit({ 'kagerou-wms.md': NAMED });
    await repo.install();
    repo.git('rm', 'kagerou-wms.md');
    expect(repo.git('commit', '--edit', '--cleanup=whitespace', '-m', 'Remove')).toEqual(REFUSED);
    expect(repo.git('commit', '--edit', '--verbose', '-m', 'Remove')).toMatchObject(MADE);
  });

  it('is checked in a worktree, and after installing from one', async () => {
    const repo = repository();
    repo.commit({ 'a.ts': 'a' });
    const worktree = join(repo.folder, 'try');
    repo.git('worktree', 'add', worktree);
    await repo.install(worktree);
    expect(repo.commit({ 'a.ts': NAMED }, 'Work', worktree)).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': 'b' }, 'Work', worktree)).toMatchObject(MADE);
    expect(repo.commit({ 'a.ts': NAMED })).toEqual(REFUSED);
  });

  it('is checked for each project that is a folder of the repository', async () => {
    const repo = repository({ 'one/.claude/': '', "o'ther/.claude/": '' });
    for (const folder of ['one', "o'ther"]) await repo.install(join(repo.root, folder));
    expect(repo.commit({ 'beside.ts': NAMED })).toMatchObject(MADE);
    expect(repo.commit({ 'one/a.ts': NAMED })).toEqual(REFUSED);
    expect(repo.commit({ 'one/a.ts': '', "o'ther/a.ts": NAMED })).toEqual(REFUSED);
  });

  it('is checked when GIT_DIR and GIT_WORK_TREE say where the repository is', async () => {
    const env: Record<string, string> = {};
    const repo = repository({}, env);
    renameSync(join(repo.root, '.git'), join(repo.folder, 'kept.git'));
    Object.assign(env, { GIT_DIR: join(repo.folder, 'kept.git'), GIT_WORK_TREE: repo.root });
    expect(await repo.install()).toMatchObject(MADE);
    expect(repo.commit({ 'a.ts': NAMED })).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': 'a' }, 'kagerou-wms')).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': 'a' })).toMatchObject(MADE);
  });

  it.each([
    ['an ignored folder', '.hooks', { '.gitignore': '.hooks/\n' }],
    ['a folder that ignores itself', '.hooks', { '.hooks/.gitignore': '*' }],
  ])('is checked in every worktree, old or new, when the hooks are in %s', async (_, hooksPath, files) => {
    const repo = repository(files);
    repo.git('config', 'core.hooksPath', hooksPath);
    repo.git('add', '--all');
    repo.commit({ 'a.ts': 'a' });
    const [old, fresh, next] = ['old', 'fresh', 'next'].map((name) => join(repo.folder, name));
    repo.git('worktree', 'add', old);
    await repo.install();
    expect(repo.git('worktree', 'add', fresh)).toMatchObject(MADE);
    repo.gitIn(fresh, 'worktree', 'add', next);
    for (const worktree of [old, fresh, next]) {
      expect(repo.gitIn(worktree, 'status', '--short').output).toBe('');
      expect(repo.commit({ 'a.ts': NAMED }, 'Work', worktree)).toEqual(REFUSED);
    }
    expect((await repo.run(['doctor'])).stdout).toContain('Git hooks\n  ok ');
    repo.git('worktree', 'add', '--no-checkout', join(repo.folder, 'empty'));
    expect((await repo.run(['doctor'])).stdout).toContain('Git hooks\n  warn ');
  });

  it('is said to go unchecked in worktrees when no folder of theirs can hold the hooks', async () => {
    const repo = repository();
    repo.git('config', 'core.hooksPath', '.git/hooks');
    expect((await repo.install()).stderr).toContain('git config --unset core.hooksPath');
  });

  it('is refused after sumikeshi has moved, until init runs again', async () => {
    const repo = repository();
    await repo.install();
    writeFiles(repo.root, { [LAUNCHER]: repo.read(LAUNCHER).replace(CLI, join(repo.folder, 'gone.js')) });
    expect(repo.commit({ 'a.ts': 'a' })).toEqual({
      status: 1,
      output: expect.stringContaining('init --git-hooks` again'),
    });
    expect((await repo.install()).stdout).toContain(`updated ${LAUNCHER}`);
    expect(repo.commit({ 'a.ts': 'a' })).toMatchObject(MADE);
  });
});

describe('a push through the hooks', () => {
  async function withRemote(files: Files = {}, before?: (repo: ReturnType<typeof repository>) => unknown) {
    const repo = repository(files);
    const remote = join(repo.folder, 'remote.git');
    repo.git('init', '--bare', remote);
    repo.git('remote', 'add', 'origin', `file://${remote}`);
    repo.git('checkout', '-b', 'main');
    before?.(repo);
    await repo.install();
    repo.commit({ 'a.ts': 'a' });
    return { ...repo, remote };
  }

  it("is refused for a tag's message, a branch's name, and a patch that `git am` applied", async () => {
    const repo = await withRemote();
    expect(repo.git('push', 'origin', 'main')).toMatchObject(MADE);
    repo.git('tag', '--annotate', '--message', 'As for kagerou-wms', 'v1');
    expect(repo.git('push', 'origin', 'v1')).toEqual(REFUSED);
    expect(repo.git('push', 'origin', 'main:kagerou-wms')).toEqual(REFUSED);
    writeFiles(repo.root, { 'a.ts': NAMED });
    repo.git('commit', '--no-verify', '--all', '--message', 'Port');
    repo.git('format-patch', '-1', '--output', '../a.patch');
    repo.git('reset', '--hard', 'HEAD~');
    expect(repo.git('am', '../a.patch')).toMatchObject(MADE);
    expect(repo.git('push', 'origin', 'main')).toEqual(REFUSED);
    expect(repo.git('ls-remote', 'origin').output.trim().split('\n')).toHaveLength(1);
    expect(readdirSync(join(repo.root, '.git/info')).sort()).toEqual([
      'exclude',
      'sumikeshi-check',
      'sumikeshi-remotes',
    ]);
  });

  it.each([[[]], [['--push']]])('has its whole history checked after `remote set-url` %j', async (flags) => {
    const repo = await withRemote({}, (each) => {
      each.commit({ 'old.ts': NAMED });
      each.git('push', 'origin', 'main');
    });
    expect(repo.git('push', 'origin', 'main:one')).toMatchObject(MADE);
    repo.git('init', '--bare', '../client.git');
    repo.git('remote', 'set-url', ...flags, 'origin', join(repo.folder, 'work/client.git'));
    await repo.install();
    expect(repo.git('push', 'origin', 'main:two')).toEqual(REFUSED);
    expect(repo.read('.git/info/sumikeshi-remotes')).toMatch(/^[\da-f ]+\n$/);
  });

  it('passes over what a fetch found, when the remote has moved or has deleted the branch', async () => {
    const repo = await withRemote({}, (each) => {
      each.commit({ 'old.ts': NAMED });
      each.git('push', 'origin', 'main', 'main:merged');
    });
    repo.gitIn(repo.remote, 'branch', '--delete', '--force', 'merged');
    renameSync(repo.remote, `${repo.remote}-2`);
    repo.git('remote', 'set-url', 'origin', `file://${repo.remote}-2`);
    repo.git('fetch');
    expect(repo.git('push', 'origin', 'main:merged')).toMatchObject(MADE);
  });

  it.each(['before', 'after'])('still uploads to Git LFS, when that was set up %s', async (when) => {
    const setUp = (each) => each.git('lfs', 'install', '--local');
    const repo = await withRemote({ '.gitattributes': '*.docx filter=lfs\n' }, when === 'before' ? setUp : undefined);
    if (when === 'after') setUp(repo);
    expect(repo.commit({ 'a.docx': docx([NAMED]) })).toEqual(REFUSED);
    expect(repo.commit({ 'a.docx': docx(['a']) })).toMatchObject(MADE);
    expect(repo.git('push', 'origin', 'main')).toMatchObject(MADE);
    expect(readdirSync(join(repo.remote, 'lfs/objects'))).toHaveLength(1);
  });

  it('is checked for each project that is a folder of the repository', async () => {
    const repo = repository({ 'one/.claude/': '', 'two/.claude/': '', 'one/a.ts': '' });
    repo.commit({ 'two/a.ts': NAMED });
    for (const folder of ['one', 'two']) await repo.install(join(repo.root, folder));
    repo.git('init', '--bare', '../remote.git');
    expect(repo.git('push', '../remote.git', 'HEAD')).toEqual(REFUSED);
  });

  it('is checked from a bare repository', async () => {
    const repo = await withRemote();
    const [bare, worktree] = ['app.git', 'try'].map((name) => join(repo.folder, 'work', name));
    repo.git('clone', '--bare', '.', bare);
    repo.gitIn(bare, 'worktree', 'add', worktree);
    await repo.install(worktree);
    expect(repo.gitIn(bare, 'push', repo.remote, 'main')).toMatchObject(MADE);
    expect(repo.gitIn(bare, 'push', repo.remote, 'main:kagerou-wms')).toEqual(REFUSED);
  });
});

describe('init --git-hooks', () => {
  it('keeps a shell hook working, even one that ends in exec, and adds itself once', async () => {
    const repo = repository();
    repo.hook('.git/hooks/pre-commit', '#!/usr/bin/env bash\nset -eu\nexec touch ran\n');
    await repo.install();
    const script = repo.read('.git/hooks/pre-commit');
    expect((await repo.install()).stdout).not.toMatch(/created|updated/);
    expect(repo.read('.git/hooks/pre-commit')).toBe(script);
    expect(repo.commit({ 'a.ts': NAMED })).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': 'a' })).toMatchObject(MADE);
    expect(existsSync(join(repo.root, 'ran'))).toBe(true);
  });

  it.each([
    ['in another language', '#!/usr/bin/env node\n', 0o755, 'is not a shell script'],
    ['that is turned off', '#!/bin/sh\nexit 1\n', 0o644, 'is not executable'],
  ])('leaves a hook %s alone, and says so', async (_, script, mode, fault) => {
    const repo = repository();
    repo.hook('.git/hooks/pre-commit', script, mode);
    expect((await repo.install()).stderr).toContain(`.git/hooks/pre-commit ${fault}`);
    expect(repo.read('.git/hooks/pre-commit')).toBe(script);
  });

  it("does not write through a link to the repository's own script", async () => {
    const repo = repository();
    repo.hook('scripts/hook', '#!/bin/sh\n');
    symlinkSync('../../scripts/hook', join(repo.root, '.git/hooks/pre-commit'));
    expect((await repo.install()).stderr).toContain('is a link');
    expect(repo.read('scripts/hook')).toBe('#!/bin/sh\n');
  });

  it.each([
    ['.githooks', '.githooks', {}],
    ['.husky/_', '.husky', { '.husky/_/h': '', '.husky/_/.gitignore': '*' }],
  ])('gives the line to add by hand when the hooks are in %s', async (hooksPath, folder, files) => {
    const repo = repository(files);
    repo.git('config', 'core.hooksPath', hooksPath);
    const { stderr } = await repo.install();
    expect(stderr).toContain(`${folder}/pre-commit is a file that git tracks or would track`);
    expect([folder, hooksPath].filter((each) => existsSync(join(repo.root, each, 'pre-commit')))).toEqual([]);
    const [line] = /sumikeshi=.*/.exec(stderr)!;
    expect(line).not.toContain(repo.folder);
    repo.hook(`${hooksPath}/pre-commit`, `#!/bin/sh\n${line}\n`);
    expect(repo.commit({ 'a.ts': NAMED })).toEqual(REFUSED);
  });

  it('uses a global hooks folder, without checking the other repositories that share it', async () => {
    const env = { GIT_CONFIG_GLOBAL: '' };
    const repo = repository({}, env);
    env.GIT_CONFIG_GLOBAL = join(repo.home, 'settings');
    writeFiles(repo.home, { settings: '[include]\npath = .gitconfig\n[core]\nhooksPath = ~/hooks\n' });
    writeFiles(repo.folder, { 'work/other/': '' });
    await repo.install();
    expect(readFileSync(join(repo.home, 'hooks/pre-commit'), 'utf8')).not.toContain(repo.folder);
    expect(repo.commit({ 'a.ts': NAMED })).toEqual(REFUSED);
    expect(repo.commit({ 'a.ts': NAMED }, 'Work', gitRepository(join(repo.folder, 'work/other')))).toMatchObject(MADE);
  });

  it('fails outside a repository, and where hooks are turned off', async () => {
    expect(await machine().run(['init', '--git-hooks'])).toMatchObject({ status: 1, stdout: '' });
    const repo = repository();
    repo.git('config', 'core.hooksPath', '/dev/null');
    expect(await repo.install()).toMatchObject({ status: 1, stderr: expect.stringContaining('core.hooksPath') });
  });
});

it('`doctor` tells when a hook has been written again without the check', async () => {
  const repo = repository();
  const doctor = async () => (await repo.run(['doctor'])).stdout;
  expect(await doctor()).not.toContain('Git hooks');
  await repo.install();
  expect(await doctor()).toContain('Git hooks\n  ok ');
  repo.hook('.git/hooks/commit-msg', '#!/bin/sh\nexit 0\n');
  expect(await doctor()).toContain('Git hooks\n  warn  a git hook does not run `check`');
});
