import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, git, gitRepository, SAMPLE_PROJECTS, writeFiles, type Files, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './as-installed.js';
import {
  expectBothRun,
  expectHookDenies,
  expectServes,
  expectSkill,
  INIT,
  LOCAL,
  PLAN_BRIEF,
  readJson,
  SERVERS,
  SHARED,
  snapshot,
} from './claude-set-up.js';

const SEARCH_SKILL = 'skills/cross-project-search/SKILL.md';
const OLD_MATCHER = 'mcp__.*__harness_mem_(search|resume_pack|sessions_list|export).*';
const OLD_COPY = 'node_modules/sumikeshi/dist/js';
const oldHandler = { type: 'command', command: `node "$CLAUDE_PROJECT_DIR"/${OLD_COPY}/cli.js hook pre-tool-use` };
const oldHook = { matcher: OLD_MATCHER, hooks: [oldHandler] };
const oldServer = { type: 'stdio', command: 'node', args: [`${OLD_COPY}/mcp.js`] };
const oldSkill = (name: string) => readFileSync(new URL(`../fixtures/0.1.0/${name}.txt`, import.meta.url), 'utf8');

const WRITTEN_BY_0_1_0: Files = {
  [SHARED]: JSON.stringify({ hooks: { PreToolUse: [oldHook] } }, undefined, 2),
  [SERVERS]: JSON.stringify({ mcpServers: { sumikeshi: oldServer } }, undefined, 2),
  [`work/app/.claude/${PLAN_BRIEF}`]: oldSkill('harness-plan-brief'),
  [`work/app/.claude/${SEARCH_SKILL}`]: oldSkill('cross-project-search').replaceAll('\n', '\r\n'),
};

function commitAll(root: string) {
  gitRepository(root);
  git(root, 'add', '.');
  git(root, 'commit', '--allow-empty', '--message', 'Work');
}

const status = ({ root, env }: Machine, cwd = root) =>
  execFileSync('git', ['status', '--porcelain', '--untracked-files=all'], { cwd, env, encoding: 'utf8' });
const localServer = (host: Machine) => readJson(host.home, '.claude.json').projects[host.root].mcpServers.sumikeshi;

describe("the client's repository", () => {
  test('has nothing new to commit, the dictionary included, and a second run changes nothing', async () => {
    const host = machine();
    commitAll(host.root);
    writeFiles(host.root, { '.git/info/exclude': '*.swp' });
    writeFiles(host.folder, SAMPLE_PROJECTS);
    expect((await host.run(INIT)).stderr).not.toContain('WARNING');
    expect(status(host)).toBe('?? .claude/memory/decisions.md\n');
    expect(host.read('.git/info/exclude')).toMatch(/^\*\.swp\n/);
    await expectBothRun(host);
    const before = snapshot(host);
    await host.run(INIT);
    expect(snapshot(host)).toEqual(before);
  });

  test.each([
    ['tracks', true],
    ['is yet to commit', false],
  ])("keeps the .mcp.json that it %s, and the server goes in Claude Code's local scope", async (_, committed) => {
    const host = machine();
    const theirs = '{"mcpServers": {"db": {"command": "db"}}}';
    commitAll(host.root);
    writeFiles(host.folder, { [SERVERS]: theirs });
    if (committed) commitAll(host.root);
    await host.run(INIT);
    expect(host.read('.mcp.json')).toBe(theirs);
    expect(status(host)).toBe(committed ? '' : '?? .mcp.json\n');
    await expectServes(host, localServer(host), host.root);
    expect(statSync(join(host.home, '.claude.json')).mode & 0o777).toBe(0o600);
  });

  test('that tracks settings.local.json is refused, before anything is written', async () => {
    const host = machine({ [LOCAL]: '{}' });
    commitAll(host.root);
    expect(await host.run(INIT)).toMatchObject({ status: 1, stderr: expect.stringContaining('git rm --cached') });
    expect(status(host)).toBe('');
  });

  test('gets the settings at its top, where Claude Code reads them, from a project further down', async () => {
    const host = machine({ 'work/app/[web]/.claude/': '' });
    commitAll(host.root);
    const cwd = join(host.root, '[web]');
    expect((await host.run(INIT, { cwd })).stdout).toContain('created ../.claude/settings.local.json');
    expectHookDenies(host, join(host.folder, LOCAL), cwd);
    expect(status(host)).toBe('');
  });

  test('gets the settings in its main checkout, from a worktree', async () => {
    const host = machine();
    commitAll(host.root);
    git(host.root, 'worktree', 'add', '../feature');
    const cwd = join(host.folder, 'work/feature');
    expect((await host.run(INIT, { cwd })).stderr).not.toContain('WARNING');
    expectHookDenies(host, join(host.folder, LOCAL), cwd);
    await expectServes(host, localServer(host), cwd);
    expect(status(host) + status(host, cwd)).toBe('');
  });
});

