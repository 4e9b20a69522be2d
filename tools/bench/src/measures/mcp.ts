import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, DEMO_GROUP, MCP, type Bench } from '../bench.js';
import { FLAT, LIVE_PROBE, liveBytes } from '../live-memory.js';
import { interleave, median, time } from '../sampling.js';
import type { Row } from '../table.js';

const GROUP = { name: 'Everything', projects: 20, notes: 200, noteLength: 400 };
const ROUNDS = 9;
const CALLS = { warmUp: 200, measured: 1000 };

interface Server {
  call(tool: string, args: Record<string, unknown>): Promise<void>;
  liveBytes(): Promise<number>;
}

async function withServer(bench: Bench, cwd: string, work: (server: Server) => Promise<Row>): Promise<Row[]> {
  const args = [...LIVE_PROBE, MCP];
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env: bench.env, stderr: 'pipe' });
  const client = new Client({ name: 'bench', version: '0.0.0' });
  await client.connect(transport);
  const call: Server['call'] = async (name, input) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  };
  try {
    return [await work({ call, liveBytes: () => liveBytes(transport.pid!, transport.stderr!) })];
  } finally {
    await client.close();
  }
}

/** One file for each note, which is the most work for a warm search: it checks every file for edits. Gives the root. */
function writeGroup(bench: Bench): string {
  const { writer } = bench;
  const members = Array.from({ length: GROUP.projects }, (_, at) => `project-${at}`);
  for (const member of members) {
    for (let note = 0; note < GROUP.notes; note++) {
      const text = `# ${writer.word('noun')}の${writer.word('action')}\n\n${writer.text(GROUP.noteLength)}\n`;
      bench.write(`group/${member}/.claude/memory/note-${note}.md`, text);
    }
  }
  const rule = (file: string, content: object): string =>
    bench.write(`group/${members[0]}/.claude/rules/${file}.yaml`, JSON.stringify(content));
  const clients = writer
    .names(GROUP.projects)
    .map((name, at) => ({ rule_id: `client-${at}`, name, replace_with: `[Client_${at}]` }));
  rule('client-redaction', { schema_version: 'client-redaction.v1', clients });
  rule('cross-project-groups', { schema_version: 'cross-project-group.v1', groups: [{ name: GROUP.name, members }] });
  rule('sumikeshi', { schema_version: 'sumikeshi.v1', final_scan: { allow_common_words: true } });
  return join(bench.folder, 'group', members[0]!);
}

/** Every query is new, and holds a word that many notes have. */
const nextQuery = ({ writer }: Bench): string => `認証 ${writer.word('action')} ${writer.word('noun')}`;

export function measureWarmSearch(bench: Bench): Promise<Row[]> {
  const cwd = writeGroup(bench);
  return withServer(bench, cwd, async (server) => {
    const ask = (): Promise<void> =>
      server.call('search', { query: nextQuery(bench), cross_project_group: GROUP.name });
    const cli = (): number =>
      bench.run([CLI, 'search', nextQuery(bench), '--cross-project-group', GROUP.name], { cwd }).ms;
    // A note that has only just been written is not trusted to the cache.
    cli();
    await ask();
    const { cold, warm } = await interleave(ROUNDS, { cold: cli, warm: () => time(ask) });
    const measure = 'Warm MCP search, 20 projects of 200 notes';
    return {
      measure,
      against: 'the CLI on the same notes',
      unit: 'ms',
      value: median(warm),
      baseline: median(cold),
      target: 0.2,
    };
  });
}

export function measureServerMemory(bench: Bench): Promise<Row[]> {
  return withServer(bench, bench.demo, async (server) => {
    const liveAfter = async (calls: number): Promise<number> => {
      for (let made = 0; made < calls; made += 2) {
        await server.call('search', { query: nextQuery(bench), cross_project_group: DEMO_GROUP });
        await server.call('redact_text', { text: bench.writer.text(GROUP.noteLength) });
      }
      return server.liveBytes();
    };
    const baseline = await liveAfter(CALLS.warmUp);
    const value = await liveAfter(CALLS.measured);
    const measure = 'MCP server, live memory after 1,000 more calls';
    return { measure, against: 'after the first 200', unit: 'bytes', value, baseline, target: FLAT };
  });
}
