import { inEnglish, SETTING_FAULTS } from '@sumikeshi/messages';
import * as z from 'zod';
import { PASSAGE_ID } from '../passage.js';

/** Of two kinds for one word, the earlier counts. */
export const KINDS = ['secret', 'client', 'product', 'person', 'company', 'place', 'id', 'amount'] as const;

/** What a hidden word is. */
export type ReviewKind = (typeof KINDS)[number];

export const LONGEST_WORD = 1000;

const word = z
  .string()
  .max(LONGEST_WORD, inEnglish(SETTING_FAULTS.tooLong(LONGEST_WORD)))
  .regex(/\S/, inEnglish(SETTING_FAULTS.blank));
const id = z.string().regex(PASSAGE_ID, inEnglish(SETTING_FAULTS.notPassageId));
const offset = z.int().nonnegative();

/** The `sumikeshi-review.v1` format. */
export const reviewFileSchema = z.strictObject({
  schema_version: z.literal('sumikeshi-review.v1'),
  keep: z.array(word).nullish().describe('Words that a person found harmless. They overrule `hide`.'),
  hide: z
    .array(
      z.strictObject({
        text: word,
        kind: z.enum(KINDS),
        in: z.array(word).nullish().describe('Hides it only within these phrases.'),
      }),
    )
    .nullish(),
  secrets: z
    .array(
      z
        .string()
        .regex(
          /^[0-9a-f]{8}-[1-9]\d{0,4}-[0-9a-f]{8}-[0-9a-f]{32}(?:-\d+-\d+)?$/,
          inEnglish(SETTING_FAULTS.notSecretHash),
        ),
    )
    .nullish()
    .describe('Keyed hashes. Add one with `sumikeshi review --hide WORD --kind secret`.'),
  secrets_at: z
    .array(z.strictObject({ id, at: z.array(z.tuple([offset, offset])) }))
    .nullish()
    .describe('Where passages have secrets, in case the key is lost.'),
  withheld: z
    .array(z.strictObject({ id, note: z.string().optional() }))
    .nullish()
    .describe('Passages that are never results in another project.'),
  // This list comes last and must be there, so a file that was cut short in any other is refused.
  passages: z
    .array(
      z.strictObject({
        id,
        keep: z.array(word).nullish().describe('The guesses that stay in this passage.'),
        key: z.string().optional().describe('It was reviewed under this key, after an earlier one was lost.'),
      }),
    )
    .nullable()
    .describe('The passages that have been reviewed.'),
});

export type ReviewFile = z.output<typeof reviewFileSchema>;
export type Entry<List extends Exclude<keyof ReviewFile, 'schema_version'>> = NonNullable<ReviewFile[List]>[number];

export const STARTER = `# What identifies this project, by its review. It names the client, so keep it out of git. You may edit it.
schema_version: sumikeshi-review.v1
# Words that stay, whatever a reviewer says.
keep: []
# Words that are hidden. With "in", only within those phrases.
hide: []
# Credentials, as hashes under a key in the home folder.
secrets: []
# Where passages have them, in case that key is lost.
secrets_at: []
# Passages that no other project is shown. Delete a line to show one.
withheld: []
# Passages that have been reviewed. Delete a line to have one reviewed again.
passages: []
`;
