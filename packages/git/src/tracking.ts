import { existsSync } from 'node:fs';
import { wayToRepository, type WorkOptions } from './git-folder.js';
import { runGit } from './run-git.js';

/** Whether git holds a file, passes over it, or would add it with the next `git add .`. */
export type Tracking = 'tracked' | 'ignored' | 'untracked';

/**
 * How the repository that holds `folder` treats a path below that folder, which need not exist yet. Undefined without
 * git, or outside a repository. It fails as `readProvenance` does.
 */
export async function readTracking(
  folder: string,
  path: string,
  options: WorkOptions = {},
): Promise<Tracking | undefined> {
  const way = existsSync(folder) ? wayToRepository(folder, options) : undefined;
  if (way === undefined) return undefined;
  const listed = await runGit(folder, [...way, '--literal-pathspecs', 'ls-files', '--', path], options);
  if (listed === undefined) return undefined;
  if (listed !== '') return 'tracked';
  // It exits with 1 for a path that is not ignored, and fails for one beyond a link, which is not ignored either.
  const ignored = await runGit(folder, [...way, 'check-ignore', '--', `./${path}`], options, { mayRefuse: true });
  return ignored === undefined ? 'untracked' : 'ignored';
}
