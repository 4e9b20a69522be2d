import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { MCP, type Bench } from './bench.js';
import { bytesOf, LIVE_PROBE, type Measure } from './live-memory.js';

export interface Server {
  call(tool: string, args: Record<string, unknown>): Promise<void>;
  bytes(measure: Measure): Promise<number>;
}

/** Runs the MCP server in a folder for as long as the work takes, and talks to it through the official client. */
export async function withServer<Result>(
  bench: Bench,
  cwd: string,
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  const args = [...LIVE_PROBE, MCP];
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env: bench.env, stderr: 'pipe' });
  const client = new Client({ name: 'bench', version: '0.0.0' });
  await client.connect(transport);
  const call: Server['call'] = async (name, input) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  };
  try {
    return await work({ call, bytes: (measure) => bytesOf(measure, transport.pid!, transport.stderr!) });
  } finally {
    await client.close();
  }
}
