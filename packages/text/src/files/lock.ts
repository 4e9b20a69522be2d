import { lstatSync, mkdirSync, rmSync, utimes } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withCleanUp } from './unfinished.js';

/** Its holder keeps a lock fresh, so one this old was left by a process that was killed. */
const STALE_MS = 2000;
const MOST_PAUSE_MS = 20;
/** Far longer than any queue of writers. It ends the wait when something keeps a lock fresh for ever. */
const MOST_TRIES = 3000;

function removeIfStale(lock: string): void {
  const madeAt = lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs;
  // A clock that was put back dates a lock in the future.
  if (madeAt === undefined || Math.abs(Date.now() - madeAt) <= STALE_MS) return;
  // A file manager or a sync program may have left a file of its own in the folder.
  rmSync(lock, { recursive: true, force: true });
}

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    removeIfStale(lock);
    return false;
  }
}

/**
 * Runs `work` while holding the folder `path.lock`, so that processes take turns at a file. A lock is taken over
 * once its holder has not run for two seconds. It rejects with Node's own error when the folder cannot be made.
 *
 * proper-lockfile is not used because its signal handlers hold Ctrl-C until the whole run ends, and kill the process when
 * a file size limit is reached.
 */
export function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = `${path}.lock`;
  return withCleanUp(async (made) => {
    for (let tries = 1; !tryLock(lock); tries++) {
      if (tries === MOST_TRIES) throw Object.assign(new Error('locked'), { code: 'EBUSY' });
      await sleep(Math.random() * MOST_PAUSE_MS);
    }
    made.push(lock);
    // On a busy disk one write can take seconds, and a second writer would then undo it.
    const refresh = setInterval(() => utimes(lock, new Date(), new Date(), () => undefined), STALE_MS / 4);
    try {
      return await work();
    } finally {
      clearInterval(refresh);
    }
  });
}
