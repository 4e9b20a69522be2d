import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { mainCheckoutOf, realFolder } from '@sumikeshi/text';
import { comparable, isAbsolute, nameOf } from './spellings.js';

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

/** The server files a record here when it cannot tell its project. */
export const CATCH_ALL = 'unknown';

/** Whether the server's list leaves out this name or path, though a search by it works. */
export function isNeverListed(project: string): boolean {
  const form = comparable(project).toLowerCase();
  return form === CATCH_ALL || /^\/?shadow-/.test(form) || (isAbsolute(form) && form.includes('/.'));
}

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
