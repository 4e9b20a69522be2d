import { isDeepStrictEqual } from 'node:util';
import {
  addToLists,
  checkedEdit,
  editRuleFile,
  parseConfig,
  quotedItems,
  readExisting,
  ruleFiles,
  targetOf,
  withoutItems,
  type RuleFile,
  type Target,
  type Workplace,
} from '@sumikeshi/config-file';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, warning } from '@sumikeshi/text';
import { GROUPS_FORMAT, type Group } from '../groups.js';
import { loadGroups } from '../load-groups.js';
import type { Member } from '../members.js';
import { groupsFileSchema } from '../schema.js';
import { isSameMember, typedMembers, type Editor } from './typed-members.js';

/** Which groups file to write to. By default it is the one whose group is in force, or is chosen as a dictionary is. */
export interface GroupEditOptions {
  /** The home folder's. */
  readonly global?: boolean;
  readonly file?: string;
  /** The text that a new file starts from, such as one with comments. */
  readonly starter?: string;
}

export interface GroupEdit {
  readonly outcome: 'created' | 'updated' | 'removed' | 'unchanged';
  /** The members that were added or removed, as the file has them. They are for the owner's eyes only. */
  readonly members: readonly string[];
  /** What messages call the groups file. */
  readonly label: string;
}

/** A group's members, or undefined when there is no such group. */
type Members = readonly string[] | undefined;

const EMPTY = 'schema_version: cross-project-group.v1\ngroups: []\n';

function indexOf(groups: readonly Group[], name: string): number {
  return groups.findIndex((group) => group.name.normalize() === name.normalize());
}

function onlyIn(these: Members, others: Members): string[] {
  return (these ?? []).filter((member) => !others?.includes(member));
}

function defines(project: Workplace, file: RuleFile, name: string): boolean {
  return indexOf(readExisting(project, [file], GROUPS_FORMAT).flat(), name) >= 0;
}

/** A second group of the name in the project's file would replace the home folder's, and drop its members. */
function fileOfGroup(project: Workplace, name: string, options: GroupEditOptions): Target {
  if (options.global || options.file !== undefined) return targetOf(project, 'groups', options);
  const files = Object.values(ruleFiles(project, 'groups'));
  return files.find((file) => defines(project, file, name)) ?? targetOf(project, 'groups', {});
}

/** A file that a flag names can be used from any project too, unless it is this project's. */
function membersFor(editor: Editor, { path }: Target, typed: readonly string[]): Member[] {
  if (typed.some((each) => each.trim() === '')) throw SumikeshiError.of('invalid-request', GROUP_FAULTS.blankMember);
  const { project: own, home } = ruleFiles(editor.project, 'groups');
  return typedMembers(editor, typed, path !== own.path || path === home.path);
}

function warnIfOverridden(project: Workplace, name: string, { path }: Target): void {
  const { project: own, home } = ruleFiles(project, 'groups');
  if (path !== home.path || path === own.path || !defines(project, own, name)) return;
  project.onWarning(warning('overridden', GROUP_FAULTS.overridden(own.label)));
}

/** The file with a group made, removed, or given other members, and the groups that it should then hold. */
function withGroup(yaml: string, groups: readonly Group[], name: string, members: Members): [string, readonly Group[]] {
  const at = indexOf(groups, name);
  const group = groups[at];
  if (members === undefined) return [withoutItems(yaml, ['groups'], groups, [group]), groups.toSpliced(at, 1)];
  if (group === undefined) {
    const list = members.map((member) => JSON.stringify(member)).join(', ');
    const block = [`name: ${JSON.stringify(name)}`, `members: [${list}]`];
    const items = [{ flow: `{${block.join(', ')}}`, block }];
    return [addToLists(yaml, [{ path: ['groups'], items }]), [...groups, { name, members }]];
  }
  const path = ['groups', at, 'members'] as const;
  const shortened = withoutItems(yaml, path, group.members, onlyIn(group.members, members));
  const items = quotedItems(onlyIn(members, group.members));
  return [addToLists(shortened, [{ path, items }]), groups.with(at, { ...group, members })];
}

