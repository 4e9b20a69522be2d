import { InMemoryTransport } from '@modelcontextprotocol/server';
import type { Machine } from '@sumikeshi/testing';
import { createServer } from '../src/server.js';
import { clientOn } from './client.js';

/** The official client on the server's source, in this process. It needs no bundle, and pays for no start-up. */
export async function connect(pc: Machine, env: Record<string, string> = {}) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  // Each message goes through JSON, as it does on a pipe.
  const send = theirs.send.bind(theirs);
  theirs.send = (message, options) => send(JSON.parse(JSON.stringify(message)), options);
  const host = {
    namedFolder: pc.root,
    cwd: () => pc.folder,
    home: () => pc.home,
    env: { ...pc.env, ...env },
    onWarning: () => undefined,
  };
  await createServer(host, 'legacy').connect(theirs);
  return clientOn(ours);
}
