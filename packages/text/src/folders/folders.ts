import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { tryReadingText } from '../files/read-file.js';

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

/** A path and each folder above it. */
export function upFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))];
}

/** The path itself if it exists, or else the nearest folder above it that does. */
export function nearestExisting(path: string): string {
  return upFrom(path).find((each) => existsSync(each)) ?? path;
}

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

export function isWithin(folder: string, path: string): boolean {
  return pathFrom(folder, path) !== undefined;
}

/** The main checkout, if `root` is a linked git worktree. A submodule has no `commondir`, and so is not one. */
export function mainCheckoutOf(root: string): string | undefined {
  const gitFolder = tryReadingText(join(root, '.git'), LONGEST_GIT_POINTER)
    ?.trim()
    .match(/^gitdir: (.+)/)?.[1];
  if (gitFolder === undefined) return undefined;
  const common = tryReadingText(resolve(root, gitFolder, 'commondir'), LONGEST_GIT_POINTER)?.trim();
  if (common === undefined) return undefined;
  const repository = resolve(root, gitFolder, common);
  // A bare repository has no checkout around it.
  return realFolder(repository.endsWith(`${sep}.git`) ? dirname(repository) : repository);
}
