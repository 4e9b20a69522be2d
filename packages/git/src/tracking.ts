import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isInRepository, runGit, type GitOptions } from './run-git.js';

/** Whether git holds a file, passes over it, or would add it with the next `git add .`. */
export type Tracking = 'tracked' | 'ignored' | 'untracked';

/**
 * How the repository that holds `folder` treats a path below that folder, which need not exist yet. Undefined without
 * git, or outside a repository. It fails as `readProvenance` does.
 */
export async function readTracking(
  folder: string,
  path: string,
  options: GitOptions = {},
): Promise<Tracking | undefined> {
  if (!existsSync(folder) || !isInRepository(folder)) return undefined;
  const listed = await runGit(folder, ['--literal-pathspecs', 'ls-files', '--', path], options);
  if (listed === undefined) return undefined;
  if (listed !== '') return 'tracked';
  // It exits with 1 for a path that is not ignored, and fails for one beyond a link, which is not ignored either.
  const ignored = await runGit(folder, ['check-ignore', '--', `./${path}`], options, { mayRefuse: true });
  return ignored === undefined ? 'untracked' : 'ignored';
}

/** Where git keeps one of its own files, such as `hooks` or `info/exclude`, for the repository that holds `folder`. */
export async function locateGitFile(
  folder: string,
  name: string,
  options: GitOptions = {},
): Promise<string | undefined> {
  const path = isInRepository(folder) ? await runGit(folder, ['rev-parse', '--git-path', name], options) : undefined;
  return path === undefined ? undefined : resolve(folder, path.replace(/\n$/, ''));
}
