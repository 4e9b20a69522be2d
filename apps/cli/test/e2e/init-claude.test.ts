import { spawnSync } from 'node:child_process';
import { lstatSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, REPOSITORY, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import {
  expectBothRun,
  expectHookDenies,
  expectServes,
  expectSkill,
  INIT,
  install,
  LOCAL,
  PLAN_BRIEF,
  readJson,
  runHook,
  SERVERS,
  SHARED,
  snapshot,
} from './claude-set-up.js';

const DENY_RULES = [
  'Read(//**/client-redaction.yaml)',
  'Read(//**/cross-project-groups.yaml)',
  'Read(//**/.claude/rules/sumikeshi.yaml)',
  'Read(//**/sumikeshi-review.yaml)',
  'Read(//**/.claude/state/audit/**)',
  'Read(~/.claude/sumikeshi/**)',
];
const AWKWARD = `私の 道具 'a' "b" $HOME \`c\` & d`;

test('installs both skills, the hook and the server, and a second run changes nothing', async () => {
  const host = machine();
  expect(await host.run(INIT)).toMatchObject({ status: 0, stderr: expect.not.stringContaining('WARNING') });
  for (const skill of [PLAN_BRIEF, 'skills/cross-project-search/SKILL.md']) {
    expectSkill(join(host.root, '.claude'), skill);
  }
  await expectBothRun(host);

  const before = snapshot(host);
  const again = await host.run(INIT);
  expect(again.stdout).toMatch(/^(?:kept .*\n){7}$/);
  expect(again.stderr).not.toContain('WARNING');
  expect(snapshot(host)).toEqual(before);
});

test("this repository's own settings run its build", async () => {
  const host = machine();
  expectHookDenies(host, join(REPOSITORY, '.claude/settings.json'), REPOSITORY);
  await expectServes(host, readJson(REPOSITORY, '.mcp.json').mcpServers.sumikeshi, REPOSITORY);
});

test("merges with the user's settings and servers, whatever those hold", async () => {
  const theirHook = { matcher: 'Bash', hooks: [{ type: 'prompt', prompt: '確認' }] };
  const settings = { permissions: { deny: ['WebFetch'] }, hooks: { Stop: [theirHook], PreToolUse: [theirHook] } };
  const servers = { db: { command: 'db', args: ['--port', 5432] }, web: { type: 'http', url: '${WEB_URL}' } };
  const ours = expect.objectContaining({ matcher: expect.any(String) });
  const unmatched = (name: string) => ({
    hooks: [{ type: 'command', command: expect.stringMatching(`hook ${name}$`) }],
  });
  const host = machine({ [LOCAL]: JSON.stringify(settings), [SERVERS]: JSON.stringify({ mcpServers: servers }) });
  expect((await host.run(INIT)).stdout).toMatch(/updated .claude\/settings.local.json\nupdated .mcp.json/);
  expect(JSON.parse(host.read('.claude/settings.local.json'))).toEqual({
    permissions: { deny: ['WebFetch', ...DENY_RULES], allow: expect.arrayContaining(['mcp__sumikeshi__*']) },
    hooks: {
      Stop: [theirHook],
      PreToolUse: [theirHook, ours],
      PostToolUse: [ours],
      PostToolBatch: [unmatched('post-tool-batch')],
      UserPromptSubmit: [unmatched('user-prompt-submit')],
    },
  });
  expect(JSON.parse(host.read('.mcp.json')).mcpServers).toEqual({ ...servers, sumikeshi: expect.any(Object) });
});

test('keeps tabs, CRLF, key order and number spellings, and writes through a link', async () => {
  const start = '{\r\n\t"z": 1.50,\r\n\t"1": 12345678901234567890';
  const host = machine({ 'dotfiles/settings.json': `\ufeff${start}\r\n}\r\n` });
  symlinkSync(join(host.folder, 'dotfiles/settings.json'), join(host.folder, LOCAL));
  await host.run(INIT);
  expect(lstatSync(join(host.folder, LOCAL)).isSymbolicLink()).toBe(true);
  expect(host.read('.claude/settings.local.json')).toContain(`${start},\r\n\t"permissions": {\r\n\t\t"deny"`);
  expect(host.read('.claude/settings.local.json')).not.toMatch(/[^\r]\n/);
});

test("overwrites no skill, hook or server entry of the user's", async () => {
  const files = {
    [`work/app/.claude/${PLAN_BRIEF}`]: 'My own steps.',
    [SHARED]: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"sumikeshi hook pre-tool-use"}]}]}}',
    [SERVERS]: '{"mcpServers":{"sumikeshi":{"command":"sumikeshi-mcp"}}}',
  };
  const host = machine(files);
  expect((await host.run(INIT)).status).toBe(0);
  for (const [path, text] of Object.entries(files)) expect(readFileSync(join(host.folder, path), 'utf8')).toBe(text);
});

test.each([
  ['work/app/.claude', '.claude'],
  ['home/.claude', '~/.claude'],
])('warns when a Plan Brief skill in %s would run instead of ours, unredacted', async (folder, label) => {
  const host = machine({ [`${folder}/${PLAN_BRIEF}`]: 'For each member, call harness_mem_search.' });
  expect(await host.run(INIT)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`WARNING: ${label}/${PLAN_BRIEF} calls harness_mem_search for other projects`),
  });
});

