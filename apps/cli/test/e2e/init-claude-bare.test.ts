import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitRepository, SAMPLE_DICTIONARY, writeFiles } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine } from './as-installed.js';
import { expectHookDenies, INIT, readJson, runHook, snapshot } from './claude-set-up.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const LOCAL = '.claude/settings.local.json';

/** A bare repository with two worktrees, beside an ordinary project. */
function bareRepository(path = 'work/tsubame.git') {
  const host = machine({ 'work/app/src/a.ts': '' });
  gitRepository(host.root);
  git(host.root, 'add', '.');
  git(host.root, 'commit', '--message', 'Start');
  const bare = join(host.folder, path);
  git(host.folder, 'clone', '--bare', host.root, bare);
  const [first, second] = ['velquor', 'second'].map((name) => {
    git(bare, 'worktree', 'add', `../${name}`);
    return join(bare, '..', name);
  });
  const doctor = async (cwd: string) => (await host.run(['doctor'], { cwd })).stdout.split('\nClaude Code\n')[1];
  return { host, bare, first, second, doctor, settings: join(host.home, '.claude/settings.json') };
}

test.each(['work/tsubame.git', 'work/tsubame/.bare'])(
  "in %s, the hooks go in the user's settings, name no folder, and run in this repository alone",
  async (path) => {
    const { host, bare, first, second, doctor, settings } = bareRepository(path);
    writeFiles(host.folder, { 'work/tsubame/.git': 'gitdir: ./.bare\n' });
    expect(await host.run([...INIT, '--strict'], { cwd: first })).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('WARNING'),
    });
    for (const cwd of [first, join(second, 'src')]) expectHookDenies(host, settings, cwd);
    git(host.folder, 'clone', '--bare', bare, 'other.git');
    git(join(host.folder, 'other.git'), 'worktree', 'add', '../other');
    for (const cwd of [host.root, host.home, join(host.folder, 'other')]) {
      expect(runHook(host, settings, cwd)).toMatchObject({ status: 0, stdout: '', stderr: '' });
      expect(await doctor(cwd)).toContain('the PreToolUse hook is not set up');
    }
    expect(JSON.stringify(readJson(settings))).not.toMatch(/tsubame|velquor/);
    expect(Object.keys(readJson(settings).permissions)).toEqual(['deny']);
    expect(readJson(first, LOCAL).permissions.blockReadsOutsideWorkingDirectories).toBe(true);
    expect(await doctor(first)).not.toMatch(/^ +(?:warn|fail)/m);
    expect(execFileSync('git', ['status', '--porcelain'], { cwd: first, env: host.env, encoding: 'utf8' })).toBe('');

    const before = snapshot(host);
    await host.run(INIT, { cwd: first });
    expect(snapshot(host)).toEqual(before);
  },
);

test('settings in the bare folder or in one worktree are no pass, and `init` moves their hooks', async () => {
  const { host, bare, first, doctor, settings } = bareRepository();
  await host.run(INIT);
  cpSync(join(host.root, LOCAL), join(bare, LOCAL));
  expect(await doctor(first)).toMatch(/warn +the PreToolUse hook is not set up[^]*warn +deny rules are missing/);
  cpSync(join(host.root, LOCAL), join(first, LOCAL));
  expect(await doctor(first)).toMatch(/warn .* not loaded in a subfolder, nor in another[^]*deny rules are missing/);
  await host.run(INIT, { cwd: first });
  for (const folder of [bare, first]) expect(readJson(folder, LOCAL)).not.toHaveProperty('hooks');
  expectHookDenies(host, settings, first);
});

test('hooks for every project stay so, whether they were set up before or after', async () => {
  const { host, first, settings } = bareRepository();
  for (const flags of [[], ['--global'], []]) await host.run([...INIT, ...flags], { cwd: first });
  expect(readJson(settings).hooks.PreToolUse).toHaveLength(1);
  expectHookDenies(host, settings, host.root);
});

test("with the plugin, only the deny rules go in the user's settings", async () => {
  const { host, first, doctor, settings } = bareRepository();
  writeFiles(host.home, {
    '.claude/settings.json': '{"enabledPlugins": {"sumikeshi@mine": true}}',
    '.claude/plugins/installed_plugins.json': '{"plugins": {"sumikeshi@mine": []}}',
  });
  await host.run(INIT, { cwd: first });
  expect(Object.keys(readJson(settings))).toEqual(['enabledPlugins', 'permissions']);
  expect(await doctor(first)).not.toMatch(/^ +(?:warn|fail)/m);
});

test('a new rule file serves every worktree, and outlives the one that it was made in', async () => {
  const { host, bare, first, second } = bareRepository();
  await host.run(['dict', 'add', 'NoraiCorp'], { cwd: first });
  expect(existsSync(join(bare, DICTIONARY))).toBe(true);
  git(bare, 'worktree', 'remove', first);
  writeFiles(second, { 'notes.md': 'NoraiCorp 向け\n' });
  expect((await host.run(['check'], { cwd: second })).stdout).toContain('notes.md:1:1');
});

test("another worktree's rule file serves too, until some other project has that folder", async () => {
  const { host, first, second } = bareRepository();
  const redact = async () =>
    (await host.run(['redact', '--layers', 'dict', '--input', 'NoraiCorp'], { cwd: second })).stdout;
  writeFiles(first, { [DICTIONARY]: SAMPLE_DICTIONARY });
  expect(await redact()).toContain('[Client_A]');
  rmSync(join(first, '.git'));
  expect(await redact()).toContain('NoraiCorp');
});

test('a member that is another worktree of this repository is this project', async () => {
  const { host, second } = bareRepository();
  await host.run(['init', '--group', 'Tools', '--members', 'velquor,app'], { cwd: second });
  writeFiles(second, { 'notes.md': 'velquor で試す\n' });
  expect((await host.run(['check'], { cwd: second })).status).toBe(0);
});
