import { assertCleared, KINDS, search, type Cleared, type SearchOutput, type SearchReport } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { withItemsThatFit } from '../reply-size.js';
import { boundedWarnings } from '../reply.js';
import { captionShape, countSchema, groupArgument } from '../schemas.js';
import { defineTool } from '../tool.js';

const MOST_RESULTS = 20;
const MOST_WORDINGS = 9;

const wording = z.string().min(1).max(1000);
const result = z.object({
  ...captionShape,
  snippet: z.string(),
  snippet_before: z.string().optional(),
  snippet_after: z.string().optional(),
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

export const searchTool = defineTool({
  name: 'search',
  title: 'Search past decisions',
  description:
    'Finds past decisions, patterns and plans. Use it before planning work that may have been done before, and always ' +
    'instead of harness_mem_search or reading files for any project but this one. By default it searches this project ' +
    'only. Pass cross_project_group only when the user named a group: its members are then searched, names come back ' +
    'as markers, and the search is logged. A snippet is an excerpt: call read_result with its id before you cite it. ' +
    'weak_match means that no result covers the query well: say so, or try other wordings.',
  input: {
    query: wording.describe(
      'A few key words or a sentence, in Japanese or English. "…" is a phrase, and -word leaves out.',
    ),
    also: z
      .array(wording)
      .max(MOST_WORDINGS)
      .optional()
      .describe(
        'Other wordings, ranked together with the query. Give the terms that a note would use, in both languages.',
      ),
    since: z.iso.date().optional().describe('Only what is dated on or after this day. Undated notes are left out.'),
    until: z.iso.date().optional().describe('Only what is dated on or before this day.'),
    kind: z.enum(KINDS).optional().describe('Only results of this kind. A document is Word, Excel, PowerPoint or PDF.'),
    from: z
      .string()
      .min(1)
      .max(300)
      .optional()
      .describe("Only one project's results: a result's project, such as [Project_A]."),
    cross_project_group: groupArgument,
    limit: z.int().min(1).max(MOST_RESULTS).optional().describe('5 by default.'),
  },
  output: {
    query: z.string(),
    cross_project: z.boolean(),
    results: z.array(result),
    weak_match: z.boolean().optional(),
    redaction_count: countSchema,
  },
  isLogged: true,
  run: async (project, { cross_project_group: group, ...request }, watch) =>
    searchReply(await search(project, { ...request, ...watch, group })),
});
