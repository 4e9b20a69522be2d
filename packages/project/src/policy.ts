import { parseConfig, readExisting, ruleFiles, type RuleFormat } from '@sumikeshi/config-file';
import { installationOf } from '@sumikeshi/text';
import { policyFileSchema, type PolicyFile } from './policy-file.js';
import type { Project } from './project.js';
import type { SourceName } from './source-names.js';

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

export const POLICY_FORMAT: RuleFormat<PolicyFile> = {
  name: `policy ${installationOf(import.meta.url)}`,
  parse: (text, label) => parseConfig(text, policyFileSchema, label),
};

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
  const { project: own, home } = ruleFiles(project, 'policy');
  const files = readExisting(project, [own, home], POLICY_FORMAT);
  // Every project shares the home folder's file, so one client's names in it would be shown to all the others.
  const ownFile = own.exists && own.path !== home.path ? files[0] : undefined;
  return mergePolicies(files, ownFile, home.exists ? files.at(-1) : undefined);
}
