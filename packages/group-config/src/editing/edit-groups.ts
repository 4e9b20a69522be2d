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
import { SumikeshiError } from '@sumikeshi/text';
import { readGroups, type Group } from '../groups.js';
import { loadGroups } from '../load-groups.js';
import type { Member } from '../members.js';
import { groupsFileSchema } from '../schema.js';
import type { Editor } from './editor.js';
import { isSameMember, typedMembers } from './typed-members.js';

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

type Edited = Omit<GroupEdit, 'label'> & { readonly yaml: string };

const EMPTY = 'schema_version: cross-project-group.v1\ngroups: []\n';

function indexOf(groups: readonly Group[], name: string): number {
  return groups.findIndex((group) => group.name.normalize() === name.normalize());
}

function groupsIn(yaml: string, label: string): readonly Group[] {
  return parseConfig(yaml, groupsFileSchema, label).groups ?? [];
}

function checked(written: string, groups: readonly Group[], label: string): string {
  return checkedEdit<unknown>(written, groupsFileSchema, { schema_version: 'cross-project-group.v1', groups }, label);
}

function defines(project: Workplace, file: RuleFile, name: string): boolean {
  return indexOf(readExisting(project, [file], readGroups).flat(), name) >= 0;
}

/** A second group of the name in the project's file would replace the home folder's, and drop its members. */
function fileOfGroup(project: Workplace, name: string, options: GroupEditOptions): Target {
  if (options.global || options.file !== undefined) return targetOf(project, 'groups', options);
  const files = Object.values(ruleFiles(project, 'groups'));
  return files.find((file) => defines(project, file, name)) ?? targetOf(project, 'groups', {});
}

/** A file that a flag names can be used from any project too, unless it is this project's. */
function membersFor(editor: Editor, { path }: Target, typed: readonly string[]): Member[] {
  if (typed.some((each) => each.trim() === '')) throw SumikeshiError.of('invalid-request', 'a member is blank');
  const { project: own, home } = ruleFiles(editor.project, 'groups');
  return typedMembers(editor, typed, path !== own.path || path === home.path);
}

function warnIfOverridden(project: Workplace, name: string, { path }: Target): void {
  const { project: own, home } = ruleFiles(project, 'groups');
  if (path !== home.path || path === own.path || !defines(project, own, name)) return;
  const message = `this has no effect here, since ${own.label} has a group of that name. Run it without --global too.`;
  project.onWarning({ code: 'overridden', message });
}

function withMembers(
  { findMembers }: Editor,
  yaml: string,
  name: string,
  typed: readonly Member[],
  label: string,
): Edited {
  const groups = groupsIn(yaml, label);
  const at = indexOf(groups, name);
  const group = groups[at];
  const known = findMembers(group?.members ?? []);
  const members = typed
    .filter((member, index) => ![...known, ...typed.slice(0, index)].some((other) => isSameMember(member, other)))
    .map((member) => member.name);
  if (group === undefined) {
    const list = members.map((member) => JSON.stringify(member)).join(', ');
    const block = [`name: ${JSON.stringify(name)}`, `members: [${list}]`];
    const written = addToLists(yaml, [{ path: ['groups'], items: [{ flow: `{${block.join(', ')}}`, block }] }]);
    return { yaml: checked(written, [...groups, { name, members }], label), outcome: 'created', members };
  }
  if (members.length === 0) return { yaml, outcome: 'unchanged', members };
  const written = addToLists(yaml, [{ path: ['groups', at, 'members'], items: quotedItems(members) }]);
  const expected = groups.with(at, { ...group, members: [...group.members, ...members] });
  return { yaml: checked(written, expected, label), outcome: 'updated', members };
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
  const { label } = target;
  const typed = membersFor(editor, target, members);
  const problem = typed.find((member) => member.problem !== undefined)?.problem;
  if (problem !== undefined) throw problem;
  const { outcome, members: added } = await editRuleFile(target, options.starter ?? EMPTY, (yaml) =>
    withMembers(editor, yaml, name, typed, label),
  );
  // A project may be cloned later, and a server's project needs no folder at all.
  const missing = typed.filter(({ root, name: member }) => root === undefined && added.includes(member));
  if (missing.length > 0 && editor.needsFolders) {
    const message = `no folder was found for ${missing.length} of the new members. A search leaves such a member out; \`sumikeshi groups remove\` takes back a slip.`;
    project.onWarning({ code: 'member-not-found', message, detail: missing.map((member) => member.name).join(', ') });
  }
  warnIfOverridden(project, name, target);
  return { outcome, members: added, label };
}

function withoutGroup(yaml: string, name: string, label: string): Edited {
  const groups = groupsIn(yaml, label);
  const at = indexOf(groups, name);
  const group = groups[at];
  if (group === undefined) return { yaml, outcome: 'unchanged', members: [] };
  const written = withoutItems(yaml, ['groups'], groups, [group]);
  return { yaml: checked(written, groups.toSpliced(at, 1), label), outcome: 'removed', members: group.members };
}

/** The file is never chosen by where the group is, or running this twice would remove the home folder's group too. */
async function removeGroup(project: Workplace, name: string, options: GroupEditOptions): Promise<GroupEdit> {
  const target = targetOf(project, 'groups', options);
  const { outcome, members } = await editRuleFile(target, EMPTY, (yaml) => withoutGroup(yaml, name, target.label));
  const { project: own, home } = ruleFiles(project, 'groups');
  if (target.path === own.path && defines(project, home, name)) {
    const message = `${home.label} has a group of that name, which is in force here. Add --global to remove it.`;
    project.onWarning({ code: 'group-remains', message });
  }
  warnIfOverridden(project, name, target);
  return { outcome, members, label: target.label };
}

function withoutMembers(
  { findMembers }: Editor,
  yaml: string,
  name: string,
  isMeant: (member: Member) => boolean,
  label: string,
): Edited & { readonly relabels: boolean } {
  const groups = groupsIn(yaml, label);
  const at = indexOf(groups, name);
  const group = groups[at];
  if (group === undefined) throw SumikeshiError.of('group-not-found', `${label} has no group of that name`, name);
  const before = findMembers(group.members);
  const members = before.filter(isMeant).map((member) => member.name);
  if (members.length === 0) return { yaml, outcome: 'unchanged', members, relabels: false };
  const left = before.filter((member) => !isMeant(member));
  const names = left.map((member) => member.name);
  const relabels = findMembers(names).some((member, index) => member.label !== left[index]!.label);
  const written = withoutItems(yaml, ['groups', at, 'members'], group.members, members);
  const expected = groups.with(at, { ...group, members: names });
  return { yaml: checked(written, expected, label), outcome: 'updated', members, relabels };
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
  const { label } = target;
  const typed = membersFor(editor, target, members);
  const isMeant = (member: Member): boolean =>
    members.includes(member.name) || typed.some((other) => isSameMember(member, other));
  const edit = await editRuleFile(target, EMPTY, (yaml) => withoutMembers(editor, yaml, name, isMeant, label));
  if (edit.outcome === 'updated') {
    const message =
      "a search of this group no longer uses a removed member's folder name, dictionary or notes to hide names. List its client with `sumikeshi dict add` if the others mention it.";
    project.onWarning({ code: 'member-removed', message });
  }
  if (edit.relabels) {
    const message =
      'labels such as [Project_A] go by place in the group, so they now differ from those in earlier reports';
    project.onWarning({ code: 'labels-changed', message });
  }
  warnIfOverridden(project, name, target);
  return { outcome: edit.outcome, members: edit.members, label };
}
