import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, longNotes, machine, SAMPLE_PROJECTS, type Files } from '@sumikeshi/testing';
import { describe, expect, onTestFinished, test } from 'vitest';

const SEARCH = ['search', '納期', '-g', 'Tools', '--format', 'json'];
/** Only the last note of a large member says that this word is a name. */
const LARGE = {
  ...longNotes('work/hibari-cms'),
  'work/hibari-cms/docs/a.md': '# 納期\n納期は桜の都合で延びた。',
  'work/hibari-cms/docs/z.md': '# 経緯\nコードネームは「桜」とする。',
};

async function projects(more: Files = {}) {
  const pc = machine({ ...SAMPLE_PROJECTS, ...more, 'terminal.cjs': 'process.stderr.isTTY = true;' });
  const folder = join(pc.env.XDG_CACHE_HOME, 'sumikeshi/index');
  const saved = (): string[] => (existsSync(folder) ? readdirSync(folder) : []);
  // A file that was saved a moment ago is not trusted to the index.
  await setTimeout(80);
  return {
    ...pc,
    saved,
    versions: () => saved().map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`),
    onTerminal: (args: string[]) => pc.run(args, { node: ['--require', join(pc.folder, 'terminal.cjs')] }),
  };
}

const figuresIn = (stderr: string) =>
  Array.from(stderr.matchAll(/(\d+) of (\d+)/g), (found) => found.slice(1).map(Number));

describe('index', () => {
  test('leaves the first search nothing to index, shows no name, and is not logged', async () => {
    const pc = await projects({ 'work/hibari-cms/docs/binary.md': 'a\0b\0\0\0' });
    const { status, stdout, stderr } = await pc.run(['index', '-g', 'Tools']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Indexed \d+ notes in 3 projects\.\n$/)]);
    expect(stderr).toMatch(/^WARNING: \[Project_\w\]: skipped 1 file or folder: not UTF-8[^\n]*\n$/);
    expect(existsSync(join(pc.root, '.claude/state'))).toBe(false);
    const before = pc.versions();
    expect((await pc.run(SEARCH)).status).toBe(0);
    expect([before.length, pc.versions()]).toEqual([6, before]);
  });

  test('takes only this project without a group, and fails when a member is missing', async () => {
    const groups = 'schema_version: cross-project-group.v1\ngroups: [{name: G, members: [app, gone]}]';
    const pc = await projects({ 'work/app/.claude/rules/cross-project-groups.yaml': groups });
    expect(await pc.run(['index'])).toMatchObject({ status: 0, stdout: expect.stringContaining('in 1 project.') });
    expect(await pc.run(['index', '-g', 'G'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('in 1 project. 1 project could not be read.'),
      stderr: expect.not.stringContaining('gone'),
    });
  });

  test('warns when nothing can be saved', async () => {
    const pc = await projects({ cache: 'a file' });
    const env = { XDG_CACHE_HOME: join(pc.folder, 'cache') };
    expect((await pc.run(['index'], { env })).stderr).toContain('the index cannot be saved');
  });

  test('warns when the disk has room for only some of it', async () => {
    const { root, env } = await projects(LARGE);
    const args = ['-c', 'ulimit -f 20; exec "$@"', 'sh', process.execPath, CLI, 'index', '-g', 'Tools'];
    expect(spawnSync('sh', args, { cwd: root, env, encoding: 'utf8' }).stderr).toContain('the index cannot be saved');
  });

  test('says that harness-mem keeps its own', async () => {
    const policy = 'schema_version: sumikeshi.v1\nsource: harness-mem';
    const pc = await projects({ 'work/app/.claude/rules/sumikeshi.yaml': policy });
    expect(await pc.run(['index', '-g', 'Tools'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('keeps its own index'),
    });
    expect(pc.saved()).toHaveLength(3);
  });
});

describe('a long first search', () => {
  test('shows one changing line on a terminal, and gives what later searches do', async () => {
    const pc = await projects(LARGE);
    const first = await pc.onTerminal(SEARCH);
    expect(first.stderr.split('\r')).toEqual([
      '',
      ...figuresIn(first.stderr).map(([done, total]) => `Indexing notes: ${done} of ${total}`),
      '\x1b[K',
    ]);
    expect(first.stdout).toContain('納期は[Entity]の都合');
    expect(await pc.onTerminal(SEARCH)).toEqual({ ...first, stderr: '' });
  });

  test('shows nothing in a log, and is right in two processes at once', async () => {
    const pc = await projects(LARGE);
    const outcome = { status: 0, stdout: expect.stringContaining('納期は[Entity]の都合'), stderr: '' };
    expect(await Promise.all([pc.run(SEARCH), pc.run(SEARCH)])).toEqual([outcome, outcome]);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('goes on from where %s ended it', async (signal) => {
    const pc = await projects(LARGE);
    const child = spawn(process.execPath, ['--require', join(pc.folder, 'terminal.cjs'), CLI, ...SEARCH], {
      cwd: pc.root,
      env: pc.env,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let all = 0;
    child.stderr.on('data', (chunk) => {
      const [done, total] = figuresIn(String(chunk)).at(-1) ?? [0, all];
      all = total;
      if (done > total / 3) child.kill(signal);
    });
    expect(await once(child, 'exit')).toEqual([null, signal]);
    const { stdout, stderr } = await pc.onTerminal(SEARCH);
    expect(stdout).toContain('納期は[Entity]の都合');
    expect(figuresIn(stderr)[0]?.[1] ?? 0).toBeLessThan((all * 2) / 3);
    expect(pc.saved().filter((name) => !name.endsWith('.index'))).toEqual([]);
  });
});
