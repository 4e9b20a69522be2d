// A project's policy says where its members are, so these give `group-config` the settings that it needs.
import {
  addMembers,
  everyMember,
  findMembers,
  removeMembers,
  type GroupEdit,
  type GroupEditOptions,
  type Member,
} from '@sumikeshi/group-config';
import type { NoteSettings } from '@sumikeshi/memory-search';
import type { Surroundings } from '@sumikeshi/text';
import { ownEntries } from './dictionaries.js';
import { readMemberSettings } from './member-settings.js';
import { loadPolicy, type Policy } from './policy.js';
import type { Project } from './project.js';

export interface MemberOptions {
  /** The settings in force, if the caller has them. */
  readonly policy?: Policy;
  /** The only dictionary file to use. */
  readonly dictionaryFile?: string | undefined;
  /** Members that have their labels already. */
  readonly beside?: readonly Member[];
}

/** Finds each member's folder under the policy's `project_roots`, and gives it a label that no one else has. */
export function loadMembers(project: Project, names: readonly string[], options: MemberOptions = {}): Member[] {
  if (names.length === 0) return [];
  const { policy = loadPolicy(project), dictionaryFile, beside = [] } = options;
  const markers = ownEntries(project, dictionaryFile).flatMap((entries) => entries.map(({ marker }) => marker));
  const taken = [...markers, ...beside.map(({ label }) => label)];
  return findMembers(project, names, { projectRoots: policy.project_roots, taken });
}

/** Where the user's other projects are, for a source that must tell them from the ones that it searches. */
export function loadSurroundings(project: Project, policy: Policy = loadPolicy(project)): Surroundings {
  return { root: project.root, home: project.home, projectRoots: policy.project_roots, members: everyMember(project) };
}

/** What is read of a member: what this project's policy asks for, less what the member's own refuses. */
export function noteSettingsOf(project: Project, member: Member): NoteSettings {
  return readMemberSettings(project, loadPolicy(project), member).notes;
}

function editorOf(project: Project): Parameters<typeof addMembers>[0] {
  const policy = loadPolicy(project);
  return {
    project,
    findMembers: (names) => loadMembers(project, names, { policy }),
    needsFolders: policy.source === 'files',
  };
}

/** Adds members to a group, which is made if need be. */
export async function addToGroup(
  project: Project,
  name: string,
  members: readonly string[],
  options?: GroupEditOptions,
): Promise<GroupEdit> {
  return addMembers(editorOf(project), name, members, options);
}

/** Takes members out of a group. With no members, it removes the group. */
export async function removeFromGroup(
  project: Project,
  name: string,
  members?: readonly string[],
  options?: Omit<GroupEditOptions, 'starter'>,
): Promise<GroupEdit> {
  return removeMembers(editorOf(project), name, members, options);
}
