import { basename, dirname, join, resolve } from 'node:path';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '../problems.js';
import { mainCheckoutOf, namesIn, realFolder } from './folders.js';

/** Where to look for a member. */
export interface LocateOptions {
  /** The current project's folder. */
  readonly root: string;
  /** Folders that hold projects: absolute, relative to `root`, or under `~`. */
  readonly projectRoots: readonly string[];
  readonly home: string;
}

/** Where the user's other projects are. */
export interface Surroundings extends LocateOptions {
  /** The members of every group, as written. */
  readonly members: readonly string[];
}

/** Whether a member is written as a path, and not as a name. */
export function isPath(member: string): boolean {
  return /[/\\]|^(?:~|\.\.?)$/.test(member);
}

function absolute(path: string, base: string, home: string): string {
  return /^~(?:[/\\]|$)/.test(path) ? join(home, path.slice(1)) : resolve(base, path);
}

/** The folders at a path, in whichever Unicode form each step is stored: macOS writes ガ as カ and a mark. */
function foldersAt(path: string): string[] {
  const parent = dirname(path);
  if (parent === path || path.normalize('NFC') === path.normalize('NFD')) {
    const folder = realFolder(path);
    return folder === undefined ? [] : [folder];
  }
  const name = basename(path).normalize('NFC');
  return foldersAt(parent).flatMap((folder) => {
    const stored = namesIn(folder).filter((entry) => entry.normalize('NFC') === name);
    return [...new Set([basename(path), ...stored])].flatMap((entry) => realFolder(join(folder, entry)) ?? []);
  });
}

function onlyProject(member: string, folders: readonly string[]): string | undefined {
  // Worktrees of one repository are one project.
  if (new Set(folders.map((folder) => mainCheckoutOf(folder) ?? folder)).size <= 1) return folders[0];
  throw SumikeshiError.of(
    'member-ambiguous',
    GROUP_FAULTS.ambiguousMember,
    `${member}: ${[...new Set(folders)].join(', ')}`,
  );
}

/** Every folder that a member fits. */
export function foldersOfMember(member: string, { root, projectRoots, home }: LocateOptions): string[] {
  if (member.trim() === '') return [];
  const bases = [root, mainCheckoutOf(root)].filter((base) => base !== undefined);
  const holders = bases.flatMap((base) => projectRoots.map((holder) => absolute(holder, base, home)));
  const inHolders = holders.map((holder) => join(holder, member));
  const attempts = isPath(member)
    ? [...bases.map((base) => [absolute(member, base, home)]), /^[./\\~]/.test(member) ? [] : inHolders]
    : [inHolders, bases.filter((base) => basename(base).normalize('NFC') === member.normalize('NFC'))];
  for (const paths of attempts) {
    const folders = paths.flatMap(foldersAt);
    if (folders.length > 0) return folders;
  }
  // A groups file may have been written on Windows.
  return member.includes('\\') ? foldersOfMember(member.replaceAll('\\', '/'), { root, projectRoots, home }) : [];
}

/**
 * The real path of a member's folder, or undefined when this machine has none. A name is looked up in each of
 * `projectRoots`; a path starts from `root`. From a git worktree, both are tried from the main checkout as well.
 * A name that fits two projects is an error with the code `member-ambiguous`.
 */
export function locateMember(member: string, options: LocateOptions): string | undefined {
  return onlyProject(member, foldersOfMember(member, options));
}
