import type { McpServer } from '@modelcontextprotocol/server';
import { createRedactor, loadGroups, type Project } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { reply, warningsSchema } from '../reply.js';

const MOST_GROUPS = 50;
const LONGEST_NAME = 200;

const outputSchema = z.object({
  groups: z.array(z.object({ name: z.string(), member_count: z.number() })),
  warnings: warningsSchema,
});

async function listGroups(project: Project): Promise<z.output<typeof outputSchema>> {
  const all = loadGroups(project);
  const groups = [];
  const warnings = new Set<string>();
  for (const { name, members } of all.filter((group) => group.name.length <= LONGEST_NAME).slice(0, MOST_GROUPS)) {
    // A group can be named for a client or for one of its members.
    const { text } = (await createRedactor(project, { layers: ['dict'], group: name })).redact(name);
    if (text !== name) warnings.add('A name with a marker in it cannot be passed to search. The user must type it.');
    groups.push({ name: text, member_count: members.length });
  }
  if (all.length > groups.length) warnings.add(`${all.length - groups.length} more groups are left out.`);
  return { groups, warnings: [...warnings] };
}

export function addListGroups(server: McpServer, project: () => Project): void {
  server.registerTool(
    'list_groups',
    {
      title: 'List project groups',
      description:
        'Lists the groups that the user has defined, with member counts. Use it when the user asks which there are, or ' +
        'names one that is not found. Being listed is no permission to search a group: the user must name it.',
      inputSchema: z.strictObject({}),
      outputSchema,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    () => reply(() => listGroups(project())),
  );
}
