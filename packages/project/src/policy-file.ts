import { inEnglish, SETTING_FAULTS } from '@sumikeshi/messages';
import * as z from 'zod';
import { SOURCE_NAMES } from './source-names.js';
import { faultInPattern } from './user-patterns.js';

const words = z.array(z.string().regex(/\S/, inEnglish(SETTING_FAULTS.blank))).nullish();
const pattern = z
  .string()
  .min(1, inEnglish(SETTING_FAULTS.blank))
  .superRefine((source, context) => {
    const fault = faultInPattern(source);
    if (fault !== undefined) context.addIssue({ code: 'custom', message: inEnglish(fault) });
  });
/** An exclusion that was mistyped would match nothing, and no one would notice. */
const FAULTS_IN_GLOB = [
  [/^\s*!/, inEnglish(SETTING_FAULTS.negatedGlob)],
  [/^\s*(?:~?[/\\]|[A-Za-z]:[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)/, inEnglish(SETTING_FAULTS.globOutsideRoot)],
  [/[、，＊／“”‘’]|\u3000[#＃]/, inEnglish(SETTING_FAULTS.wideGlob)],
] as const;
const glob = z
  .string()
  .regex(/\S/, inEnglish(SETTING_FAULTS.blank))
  .superRefine((source, context) => {
    for (const [fault, message] of FAULTS_IN_GLOB)
      if (fault.test(source)) context.addIssue({ code: 'custom', message });
  });
const globs = z.array(glob).nullish();
const flag = z.boolean().optional();

function isReviewer(name: string): boolean {
  return name === 'claude' || (/^https?:\/\/[^/@\s]+(?:\/\S*)?$/i.test(name) && URL.canParse(name));
}

/** The `sumikeshi.v1` format. */
export const policyFileSchema = z.strictObject({
  schema_version: z.literal('sumikeshi.v1'),
  source: z.enum(SOURCE_NAMES).optional().describe("Where projects' memory is read from."),
  project_roots: words.describe('Folders that hold the members, relative to the project root.'),
  allow: words.describe(
    "Words that name detection and the katakana rule leave alone. The project's list and the home folder's add up.",
  ),
  own: z
    .strictObject({
      names: words.describe("This project's client and people, by name or rule id. Read from the project's file only."),
      unlisted: flag.describe('In its own text, show an unlisted name or identifier that only this project has.'),
    })
    .nullish(),
  hide: z
    .strictObject({
      amounts: flag.describe('Replace sums of money with [REDACTED_AMOUNT].'),
      patterns: z.array(pattern).nullish().describe('Regular expressions in RE2 syntax. Matches become [REDACTED_ID].'),
    })
    .nullish(),
  notes: z
    .strictObject({
      include: globs.describe(
        "Globs that are read too, though git ignores them or they are not Markdown. They start from each project's root.",
      ),
      exclude: globs.describe("Globs that are never read. A project's own exclusions hold, whoever searches it."),
      commits: flag.describe('Search commit messages too.'),
    })
    .nullish(),
  ner: z
    .strictObject({
      required: flag.describe('Fail, rather than warn, when the tokenizer is missing.'),
      numbered: flag.describe('Write [Entity_1], [Entity_2]: one number for each name in an output.'),
    })
    .nullish(),
  final_scan: z
    .strictObject({ allow_common_words: flag.describe('Let long katakana words pass when they are ordinary ones.') })
    .nullish(),
  check: z
    .strictObject({ ignore: globs.describe("Globs that `sumikeshi check` passes over, from the project's root.") })
    .nullish(),
  audit: z
    .strictObject({
      keyed_hash: flag.describe('Hash queries with HMAC-SHA256 under a local key.'),
      sealed: flag.describe(
        'Seal each audit line, so that `sumikeshi audit verify` can tell if it is edited or removed.',
      ),
    })
    .nullish(),
  review: z
    .strictObject({
      with: z
        .string()
        .refine(isReviewer, inEnglish(SETTING_FAULTS.notReviewer))
        .optional()
        .describe("claude, or the base URL of an OpenAI-compatible server. Read from the home folder's file only."),
      model: z.string().regex(/\S/, inEnglish(SETTING_FAULTS.blank)).optional().describe('Optional for claude.'),
      wait_seconds: z.number().positive().max(3600).optional().describe('How long a search waits for the reviewer.'),
      allowed: flag.describe("false: this project's notes are never sent to a reviewer, whoever says yes."),
    })
    .nullish(),
});

export type PolicyFile = z.output<typeof policyFileSchema>;

const HIDING_KEYS = ['exclude', 'commits', 'patterns', 'names', 'amounts', 'allowed'];

/** A later version may add sections, but one that holds these keys is a misspelt or misplaced attempt to hide something. */
function hasStrayKey(file: object): boolean {
  const unknown = Object.entries(file).filter(([key]) => !(key in policyFileSchema.shape));
  return unknown.some(([key, value]) => [key, ...Object.keys(value ?? {})].some((each) => HIDING_KEYS.includes(each)));
}

/** A member's other sections are not checked, since they do not apply here. */
export const memberPolicySchema = policyFileSchema
  .pick({ own: true, hide: true, notes: true, review: true })
  .loose()
  .refine((file) => !hasStrayKey(file), inEnglish(SETTING_FAULTS.straySection));

export type MemberPolicyFile = z.output<typeof memberPolicySchema>;
