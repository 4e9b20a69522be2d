import { readConfigFile } from '@sumikeshi/config-file';
import type { Member } from './members.js';
import { policyFileSchema } from './policy.js';
import type { Project } from './project.js';
import { readExisting, ruleFileOfProject, ruleFiles } from './rule-files.js';

/** What the other members' policy files say must be hidden. Nothing in those files can make more show. */
export interface MemberSecrets {
  /** Their clients and people, by name or rule id. */
  readonly names: readonly string[];
  readonly patterns: readonly string[];
}

/** Its other sections are not checked, since they do not apply here. */
const memberPolicySchema = policyFileSchema.pick({ own: true, hide: true }).loose();

export function loadMemberSecrets(project: Project, members: readonly Member[]): MemberSecrets {
  const ours = Object.values(ruleFiles(project, 'policy')).map(({ path }) => path);
  const files = members
    .flatMap(({ root, label, current }) =>
      root === undefined || current ? [] : ruleFileOfProject(root, 'policy', `${label}/`),
    )
    .filter(({ path }) => !ours.includes(path));
  const policies = readExisting(project, files, (path, options) => readConfigFile(path, memberPolicySchema, options));
  return {
    names: policies.flatMap(({ own }) => own?.names ?? []),
    patterns: policies.flatMap(({ hide }) => hide?.patterns ?? []),
  };
}
