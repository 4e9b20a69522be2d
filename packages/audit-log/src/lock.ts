import { mkdir, rmdir, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** A write takes milliseconds, so a lock this old was left by a process that was killed. */
const STALE_MS = 2000;
const MOST_PAUSE_MS = 20;

function isCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

async function removeIfStale(lock: string): Promise<void> {
  try {
    // A clock that was put back dates a lock in the future.
    if (Math.abs(Date.now() - (await stat(lock)).mtimeMs) > STALE_MS) await rmdir(lock);
  } catch (error) {
    if (!isCode(error, 'ENOENT')) throw error;
  }
}

async function tryLock(lock: string): Promise<boolean> {
  try {
    await mkdir(lock);
    return true;
  } catch (error) {
    if (!isCode(error, 'EEXIST')) throw error;
    await removeIfStale(lock);
    return false;
  }
}

/** Far longer than any queue of writers. It ends the wait when something keeps a lock fresh for ever. */
const MOST_TRIES = 3000;

/**
 * Runs `work` while holding the folder `lock`. Two writers can both take over one stale lock, which is harmless here:
 * a line goes out in one append, and the system keeps that whole.
 *
 * proper-lockfile is not used because its signal handlers kill the whole process when a file size limit is reached,
 * and because it retries a full disk for as long as it retries a busy lock.
 */
export async function withLock(lock: string, work: () => Promise<void>): Promise<void> {
  for (let tries = 1; !(await tryLock(lock)); tries++) {
    if (tries === MOST_TRIES) throw Object.assign(new Error('locked'), { code: 'EBUSY' });
    await sleep(Math.random() * MOST_PAUSE_MS);
  }
  try {
    await work();
  } finally {
    // The line is on disk by now, and a lock that stays behind soon goes stale.
    await rmdir(lock).catch(() => undefined);
  }
}
