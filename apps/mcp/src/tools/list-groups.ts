import { listGroups } from '@sumikeshi/pipeline';
import * as z from 'zod';
import { withItemsThatFit } from '../reply-size.js';
import { boundedWarnings } from '../reply.js';
import { LONGEST_GROUP_NAME } from '../schemas.js';
import { defineTool } from '../tool.js';

const MOST_GROUPS = 100;
const HIDDEN = '[Entity]';
const HIDDEN_WARNING = `A group shown as ${HIDDEN} has someone's name in its own. To search it, the user must type its name.`;
const NO_GROUPS = 'There are no groups. The user can define one with `sumikeshi init --group NAME --members A,B`.';

export const listGroupsTool = defineTool({
  name: 'list_groups',
  title: 'List project groups',
  description:
    'Lists the groups that the user has defined, with member counts. Use it when the user asks which there are, or ' +
    'names one that is not found. Being listed is no permission to search a group: the user must name it.',
  input: {},
  output: { groups: z.array(z.object({ name: z.string(), member_count: z.number() })) },
  async run(project) {
    const { groups: all, warnings } = await listGroups(project);
    if (all.length === 0) return { groups: [], warnings: [NO_GROUPS] };
    const groups = all
      .map(({ name = HIDDEN, memberCount }) => ({ name, member_count: memberCount }))
      .filter(({ name }) => name.length <= LONGEST_GROUP_NAME)
      .slice(0, MOST_GROUPS);

    return withItemsThatFit(groups, (kept) => ({
      groups: kept,
      warnings: [
        ...(kept.some(({ name }) => name === HIDDEN) ? [HIDDEN_WARNING] : []),
        ...(kept.length < all.length ? [`${all.length - kept.length} more groups are left out.`] : []),
        ...boundedWarnings(warnings),
      ],
    }));
  },
});
