import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PROJECTS, writeFiles, type Machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine } from './in-process.js';

const SEARCH = 'mcp__harness__harness_mem_search';
const SILENT = { status: 0, stdout: '', stderr: '' };

function hook(host: Machine, input: unknown, { tool = SEARCH, cwd = host.root, projectDir = host.root } = {}) {
  const event = { session_id: 's1', hook_event_name: 'PreToolUse', cwd, tool_name: tool, tool_input: input };
  return host.run(['hook', 'pre-tool-use'], {
    input: JSON.stringify(event),
    cwd: host.folder,
    env: { CLAUDE_PROJECT_DIR: projectDir },
  });
}

async function expectDenied(call: ReturnType<typeof hook>, about?: string) {
  const { status, stdout, stderr } = await call;
  expect({ status, stderr }, about).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout || 'null'), about).toEqual({
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: expect.stringContaining('mcp__sumikeshi__search'),
    },
  });
  expect(stdout).not.toContain('kurogane');
}

test("a search of this project is left to the user's own permission rules", async () => {
  const host = machine(SAMPLE_PROJECTS);
  symlinkSync(host.root, join(host.folder, 'link'));
  for (const project of ['app', host.root, `${host.root}/`, join(host.folder, 'link')]) {
    expect(await hook(host, { query: '認証', project, strict_project: true }), project).toEqual(SILENT);
  }
  expect(await hook(host, { project: 'app', scope: { topic: '認証' } })).toEqual(SILENT);
});

test('a search of another project, or of all, is denied and pointed to our tool', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const others = [
    'kurogane-shop',
    `${host.root}/../kurogane-shop`,
    '/elsewhere/app',
    '../app',
    '.',
    '',
    ' ',
    ['app'],
    null,
  ];
  const inputs = [
    ...others.map((project) => ({ project })),
    { query: '認証' },
    { project: 'app', strict_project: false },
    { project: 'app', scope: { project: 'kurogane-shop' } },
    { project: 'app', scope: { project: '' } },
    { scope: { project: 'app' } },
    null,
  ];
  for (const input of inputs) await expectDenied(hook(host, input), JSON.stringify(input));
});

test("harness-mem's other tools that read a named project are held to the same rule, under any server name", async () => {
  const host = machine();
  for (const name of ['search', 'search_facets', 'resume_pack', 'sessions_list', 'export']) {
    const tool = `mcp__plugin_harness-mem_memory__harness_mem_${name}`;
    await expectDenied(hook(host, { project: 'kurogane-shop' }, { tool }), tool);
    expect(await hook(host, { project: 'app' }, { tool })).toEqual(SILENT);
  }
});

test('any other tool passes', async () => {
  const host = machine();
  for (const tool of ['Bash', 'mcp__sumikeshi__search', 'mcp__harness__harness_mem_record_checkpoint']) {
    expect(await hook(host, { project: 'kurogane-shop' }, { tool })).toEqual(SILENT);
  }
});

test('changing folder does not change which project is this one', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const cwd = join(host.folder, 'work/kurogane-shop');
  await expectDenied(hook(host, { project: cwd }, { cwd }));
  expect(await hook(host, { project: 'app' }, { cwd })).toEqual(SILENT);
});

test("without CLAUDE_PROJECT_DIR, the project is found from the event's folder", async () => {
  const host = machine({ 'work/app/src/': '' });
  expect(await hook(host, { project: host.root }, { cwd: join(host.root, 'src'), projectDir: '' })).toEqual(SILENT);
});

test('a git worktree may search its main checkout', async () => {
  const host = machine();
  const worktree = join(host.folder, 'work/feature');
  writeFiles(host.folder, {
    'work/feature/.git': `gitdir: ${host.root}/.git/worktrees/feature\n`,
    'work/app/.git/worktrees/feature/commondir': '../..\n',
    'work/app/.git/worktrees/feature/gitdir': `${worktree}/.git\n`,
  });
  expect(await hook(host, { project: host.root }, { projectDir: worktree })).toEqual(SILENT);
});

test('broken rule files do not stop the hook from deciding', async () => {
  const host = machine({ 'work/app/.claude/rules/sumikeshi.yaml': '{ broken' });
  await expectDenied(hook(host, {}));
});

test('an event that cannot be judged blocks the call with exit 2, and is not quoted', async () => {
  const host = machine();
  const runs = ['', '{"tool_name": kurogane', '["kurogane"]'].map((input) =>
    host.run(['hook', 'pre-tool-use'], { input }),
  );
  for (const outcome of await Promise.all([...runs, hook(host, {}, { projectDir: join(host.folder, 'kurogane') })])) {
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^ERROR: .*\n$/) });
    expect(outcome.stderr).not.toContain('kurogane');
  }
});

test('a write whose arguments cannot be read is blocked, and not quoted', async () => {
  const input = JSON.stringify({ tool_name: 'Write', tool_input: { file_path: 'a.md', content: ['NoraiCorp'] } });
  const outcome = await machine().run(['hook', 'pre-tool-use'], { input });
  expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.not.stringContaining('Norai') });
});

test('after a call, an event that cannot be read replaces the reply, with exit 0', async () => {
  const host = machine();
  const event = JSON.stringify({
    tool_name: 'mcp__harness__harness_mem_timeline',
    tool_response: '{}',
    cwd: join(host.folder, 'kurogane'),
  });
  for (const input of ['', '{"tool_name": kurogane', event]) {
    const outcome = await host.run(['hook', 'post-tool-use'], { input });
    expect(outcome).toEqual({ status: 0, stdout: expect.stringContaining('updatedToolOutput'), stderr: '' });
    expect(outcome.stdout).not.toContain('kurogane');
  }
});

test.each(['post-tool-batch', 'user-prompt-submit'])('%s blocks when it cannot read its event', async (name) => {
  expect(await machine().run(['hook', name], { input: '{}' })).toMatchObject({ status: 2, stdout: '' });
});
