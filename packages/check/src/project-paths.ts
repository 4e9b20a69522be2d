import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { checkoutOf } from '@sumikeshi/config-file';
import { everyMember } from '@sumikeshi/group-config';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import { loadMembers, type Project } from '@sumikeshi/project';
import { isWithin, pathFrom, realPathOf, SumikeshiError } from '@sumikeshi/text';

/** Whether a path is `folder` or below it. Both are from the root. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** Whether a path from the root leaves the project. On Windows, the way to another drive is absolute. */
export function isOutside(path: string): boolean {
  return path.startsWith('../') || isAbsolute(path);
}

/** Outside a repository nothing says what to ignore, but these are never the project's own files. */
export const NEVER_WALKED = /(?:^|\/)(?:\.git|node_modules|\.claude\/state)(?:\/|$)/;

export interface AskedPaths {
  /** From the project's root. */
  readonly inside: readonly string[];
  /** Absolute, and in no repository or project: a deliverable on the desktop, say. */
  readonly outside: readonly string[];
}

function rootsOf(project: Project): string[] {
  return [project.root, ...loadMembers(project, everyMember(project)).flatMap(({ root }) => root ?? [])];
}

/** Another project has its own client, and a check of it here would print its file names in this one. */
function touchesAnotherProject(project: Project, roots: readonly string[], path: string): boolean {
  // A repository in the home folder holds the user's dotfiles.
  const isInRepository = (checkoutOf(path) ?? project.home) !== project.home;
  return isInRepository || roots.some((root) => isWithin(root, path) || isWithin(path, root));
}

export function sortPaths(project: Project, asked: readonly string[]): AskedPaths {
  const [inside, outside]: [string[], string[]] = [[], []];
  let roots: string[] | undefined;
  for (const typed of asked) {
    const path = resolve(project.cwd, typed);
    const real = realPathOf(path);
    // A link in the project is checked as a link. One outside it may lead in.
    const within =
      pathFrom(project.root, join(realPathOf(dirname(path)), basename(path))) ?? pathFrom(project.root, real);
    if (within !== undefined) inside.push(within);
    else if (!touchesAnotherProject(project, (roots ??= rootsOf(project)), real)) outside.push(real);
    else throw SumikeshiError.of('invalid-request', CHECK_FAULTS.anotherProject, typed);
  }
  return { inside, outside: [...new Set(outside)] };
}
