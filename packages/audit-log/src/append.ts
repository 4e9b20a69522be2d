import { AUDIT_FAULTS, fromEnglish } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { addLines } from './add-lines.js';
import { checkRecord, timestampOf, type AuditEntry, type AuditRecord } from './record.js';
import { addSeals } from './seals/add-seals.js';
import type { Sealing } from './seals/sealing.js';
import { takeTurn } from './take-turn.js';

/**
 * Adds one line to the log, and resolves once it is on disk, with its seal if `sealing` is given. Lines stay whole
 * whatever else is writing. Failure is an `audit-log-unwritable` or `audit-key-unusable` error, after which the caller
 * must show nothing.
 */
export async function appendAuditRecord(
  path: string,
  entry: AuditEntry,
  { now = new Date(), sealing }: { readonly now?: Date; readonly sealing?: Sealing } = {},
): Promise<AuditRecord> {
  const { notes = [], ...always } = entry;
  const time = timestampOf(now);
  const checked = checkRecord({
    ...always,
    ...(notes.length > 0 && { notes }),
    schema_version: 'cross-project-audit.v1',
    timestamp: time,
  });
  if ('problem' in checked)
    throw SumikeshiError.of('invalid-audit-entry', AUDIT_FAULTS.invalidEntry(fromEnglish(checked.problem)));

  const text = JSON.stringify(checked.record);
  await takeTurn(path, (log) => {
    const writeLine = (): Promise<void> => addLines(log, [text]);
    return sealing === undefined ? writeLine() : addSeals(path, sealing, { time, subjects: [{ text }], writeLine });
  });
  return checked.record;
}
