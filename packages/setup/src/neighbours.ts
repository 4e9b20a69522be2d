// The projects that a user can put in a group.
import { basename, join } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { loadGroups, type Member } from '@sumikeshi/group-config';
import { GUIDE, type Message } from '@sumikeshi/messages';
import { loadMembers, loadSurroundings, type Project } from '@sumikeshi/project';
import { foldersOfMember, isPath, isWithin, mainCheckoutOf, namesIn, realFolder } from '@sumikeshi/text';

/** A project that could be a member. */
export interface Candidate {
  /** As a groups file has it, or would. */
  readonly name: string;
  /** A member's folder may be on another machine. */
  readonly root: string | undefined;
  readonly isMember: boolean;
}

export interface MemberPlan {
  /** There is no such group yet. */
  readonly isNew: boolean;
  readonly added: readonly Pick<Candidate, 'name' | 'root'>[];
  readonly removed: readonly string[];
}

const USUAL_GROUP = 'PersonalTools';
/** Without one of these at its top, a folder is unlikely to have anything to search. */
const SIGN_OF_PROJECT = /^(?:\.git|\.claude|docs?|.+\.md)$/i;
const NO_PROJECT = /^(?:\.|node_modules$)/;

/** The worktrees of one repository are one project. */
function mainOf(folder: string): string {
  return mainCheckoutOf(folder) ?? folder;
}

/** The home folder, and any above it, holds every client's work. */
export function isProjectFolder({ home }: Project, folder: string): boolean {
  return !isWithin(folder, home);
}

function membersIn(project: Project, group: string): Member[] | undefined {
  const listed = loadGroups(project).find(({ name }) => name.normalize() === group.normalize());
  return listed && loadMembers(project, listed.members);
}

/** The group that a user most likely means here: one that has this project, or else the usual one, or their first. */
export function usualGroup(project: Project): string {
  const groups = loadGroups(project);
  const ours = groups.find(({ members }) => loadMembers(project, members).some(({ current }) => current));
  return (ours ?? groups.find(({ name }) => name === USUAL_GROUP) ?? groups[0])?.name ?? USUAL_GROUP;
}

/** A folder's own name if that leads to it, and otherwise its path. */
function nameFor(project: Project, root: string): string {
  const name = basename(root);
  return loadMembers(project, [name.trim()])[0]!.root === root ? name : root;
}

function neighboursOf(project: Project): string[] {
  const surroundings = { ...loadSurroundings(project), root: mainOf(project.root) };
  const holders = surroundings.projectRoots.flatMap((holder) =>
    foldersOfMember(`${holder}/.`, { ...surroundings, projectRoots: [] }),
  );
  const folders = holders.flatMap((holder) =>
    namesIn(holder).flatMap((name) => (NO_PROJECT.test(name) ? [] : (realFolder(join(holder, name)) ?? []))),
  );
  return [...new Set(folders)]
    .filter((folder) => isProjectFolder(project, folder) && namesIn(folder).some((name) => SIGN_OF_PROJECT.test(name)))
    .filter((folder) => mainOf(folder) === folder || !folders.includes(mainOf(folder)))
    .filter((folder) => !isWithin(folder, project.root) && mainOf(folder) !== surroundings.root)
    .sort((a, b) => a.localeCompare(b, 'en'));
}

function isSame(one: Pick<Candidate, 'name'> & { root?: string }, other: typeof one): boolean {
  if (one.root === undefined || other.root === undefined) return one.name === other.name;
  return mainOf(one.root) === mainOf(other.root);
}

/** A group's other members, and then the folders under `project_roots` that look like projects. No note is opened. */
export function candidatesFor(project: Project, group: string): Candidate[] {
  const members = (membersIn(project, group) ?? []).filter(({ current }) => !current);
  const neighbours = neighboursOf(project).map((root) => ({ name: nameFor(project, root), root, isMember: false }));
  return [
    ...members.map(({ name, root }) => ({ name, root, isMember: true })),
    ...neighbours.filter((neighbour) => !members.some((member) => isSame(member, neighbour))),
  ];
}

/** The project at a path that someone typed. A folder that is dragged to a terminal arrives quoted or escaped. */
export function findTypedProject(
  project: Project,
  typed: string,
): { found: Candidate; fault?: undefined } | { found?: undefined; fault: Message } {
  const from = { root: project.cwd, home: project.home, projectRoots: [] };
  const spellings = [typed, typed.replace(/^(['"])(.*)\1$/, '$2'), typed.replace(/\\(.)/g, '$1')];
  const [root = loadMembers(project, [typed])[0]!.root] = spellings.flatMap((path) =>
    foldersOfMember(isPath(path) ? path : `./${path}`, from),
  );
  if (root === undefined) return { fault: GUIDE.noSuchFolder };
  if (mainOf(root) === mainOf(project.root)) return { fault: GUIDE.isThisProject };
  if (!isProjectFolder(project, root) || isWithin(root, project.root)) return { fault: GUIDE.holdsProjects };
  return { found: { name: nameFor(project, root), root, isMember: false } };
}

/** What must change for a group to have just this project and these others. */
export function planMembers(project: Project, group: string, others: readonly Candidate[]): MemberPlan {
  const members = membersIn(project, group);
  const joins = members?.some(({ current }) => current) !== true;
  // A bare repository's own folder has no notes.
  const here = isPresent(join(mainOf(project.root), '.git')) ? mainOf(project.root) : project.root;
  const wanted = [...(joins ? [{ name: nameFor(project, here), root: here }] : []), ...others];
  const added = wanted.filter(
    (one, at) => ![...(members ?? []), ...wanted.slice(0, at)].some((other) => isSame(one, other)),
  );
  const removed = (members ?? []).filter((member) => !member.current && !others.some((one) => isSame(one, member)));
  // A name is looked up beside whichever project is searching, so members in different places need their paths.
  const areTogether = wanted.every(({ name, root }) => root !== undefined && !isPath(name));
  return {
    isNew: members === undefined,
    added: added.map(({ name, root }) => ({ name: areTogether ? name : (root ?? name), root })),
    removed: removed.map(({ name }) => name),
  };
}
