import { AUDIT_FAULTS, inEnglish, joined } from '@sumikeshi/messages';
import * as z from 'zod';

const NOTES = ['ner_unavailable', 'source_error', 'keyed_hash', 'read'] as const;

/** What made a search other than an ordinary one. `read` marks the reading of one result in full. */
export type AuditNote = (typeof NOTES)[number];

/** What is known of one search. It has no place for the query or for any text that was found. */
export interface AuditEntry {
  readonly group_name: string;
  readonly member_projects: readonly string[];
  /** 64 hexadecimal digits, from `hashQuery`. */
  readonly query_hash: string;
  readonly redaction_count: { readonly dict: number; readonly ner: number };
  readonly output_passed_final_scan: boolean;
  readonly notes?: readonly AuditNote[];
}

/** One line of the log, in the `cross-project-audit.v1` format. */
export interface AuditRecord extends AuditEntry {
  readonly schema_version: 'cross-project-audit.v1';
  /** UTC, to the second. */
  readonly timestamp: string;
}

const count = z.int().nonnegative();

const recordSchema: z.ZodType<AuditRecord> = z.strictObject({
  schema_version: z.literal('cross-project-audit.v1'),
  timestamp: z.iso.datetime(),
  group_name: z.string().min(1),
  member_projects: z.array(z.string()),
  query_hash: z.string().regex(/^[0-9a-f]{64}$/i),
  redaction_count: z.strictObject({ dict: count, ner: count }),
  output_passed_final_scan: z.boolean(),
  notes: z.array(z.enum(NOTES)).optional(),
});

/** The record with its keys in the format's order, or what is wrong with it, in words that quote none of it. */
export function checkRecord(value: unknown): { record: AuditRecord } | { problem: string } {
  const result = recordSchema.safeParse(value);
  if (result.success) return { record: result.data };
  const problems = result.error.issues.map(({ code, path: [field] }) => {
    if (field !== undefined) return AUDIT_FAULTS.badField(String(field));
    return code === 'unrecognized_keys' ? AUDIT_FAULTS.unknownKey : AUDIT_FAULTS.notObject;
  });
  const distinct = new Map(problems.map((problem) => [problem.en, problem]));
  return { problem: inEnglish(joined([...distinct.values()], AUDIT_FAULTS.betweenProblems)) };
}

export function timestampOf(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, 'Z');
}
