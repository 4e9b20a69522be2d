import type { McpServer } from '@modelcontextprotocol/server';
import { SumikeshiError, summariseAudit, type Project } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { reply } from '../reply.js';
import { argumentsOf, countSchema, warningsSchema } from '../schemas.js';

const DAMAGED = 'The log has damaged lines, which are not counted. `sumikeshi audit verify` finds them.';

const outputSchema = z.object({
  total: z.number().describe('Cross-project searches, reads and renders.'),
  passed: z.number(),
  withheld: z.number().describe('Blocked by the final scan, or failed.'),
  without_ner: z.number().describe('Made while the tokenizer was unavailable.'),
  redaction_count: countSchema,
  last_timestamp: z.string().optional(),
  warnings: warningsSchema,
});

async function summarise(project: Project): Promise<z.output<typeof outputSchema>> {
  const { passed, withheld, withoutNer, redactionCount, lastTimestamp, damaged } = await summariseAudit(project);
  return {
    total: passed + withheld,
    passed,
    withheld,
    without_ner: withoutNer,
    redaction_count: redactionCount,
    ...(lastTimestamp !== undefined && { last_timestamp: lastTimestamp }),
    warnings: damaged > 0 ? [DAMAGED] : [],
  };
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
