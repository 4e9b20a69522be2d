import type { McpServer } from '@modelcontextprotocol/server';
import { stripPrivate } from '@sumikeshi/memory-search';
import { createRedactor, SumikeshiError, type Project } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { countSchema, reply, warningsSchema } from '../reply.js';

/** Japanese is about a token a character, and markers are longer than names. */
const LONGEST_INPUT = 12_000;
const LONGEST_OUTPUT = 20_000;

export function addRedactText(server: McpServer, project: () => Project): void {
  server.registerTool(
    'redact_text',
    {
      title: 'Hide the names in a text',
      description:
        'Removes <private> blocks from a text, and replaces its client, person and company names, addresses and ' +
        'credentials with markers. Use it when the user wants text of yours or theirs made fit to share. Results of ' +
        '`search` and data for `render_report` do not need it.',
      inputSchema: z.strictObject({
        text: z.string().max(LONGEST_INPUT).describe('Split a longer text at blank lines.'),
      }),
      outputSchema: z.object({ text: z.string(), redaction_count: countSchema, warnings: warningsSchema }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    (input) =>
      reply(async () => {
        const redactor = await createRedactor(project());
        const { text, count } = redactor.redact(stripPrivate(input.text));
        if (text.length > LONGEST_OUTPUT) throw new SumikeshiError('limit-exceeded', 'the redacted text is too long');
        return { text, redaction_count: count, warnings: redactor.warnings };
      }),
  );
}