test.each([
  ['a trailing comma', LOCAL, '{\n  "a": 1,\n}', /\.claude\/settings\.local\.json:3:1: invalid JSON/],
  ['a comment', SERVERS, '// ours\n{}', /\.mcp\.json:1:1: invalid JSON/],
  ['a list at the top', SERVERS, '[]', /\.mcp\.json: .*shape/],
  ['a list of servers', SERVERS, '{"mcpServers": []}', /\.mcp\.json: .*shape/],
  ['hooks of another shape', LOCAL, '{"hooks": {"PreToolUse": {}}}', /settings\.local\.json: .*shape/],
  ['a key twice', LOCAL, '{"hooks": {}, "hooks": {}}', /settings\.local\.json: a key is there twice/],
  ['a folder in its place', `${SERVERS}/`, '', /\.mcp\.json: cannot be read/],
])('refuses a settings file with %s, before it writes anything', async (_, path, text, message) => {
  const host = machine({ [path]: text });
  const before = snapshot(host);
  expect(await host.run(INIT)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(snapshot(host)).toEqual(before);
});

test('the commands run when sumikeshi is under a path with spaces, quotes and Japanese', async () => {
  const host = machine();
  expect(install(host, join(host.folder, AWKWARD))(INIT).status).toBe(0);
  await expectBothRun(host);
});

test.each(['node_modules/sumikeshi', AWKWARD])(
  'once a project with its own copy in %s has moved, the hook blocks until `init` is run again',
  async (copy) => {
    const host = machine();
    expect(install(host, join(host.root, copy))(INIT).status).toBe(0);
    await expectBothRun(host);
    const moved = join(host.folder, AWKWARD);
    renameSync(host.root, moved);
    expect(runHook(host, join(moved, '.claude/settings.local.json'), moved).status).toBe(2);
    expect(install(host, join(moved, copy))(INIT, moved).status).toBe(0);
    await expectBothRun(host, moved);
  },
);

test("a package manager's link is used, and not the versioned folder behind it", async () => {
  const host = machine();
  const store = join(host.root, 'node_modules/.store/sumikeshi@0.1.0');
  const run = install(host, store);
  symlinkSync(store, join(host.root, 'node_modules/sumikeshi'));
  run(INIT);
  expect(host.read('.mcp.json') + host.read('.claude/settings.local.json')).not.toContain('0.1.0');
  await expectBothRun(host);
});

test("refuses to point at npx's temporary copy", () => {
  const host = machine();
  const outcome = install(host, join(host.home, '.npm/_npx/1a2b/node_modules/sumikeshi'))(INIT);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining('Install sumikeshi first') });
  expect(listFiles(host.root)).toEqual([]);
});

test('--global writes nothing in the project, and prints a command that registers the server', () => {
  const host = machine();
  const folder = join(host.folder, AWKWARD);
  const { stderr } = install(host, folder)([...INIT, '--global']);
  expect(listFiles(host.root)).toEqual([]);
  expectHookDenies(host, join(host.home, '.claude/settings.json'), host.root);
  const script = /claude mcp add --scope user sumikeshi -- node (.*)/.exec(stderr)[1];
  expect(spawnSync('sh', ['-c', `printf %s ${script}`], { encoding: 'utf8' }).stdout).toBe(`${folder}/dist/js/mcp.js`);
});

test('--global follows CLAUDE_CONFIG_DIR, and says so', async () => {
  const host = machine();
  const folder = join(host.folder, 'config');
  const { stdout } = await host.run([...INIT, '--global'], { env: { CLAUDE_CONFIG_DIR: folder } });
  expect(stdout).toContain('created $CLAUDE_CONFIG_DIR/settings.json');
  expect(listFiles(folder)).toContain(join(folder, PLAN_BRIEF));
});

test('--global updates a server that is registered already', async () => {
  const entry = { type: 'stdio', command: 'node', args: ['/gone/dist/js/mcp.js'], env: { HARNESS_MEM_PORT: '1' } };
  const host = machine({ 'home/.claude.json': JSON.stringify({ userID: 'u1', mcpServers: { sumikeshi: entry } }) });
  expect((await host.run([...INIT, '--global'])).stderr).not.toContain('claude mcp add');
  expect(readJson(host.home, '.claude.json')).toEqual({
    userID: 'u1',
    mcpServers: { sumikeshi: { ...entry, args: [join(REPOSITORY, 'dist/js/mcp.js')] } },
  });
});

test('--strict blocks reads outside the project, a later run keeps that, and no rule names anyone', async () => {
  const host = machine(SAMPLE_PROJECTS);
  expect((await host.run(['init', '--strict'])).status).toBe(2);
  await host.run(INIT);
  expect(readJson(host.folder, LOCAL).permissions).not.toHaveProperty('blockReadsOutsideWorkingDirectories');
  await host.run([...INIT, '--strict']);
  await host.run(INIT);
  const { permissions } = readJson(host.folder, LOCAL);
  expect(permissions.blockReadsOutsideWorkingDirectories).toBe(true);
  expect(JSON.stringify(permissions)).not.toMatch(/kurogane|hibari|norai|work\/|Tools/i);
});

test('with the plugin, it adds only the permission rules', async () => {
  const host = machine({
    'home/.claude/settings.json': '{"enabledPlugins": {"sumikeshi@mine": true}}',
    'home/.claude/plugins/installed_plugins.json': '{"plugins": {"sumikeshi@mine": []}}',
  });
  expect((await host.run(INIT)).stdout).not.toMatch(/SKILL|mcp\.json/);
  expect(Object.keys(readJson(host.folder, LOCAL))).toEqual(['permissions']);
});
