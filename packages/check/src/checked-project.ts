import { dirname } from 'node:path';
import { checkoutOf, ruleFiles } from '@sumikeshi/config-file';
import { namedWorkTree } from '@sumikeshi/git';
import { everyMember } from '@sumikeshi/group-config';
import { loadMembers, type Project } from '@sumikeshi/project';

function standsAlone(project: Project): boolean {
  const kinds = ['groups', 'dictionary', 'policy'] as const;
  if (kinds.some((kind) => ruleFiles(project, kind).project.exists)) return true;
  return loadMembers(project, everyMember(project)).some(({ root }) => root === project.root);
}

/**
 * The project that a check covers. Any `.claude` folder makes a project, even one that holds only a skill, and a check of
 * that alone would pass over the rest of the repository and its rules. So a subfolder needs rule files, or a place in a group.
 */
export function projectToCheck(project: Project): Project {
  const top = namedWorkTree(project.root, project) ?? checkoutOf(project.root);
  if (top === undefined || top === project.root || standsAlone(project)) return project;
  return projectToCheck({ ...project, root: dirname(project.root) });
}
