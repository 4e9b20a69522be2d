import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ruleFiles } from '@sumikeshi/config-file';
import { everyMember } from '@sumikeshi/group-config';
import type { NoteSettings } from '@sumikeshi/memory-search';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import { foldersOfMember, SumikeshiError, warning } from '@sumikeshi/text';
import type { Policy } from './policy.js';
import type { Project } from './project.js';

/** A folder inside a project is another project if a group lists it, or if it has a memory or a policy of its own. */
export function otherProjects(project: Project, policy: Policy): NoteSettings['isAnotherProject'] {
  const options = { root: project.root, home: project.home, projectRoots: policy.project_roots };
  const keyOf = (path: string): string => basename(path.replaceAll('\\', '/')).normalize('NFC').toLowerCase();
  let members: string[] | undefined;
  return (folder) => {
    const hasPolicy = ruleFiles({ ...project, root: folder }, 'policy').project.exists;
    if (hasPolicy || existsSync(join(folder, '.claude/memory'))) return true;
    try {
      members ??= everyMember(project);
    } catch (error) {
      if (!(error instanceof SumikeshiError)) throw error;
      project.onWarning(warning(error.code, GROUP_FAULTS.groupsUnknown));
      return undefined;
    }
    // Only a namesake is looked up, so that a search with no group touches no other project.
    return members.some((name) => keyOf(name) === keyOf(folder) && foldersOfMember(name, options).includes(folder));
  };
}
