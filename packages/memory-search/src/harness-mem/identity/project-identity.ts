import { HARNESS_MEM_FAULTS } from '@sumikeshi/messages';
import { isPath, mainCheckoutOf, realFolder, SumikeshiError } from '@sumikeshi/text';
import type { Project } from '../../source.js';
import { memberNotFound, serverFailure } from '../failures.js';
import type { ListedProject } from '../replies.js';
import type { Namesakes } from './namesakes.js';
import { comparable, isAbsolute, nameOf, storedForm } from './spellings.js';
import { hasName, isNeverListed, placeOf } from './stored-names.js';

/** How the server knows one project. */
export interface Identity {
  /** The strings to search by. Records can be stored under both a path and a short name. */
  readonly keys: readonly string[];
  /** Whether a record with this `project` field is the project's own. */
  readonly owns: (stored: string) => boolean;
  readonly root: string | undefined;
}

const LONGEST_KEY = 200;

/** The list cannot say whether these have records, so they are asked for anyway. */
const unlistedAmong = (candidates: readonly string[]): string[] => candidates.filter(isNeverListed).map(storedForm);
const storedIn = (list: readonly ListedProject[]): string[] => list.flatMap((project) => project.member_projects);

function identity(keys: readonly string[], alsoOwned: readonly string[], root: string | undefined): Identity {
  // A blank key would search every project.
  if (keys.some((key) => key.trim() === '' || key.length > LONGEST_KEY)) {
    throw SumikeshiError.of('member-unusable', HARNESS_MEM_FAULTS.unusableName(LONGEST_KEY), keys.join(', '));
  }
  const own = new Set([...keys, ...alsoOwned].map(comparable));
  return { keys: [...new Set(keys)], owns: (stored) => own.has(comparable(stored)), root };
}

function refuseShared(folders: readonly string[]): void {
  if (folders.length > 0) throw serverFailure('shared-name', folders.join(', '));
}

function currentIdentity(root: string, list: readonly ListedProject[], namesakes: Namesakes): Identity {
  const stored = storedIn(list);
  const { top, main, names } = placeOf(root, namesakes.home);
  const own = [root, realFolder(root) ?? root, top, main];
  const listed = stored.filter((key) => hasName(key, names) || own.map(comparable).includes(comparable(key)));
  // Past this check, whatever is stored under one of its names is the project's own.
  refuseShared(namesakes.sharing([...names, ...listed.map(nameOf)], [root], stored));
  const keys = [...listed, ...unlistedAmong([top, main, ...names])];
  return identity(keys.some(isAbsolute) ? keys : [root, ...keys], own, root);
}

function storedUnderName(name: string, list: readonly ListedProject[]): string[] {
  const direct = storedIn(list).filter((key) => hasName(key, [name]));
  const grouped = storedIn(list.filter((project) => hasName(project.canonical_project, [name])));
  return [...(direct.length > 0 ? direct : grouped), ...unlistedAmong([name])];
}

/** Worktrees of one repository are one project, and so are links to one folder. */
function projectAt(path: string): string {
  const real = realFolder(path);
  return real === undefined ? comparable(path) : (mainCheckoutOf(real) ?? real);
}

/** A stored path that is not on this machine may be the member's folder as the server's machine has it. */
function refuseAmbiguous({ name, root }: Project, paths: readonly string[]): void {
  const here = [root ?? [], paths].flat().filter((path) => realFolder(path) !== undefined);
  if ([paths, here].every((folders) => new Set(folders.map(projectAt)).size <= 1)) return;
  const folders = new Set([root ?? [], paths].flat());
  throw SumikeshiError.of('member-ambiguous', HARNESS_MEM_FAULTS.ambiguous, `${name}: ${[...folders].join(', ')}`);
}

/** A short name can miss a project or find the wrong one, so a member is asked for by its stored strings. */
function memberIdentity(member: Project, list: readonly ListedProject[], namesakes: Namesakes): Identity {
  const { name, root } = member;
  const stored = storedIn(list);
  const main = root && mainCheckoutOf(root);
  const folders = [root, main, isPath(name) ? name : undefined].flatMap((path) => path || []);
  const spellingsOf = (path: string): string[] => stored.filter((key) => comparable(key) === comparable(path));
  const listed = folders.map(spellingsOf).find((keys) => keys.length > 0);
  const ownPaths = root === undefined ? [name].filter(isAbsolute) : [main || root, root];
  const asWritten = [
    listed ?? unlistedAmong(ownPaths).slice(0, 1),
    isPath(name) ? [] : storedUnderName(name, list),
  ].flat();
  const paths = asWritten.filter(isAbsolute);
  refuseAmbiguous(member, paths);

  // A path that is neither here nor listed may be mistyped, and its last part may be another project's name.
  const folder = root ?? listed?.[0];
  const place = folder === undefined ? undefined : placeOf(folder, namesakes.home);
  // A folder inside a repository is stored with all the rest of it, which the group may not include.
  const hookNames = place?.inside === '' ? place.names : [];
  const byHooks = stored.filter((key) => !isAbsolute(key) && hasName(key, hookNames));
  const keys = [...asWritten, ...byHooks, ...unlistedAmong(hookNames)];
  refuseShared(namesakes.sharing([...hookNames, ...keys.map(nameOf)], [root ?? [], paths].flat(), stored));
  if (keys.length === 0) throw memberNotFound(name);
  return identity(keys, folders, root ?? paths[0]);
}

export function identityOf(project: Project, list: readonly ListedProject[], namesakes: Namesakes): Identity {
  return project.current && project.root !== undefined
    ? currentIdentity(project.root, list, namesakes)
    : memberIdentity(project, list, namesakes);
}

/** Whether the list has the project at all. If not, its first records may be newer than the list. */
export function isListed({ owns }: Identity, list: readonly ListedProject[]): boolean {
  return storedIn(list).some(owns);
}
