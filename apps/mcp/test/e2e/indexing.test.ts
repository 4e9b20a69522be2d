import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { listFiles, longNotes, machine, SAMPLE_PROJECTS, type Machine } from '@sumikeshi/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { POLICY } from '../settings.js';
import { connect, SERVER } from './built-server.js';
import { NEWEST_PROTOCOL, rawClient } from './raw-client.js';

const SEARCH = { name: 'search', arguments: { query: '帳票', cross_project_group: 'Tools' } };
/** Several times what the server waits before it starts. */
const QUIET_MS = 600;

function saved({ env }: Machine, ending: string): string[] {
  const folder = join(env.XDG_CACHE_HOME, 'sumikeshi/index');
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];
}

const until = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

describe('at its start, the server', () => {
  test('indexes its own project and no other, and writes nothing in it or to its log', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    const before = listFiles(pc.root);
    const server = await connect(pc);
    await until(() => expect(saved(pc, '.index')).toHaveLength(2));
    await setTimeout(QUIET_MS);
    expect((await server.close()).stderr).toBe('');
    expect([saved(pc, '.index').length, listFiles(pc.root)]).toEqual([2, before]);
  });

  test("indexes the project that the client's roots name", async () => {
    const pc = machine(SAMPLE_PROJECTS);
    await rawClient(pc, { roots: [pathToFileURL(pc.root).href] });
    await until(() => expect(saved(pc, '.index')).toHaveLength(2));
  });

  test('indexes no home folder, nor a working folder that roots may yet overrule', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, 'home/notes.md': '認証' });
    await Promise.all([rawClient(pc), rawClient(pc, { protocol: NEWEST_PROTOCOL, roots: [], cwd: pc.root })]);
    await setTimeout(QUIET_MS);
    expect(saved(pc, '')).toEqual([]);
  });

  test('keeps a failure for the first call', async () => {
    const server = await connect(machine({ ...SAMPLE_PROJECTS, [POLICY]: 'source: [' }));
    await setTimeout(QUIET_MS);
    expect(await server.fail('search', { query: '認証' })).toMatch(/^[a-z-]+: /);
    expect((await server.close()).stderr).toBe('');
  });

  test('answers calls while it indexes, and ends when its input does', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...longNotes('work/app', 400) });
    const child = spawn(process.execPath, [SERVER, '--cwd', pc.root], { env: pc.env });
    onTestFinished(() => void child.kill());
    const ask = async (id: number, method: string, params: object) => {
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
      return JSON.parse(String(await once(child.stdout, 'data')));
    };
    await ask(1, 'initialize', {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 't', version: '1' },
    });
    await until(() => expect(saved(pc, '.segment')).not.toEqual([]));
    expect((await ask(2, 'tools/call', { name: 'list_groups' })).result.structuredContent.groups).toHaveLength(2);
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(saved(pc, '.index')).toEqual([]);
  });
});

describe('a search that has much to index', () => {
  test('sends rising figures, and two at once both get their answer', async () => {
    const { client } = await connect(machine({ ...SAMPLE_PROJECTS, ...longNotes('work/hibari-cms') }));
    const heard: number[] = [];
    const onprogress = ({ progress, message }) => void heard.push(message === 'Indexing notes' ? progress : NaN);
    const [first, second] = await Promise.all([client.callTool(SEARCH, { onprogress }), client.callTool(SEARCH)]);
    expect(first.structuredContent.results).toHaveLength(5);
    expect(second).toEqual(first);
    expect(heard.length).toBeGreaterThan(3);
    expect(heard.slice(1).every((progress, at) => progress > heard[at])).toBe(true);
  });

  test('stops when it is cancelled, and the next one finishes the work', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...longNotes('work/hibari-cms', 150) });
    const { client } = await connect(pc);
    const stop = new AbortController();
    const onprogress = ({ progress }) => progress > 20 && stop.abort();
    await expect(client.callTool(SEARCH, { onprogress, signal: stop.signal })).rejects.toThrow();
    await until(() => expect(pc.auditLines()).toMatchObject([{ output_passed_final_scan: false }]));
    expect(saved(pc, '.segment')).not.toEqual([]);
    expect((await client.callTool(SEARCH)).structuredContent.results).toHaveLength(5);
  });
});
