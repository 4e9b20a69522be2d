import { asMessage } from '@sumikeshi/messages';
import { openProject, SumikeshiError, type Project, type ProjectOptions } from '@sumikeshi/pipeline';
import { mainCheckoutOf } from '@sumikeshi/text';
import type { Host } from '../host.js';
import type { Roots } from './client-roots.js';
import { folderNamed, folderOfRoot, homeFolder } from './folders.js';
import { isProject } from './not-projects.js';

type Listening = Host & Pick<ProjectOptions, 'onIndexProgress'>;

/** The first source that names a folder decides. A wrong one is an error, since the next may name another client's. */
function startingFolders(host: Host, roots: Roots): string[] {
  if (host.namedFolder !== undefined) return [folderNamed(host.namedFolder, host)];
  return roots?.map((root) => folderOfRoot(root, host)) ?? [folderNamed('.', host)];
}

/** The current project's text is shown unredacted, so there is no guessing between two. */
function onlyProject(host: Listening, roots: Roots): Project {
  const { env, onWarning, onIndexProgress } = host;
  const home = homeFolder(host);
  const projects = startingFolders(host, roots)
    .map((cwd) => openProject({ cwd, home, env, onWarning, onIndexProgress }))
    .filter(isProject);
  const [first] = projects;
  if (first === undefined) throw SumikeshiError.of('no-project', asMessage('no folder is a project'));
  // Worktrees of one repository are one project.
  const repositories = new Set(projects.map(({ root }) => mainCheckoutOf(root) ?? root));
  if (repositories.size > 1)
    throw SumikeshiError.of('project-ambiguous', asMessage('the roots are in several projects'));
  return first;
}

/** Finds the project for each call, and keeps it while it stays the same, so that its caches stay warm. */
export function projectKeeper(host: Listening): (roots: Roots) => Project {
  let kept: Project | undefined;
  return (roots) => {
    const project = onlyProject(host, roots);
    if (kept?.root !== project.root) kept = project;
    return kept;
  };
}
