import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { realFolder, upFrom } from '@sumikeshi/text';
import { isInRepository, runGit, type GitOptions } from './run-git.js';

export interface WorkOptions extends GitOptions {
  /** The working folder. With it, GIT_DIR and GIT_WORK_TREE count for the folders of the work tree that they name. */
  readonly cwd?: string;
}

/** The top of the work tree that GIT_DIR is set for, if `folder` is part of it. Git starts a hook there. */
export function namedWorkTree(folder: string, { cwd, env = {} }: WorkOptions): string | undefined {
  if (cwd === undefined || !env['GIT_DIR']) return undefined;
  const top = realFolder(resolve(cwd, env['GIT_WORK_TREE'] ?? '.'));
  const nearest = upFrom(folder).find((each) => each === top || existsSync(join(each, '.git')));
  return nearest === top ? top : undefined;
}

/** The arguments that lead git from `folder` to its repository. Undefined when it is in none. */
export function wayToRepository(folder: string, options: WorkOptions): string[] | undefined {
  const top = namedWorkTree(folder, options);
  if (top === undefined) return isInRepository(folder) ? [] : undefined;
  return [`--git-dir=${resolve(options.cwd!, options.env!['GIT_DIR']!)}`, `--work-tree=${top}`];
}

/** Where git keeps one of its own files, such as `hooks` or `info/exclude`, for the repository that holds `folder`. */
export async function locateGitFile(
  folder: string,
  name: string,
  options: WorkOptions = {},
): Promise<string | undefined> {
  const way = wayToRepository(folder, options);
  const path = way && (await runGit(folder, [...way, 'rev-parse', '--git-path', name], options));
  return path === undefined ? undefined : resolve(folder, path.replace(/\n$/, ''));
}
