import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';

/** An absolute path with its links resolved, as far as it exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** A path from `root` as git writes it, which is empty for the root itself. Undefined when it is outside. */
export function pathFrom(root: string, path: string): string | undefined {
  const within = relative(root, path).split(sep).join('/');
  return /^\.\.(?:\/|$)/.test(within) || isAbsolute(within) ? undefined : within;
}

/** Whether a path is `folder` or below it. Both are from the root. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** The top folder of the repository, worktree or submodule that holds a folder. */
export function checkoutOf(folder: string): string | undefined {
  if (isPresent(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

/** Outside a repository nothing says what to ignore, but these are never the project's own files. */
export const NEVER_WALKED = /(?:^|\/)(?:\.git|node_modules|\.claude\/state)(?:\/|$)/;
