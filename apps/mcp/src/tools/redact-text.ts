import { createRedactor } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { boundedWarnings } from '../reply.js';
import { countSchema } from '../schemas.js';
import { defineTool } from '../tool.js';

/** About what fits in a reply, in English. Japanese takes three times the room. */
const LONGEST_INPUT = 18_000;

export const redactTextTool = defineTool({
  name: 'redact_text',
  title: 'Hide the names in a text',
  description:
    'Removes <private> blocks from a text, and replaces its client, person and company names, addresses and ' +
    'credentials with markers. Use it when the user wants text of yours or theirs made fit to share. Results of ' +
    '`search` and data for `render_report` do not need it.',
  input: {
    text: z
      .string()
      .max(LONGEST_INPUT)
      .describe('About 6,000 characters of Japanese fit. Split a longer text at blank lines outside <private> blocks.'),
  },
  output: { text: z.string(), redaction_count: countSchema },
  async run(project, input) {
    const redactor = await createRedactor(project);
    const { text, count, warnings } = redactor.redact(input.text);
    return { text, redaction_count: count, warnings: boundedWarnings([...redactor.warnings, ...warnings]) };
  },
});
