import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isInRepository, runGitNow, type GitOptions } from './run-git.js';

/** A folder that the repository around it ignores, as one of dotfiles ignores the whole home folder, is no part of it. */
function isInOwnRepository(folder: string, options: GitOptions): boolean {
  if (existsSync(join(folder, '.git'))) return true;
  return isInRepository(folder) && runGitNow(folder, ['check-ignore', '.'], options, { mayRefuse: true }) === '';
}

/**
 * The paths below a folder that have one of these endings, and that git tracks or would add. Undefined when the folder
 * has no repository and no `.gitignore`, so that nothing is ignored. Throws `git-failed` if git is missing or fails.
 */
export function listUnignored(
  folder: string,
  endings: readonly string[],
  options: GitOptions = {},
): string[] | undefined {
  const list = (...place: string[]): string[] => {
    const paths = endings.map((ending) => `:(icase)*.${ending}`);
    const args = [...place, 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...paths];
    return runGitNow(folder, args, options).split('\0').slice(0, -1);
  };
  if (isInOwnRepository(folder, options)) return list();
  if (!existsSync(join(folder, '.gitignore'))) return undefined;
  // A copy without its history still says what is not to be shared, and git reads that only for a repository.
  const empty = mkdtempSync(join(tmpdir(), 'sumikeshi-'));
  try {
    runGitNow(empty, ['init', '--bare', '--template='], options);
    return list(`--git-dir=${empty}`, '--work-tree=.');
  } finally {
    rmSync(empty, { recursive: true, force: true });
  }
}
