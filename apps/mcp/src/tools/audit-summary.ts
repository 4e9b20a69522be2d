import { SumikeshiError, summariseAudit } from '@sumikeshi/pipeline';
import { wordsOf } from '@sumikeshi/text';
import * as z from 'zod';
import { countSchema } from '../schemas.js';
import { defineTool } from '../tool.js';

const DAMAGED = 'The log has damaged lines, which are not counted. `sumikeshi audit verify` finds them.';

/** The log's own errors have the same codes as a rule file's, and need other advice. */
function blameLog(error: unknown): never {
  throw error instanceof SumikeshiError ? SumikeshiError.of('audit-log-unreadable', wordsOf(error).message) : error;
}

export const auditSummaryTool = defineTool({
  name: 'audit_summary',
  title: 'Summarise the audit log',
  description:
    "Counts this project's cross-project searches, reads and renders. Use it when the user asks whether or how often " +
    'other projects were consulted. withheld counts those that were blocked or failed, and without_ner those made ' +
    'while the tokenizer was unavailable. It returns no names, queries or hashes.',
  input: {},
  output: {
    total: z.number(),
    passed: z.number(),
    withheld: z.number(),
    without_ner: z.number(),
    redaction_count: countSchema,
    last_timestamp: z.string().optional(),
  },
  async run(project) {
    const summary = await summariseAudit(project).catch(blameLog);
    const { passed, withheld, withoutNer, redactionCount, lastTimestamp, damaged } = summary;
    return {
      total: passed + withheld,
      passed,
      withheld,
      without_ner: withoutNer,
      redaction_count: redactionCount,
      ...(lastTimestamp !== undefined && { last_timestamp: lastTimestamp }),
      warnings: damaged > 0 ? [DAMAGED] : [],
    };
  },
});
