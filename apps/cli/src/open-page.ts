import open from 'open';
import type { Session } from './session.js';

/** Shows a page in the browser. The path is absolute and no shell reads it, so it can only be taken as a path. */
export async function openPage(session: Session, path: string): Promise<void> {
  await open(path).catch(() => {
    session.warn({ code: 'cannot-open', message: 'the page was written, but no program could be run to open it' });
  });
}
