import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listFiles, machine, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { GROUPS, NO_TOKENIZER } from '../settings.js';
import { connect, SERVER } from './built-server.js';

const SEARCH = { query: '認証', cross_project_group: 'Tools' };
const BRIEF = { template: 'plan-brief', data: { user_request: '認証' } };

test('offers six tools, with closed schemas and no argument that loosens a layer', async () => {
  const { tools, client } = await connect(machine());
  expect(Object.fromEntries(tools.map((tool) => [tool.name, Object.keys(tool.inputSchema.properties ?? {})]))).toEqual({
    search: ['query', 'also', 'since', 'until', 'kind', 'from', 'cross_project_group', 'limit'],
    read_result: ['id', 'cross_project_group', 'whole', 'page'],
    list_groups: [],
    redact_text: ['text'],
    render_report: ['template', 'data', 'cross_project_group', 'query', 'for_client'],
    audit_summary: [],
  });
  for (const { inputSchema, outputSchema, description } of tools) {
    expect(inputSchema.additionalProperties).toBe(false);
    expect(outputSchema.required).toContain('warnings');
    expect(description).toMatch(/Use it/);
  }
  expect(tools[0].inputSchema.properties.cross_project_group.description).toMatch(/that the user named/);
  expect(client.getInstructions()).toMatch(/Keep markers/);
});

test('a tool is marked read-only exactly when it writes nothing in the project', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { tools, call } = await connect(host);
  const { id } = (await call('search', SEARCH)).results[0];
  const inputs = {
    search: SEARCH,
    read_result: { id, cross_project_group: 'Tools' },
    redact_text: { text: 'NoraiCorp' },
    render_report: BRIEF,
  };
  const bytes = () => listFiles(host.root).reduce((sum, path) => sum + statSync(path).size, 0);
  for (const { name, annotations } of tools) {
    const before = bytes();
    await call(name, inputs[name]);
    expect(annotations.readOnlyHint, name).toBe(bytes() === before);
    if (!annotations.readOnlyHint) expect(annotations).toMatchObject({ destructiveHint: false, idempotentHint: false });
  }
});

test('answers initialize before it reads a rule file or loads the tokenizer', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, [GROUPS]: '{ not yaml' });
  // Loading the tokenizer fills this cache.
  const cache = join(host.folder, 'cache');
  const server = await connect(host, { XDG_CACHE_HOME: cache });
  await server.call('search', { query: '認証' });
  await server.call('audit_summary');
  const tokenizerFiles = () => listFiles(cache).filter((path) => path.includes('ipadic'));
  expect(tokenizerFiles()).toEqual([]);
  writeFiles(host.folder, { [GROUPS]: SAMPLE_PROJECTS[GROUPS] });
  await server.call('redact_text', { text: '佐藤さん' });
  expect(tokenizerFiles()).not.toEqual([]);
});

test('reads the indexes that the command made, although the two are bundled apart', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const env = { XDG_CACHE_HOME: join(host.folder, 'cache') };
  const indexes = () => listFiles(env.XDG_CACHE_HOME).filter((path) => path.endsWith('.index'));
  await host.run(['search', SEARCH.query, '--cross-project-group', SEARCH.cross_project_group], { env });
  const ofCommand = indexes();
  expect(ofCommand).not.toEqual([]);
  const server = await connect(host, env);
  await server.call('search', SEARCH);
  await server.close();
  expect(indexes()).toEqual(ofCommand);
});

test('writes nothing but JSON-RPC to stdout, through warnings and failures', async () => {
  const server = await connect(machine(SAMPLE_PROJECTS), NO_TOKENIZER);
  await server.call('search', SEARCH);
  await server.fail('search', { ...SEARCH, cross_project_group: 'Nothing' });
  await server.call('render_report', BRIEF);
  const { stdout, stderr } = await server.close();
  const lines = stdout.trimEnd().split('\n');
  expect(lines.length).toBeGreaterThanOrEqual(5);
  for (const line of lines) expect(JSON.parse(line).jsonrpc).toBe('2.0');
  expect(stderr).toBe('WARNING: tokenizer unavailable, fail-open (disabled by CCH_NER_DISABLE_TOKENIZER)\n');
});

test('outlives a line that is not JSON, repeats none of it, and exits when its input ends', async () => {
  const host = machine();
  const child = spawn(process.execPath, [SERVER], { cwd: host.root, env: host.env });
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  child.stdin.write(`NoraiCorp\n${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(JSON.parse(answer)).toMatchObject({ id: 1, result: { serverInfo: { name: 'sumikeshi' } } });
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});

test('the project is CLAUDE_PROJECT_DIR, or else the working folder', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, 'CLAUDE.md': '# 認証\n外の認証。', '.gitignore': 'work' });
  const named = await connect(host);
  expect((await named.call('search', { query: '認証' })).results).toMatchObject([{ title: '認証の方針' }]);
  const unnamed = await connect(host, { CLAUDE_PROJECT_DIR: '' });
  expect((await unnamed.call('search', { query: '認証' })).results).toMatchObject([{ snippet: '外の認証。' }]);
});

test('a misspelt argument is refused with the right ones, and does not pass for no group', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { fail } = await connect(host);
  expect(await fail('render_report', { ...BRIEF, group: 'Tools' })).toContain(
    'This tool takes: template, data, cross_project_group, query',
  );
  for (const extra of [{ show: true }, { source: 'files' }, { limit: 21 }, { cross_project_group: '' }]) {
    expect(await fail('search', { ...SEARCH, ...extra })).toMatch(/Invalid arguments/);
  }
  expect(existsSync(join(host.root, '.claude/state'))).toBe(false);
});
