import type { McpServer } from '@modelcontextprotocol/server';
import { createRedactor } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { boundedWarnings, type InProject } from '../reply.js';
import { argumentsOf, countSchema, warningsSchema } from '../schemas.js';

/** About what fits in a reply, in English. Japanese takes three times the room. */
const LONGEST_INPUT = 18_000;

export function addRedactText(server: McpServer, inProject: InProject): void {
  server.registerTool(
    'redact_text',
    {
      title: 'Hide the names in a text',
      description:
        'Removes <private> blocks from a text, and replaces its client, person and company names, addresses and ' +
        'credentials with markers. Use it when the user wants text of yours or theirs made fit to share. Results of ' +
        '`search` and data for `render_report` do not need it.',
      inputSchema: argumentsOf({
        text: z
          .string()
          .max(LONGEST_INPUT)
          .describe(
            'About 6,000 characters of Japanese fit. Split a longer text at blank lines outside <private> blocks.',
          ),
      }),
      outputSchema: z.object({ text: z.string(), redaction_count: countSchema, warnings: warningsSchema }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    (input, context) =>
      inProject(context, async (project) => {
        const redactor = await createRedactor(project);
        const { text, count } = redactor.redact(input.text);
        return { text, redaction_count: count, warnings: boundedWarnings(redactor.warnings) };
      }),
  );
}
