import { join } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { upFrom } from '@sumikeshi/text';

/** Whether a path is `folder` or below it. Both are from the root. */
export function isBelow(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** The top folder of the repository, worktree or submodule that holds a folder. */
export function checkoutOf(folder: string): string | undefined {
  return upFrom(folder).find((each) => isPresent(join(each, '.git')));
}

/** Outside a repository nothing says what to ignore, but these are never the project's own files. */
export const NEVER_WALKED = /(?:^|\/)(?:\.git|node_modules|\.claude\/state)(?:\/|$)/;
