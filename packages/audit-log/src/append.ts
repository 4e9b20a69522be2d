import { mkdir, open, realpath, type FileHandle } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { describeSystemError, SumikeshiError, withFileLock } from '@sumikeshi/text';
import { checkRecord, type AuditEntry, type AuditRecord } from './record.js';
import { refuseSpecialFile } from './special-file.js';

const NEWLINE = 0x0a;
const OWNER_ONLY = 0o600;

/** Writers in one process wait in line here, rather than polling for the lock. */
const queues = new Map<string, Promise<unknown>>();

async function endsMidLine(file: FileHandle, size: number): Promise<boolean> {
  if (size === 0) return false;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer[0] !== NEWLINE;
}

async function writeLine(file: FileHandle, line: string): Promise<void> {
  const { size } = await file.stat();
  // A crash may have torn the last line. It is kept as evidence, and closed so that it cannot spoil this one.
  const bytes = Buffer.from(`${(await endsMidLine(file, size)) ? '\n' : ''}${line}\n`);
  const { bytesWritten } = await file.write(bytes);
  if (bytesWritten < bytes.length) {
    // The shell scripts append without the lock, so cut back only when the tail is surely this write's.
    if ((await file.stat()).size === size + bytesWritten) await file.truncate(size);
    throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
  }
  await file.datasync();
}

async function appendLocked(path: string, line: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+', OWNER_ONLY);
  try {
    refuseSpecialFile(await file.stat());
    await withFileLock(await realpath(path), () => writeLine(file, line));
  } finally {
    await file.close();
  }
}

/**
 * Adds one line to the log, and resolves once it is on disk. Lines stay whole whatever else is writing. Failure is an
 * `audit-log-unwritable` error, after which the caller must show nothing.
 */
export async function appendAuditRecord(
  path: string,
  entry: AuditEntry,
  { now = new Date() }: { readonly now?: Date } = {},
): Promise<AuditRecord> {
  const { notes = [], ...always } = entry;
  const checked = checkRecord({
    ...always,
    ...(notes.length > 0 && { notes }),
    schema_version: 'cross-project-audit.v1',
    timestamp: now.toISOString().replace(/\.\d+Z$/, 'Z'),
  });
  if ('problem' in checked) throw SumikeshiError.of('invalid-audit-entry', `invalid audit entry: ${checked.problem}`);

  const log = resolve(path);
  const append = (): Promise<void> => appendLocked(log, JSON.stringify(checked.record));
  const turn = (queues.get(log) ?? Promise.resolve()).then(append, append);
  queues.set(log, turn);
  try {
    await turn;
    return checked.record;
  } catch (error) {
    const message = `the audit log cannot be written (${describeSystemError(error)})`;
    throw SumikeshiError.of('audit-log-unwritable', message, log);
  } finally {
    if (queues.get(log) === turn) queues.delete(log);
  }
}
