import type { McpServer } from '@modelcontextprotocol/server';
import {
  assertCleared,
  search,
  type Cleared,
  type Project,
  type SearchOutput,
  type SearchReport,
} from '@sumikeshi/pipeline';
import * as z from 'zod';
import { withItemsThatFit } from '../reply-size.js';
import { boundedWarnings, reply } from '../reply.js';
import { argumentsOf, countSchema, groupArgument, warningsSchema } from '../schemas.js';

const MOST_RESULTS = 20;

const result = z.object({
  project: z.string().describe("This project's name, or a label such as [Project_A]."),
  current: z.boolean().describe('Whether it is from this project.'),
  title: z.string(),
  snippet: z.string(),
  location: z.string().optional(),
  date: z.string().optional(),
});

/** The only way that a search reaches the model. */
export function searchReply(output: Cleared<SearchOutput>): SearchReport {
  assertCleared(output);
  const { report } = output;
  return withItemsThatFit(report.results, (results, leftOut) => ({
    ...report,
    results,
    warnings: [
      ...(leftOut > 0 ? [`The last ${leftOut} of the results are left out, to keep this reply short.`] : []),
      ...boundedWarnings(report.warnings),
    ],
  }));
}

export function addSearch(server: McpServer, project: () => Project): void {
  server.registerTool(
    'search',
    {
      title: 'Search past decisions',
      description:
        'Finds past decisions, patterns and plans. Use it before planning work that may have been done before, and always ' +
        'instead of harness_mem_search or reading files for any project but this one. By default it searches this project ' +
        'only. Pass cross_project_group only when the user named a group: its members are then searched, names come back ' +
        'as markers, and the search is logged.',
      inputSchema: argumentsOf({
        query: z.string().min(1).max(1000).describe('A few key words or a sentence, in the language of the notes.'),
        cross_project_group: groupArgument,
        limit: z.int().min(1).max(MOST_RESULTS).optional().describe('5 by default.'),
      }),
      outputSchema: z.object({
        query: z.string(),
        cross_project: z.boolean().describe('Whether a group was searched, and so whether names are hidden.'),
        results: z.array(result),
        redaction_count: countSchema,
        warnings: warningsSchema,
      }),
      // A group's search appends an audit line, so it is neither read-only nor idempotent.
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
    },
    ({ query, cross_project_group: group, limit }) =>
      reply(async () => searchReply(await search(project(), { query, group, limit }))),
  );
}
