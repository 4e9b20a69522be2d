import type { McpServer } from '@modelcontextprotocol/server';
import { readAuditLog } from '@sumikeshi/audit-log';
import { auditLogPath, SumikeshiError, type Project } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { reply } from '../reply.js';
import { argumentsOf, countSchema, warningsSchema } from '../schemas.js';

const outputSchema = z.object({
  total: z.number().describe('Cross-project searches and renders.'),
  passed: z.number(),
  withheld: z.number().describe('Blocked by the final scan, or failed.'),
  without_ner: z.number().describe('Made while the tokenizer was unavailable.'),
  redaction_count: countSchema,
  last_timestamp: z.string().optional(),
  warnings: warningsSchema,
});

async function summarise(project: Project): Promise<z.output<typeof outputSchema>> {
  const summary: z.output<typeof outputSchema> = {
    total: 0,
    passed: 0,
    withheld: 0,
    without_ner: 0,
    redaction_count: { dict: 0, ner: 0 },
    warnings: [],
  };
  for await (const line of readAuditLog(auditLogPath(project))) {
    if ('problem' in line) {
      summary.warnings = ['The log has damaged lines, which are not counted. `sumikeshi audit verify` finds them.'];
      continue;
    }
    const { timestamp, output_passed_final_scan: passed, redaction_count: count, notes } = line.record;
    summary.total++;
    summary[passed ? 'passed' : 'withheld']++;
    if (notes?.includes('ner_unavailable')) summary.without_ner++;
    summary.redaction_count.dict += count.dict;
    summary.redaction_count.ner += count.ner;
    summary.last_timestamp = timestamp;
  }
  return summary;
}

/** The log's own errors have the same codes as a rule file's, and need other advice. */
function blameLog(error: unknown): never {
  throw error instanceof SumikeshiError ? SumikeshiError.of('audit-log-unreadable', error.message) : error;
}

export function addAuditSummary(server: McpServer, project: () => Project): void {
  server.registerTool(
    'audit_summary',
    {
      title: 'Summarise the audit log',
      description:
        "Counts this project's cross-project searches, how many were withheld, and how many names were hidden. Use it " +
        'when the user asks whether or how often other projects were consulted. It returns no names, queries or hashes.',
      inputSchema: argumentsOf({}),
      outputSchema,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    () => reply(() => summarise(project()).catch(blameLog)),
  );
}
