import { readConfigFile } from '@sumikeshi/config-file';
import type { NoteSettings } from '@sumikeshi/memory-search';
import type * as z from 'zod';
import type { Member } from './members.js';
import { loadPolicy, policyFileSchema } from './policy.js';
import type { Project } from './project.js';
import { readExisting, ruleFileOfProject, ruleFiles } from './rule-files.js';

/** What the other members' policy files say must be hidden. Nothing in those files can make more show. */
export interface MemberSecrets {
  /** Their clients and people, by name or rule id. */
  readonly names: readonly string[];
  readonly patterns: readonly string[];
}

/** Its other sections are not checked, since they do not apply here. */
const memberPolicySchema = policyFileSchema.pick({ own: true, hide: true, notes: true }).loose();

function loadMemberPolicies(project: Project, members: readonly Member[]): z.output<typeof memberPolicySchema>[] {
  const ours = Object.values(ruleFiles(project, 'policy')).map(({ path }) => path);
  const files = members
    .flatMap(({ root, label, current }) =>
      root === undefined || current ? [] : ruleFileOfProject(root, 'policy', `${label}/`),
    )
    .filter(({ path }) => !ours.includes(path));
  return readExisting(project, files, (path, options) => readConfigFile(path, memberPolicySchema, options));
}

/** What is read of a member: what this project's policy asks for, less what the member's own refuses. */
export function noteSettingsOf(project: Project, member: Member): NoteSettings {
  const { include, exclude, commits } = loadPolicy(project).notes;
  const own = loadMemberPolicies(project, [member])[0]?.notes;
  return { include, exclude: [...exclude, ...(own?.exclude ?? [])], commits: commits && own?.commits !== false };
}

export function loadMemberSecrets(project: Project, members: readonly Member[]): MemberSecrets {
  const policies = loadMemberPolicies(project, members);
  return {
    names: policies.flatMap(({ own }) => own?.names ?? []),
    patterns: policies.flatMap(({ hide }) => hide?.patterns ?? []),
  };
}
