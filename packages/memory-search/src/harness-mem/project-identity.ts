import { existsSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { SumikeshiError } from '@sumikeshi/text';
import { mainCheckoutOf, realFolder } from '../folders.js';
import { isPath } from '../locate-member.js';
import type { Project } from '../source.js';
import type { ListedProject } from './replies.js';

/** How the server knows one project. */
export interface Identity {
  /** The strings to search by: one, unless records are stored under both a path and a short name. */
  readonly keys: readonly string[];
  /** Whether a record with this `project` field is the project's own. */
  readonly owns: (stored: string) => boolean;
  readonly root: string | undefined;
}

const LONGEST_KEY = 200;

// The server may run on another system than this one, and `win32` reads both kinds of path.
const isAbsolute = (stored: string): boolean => win32.isAbsolute(stored);
const comparable = (stored: string): string => stored.normalize('NFC').replace(/(?<=[^/\\])[/\\]$/, '');

function identity(keys: readonly string[], owned: readonly string[], root: string | undefined): Identity {
  // A blank key would search every project.
  if (keys.some((key) => key.trim() === '' || key.length > LONGEST_KEY)) {
    const message = `harness-mem needs a project's name or path to be 1 to ${LONGEST_KEY} characters long.`;
    throw SumikeshiError.of('member-unusable', message, keys.join(', '));
  }
  const own = new Set(owned.map(comparable));
  return { keys, owns: (stored) => own.has(comparable(stored)), root };
}

/** The paths under which the server may have filed a folder: it resolves links, and goes up to the git root. */
function pathsOf(root: string, home: string | undefined): string[] {
  const real = realFolder(root);
  if (real === undefined) return [root];
  // A home folder that is a repository would make one project of everything in it.
  const homeFolder = home && realFolder(home);
  for (let folder = real; folder !== homeFolder && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return [root, real, folder, mainCheckoutOf(folder) ?? folder];
  }
  return [root, real];
}

/** The current project is asked for by its folder, and needs no list. */
export function currentIdentity(root: string, home: string | undefined): Identity {
  return identity([root], pathsOf(root, home), root);
}

function storedUnderName(name: string, list: readonly ListedProject[]): string[] {
  const stored = list.flatMap((project) => project.member_projects);
  const fits = (other: string): boolean => comparable(other).toLowerCase() === comparable(name).toLowerCase();
  const direct = stored.filter((key) => fits(isAbsolute(key) ? win32.basename(key) : key));
  if (direct.length > 0) return direct;
  return list.filter((project) => fits(project.canonical_project)).flatMap((project) => project.member_projects);
}

/** Whether a stored path is, on this machine, some other project than the folder that was found for the member. */
function isAnotherFolder(stored: string, root: string): boolean {
  const [theirs, ours] = [realFolder(stored), realFolder(root)];
  if (theirs === undefined || ours === undefined) return false;
  return (mainCheckoutOf(theirs) ?? theirs) !== (mainCheckoutOf(ours) ?? ours);
}

/** A short name can miss a project or find the wrong one, so a member is asked for by its stored string. */
export function memberIdentity({ name, root }: Project, list: readonly ListedProject[]): Identity {
  const stored = list.flatMap((project) => project.member_projects);
  const exact = [root, root && mainCheckoutOf(root), isPath(name) ? name : undefined]
    .map((path) => path && stored.find((key) => comparable(key) === comparable(path)))
    .find((key) => key);
  const keys = [...new Set([...(exact ? [exact] : []), ...(isPath(name) ? [] : storedUnderName(name, list))])];
  const paths = keys.filter(isAbsolute);
  if (keys.length === 0) {
    const message = 'the harness-mem server has no project of this name or path. Check the groups file.';
    throw SumikeshiError.of('member-not-found', message, name);
  }
  if (new Set(paths.map(comparable)).size > 1 || (root && paths.some((path) => isAnotherFolder(path, root)))) {
    const message = "the member's name fits more than one project. Write it as a path in the groups file.";
    throw SumikeshiError.of(
      'member-ambiguous',
      message,
      `${name}: ${[...new Set([root ?? [], paths].flat())].join(', ')}`,
    );
  }
  return identity(keys, keys, root ?? paths[0]);
}
