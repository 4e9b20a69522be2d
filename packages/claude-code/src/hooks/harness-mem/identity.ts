import { localIdentity, type LocalIdentity } from '@sumikeshi/memory-search';
import { loadSurroundings, type Project } from '@sumikeshi/project';
import { ASK_FOR_DOCTOR, searchTool } from '../advice.js';

/** The rule files only say where else to look for a project with the same folder name, so this works without them. */
export function identityOf(project: Project): LocalIdentity {
  const { root, home, env } = project;
  try {
    return localIdentity(loadSurroundings(project), env);
  } catch {
    return localIdentity({ root, home, projectRoots: [], members: [] }, env);
  }
}

export function sharedNameReason(project: Project): string {
  return (
    'Another project has the same folder name as this one, and harness-mem may have mixed their records, so none is ' +
    `shown. ${ASK_FOR_DOCTOR} Until then, use ${searchTool(project)}.`
  );
}