/** Rewrites one group's members as `change` says, and gives them as they were and as they are now. */
function editGroup(
  target: Target,
  name: string,
  change: (before: Members) => Members,
  starter = EMPTY,
): Promise<{ before: Members; after: Members }> {
  return editRuleFile(target, starter, (yaml) => {
    const file = parseConfig(yaml, groupsFileSchema, target.label);
    const before = file.groups?.[indexOf(file.groups, name)]?.members;
    const after = change(before);
    if (isDeepStrictEqual(before, after)) return { yaml, before, after };
    const [written, groups] = withGroup(yaml, file.groups ?? [], name, after);
    return { yaml: checkedEdit<unknown>(written, groupsFileSchema, { ...file, groups }, target.label), before, after };
  });
}

/** Adds members to a group, which is made if need be. They go last, so that the others keep their labels. */
export async function addMembers(
  editor: Editor,
  name: string,
  members: readonly string[],
  options: GroupEditOptions = {},
): Promise<GroupEdit> {
  const { project } = editor;
  const target = fileOfGroup(project, name, options);
  const typed = membersFor(editor, target, members);
  const problem = typed.find((member) => member.problem !== undefined)?.problem;
  if (problem !== undefined) throw problem;
  const withNew = (listed: Members = []): Members => {
    const known = editor.findMembers(listed);
    const isNew = (member: Member, at: number): boolean =>
      ![...known, ...typed.slice(0, at)].some((other) => isSameMember(member, other));
    return [...listed, ...typed.filter(isNew).map((member) => member.name)];
  };
  const { before, after } = await editGroup(target, name, withNew, options.starter);
  const added = onlyIn(after, before);
  // A project may be cloned later, and a server's project needs no folder at all.
  const missing = typed.filter(({ root, name: member }) => root === undefined && added.includes(member));
  if (missing.length > 0 && editor.needsFolders) {
    project.onWarning(
      warning(
        'member-not-found',
        GROUP_FAULTS.newMembersMissing(missing.length),
        missing.map((member) => member.name).join(', '),
      ),
    );
  }
  warnIfOverridden(project, name, target);
  const outcome = before === undefined ? 'created' : added.length > 0 ? 'updated' : 'unchanged';
  return { outcome, members: added, label: target.label };
}

/** The file is never chosen by where the group is, or running this twice would remove the home folder's group too. */
async function removeGroup(project: Workplace, name: string, options: GroupEditOptions): Promise<GroupEdit> {
  const target = targetOf(project, 'groups', options);
  const { before } = await editGroup(target, name, () => undefined);
  const { project: own, home } = ruleFiles(project, 'groups');
  if (target.path === own.path && defines(project, home, name)) {
    project.onWarning(warning('group-remains', GROUP_FAULTS.groupRemains(home.label)));
  }
  warnIfOverridden(project, name, target);
  return { outcome: before === undefined ? 'unchanged' : 'removed', members: before ?? [], label: target.label };
}

/** Takes members out of a group, by name or by any path to their folders. With no members, it removes the group. */
export async function removeMembers(
  editor: Editor,
  name: string,
  members: readonly string[] = [],
  options: Omit<GroupEditOptions, 'starter'> = {},
): Promise<GroupEdit> {
  const { project } = editor;
  // Reading the groups first stops the command when the named file is missing, or a usual one is broken.
  loadGroups(project, options);
  if (members.length === 0) return removeGroup(project, name, options);
  const target = fileOfGroup(project, name, options);
  const typed = membersFor(editor, target, members);
  const isMeant = (member: Member): boolean =>
    members.includes(member.name) || typed.some((other) => isSameMember(member, other));
  const { before = [], after = [] } = await editGroup(target, name, (listed) => {
    if (listed === undefined) throw SumikeshiError.of('group-not-found', GROUP_FAULTS.notInFile(target.label), name);
    return editor.findMembers(listed).flatMap((member) => (isMeant(member) ? [] : member.name));
  });
  const removed = onlyIn(before, after);
  if (removed.length > 0) {
    project.onWarning(warning('member-removed', GROUP_FAULTS.memberRemoved));
  }
  const left = editor.findMembers(before).filter((member) => after.includes(member.name));
  if (editor.findMembers(after).some(({ label }, at) => label !== left[at]!.label)) {
    project.onWarning(warning('labels-changed', GROUP_FAULTS.labelsChanged));
  }
  warnIfOverridden(project, name, target);
  return { outcome: removed.length > 0 ? 'updated' : 'unchanged', members: removed, label: target.label };
}
