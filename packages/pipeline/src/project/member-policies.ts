import { relative } from 'node:path';
import { readConfigFile } from '@sumikeshi/config-file';
import type { NoteSettings } from '@sumikeshi/memory-search';
import type * as z from 'zod';
import type { Member } from './members.js';
import { loadPolicy, policyFileSchema } from './policy.js';
import type { Project } from './project.js';
import { readExisting, ruleFiles, ruleFilesOfMember, type RuleFile } from './rule-files.js';

/** What the other members' policy files say must be hidden. Nothing in those files can make more show. */
export interface MemberSecrets {
  /** Their clients and people, by name or rule id. */
  readonly names: readonly string[];
  readonly patterns: readonly string[];
}

const HIDING_KEYS = ['exclude', 'commits', 'patterns', 'names'];

/** A later version may add sections, but one that holds these keys is a misspelt or misplaced attempt to hide something. */
function hasStrayKey(file: object): boolean {
  const unknown = Object.entries(file).filter(([key]) => !(key in policyFileSchema.shape));
  return unknown.some(([key, value]) => [key, ...Object.keys(value ?? {})].some((each) => HIDING_KEYS.includes(each)));
}

/** Its other sections are not checked, since they do not apply here. */
const memberPolicySchema = policyFileSchema
  .pick({ own: true, hide: true, notes: true })
  .loose()
  .refine((file) => !hasStrayKey(file), 'has a misspelt or misplaced section. `sumikeshi doctor` gives its line');

function readPolicies(project: Project, files: readonly RuleFile[]): z.output<typeof memberPolicySchema>[] {
  return readExisting(project, files, (path, options) => readConfigFile(path, memberPolicySchema, options));
}

/** What is read of a member: what this project's policy asks for, less what the member's own refuses. */
export function noteSettingsOf(project: Project, member: Member): NoteSettings {
  const { include, exclude, commits } = loadPolicy(project).notes;
  const own = ruleFilesOfMember(project, member, 'policy').flatMap((file) =>
    readPolicies(project, [file]).map(({ notes }) => ({ ...notes, path: relative(file.folder, member.root!) })),
  );
  return {
    include,
    exclude,
    excludeFrom: own.map(({ path, exclude: globs }) => ({ path, exclude: globs ?? [] })),
    commits: commits && own.every((notes) => notes.commits !== false),
  };
}

export function loadMemberSecrets(project: Project, members: readonly Member[]): MemberSecrets {
  const ours = Object.values(ruleFiles(project, 'policy')).map(({ path }) => path);
  const files = members.flatMap((member) => (member.current ? [] : ruleFilesOfMember(project, member, 'policy')));
  const policies = readPolicies(
    project,
    files.filter(({ path }) => !ours.includes(path)),
  );
  return {
    names: policies.flatMap(({ own }) => own?.names ?? []),
    patterns: policies.flatMap(({ hide }) => hide?.patterns ?? []),
  };
}
