import { assertCleared, readResult } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { boundedWarnings } from '../reply.js';
import { captionShape, countSchema, groupArgument } from '../schemas.js';
import { defineTool } from '../tool.js';

export const readResultTool = defineTool({
  name: 'read_result',
  title: 'Read a search result in full',
  description:
    'Returns the whole section that a search result is an excerpt of, with those under it. Use it before you cite a result, and always ' +
    "instead of opening another project's files. Pass the same cross_project_group as in the search: names then come " +
    'back as markers, and the read is logged. If the reply has next_page, call again with that page for the rest.',
  input: {
    id: z.string().min(1).max(200).describe("A result's id, from search."),
    cross_project_group: groupArgument,
    whole: z.boolean().optional().describe('The whole note, instead of the section.'),
    page: z.int().min(1).optional().describe('From next_page. The first by default.'),
  },
  output: {
    ...captionShape,
    text: z.string(),
    next_page: z.number().optional(),
    cross_project: z.boolean(),
    redaction_count: countSchema,
  },
  isLogged: true,
  async run(project, { id, cross_project_group: group, whole, page = 1 }, watch) {
    const output = await readResult(project, { id, group, whole, page, ...watch });
    assertCleared(output);
    return { ...output.report, warnings: boundedWarnings(output.report.warnings) };
  },
});
