import { editRuleFile, ruleFiles } from '@sumikeshi/config-file';
import { NAME_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { EMPTY_POLICY, withOwnNames } from './own-list.js';

/** Adds names to `own.names` in the project's policy file, which is made if need be, and keeps its comments. */
export async function addOwnNames(
  project: Project,
  names: readonly string[],
): Promise<{ readonly added: readonly string[]; readonly label: string }> {
  const { project: target, home } = ruleFiles(project, 'policy');
  if (target.path === home.path) {
    throw SumikeshiError.of('invalid-request', NAME_FAULTS.ownNamesAtHome);
  }
  const { added } = await editRuleFile(target, EMPTY_POLICY, (yaml) => withOwnNames(yaml, names, target));
  return { added, label: target.label };
}
