import { readConfigFile, readExisting, ruleFiles, type RuleFile } from '@sumikeshi/config-file';
import * as z from 'zod';
import type { Project } from './project.js';
import { faultInPattern } from './user-patterns.js';

export type SourceName = 'files' | 'harness-mem';

/** The places that projects' memory can be read from. */
export const SOURCE_NAMES: readonly SourceName[] = Object.freeze(['files', 'harness-mem']);

/** The settings in force, under the names that `sumikeshi.yaml` gives them. */
export interface Policy {
  readonly source: SourceName;
  readonly project_roots: readonly string[];
  readonly allow: readonly string[];
  readonly own: { readonly names: readonly string[]; readonly unlisted: boolean };
  readonly hide: { readonly amounts: boolean; readonly patterns: readonly string[] };
  readonly notes: {
    readonly include: readonly string[];
    readonly exclude: readonly string[];
    readonly commits: boolean;
  };
  readonly ner: { readonly required: boolean; readonly numbered: boolean };
  readonly final_scan: { readonly allow_common_words: boolean };
  readonly check: { readonly ignore: readonly string[] };
  readonly audit: { readonly keyed_hash: boolean; readonly sealed: boolean };
  /** From the home folder's file only. */
  readonly review: {
    readonly with: string;
    readonly model: string | undefined;
    readonly allowed: boolean;
    readonly wait_seconds: number;
  };
}

const words = z.array(z.string().regex(/\S/, 'must not be blank')).nullish();
const pattern = z
  .string()
  .min(1, 'must not be blank')
  .superRefine((source, context) => {
    const message = faultInPattern(source);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  });
/** An exclusion that was mistyped would match nothing, and no one would notice. */
const FAULTS_IN_GLOB = [
  [/^\s*!/, 'must not start with "!". List what is passed over under notes.exclude or check.ignore'],
  [
    /^\s*(?:~?[/\\]|[A-Za-z]:[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)/,
    "must be a path from the project's root, such as docs/minutes",
  ],
  [
    /[、，＊／“”‘’]|\u3000[#＃]/,
    'has full-width punctuation or curly quotes. Type it in ASCII, or ? for one in a real name',
  ],
] as const;
const glob = z
  .string()
  .regex(/\S/, 'must not be blank')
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
        .refine(isReviewer, 'must be claude, or a base URL with no password in it, such as http://localhost:11434/v1')
        .optional()
        .describe("claude, or the base URL of an OpenAI-compatible server. Read from the home folder's file only."),
      model: z.string().regex(/\S/, 'must not be blank').optional().describe('Optional for claude.'),
      wait_seconds: z.number().positive().max(3600).optional().describe('How long a search waits for the reviewer.'),
      allowed: flag.describe("false: this project's notes are never sent to a reviewer, whoever says yes."),
    })
    .nullish(),
});

type PolicyFile = z.output<typeof policyFileSchema>;

/** Each setting comes from the first file that has it. Allowed words, patterns and exclusions add up. */
function mergePolicies(
  files: readonly PolicyFile[],
  own: PolicyFile | undefined,
  home: PolicyFile | undefined,
): Policy {
  const first = <T>(pick: (file: PolicyFile) => T | null | undefined, fallback: T): T =>
    files.map(pick).find((value) => value !== undefined && value !== null) ?? fallback;
  return {
    source: first((file) => file.source, 'files'),
    project_roots: first((file) => file.project_roots, ['..']),
    allow: [...new Set(files.flatMap((file) => file.allow ?? []))],
    own: { names: own?.own?.names ?? [], unlisted: first((file) => file.own?.unlisted, false) },
    hide: {
      amounts: first((file) => file.hide?.amounts, true),
      patterns: files.flatMap((file) => file.hide?.patterns ?? []),
    },
    notes: {
      include: first((file) => file.notes?.include, []),
      exclude: files.flatMap((file) => file.notes?.exclude ?? []),
      commits: first((file) => file.notes?.commits, true),
    },
    ner: { required: first((file) => file.ner?.required, false), numbered: first((file) => file.ner?.numbered, false) },
    final_scan: { allow_common_words: first((file) => file.final_scan?.allow_common_words, true) },
    check: { ignore: first((file) => file.check?.ignore, []) },
    audit: {
      keyed_hash: first((file) => file.audit?.keyed_hash, true),
      sealed: first((file) => file.audit?.sealed, true),
    },
    // A file that came with a repository must not choose where notes are sent.
    review: {
      with: home?.review?.with ?? 'claude',
      model: home?.review?.model,
      allowed: home?.review?.allowed ?? true,
      wait_seconds: home?.review?.wait_seconds ?? 45,
    },
  };
}

/** The project's settings, then the home folder's, then the defaults. */
export function loadPolicy(project: Project): Policy {
  const read = (...files: RuleFile[]): PolicyFile[] =>
    readExisting(project, files, (path, options) => readConfigFile(path, policyFileSchema, options));
  const { project: own, home } = ruleFiles(project, 'policy');
  const files = read(own, home);
  // Every project shares the home folder's file, so one client's names in it would be shown to all the others.
  const ownFile = own.exists && own.path !== home.path ? files[0] : undefined;
  return mergePolicies(files, ownFile, home.exists ? files.at(-1) : undefined);
}
