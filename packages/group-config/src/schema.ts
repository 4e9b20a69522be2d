import { inEnglish, SETTING_FAULTS } from '@sumikeshi/messages';
import * as z from 'zod';

const MOST_MEMBERS = 200;

const notBlank = z.string().regex(/\S/, inEnglish(SETTING_FAULTS.blank));

/** macOS writes names decomposed, so two spellings that look alike count as one. */
function refuseRepeats(names: readonly string[], context: z.RefinementCtx, ...key: string[]): void {
  const seen = new Set<string>();
  for (const [index, name] of names.map((each) => each.normalize()).entries()) {
    if (seen.has(name))
      context.addIssue({ code: 'custom', path: [index, ...key], message: inEnglish(SETTING_FAULTS.duplicate) });
    seen.add(name);
  }
}

const group = z.strictObject({
  name: notBlank.describe('What --cross-project-group takes. Unique in the file.'),
  description: z.string().nullish(),
  members: z
    .array(notBlank)
    .max(MOST_MEMBERS, inEnglish(SETTING_FAULTS.tooManyMembers(MOST_MEMBERS)))
    .superRefine((members, context) => refuseRepeats(members, context))
    .describe('The projects to search: folder names under project_roots, or paths.'),
});

/** The `cross-project-group.v1` format. */
export const groupsFileSchema = z.strictObject({
  schema_version: z.literal('cross-project-group.v1'),
  groups: z
    .array(group)
    .superRefine((groups, context) => {
      const names = groups.map(({ name }) => name);
      refuseRepeats(names, context, 'name');
    })
    .nullable(),
});