describe('what 0.1.0 wrote', () => {
  test('is upgraded, and `doctor` asks for that until it is', async () => {
    const host = machine({
      ...WRITTEN_BY_0_1_0,
      [`work/app/${OLD_COPY}/cli.js`]: '',
      [`work/app/${OLD_COPY}/mcp.js`]: '',
    });
    const doctor = async () => (await host.run(['doctor'])).stdout.split('\nClaude Code\n')[1].split('\n\n')[0];
    const before = await doctor();
    for (const fault of ['relative path', 'does not see Write', 'subfolder', 'cannot start', 'deny rules', 'earlier']) {
      expect(before).toMatch(new RegExp(`warn .*${fault}.*\n +fix: Run \`sumikeshi init --claude\``));
    }
    expect((await host.run(INIT)).stdout).toContain('removed .claude/settings.json');
    expect(existsSync(join(host.folder, SHARED))).toBe(false);
    for (const skill of [PLAN_BRIEF, SEARCH_SKILL]) expectSkill(join(host.root, '.claude'), skill);
    await expectBothRun(host);
    expect(await doctor()).not.toMatch(/warn|fail/);
  });

  test("is taken out of committed files, which keep the user's own parts", async () => {
    const theirs = { type: 'command', command: 'make lint' };
    const groups = [{ matcher: 'Bash', hooks: [theirs] }, { ...oldHook, hooks: [theirs, oldHandler] }, oldHook];
    const env = { HARNESS_MEM_PORT: '40000' };
    const host = machine({
      ...WRITTEN_BY_0_1_0,
      [SHARED]: JSON.stringify({ model: 'opus', hooks: { PreToolUse: groups } }),
      [SERVERS]: JSON.stringify({ mcpServers: { db: { command: 'db' }, sumikeshi: { ...oldServer, env } } }),
      [`work/app/.claude/${SEARCH_SKILL}`]: `${oldSkill('cross-project-search')}\nAnswer briefly.\n`,
    });
    commitAll(host.root);
    const { stderr } = await host.run(INIT);
    expect(stderr.match(/WARNING.*/g)).toEqual(
      [PLAN_BRIEF, SEARCH_SKILL].map((skill) => expect.stringContaining(`${skill} is tracked by git`)),
    );
    expect(readJson(host.folder, SHARED)).toEqual({
      model: 'opus',
      hooks: { PreToolUse: [groups[0], { matcher: OLD_MATCHER, hooks: [theirs] }] },
    });
    expect(readJson(host.folder, SERVERS)).toEqual({ mcpServers: { db: { command: 'db' } } });
    expect(localServer(host).env).toEqual(env);
    expect(host.read(`.claude/${SEARCH_SKILL}.bak`)).toMatch(/Answer briefly.\n$/);
    expect(stderr).toContain(`.claude/${SEARCH_SKILL}.bak holds the earlier skill`);
    expect(status(host)).not.toContain('??');
    expectHookDenies(host, join(host.folder, LOCAL), host.root);
    await expectServes(host, localServer(host), host.root);
  });

  test('is upgraded in place in the home folder', async () => {
    const hook = {
      ...oldHook,
      hooks: [{ type: 'command', command: "node '/my tools/dist/js/cli.js' hook pre-tool-use" }],
    };
    const host = machine({
      'home/.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [hook] } }),
      [`home/.claude/${PLAN_BRIEF}`]: oldSkill('harness-plan-brief'),
    });
    await host.run([...INIT, '--global']);
    expect(readJson(host.home, '.claude/settings.json').hooks.PreToolUse).toHaveLength(1);
    expectHookDenies(host, join(host.home, '.claude/settings.json'), host.root);
    expectSkill(join(host.home, '.claude'), PLAN_BRIEF);
  });

  test('and the user rewrote in args form stays, gets no twin, and its gaps are told', async () => {
    const handler = { type: 'command', command: 'node', args: [CLI, 'hook', 'pre-tool-use'] };
    const settings = JSON.stringify({ hooks: { PreToolUse: [{ ...oldHook, hooks: [handler] }] } });
    const host = machine({ [SHARED]: settings });
    const { stderr } = await host.run(INIT);
    expect(host.read('.claude/settings.json')).toBe(settings);
    expect(readJson(host.folder, LOCAL).hooks).not.toHaveProperty('PreToolUse');
    expect(stderr).toMatch(/WARNING: .* does not see Write.*Delete that entry/);
    expect(stderr).toMatch(/WARNING: .* is not loaded in a subfolder.*Delete that entry/);
    expect(stderr).toMatch(/WARNING: .* lets calls through if it cannot start/);
  });

  test('and the user gave a time limit is upgraded, and keeps it', async () => {
    const hooks = [{ ...oldHandler, timeout: 5 }];
    const host = machine({ [SHARED]: JSON.stringify({ hooks: { PreToolUse: [{ ...oldHook, hooks }] } }) });
    expect((await host.run(INIT)).stderr).not.toContain('WARNING');
    expect(readJson(host.folder, LOCAL).hooks.PreToolUse).toMatchObject([{ hooks: [{ timeout: 5 }] }]);
    expectHookDenies(host, join(host.folder, LOCAL), host.root);
  });
});
