import { basename, dirname, join, resolve } from 'node:path';
import { checkoutOf } from '@sumikeshi/config-file';
import { everyMember } from '@sumikeshi/group-config';
import { loadMembers, type Project } from '@sumikeshi/project';
import { isWithin, pathFrom, realPathOf, SumikeshiError } from '@sumikeshi/text';

/** Whether a path is `folder` or below it. Both are from the root. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** Outside a repository nothing says what to ignore, but these are never the project's own files. */
export const NEVER_WALKED = /(?:^|\/)(?:\.git|node_modules|\.claude\/state)(?:\/|$)/;

export interface AskedPaths {
  /** From the project's root. */
  readonly inside: readonly string[];
  /** Absolute, and in no repository or project: a deliverable on the desktop, say. */
  readonly outside: readonly string[];
}

/** Another project has its own client, and a check of it here would print its file names in this one. */
function touchesAnotherProject(project: Project, path: string): boolean {
  const roots = [project.root, ...loadMembers(project, everyMember(project)).flatMap(({ root }) => root ?? [])];
  // A repository in the home folder holds the user's dotfiles.
  const isInRepository = (checkoutOf(path) ?? project.home) !== project.home;
  return isInRepository || roots.some((root) => isWithin(root, path) || isWithin(path, root));
}

export function sortPaths(project: Project, asked: readonly string[]): AskedPaths {
  const [inside, outside]: [string[], string[]] = [[], []];
  for (const typed of asked) {
    const path = resolve(project.cwd, typed);
    const real = realPathOf(path);
    // A link in the project is checked as a link. One outside it may lead in.
    const within =
      pathFrom(project.root, join(realPathOf(dirname(path)), basename(path))) ?? pathFrom(project.root, real);
    if (within !== undefined) inside.push(within);
    else if (!touchesAnotherProject(project, real)) outside.push(real);
    else {
      const message = 'a path to check is in another project or repository, or holds one. Run check there.';
      throw SumikeshiError.of('invalid-request', message, typed);
    }
  }
  return { inside, outside: [...new Set(outside)] };
}
