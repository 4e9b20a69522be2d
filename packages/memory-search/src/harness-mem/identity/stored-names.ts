import { existsSync } from 'node:fs';
import { dirname, join, relative, win32 } from 'node:path';
import { mainCheckoutOf, realFolder } from '@sumikeshi/text';

/** Where harness-mem files what is done in one folder. */
export interface Place {
  /** The git root, or the folder itself outside a repository. */
  readonly top: string;
  /** The same for all the worktrees of a repository. */
  readonly main: string;
  /** The way from `top` down to the folder. */
  readonly inside: string;
  /** The names that the hooks may store its records under. */
  readonly names: readonly string[];
}

// The server may run on another system than this one, and `win32` reads both kinds of path.
export const isAbsolute = (stored: string): boolean => win32.isAbsolute(stored);
export const nameOf = (stored: string): string => (isAbsolute(stored) ? win32.basename(stored) : stored);
export const comparable = (stored: string): string => stored.normalize('NFC').replace(/(?<=[^/\\])[/\\]$/, '');

/** The server takes names that differ only in case for one. */
export function hasName(stored: string, names: readonly string[]): boolean {
  return names.some((name) => comparable(name).toLowerCase() === comparable(nameOf(stored)).toLowerCase());
}

function gitRootOf(real: string, home: string | undefined): string | undefined {
  // A home folder that is a repository would make one project of everything in it.
  const homeFolder = home && realFolder(home);
  for (let folder = real; folder !== homeFolder && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return undefined;
}

/** The server resolves links and goes up to the git root. A path that is not on this machine stands for itself. */
export function placeOf(path: string, home: string | undefined): Place {
  const real = realFolder(path);
  if (real === undefined) return { top: comparable(path), main: comparable(path), inside: '', names: [nameOf(path)] };
  const top = gitRootOf(real, home) ?? real;
  const main = mainCheckoutOf(top) ?? top;
  return { top, main, inside: relative(top, real), names: [nameOf(top), nameOf(main)] };
}
