import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { REPOSITORY, type Machine } from '@sumikeshi/testing';
import { clientOn } from '../client.js';

export const SERVER = join(REPOSITORY, 'dist/js/mcp.js');

interface Launch {
  readonly args?: string[];
  readonly cwd?: string;
  readonly client?: ClientOptions;
}

/** The official client on the built server, with every byte that the server writes kept for a look. */
export async function connect(
  host: Machine,
  env: Record<string, string> = {},
  node: string[] = [],
  launch: Launch = {},
) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...node, SERVER, ...(launch.args ?? [])],
    cwd: launch.cwd ?? host.folder,
    env: { ...host.env, CLAUDE_PROJECT_DIR: host.root, ...env },
    stderr: 'pipe',
  });
  const written = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  transport.stderr!.on('data', (chunk) => written.stderr.push(chunk));
  const start = transport.start.bind(transport);
  transport.start = async () => {
    await start();
    // The transport offers no way to its raw stdout, where a stray line would be dropped unseen.
    const child = (transport as unknown as { _process: ChildProcess })._process;
    child.stdout!.on('data', (chunk) => written.stdout.push(chunk));
  };
  const session = await clientOn(transport, launch.client);

  return {
    ...session,
    /** Ends the session, and gives all that the server wrote. */
    async close() {
      await session.client.close();
      return { stdout: Buffer.concat(written.stdout).toString(), stderr: Buffer.concat(written.stderr).toString() };
    },
  };
}
