import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { git, gitRepository, machine, REPOSITORY, writeFiles, type Files, type Machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { MATCHERS } from '../src/hooks/matchers.js';
import { denial, runHook } from './hook-events.js';

const STAND_IN = join(REPOSITORY, 'tools/testing/src/fake-harness-mem-mcp.mjs');
const OTHERS = /kurogane|ノライ|obs_k/;
const mem = (name: string): string => `mcp__harness__harness_mem_${name}`;

function machineWithRecords(
  files?: Files,
  { otherProject = '/clients/kurogane-shop', otherSession = 'kurogane-1' } = {},
): Machine {
  const host = machine(files);
  const records = [
    { id: 'obs_a1', project: host.root, session_id: 'earlier', title: '認証の方針', content: '合言葉は使わない' },
    { id: 'obs_a2', project: host.root, session_id: 'earlier', title: '配色', content: '青にする' },
    { id: 'obs_a3', project: 'app', session_id: 'now', title: '期限', content: '三十分' },
    { id: 'obs_k1', project: otherProject, session_id: 'kurogane-1', title: '認証の期限', content: 'ノライ商事と合意' },
    { id: 'obs_k2', project: otherProject, session_id: otherSession, title: '請求', content: 'ノライ商事へ送る' },
  ];
  writeFiles(host.folder, { 'records.json': JSON.stringify(records) });
  return host;
}

function serverReply(host: Machine, name: string, input: object): string {
  const params = { name: `harness_mem_${name}`, arguments: input };
  const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const line = execFileSync(process.execPath, [STAND_IN, join(host.folder, 'records.json')], { input: `${request}\n` });
  return JSON.stringify(JSON.parse(line.toString()).result.structuredContent);
}

async function replacement(host: Machine, name: string, tool_input: object, tool_response: unknown): Promise<unknown> {
  const output = await runHook(host, 'post-tool-use', { tool_name: mem(name), tool_input, tool_response });
  if (output !== undefined) expect(output['hookEventName']).toBe('PostToolUse');
  return output?.['updatedToolOutput'];
}

/** What reaches Claude from one call, with both hooks around the stand-in. */
async function call(host: Machine, name: string, input: object): Promise<{ fate: string; text: string }> {
  const reason = await denial(host, mem(name), input);
  if (reason !== undefined) return { fate: 'denied', text: reason };
  const reply = serverReply(host, name, input);
  const replaced = (await replacement(host, name, input, reply)) as string | undefined;
  return { fate: replaced === undefined ? 'untouched' : 'replaced', text: replaced ?? reply };
}

test.each([
  ['search', { query: '認証' }],
  ['search_facets', {}],
  ['resume_pack', { project: 'kurogane-shop' }],
  ['sessions_list', {}],
  ['export', {}],
  ['timeline', { id: 'obs_k1' }],
  ['get_observations', { ids: ['obs_k1'] }],
  ['session_thread', { project: 'app', session_id: 'kurogane-1' }],
  ['finalize_session', { project: 'app', session_id: 'kurogane-1' }],
  ['graph', { observation_id: 'obs_a1' }],
  ['stats', {}],
  ['admin_audit_log', {}],
  ['admin_forget_plan', { project: 'app' }],
  ['health', {}],
])('%s shows nothing of another project, even when only the second hook runs', async (name, input) => {
  const host = machineWithRecords();
  const reply = serverReply(host, name, input);
  expect(reply).toMatch(OTHERS);
  expect((await call(host, name, input)).text).not.toMatch(OTHERS);
  expect(await replacement(host, name, input, reply)).toEqual(expect.not.stringMatching(OTHERS));
  expect(await replacement(host, name, input, reply)).toContain('withheld');
});

test.each(['index', 'context', 'full'])(
  'a search at the %s level leads on to a timeline and records',
  async (level) => {
    const host = machineWithRecords();
    const steps: [string, object][] = [
      ['search', { query: '認証', project: host.root, detail_level: level }],
      ['timeline', { id: 'obs_a1' }],
      ['timeline', { id: 'obs_a2' }],
      ['get_observations', { ids: ['obs_a1', 'obs_a3'] }],
    ];
    for (const [name, input] of steps) {
      expect(await call(host, name, input), name).toEqual({ fate: 'untouched', text: expect.stringContaining('認証') });
    }
    expect(host.read('.claude/state/harness-mem-ids')).toMatch(/^(?:[\w-]{43}\n)+$/);
  },
);

test('the timeline of a record that no reply has shown says how to get it', async () => {
  const host = machineWithRecords();
  const first = await call(host, 'timeline', { id: 'obs_a1' });
  expect(first.text).toContain('harness_mem_get_observations');
  expect(first.text).not.toContain('合言葉');
  await call(host, 'get_observations', { ids: ['obs_a1', 'obs_k1'] });
  expect((await call(host, 'timeline', { id: 'obs_a1' })).fate).toBe('untouched');
  expect((await call(host, 'timeline', { id: 'obs_k1' })).text).not.toMatch(OTHERS);
});

test("a mixed reply keeps this project's records, in the shape that it came in", async () => {
  const host = machineWithRecords();
  const input = { ids: ['obs_a1', 'obs_k1'] };
  const text = serverReply(host, 'get_observations', input);
  const asString = (await replacement(host, 'get_observations', input, text)) as string;
  expect(JSON.parse(asString)).toEqual({ ok: true, items: [JSON.parse(text).items[0]], withheld: expect.any(String) });
  expect(await replacement(host, 'get_observations', input, [{ type: 'text', text }])).toEqual([
    { type: 'text', text: asString },
  ]);
});

test("a record is this project's by where it is stored, not by what its author put in it", async () => {
  const host = machine();
  const screened = (item: object) => replacement(host, 'get_observations', {}, JSON.stringify({ items: [item] }));
  expect(await screened({ project: 'app', metadata: { project: 'billing' } })).toBeUndefined();
  for (const item of [{}, { project: '' }, { project: 7 }, { metadata: { project: 'app' } }]) {
    expect(await screened({ ...item, content: 'ノライ' })).toContain('"items":[]');
  }
});

test("this project's sessions can be listed, read, recorded in and finalized", async () => {
  const host = machineWithRecords();
  const project = host.root;
  const steps: [string, object][] = [
    ['record_checkpoint', { project, session_id: 'now', title: '決定', content: '青' }],
    ['session_thread', { session_id: 'now' }],
    ['finalize_session', { project, session_id: 'now' }],
    ['search_facets', { project }],
    ['export', { project }],
    ['resume_pack', { project }],
    ['sessions_list', { project }],
    ['session_thread', { session_id: 'earlier' }],
  ];
  for (const [name, input] of steps) expect((await call(host, name, input)).fate, name).toBe('untouched');
  expect(JSON.parse((await call(host, 'health', {})).text).ok).toBe(true);
});

test("a session whose id another project has used too shows only this project's records", async () => {
  const host = machineWithRecords({}, { otherSession: 'earlier' });
  const project = host.root;
  await call(host, 'search', { query: '認証', project });
  const thread = await call(host, 'session_thread', { session_id: 'earlier' });
  expect(thread.text).toContain('合言葉');
  expect(thread.text).not.toMatch(OTHERS);
  expect((await call(host, 'finalize_session', { project, session_id: 'earlier' })).fate).toBe('denied');
});

test("recording in another project's session does not open that session", async () => {
  const host = machineWithRecords();
  await call(host, 'record_checkpoint', { project: 'app', session_id: 'kurogane-1', title: 'a', content: 'b' });
  expect((await call(host, 'session_thread', { session_id: 'kurogane-1' })).fate).toBe('denied');
});

test.each(['index', 'context'])('a namesake that only the server knows is withheld at the %s level', async (level) => {
  const host = machineWithRecords({}, { otherProject: '/clients/kurogane/app' });
  const { fate, text } = await call(host, 'search', { query: '認証', project: 'app', detail_level: level });
  expect(fate).toBe('replaced');
  expect(text).not.toMatch(OTHERS);
});

test('with a namesake on this machine no record is shown, and recording still works', async () => {
  const host = machineWithRecords({ 'kurogane/app/.git/': '' });
  for (const project of ['app', host.root]) {
    const reason = await denial(host, mem('search'), { project });
    expect(reason).toContain('same folder name');
    expect(reason).not.toMatch(OTHERS);
  }
  expect(JSON.parse((await call(host, 'get_observations', { ids: ['obs_a3'] })).text).items).toEqual([]);
  const checkpoint = { project: 'app', session_id: 'now', title: 'a', content: 'b' };
  expect((await call(host, 'record_checkpoint', checkpoint)).fate).toBe('untouched');
});

test('a subfolder with its own .claude and a worktree both go by the repository', async () => {
  const host = machine({ 'work/app/web/.claude/': '' });
  gitRepository(host.root, { authors: ['A <a@localhost>'] });
  git(host.root, 'worktree', 'add', '.claude/worktrees/fix');
  for (const cwd of [join(host.root, 'web'), join(host.root, '.claude/worktrees/fix')]) {
    for (const project of ['app', host.root, cwd]) {
      expect(await denial(host, mem('search'), { project }, { cwd }), project).toBeUndefined();
    }
    expect(await denial(host, mem('search'), { project: 'web' }, { cwd })).toBeDefined();
  }
});

test("the server's other tools are kept to this project, and an unknown one is denied", async () => {
  const host = machine({ 'work/kurogane-shop/Plans.md': '', 'work/app/src/': '' });
  const other = join(host.folder, 'work/kurogane-shop');
  const cases: [string, object, boolean][] = [
    ['mem_new_tool', { project: 'app' }, false],
    ['mem_search_everything', { project: 'app' }, false],
    ['cb_recall', { query: '認証' }, false],
    ['mem_signal_read', { cwd: join(host.root, 'src') }, true],
    ['mem_signal_read', { project: 'app', cwd: other }, false],
    ['work_query', { project: 'app' }, true],
    ['work_query', {}, false],
    ['workflow_work', { cwd: host.root }, true],
    ['workflow_work', { plans_path: join(other, 'Plans.md') }, false],
    ['status', {}, true],
    ['status', { cwd: other }, false],
    ['session_inbox', {}, true],
    ['pipelines_get', { project: 'ci' }, true],
  ];
  for (const [name, input, passes] of cases) {
    const tool = `mcp__harness__harness_${name}`;
    expect(tool).toMatch(new RegExp(MATCHERS.beforeCall));
    expect((await denial(host, tool, input)) === undefined, `${name} ${JSON.stringify(input)}`).toBe(passes);
  }
});

test("in the plugin, a reason names the plugin's tool", async () => {
  const reason = await denial(machine(), mem('stats'), {}, { env: { CLAUDE_PLUGIN_ROOT: '/plugin' } });
  expect(reason).toContain('mcp__plugin_sumikeshi_sumikeshi__search');
  expect(reason).not.toContain('mcp__sumikeshi__');
});

test('broken rule files and an unwritable state folder do not stop a search or its reply', async () => {
  const host = machineWithRecords({
    'work/app/.claude/rules/cross-project-groups.yaml': '{ broken',
    'work/app/.claude/state': '',
  });
  expect((await call(host, 'search', { query: '認証', project: 'app' })).fate).toBe('untouched');
});

test('a reply that cannot be read is replaced', async () => {
  const host = machine();
  for (const reply of ['ノライ', '"ノライ"', '{"rows":["ノライ"]}', [{ type: 'image', data: 'ノライ' }], undefined]) {
    const replaced = await replacement(host, 'get_observations', {}, reply);
    expect(Array.isArray(replaced)).toBe(typeof reply !== 'string');
    expect(JSON.stringify(replaced)).not.toMatch(OTHERS);
  }
});

test("other tools' replies are left alone", async () => {
  const event = { tool_name: 'mcp__sumikeshi__search', tool_response: 'text' };
  expect(await runHook(machine(), 'post-tool-use', event)).toBeUndefined();
});

test('a reply in prose passes only for a call that kept to this project', async () => {
  const host = machine();
  expect(await replacement(host, 'search', { project: 'app' }, 'No records.')).toBeUndefined();
  expect(await replacement(host, 'search', {}, 'ノライ')).toContain('withheld');
});
