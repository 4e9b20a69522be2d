import type { CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { describeFailure } from './failures.js';

const MOST_WARNINGS = 10;

export const groupArgument = z
  .string()
  .min(1)
  .max(200)
  .optional()
  .describe('Only a group that the user named for this request. Never choose one yourself.');

export const countSchema = z
  .object({ dict: z.number(), ner: z.number() })
  .describe('How many names each detector hid.');
export const warningsSchema = z.array(z.string()).describe('Pass these on to the user.');

function bounded(warnings: readonly string[]): readonly string[] {
  if (warnings.length <= MOST_WARNINGS) return warnings;
  // Those about redaction come last, and matter most.
  return [`${warnings.length - MOST_WARNINGS} more warnings are left out`, ...warnings.slice(-MOST_WARNINGS)];
}

/** Claude Code shows the model only the structured content of a success, and only the text of a failure. */
export async function reply(work: () => Promise<{ readonly warnings: readonly string[] }>): Promise<CallToolResult> {
  try {
    const result = await work();
    const structuredContent = { ...result, warnings: bounded(result.warnings) };
    return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: describeFailure(error) }] };
  }
}
