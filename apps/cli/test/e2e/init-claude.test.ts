import { spawnSync } from 'node:child_process';
import { cpSync, lstatSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listFiles, machine, REPOSITORY, type Machine } from '@sumikeshi/testing';
import { expect, onTestFinished, test } from 'vitest';

const INIT = ['init', '--claude'];
const SETTINGS = 'work/app/.claude/settings.json';
const SERVERS = 'work/app/.mcp.json';
const PLAN_BRIEF = 'skills/harness-plan-brief/SKILL.md';
const AWKWARD = `私の 道具 'a' "b" $HOME \`c\` & d`;

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const snapshot = ({ folder }: Machine) => listFiles(folder).map((path) => [path, readFileSync(path, 'utf8')]);

/** A copy of the built package, and a way to run it. */
function install(host: Machine, folder: string) {
  for (const part of ['dist/js', 'dist/skills', 'package.json']) {
    cpSync(join(REPOSITORY, part), join(folder, part), { recursive: true });
  }
  return (args: string[]) =>
    spawnSync(process.execPath, [join(folder, 'dist/js/cli.js'), ...args], {
      cwd: host.root,
      env: host.env,
      encoding: 'utf8',
    });
}

/** Runs the hook as Claude Code does: through a shell, from wherever the session has got to. */
function expectHookDenies(host: Machine, settings: string, root: string) {
  const [{ matcher, hooks }] = readJson(settings).hooks.PreToolUse;
  for (const name of ['search', 'search_facets', 'resume_pack', 'sessions_list', 'export']) {
    expect(`mcp__harness__harness_mem_${name}`).toMatch(new RegExp(`^${matcher}$`));
  }
  expect('mcp__sumikeshi__search').not.toMatch(new RegExp(matcher));
  const input = JSON.stringify({ tool_name: 'mcp__harness__harness_mem_search', tool_input: { query: '認証' } });
  const env = { ...host.env, CLAUDE_PROJECT_DIR: root };
  const { stdout, stderr } = spawnSync('sh', ['-c', hooks[0].command], {
    input,
    env,
    cwd: host.home,
    encoding: 'utf8',
  });
  expect(stdout, stderr).toContain('"permissionDecision":"deny"');
}

async function expectBothRun(host: Machine, root: string) {
  expectHookDenies(host, join(root, '.claude/settings.json'), root);
  const { command, args } = readJson(join(root, '.mcp.json')).mcpServers.sumikeshi;
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, cwd: root, env: host.env }));
  expect((await client.listTools()).tools).toHaveLength(6);
}

test('installs both skills, the hook and the server, and a second run changes nothing', async () => {
  const host = machine();
  expect(await host.run(INIT)).toMatchObject({ status: 0, stderr: expect.not.stringContaining('WARNING') });
  for (const skill of [PLAN_BRIEF, 'skills/cross-project-search/SKILL.md']) {
    expect(host.read(`.claude/${skill}`)).toBe(readFileSync(join(REPOSITORY, '.claude', skill), 'utf8'));
  }
  await expectBothRun(host, host.root);

  const before = snapshot(host);
  const again = await host.run(INIT);
  expect(again.stdout).toMatch(/^(?:kept .*\n){7}$/);
  expect(again.stderr).not.toContain('WARNING');
  expect(snapshot(host)).toEqual(before);
});

test("this repository's own settings run its build", async () => {
  await expectBothRun(machine(), REPOSITORY);
});

test("merges with the user's settings and servers, whatever those hold", async () => {
  const theirHook = { matcher: 'Bash', hooks: [{ type: 'prompt', prompt: '確認' }] };
  const settings = { permissions: { deny: ['WebFetch'] }, hooks: { Stop: [theirHook], PreToolUse: [theirHook] } };
  const servers = { db: { command: 'db', args: ['--port', 5432] }, web: { type: 'http', url: '${WEB_URL}' } };
  const host = machine({ [SETTINGS]: JSON.stringify(settings), [SERVERS]: JSON.stringify({ mcpServers: servers }) });
  expect((await host.run(INIT)).stdout).toMatch(/updated .claude\/settings.json\nupdated .mcp.json/);
  expect(JSON.parse(host.read('.claude/settings.json'))).toEqual({
    ...settings,
    hooks: { Stop: [theirHook], PreToolUse: [theirHook, expect.objectContaining({ matcher: expect.any(String) })] },
  });
  expect(JSON.parse(host.read('.mcp.json')).mcpServers).toEqual({ ...servers, sumikeshi: expect.any(Object) });
});

test('keeps tabs, CRLF, key order and number spellings, and writes through a link', async () => {
  const start = '{\r\n\t"z": 1.50,\r\n\t"1": 12345678901234567890';
  const host = machine({ 'dotfiles/settings.json': `\ufeff${start}\r\n}\r\n` });
  symlinkSync(join(host.folder, 'dotfiles/settings.json'), join(host.folder, SETTINGS));
  await host.run(INIT);
  expect(lstatSync(join(host.folder, SETTINGS)).isSymbolicLink()).toBe(true);
  expect(host.read('.claude/settings.json')).toContain(`${start},\r\n\t"hooks": {\r\n\t\t"PreToolUse"`);
  expect(host.read('.claude/settings.json')).not.toMatch(/[^\r]\n/);
});

test("overwrites no skill, hook or server entry of the user's", async () => {
  const files = {
    [`work/app/.claude/${PLAN_BRIEF}`]: 'My own steps.',
    [SETTINGS]: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"sumikeshi hook pre-tool-use"}]}]}}',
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
  ['a trailing comma', SETTINGS, '{\n  "a": 1,\n}', /\.claude\/settings\.json:3:1: invalid JSON/],
  ['a comment', SERVERS, '// ours\n{}', /\.mcp\.json:1:1: invalid JSON/],
  ['a list at the top', SERVERS, '[]', /\.mcp\.json: .*shape/],
  ['a list of servers', SERVERS, '{"mcpServers": []}', /\.mcp\.json: .*shape/],
  ['hooks of another shape', SETTINGS, '{"hooks": {"PreToolUse": {}}}', /settings\.json: .*shape/],
  ['a key twice', SETTINGS, '{"hooks": {}, "hooks": {}}', /settings\.json: a key is there twice/],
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
  await expectBothRun(host, host.root);
});

test.each(['node_modules/sumikeshi', AWKWARD])(
  "a project's own copy in %s still runs once the project moves",
  async (copy) => {
    const host = machine();
    expect(install(host, join(host.root, copy))(INIT).status).toBe(0);
    const moved = join(host.folder, AWKWARD);
    renameSync(host.root, moved);
    await expectBothRun(host, moved);
  },
);

test("a package manager's link is used, and not the versioned folder behind it", async () => {
  const host = machine();
  const store = join(host.root, 'node_modules/.store/sumikeshi@0.1.0');
  const run = install(host, store);
  symlinkSync(store, join(host.root, 'node_modules/sumikeshi'));
  run(INIT);
  expect(host.read('.mcp.json') + host.read('.claude/settings.json')).not.toContain('0.1.0');
  await expectBothRun(host, host.root);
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
