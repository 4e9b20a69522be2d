import { createReadStream, statSync } from 'node:fs';
import { describeSystemError, readLines, SumikeshiError } from '@sumikeshi/text';
import { checkRecord, type AuditRecord } from './record.js';
import { refuseSpecialFile } from './special-file.js';

/** A line of the log, counted from 1: its record, or what is wrong with it. */
export type AuditLine = { readonly line: number } & ({ readonly record: AuditRecord } | { readonly problem: string });

function parseLine(text: string): ReturnType<typeof checkRecord> {
  try {
    return checkRecord(JSON.parse(text));
  } catch {
    return { problem: 'it is not JSON, and may have been cut short' };
  }
}

/**
 * Streams the log, oldest line first. A damaged line is reported and hides no other. A missing log has no lines.
 * `ordinaryOnly` refuses a pipe, which could block for ever.
 */
export async function* readAuditLog(
  path: string,
  { ordinaryOnly = false }: { readonly ordinaryOnly?: boolean } = {},
): AsyncGenerator<AuditLine> {
  let line = 0;
  try {
    if (ordinaryOnly) refuseSpecialFile(statSync(path));
    for await (const text of readLines(createReadStream(path), 'the audit log', { onUndecodable: () => '\ufffd' })) {
      line++;
      if (text.trim() !== '') yield { line, ...parseLine(text) };
    }
  } catch (error) {
    if (error instanceof SumikeshiError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    throw SumikeshiError.of('file-unreadable', `the audit log cannot be read (${describeSystemError(error)})`, path);
  }
}
