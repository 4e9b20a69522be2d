import { AUDIT_FAULTS, inEnglish } from '@sumikeshi/messages';
import { checkRecord, type AuditRecord } from './record.js';
import { storedLines } from './stored-lines.js';

/** A line of the log, counted from 1: its record, or what is wrong with it. */
export type AuditLine = { readonly line: number } & ({ readonly record: AuditRecord } | { readonly problem: string });

export function parseLine(text: string): ReturnType<typeof checkRecord> {
  try {
    return checkRecord(JSON.parse(text));
  } catch {
    return { problem: inEnglish(AUDIT_FAULTS.notJson) };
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
  for await (const { line, text } of storedLines(path, AUDIT_FAULTS.log, ordinaryOnly)) {
    yield { line, ...parseLine(text) };
  }
}
