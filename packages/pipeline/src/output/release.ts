import type { Finding } from '@sumikeshi/final-scan';
import { SCAN_REMEDIES } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError, type ErrorCode } from '@sumikeshi/text';
import { writeAuditLine, type Subject, type Trail } from '../audit/audit-line.js';
import { clear, type Cleared } from './cleared.js';

/** The final scan found something, so there is no output. */
export class BlockedError extends SumikeshiError {
  readonly findings: readonly Finding[];

  constructor(findings: readonly Finding[]) {
    super('blocked' satisfies ErrorCode, SCAN_REMEDIES.blocked);
    this.findings = findings;
  }
}

/** For the current project's own text, which no layer applies to. */
export function releaseUnredacted<T extends object>(output: T): Cleared<T> {
  return clear(output);
}

/** The one way out for redacted output. With a subject, it leaves one audit line, whatever happens. */
export async function release<T extends object>(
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
    return clear(output);
  } catch (error) {
    if (error instanceof SumikeshiError && error.code === 'ner-required') trail.notes.add('ner_unavailable');
    throw error;
  } finally {
    if (subject !== undefined) await writeAuditLine(project, subject, trail, passed);
  }
}
