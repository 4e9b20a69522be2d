import { addToLists, parseConfig } from '@sumikeshi/config-file';
import { identityOf } from '@sumikeshi/redact-dict';
import { SumikeshiError } from '@sumikeshi/text';
import { editRuleFile } from './edit-rule-file.js';
import { policyFileSchema } from './policy.js';
import type { Project } from './project.js';
import { ruleFiles } from './rule-files.js';

/** It sets nothing else, so that the home folder's settings still hold. */
const STARTER = 'schema_version: sumikeshi.v1\n';

function withOwnNames(yaml: string, names: readonly string[], label: string): { yaml: string; added: string[] } {
  const ownNamesIn = (text: string, as: string): string[] => parseConfig(text, policyFileSchema, as).own?.names ?? [];
  const before = ownNamesIn(yaml, label);
  const known = new Set(before.map(identityOf));
  const added = names.filter((name) => !known.has(identityOf(name)) && known.add(identityOf(name)));
  const items = added.map((name) => ({ flow: JSON.stringify(name) }));
  const written = addToLists(yaml, [{ path: ['own', 'names'], items }]);
  if (ownNamesIn(written, `${label} (as it would become)`).length !== before.length + added.length) {
    throw SumikeshiError.of('invalid-settings', `${label}: own.names is shared through a YAML alias; edit it by hand`);
  }
  return { yaml: written, added };
}

/** Adds names to `own.names` in the project's policy file, which is made if need be, and keeps its comments. */
export async function addOwnNames(
  project: Project,
  names: readonly string[],
): Promise<{ readonly added: readonly string[]; readonly label: string }> {
  const { project: target, home } = ruleFiles(project, 'policy');
  if (target.path === home.path) {
    throw SumikeshiError.of('invalid-request', "own names belong to one project. Run this in that project's folder.");
  }
  const { added } = await editRuleFile(target, STARTER, (yaml) => withOwnNames(yaml, names, target.label));
  return { added, label: target.label };
}
