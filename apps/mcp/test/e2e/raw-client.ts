import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Machine } from '@sumikeshi/testing';
import { onTestFinished } from 'vitest';
import { SERVER } from './built-server.js';

export const OLDER_PROTOCOLS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'];
export const NEWEST_PROTOCOL = '2026-07-28';

/** Roots as URIs, or a way of not giving them. */
export type Answer = string[] | 'error' | 'silence' | 'nonsense';

interface Setup {
  readonly protocol?: string;
  /** Without this, the client does not offer roots. */
  readonly roots?: Answer;
  readonly args?: string[];
  readonly node?: string[];
  readonly cwd?: string;
  /** All of the server's variables. */
  readonly env?: Record<string, string>;
}

/** A client in plain JSON-RPC, which can speak each protocol and misbehave as real clients do. */
export async function rawClient(host: Machine, setup: Setup = {}) {
  const { protocol = '2025-11-25', args = [], node = [], cwd = host.home, env = host.env } = setup;
  const child = spawn(process.execPath, [...node, SERVER, ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  // The server asks for the roots by itself, and may be gone by the time that they are sent.
  child.stdin.on('error', () => undefined);
  const state = { roots: setup.roots, timesAsked: 0, written: '' };
  child.stderr.on('data', (chunk) => (state.written += chunk));
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const rootsResult = () => ({ roots: Array.isArray(state.roots) ? state.roots.map((uri) => ({ uri })) : [7] });

  const waiting = new Map();
  const unanswered: number[] = [];
  createInterface(child.stdout).on('line', (line) => {
    state.written += line;
    const { id, method, result, error } = JSON.parse(line);
    if (method === undefined) return waiting.get(id)(result ?? { error });
    if (method !== 'roots/list') return;
    state.timesAsked++;
    if (state.roots === 'silence') unanswered.push(id);
    else if (state.roots === 'error') send({ id, error: { code: -32603, message: `cannot list ${host.root}` } });
    else send({ id, result: rootsResult() });
  });

  const capabilities = setup.roots === undefined ? {} : { roots: {} };
  const clientInfo = { name: 'test', version: '1' };
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': protocol,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
    'io.modelcontextprotocol/clientInfo': clientInfo,
  };
  const request = (method: string, params: object) =>
    new Promise<Record<string, never>>((resolve) => {
      const id = waiting.size;
      waiting.set(id, resolve);
      send({ id, method, params: protocol === NEWEST_PROTOCOL ? { ...params, _meta } : params });
    });

  if (protocol === NEWEST_PROTOCOL) await request('server/discover', {});
  else {
    await request('initialize', { protocolVersion: protocol, capabilities, clientInfo });
    send({ method: 'notifications/initialized' });
  }

  /** The text of a tool's reply. */
  async function call(name: string, input: object = {}): Promise<string> {
    const params = { name, arguments: input };
    let result = await request('tools/call', params);
    if (result.resultType === 'input_required') {
      state.timesAsked++;
      const gives = state.roots !== 'silence' && state.roots !== 'error';
      const answers = Object.keys(result.inputRequests).map((key) => [key, rootsResult()]);
      const inputResponses = gives ? Object.fromEntries(answers) : undefined;
      result = await request('tools/call', { ...params, inputResponses, requestState: result.requestState });
    }
    return result.content[0].text;
  }

  return {
    state,
    call,
    /** The project that a search takes for the current one, or the code that it fails with. */
    async current(): Promise<string> {
      const text = await call('search', { query: '認証' });
      return text.startsWith('{') ? JSON.parse(text).results[0].project : text.split(':')[0];
    },
    changeRoots(roots: Answer) {
      state.roots = roots;
      if (protocol !== NEWEST_PROTOCOL) send({ method: 'notifications/roots/list_changed' });
    },
    answerLate(roots: string[]) {
      state.roots = roots;
      for (const id of unanswered.splice(0)) send({ id, result: rootsResult() });
    },
  };
}
