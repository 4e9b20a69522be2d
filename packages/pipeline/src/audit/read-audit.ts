import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { hashQuery, readAuditKey, readAuditLog, type AuditLine, type AuditRecord } from '@sumikeshi/audit-log';
import { FILE_FAULTS, REQUEST_FAULTS } from '@sumikeshi/messages';
import { auditKeyPath, auditLogPath, type Project } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import type { RedactionCount } from '../layers/layer2.js';

/** Which searches to read. Each setting narrows them further. */
export interface AuditFilter {
  /** Exactly this text, found by its hash. */
  readonly query?: string;
  readonly group?: string;
  /** On or after this day, as YYYY-MM-DD in UTC. */
  readonly since?: string;
  /** On or before this day. */
  readonly until?: string;
  /** Only those that were blocked or failed. */
  readonly blocked?: boolean;
  /** A log to read instead of the project's. */
  readonly file?: string;
}

/** The log in figures. It holds no name, query or hash. */
export interface AuditSummary {
  readonly passed: number;
  /** Blocked by the final scan, or failed. */
  readonly withheld: number;
  /** Made while the tokenizer was unavailable. */
  readonly withoutNer: number;
  readonly redactionCount: RedactionCount;
  readonly lastTimestamp?: string;
  /** Lines that are not counted, because they cannot be read. */
  readonly damaged: number;
}

export function logToRead(project: Project, file: string | undefined): string {
  if (file === undefined) return auditLogPath(project);
  const path = resolve(project.cwd, file);
  if (!existsSync(path)) throw SumikeshiError.of('file-not-found', FILE_FAULTS.notFound(file));
  return path;
}

export function testFor(
  project: Project,
  { query, group, since = '', until, blocked }: AuditFilter,
): (record: AuditRecord) => boolean {
  if (until !== undefined && since > until) {
    throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.datesReversed);
  }
  // The setting may have changed over the log's life, so a query is looked for under both of its hashes.
  const keys = query === undefined ? [] : [undefined, readAuditKey(auditKeyPath(project))];
  const hashes = keys.map((key) => hashQuery(query!, key));
  return (record) =>
    (query === undefined || hashes.includes(record.query_hash.toLowerCase())) &&
    (group === undefined || record.group_name.normalize() === group.normalize()) &&
    record.timestamp >= since &&
    (until === undefined || record.timestamp.slice(0, until.length) <= until) &&
    !(blocked && record.output_passed_final_scan);
}

/** Streams the searches that fit, oldest first, and every damaged line. A record names its group and members. */
export async function* readAudit(project: Project, filter: AuditFilter = {}): AsyncGenerator<AuditLine> {
  const fits = testFor(project, filter);
  for await (const line of readAuditLog(logToRead(project, filter.file), { ordinaryOnly: filter.file === undefined })) {
    if ('problem' in line || fits(line.record)) yield line;
  }
}

export async function summariseAudit(project: Project, filter: AuditFilter = {}): Promise<AuditSummary> {
  const totals = { passed: 0, withheld: 0, withoutNer: 0, damaged: 0 };
  const redactionCount = { dict: 0, ner: 0 };
  let lastTimestamp: string | undefined;
  for await (const line of readAudit(project, filter)) {
    if ('problem' in line) {
      totals.damaged++;
      continue;
    }
    const { timestamp, output_passed_final_scan: passed, redaction_count: count, notes } = line.record;
    totals[passed ? 'passed' : 'withheld']++;
    if (notes?.includes('ner_unavailable')) totals.withoutNer++;
    redactionCount.dict += count.dict;
    redactionCount.ner += count.ner;
    lastTimestamp = timestamp;
  }
  return { ...totals, redactionCount, ...(lastTimestamp !== undefined && { lastTimestamp }) };
}
