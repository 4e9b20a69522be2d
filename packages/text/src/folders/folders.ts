import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { readTextFile } from '../files/read-file.js';

const LONGEST_GIT_POINTER = 65_536;

/** The real path of a folder, or undefined if there is none to be reached there. */
export function realFolder(path: string): string | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The names in a folder, or none if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

function readGitPointer(path: string): string | undefined {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    return readTextFile(path, { maxBytes: LONGEST_GIT_POINTER }).trim();
  } catch {
    return undefined;
  }
}

/** The main checkout, if `root` is a linked git worktree. A submodule has no `commondir`, and so is not one. */
export function mainCheckoutOf(root: string): string | undefined {
  const gitFolder = readGitPointer(join(root, '.git'))?.match(/^gitdir: (.+)/)?.[1];
  if (gitFolder === undefined) return undefined;
  const common = readGitPointer(resolve(root, gitFolder, 'commondir'));
  if (common === undefined) return undefined;
  const repository = resolve(root, gitFolder, common);
  // A bare repository has no checkout around it.
  return realFolder(repository.endsWith(`${sep}.git`) ? dirname(repository) : repository);
}
