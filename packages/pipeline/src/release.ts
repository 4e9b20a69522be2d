import { appendAuditRecord, ensureAuditKey, hashQuery, type AuditNote } from '@sumikeshi/audit-log';
import type { Finding } from '@sumikeshi/final-scan';
import { SumikeshiError } from '@sumikeshi/text';
import type { RedactionCount } from './layer2.js';
import type { Policy } from './policy.js';
import type { Project } from './project.js';
import { auditKeyPath, auditLogPath, stateFolder } from './state.js';

declare const cleared: unique symbol;

/**
 * An output that may be shown. Only this package makes one, and for a group only once the final scan has passed and
 * the audit line is on disk.
 */
export type Cleared<T> = T & { readonly [cleared]: true };

/** The final scan found something, so there is no output. */
export class BlockedError extends SumikeshiError {
  readonly findings: readonly Finding[];

  constructor(findings: readonly Finding[]) {
    super('blocked', 'Layer 3 final scan detected residue, so nothing was written');
    this.findings = findings;
  }
}

/** What an audit line is about. */
export interface Subject {
  readonly group: string;
  readonly members: readonly string[];
  readonly queryHash: string;
  readonly keyed: boolean;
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
  return { group: group.name, members: group.members, queryHash, keyed };
}

/** For the current project's own text, which no layer applies to. */
export function releaseUnredacted<T>(output: T): Cleared<T> {
  return output as Cleared<T>;
}

/** The one way out for redacted output. With a subject, it leaves one audit line, whatever happens. */
export async function release<T>(
  project: Project,
  subject: Subject | undefined,
  work: (trail: Trail) => Promise<{ output: T; findings: readonly Finding[] }>,
): Promise<Cleared<T>> {
  const trail: Trail = { count: { dict: 0, ner: 0 }, notes: new Set() };
  let passed = false;
  try {
    const { output, findings } = await work(trail);
    if (findings.length > 0) throw new BlockedError(findings);
    passed = true;
    return output as Cleared<T>;
  } catch (error) {
    if (error instanceof SumikeshiError && error.code === 'ner-required') trail.notes.add('ner_unavailable');
    throw error;
  } finally {
    if (subject !== undefined) await writeAuditLine(project, subject, trail, passed);
  }
}

async function writeAuditLine(
  project: Project,
  subject: Subject,
  { count, notes }: Trail,
  passed: boolean,
): Promise<void> {
  stateFolder(project);
  const entry = {
    group_name: subject.group,
    member_projects: subject.members,
    query_hash: subject.queryHash,
    redaction_count: count,
    output_passed_final_scan: passed,
    notes: [...(subject.keyed ? notes.add('keyed_hash') : notes)],
  };
  await appendAuditRecord(auditLogPath(project), entry, { now: project.now() });
}
