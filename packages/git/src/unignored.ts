import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gitFailure, isInRepository, runGitNow, type GitOptions } from './run-git.js';

export interface Wanted {
  readonly endings: readonly string[];
  /** Folders to ignore too, by name or by a path that starts with `/`. They save listing what the caller knows already. */
  readonly except?: readonly string[];
}

/** A folder that the repository around it ignores, as one of dotfiles ignores the whole home folder, is no part of it. */
function isInOwnRepository(folder: string, options: GitOptions): boolean {
  if (existsSync(join(folder, '.git'))) return true;
  return isInRepository(folder) && !runGitNow(folder, ['check-ignore', '.'], options, { mayRefuse: true });
}

/** Looking takes less time than starting git. `prefix` is the folder's path below the first, with a slash at each end. */
function hasIgnoreFile(folder: string, except: readonly string[], prefix = '/'): boolean {
  try {
    return readdirSync(folder, { withFileTypes: true }).some((entry) => {
      const { name } = entry;
      if (!entry.isDirectory() || except.includes(name) || except.includes(prefix + name)) return name === '.gitignore';
      return name === '.git' ? false : hasIgnoreFile(join(folder, name), except, `${prefix}${name}/`);
    });
  } catch {
    // What cannot be listed has nothing that could be read either.
    return false;
  }
}

/** A copy without its history still says what is not to be shared, and git reads that only for a repository. */
function withEmptyRepository<T>(folder: string, use: (place: string[]) => T): T {
  let empty: string | undefined;
  try {
    empty = mkdtempSync(join(tmpdir(), 'sumikeshi-'));
    for (const name of ['objects', 'refs']) mkdirSync(join(empty, name));
    writeFileSync(join(empty, 'HEAD'), 'ref: refs/heads/main\n');
    return use([`--git-dir=${empty}`, '--work-tree=.']);
  } catch {
    throw gitFailure(folder);
  } finally {
    if (empty !== undefined) rmSync(empty, { recursive: true, force: true });
  }
}

/**
 * The paths below a folder that git tracks or would add, whether or not it has a repository. Undefined when it has
 * none, and no `.gitignore`, so that nothing is ignored. Throws `git-failed` if git is missing or fails.
 */
export function listUnignored(
  folder: string,
  { endings, except = [] }: Wanted,
  options: GitOptions = {},
): string[] | undefined {
  const args = [
    ...['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    ...except.map((pattern) => `--exclude=${pattern}`),
    ...['--', ...endings.map((ending) => `:(icase)*.${ending}`)],
  ];
  const list = (place: string[] = []): string[] =>
    runGitNow(folder, [...place, ...args], options)
      .split('\0')
      .slice(0, -1);
  if (isInOwnRepository(folder, options)) return list();
  return hasIgnoreFile(folder, except) ? withEmptyRepository(folder, list) : undefined;
}
