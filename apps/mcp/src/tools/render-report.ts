import { render, saveView } from '@sumikeshi/pipeline';
import { PAGE_NAMES } from '@sumikeshi/report';
import * as z from 'zod';
import { boundedWarnings } from '../reply.js';
import { countSchema, groupArgument, PAGE_SHAPES } from '../schemas.js';
import { defineTool } from '../tool.js';

export const renderReportTool = defineTool({
  name: 'render_report',
  title: 'Write an HTML report',
  description:
    "Writes an HTML page under .claude/state/views/ and returns its path from the project's root. Use it for a Plan " +
    'Brief or a report of a search. When the data draws on a group that the user named, pass the same ' +
    'cross_project_group: the page is then redacted, scanned and logged. Without one, it is written as given. ' +
    'With for_client, a plan-brief becomes a proposal to hand over: nothing is replaced, its sources and confidence are ' +
    'left out, and a marker, a credential, or a name or passage of another project blocks it.',
  input: {
    template: z
      .string()
      .min(1)
      .max(200)
      .describe(`${PAGE_NAMES.join(', ')}, or a name in templates/html/. Not a path.`),
    data: z.record(z.string(), z.unknown()).describe(PAGE_SHAPES),
    cross_project_group: groupArgument,
    query: z.string().optional().describe('What was searched for. Only its hash is logged.'),
    for_client: z.boolean().optional().describe("The page is for this project's client, and not for the user."),
  },
  output: { path: z.string(), redacted: z.boolean(), redaction_count: countSchema },
  isLogged: true,
  async run(project, { template, data, cross_project_group: group, query, for_client: forClient }, { signal }) {
    // A model has no clock, and would make the time up.
    const dated = { generated_at: project.now().toISOString(), ...data };
    const output = await render(project, {
      template,
      templateNamesOnly: true,
      data: dated,
      group,
      query,
      forClient,
      signal,
    });
    const { redactionCount, warnings } = output;
    const path = await saveView(project, output);
    return {
      path,
      redacted: redactionCount !== undefined,
      redaction_count: redactionCount ?? { dict: 0, ner: 0 },
      warnings: boundedWarnings(warnings),
    };
  },
});
