import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Session } from './session.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Shows a page in the browser. The path is absolute and no shell sees it, so it can only be taken as a path. */
export async function openPage(session: Session, path: string): Promise<void> {
  const opener = OPENERS[session.host.platform] ?? 'xdg-open';
  const child = spawn(opener, [path], { detached: true, stdio: 'ignore' });
  child.unref();
  await once(child, 'spawn').catch(() => {
    session.warn({ code: 'cannot-open', message: `the page was written, but ${opener} could not be run to open it` });
  });
}
