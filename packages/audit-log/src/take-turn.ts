import { realpath, type FileHandle } from 'node:fs/promises';
import { resolve } from 'node:path';
import { AUDIT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, withFileLock } from '@sumikeshi/text';
import { withAppendable } from './add-lines.js';

/** Writers in one process wait in line here, rather than polling for the lock. */
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` on the open log once the other writers are done. A failure of the disk is `audit-log-unwritable`. */
export async function takeTurn(path: string, work: (log: FileHandle) => Promise<void>): Promise<void> {
  const log = resolve(path);
  const run = (): Promise<void> =>
    withAppendable(log, async (file) => withFileLock(await realpath(log), () => work(file)));
  const turn = (queues.get(log) ?? Promise.resolve()).then(run, run);
  queues.set(log, turn);
  try {
    await turn;
  } catch (error) {
    throw SumikeshiError.from(error, 'audit-log-unwritable', AUDIT_FAULTS.logUnwritable, log);
  } finally {
    if (queues.get(log) === turn) queues.delete(log);
  }
}
