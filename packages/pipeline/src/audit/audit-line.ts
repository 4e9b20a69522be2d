import { appendAuditRecord, ensureAuditKey, hashQuery, type AuditNote } from '@sumikeshi/audit-log';
import { auditKeyPath, auditLogToWrite, sealingOf, type Policy, type Project } from '@sumikeshi/project';
import type { RedactionCount } from '../layers/layer2.js';

/** What an audit line is about. */
export interface Subject {
  readonly group: string;
  readonly members: readonly string[];
  readonly queryHash: string;
  readonly keyed: boolean;
  readonly sealed: boolean;
}

/** What the work has to tell the audit line, even if it fails later. */
export interface Trail {
  count: RedactionCount;
  readonly notes: Set<AuditNote>;
}

export function subjectOf(
  project: Project,
  policy: Policy,
  group: { name: string; members: readonly string[] },
  query: string,
): Subject {
  const keyed = policy.audit.keyed_hash;
  const queryHash = hashQuery(query, keyed ? ensureAuditKey(auditKeyPath(project)) : undefined);
  return { group: group.name, members: group.members, queryHash, keyed, sealed: policy.audit.sealed };
}

export async function writeAuditLine(
  project: Project,
  subject: Subject,
  { count, notes }: Trail,
  passed: boolean,
): Promise<void> {
  const entry = {
    group_name: subject.group,
    member_projects: subject.members,
    query_hash: subject.queryHash,
    redaction_count: count,
    output_passed_final_scan: passed,
    notes: [...(subject.keyed ? notes.add('keyed_hash') : notes)],
  };
  const sealing = subject.sealed ? sealingOf(project) : undefined;
  await appendAuditRecord(await auditLogToWrite(project), entry, { now: project.now(), sealing });
}
