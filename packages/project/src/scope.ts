import { currentMember, everyMember, type Member } from '@sumikeshi/group-config';
import { readMemberSettings, type MemberSettings } from './member-settings.js';
import { loadMembers, type MemberOptions } from './members.js';
import { loadPolicy, type Policy } from './policy.js';
import type { Project } from './project.js';

export interface ScopedMember extends Member {
  readonly settings: MemberSettings;
}

/** The settings and the members of one request. They are resolved once, and passed down to every layer. */
export interface Scope {
  readonly project: Project;
  readonly policy: Policy;
  /** Those that the request asks. */
  readonly members: readonly ScopedMember[];
  /** The only dictionary file to use. */
  readonly dictionaryFile: string | undefined;
}

export function withSettings({ project, policy }: Pick<Scope, 'project' | 'policy'>, member: Member): ScopedMember {
  return { ...member, settings: readMemberSettings(project, policy, member) };
}

/** The scope of a request that asks these members, as a groups file names them. */
export function loadScope(project: Project, names: readonly string[] = [], options: MemberOptions = {}): Scope {
  const { policy = loadPolicy(project), dictionaryFile } = options;
  const members = loadMembers(project, names, { ...options, policy });
  return { project, policy, dictionaryFile, members: members.map((each) => withSettings({ project, policy }, each)) };
}

/** This project, whether or not the request asks it. */
export function thisProjectIn(scope: Scope): ScopedMember {
  return scope.members.find(({ current }) => current) ?? withSettings(scope, currentMember(scope.project));
}

/** The members that the request asks, and then those of every other group. */
export function everyoneIn({ project, members, ...options }: Scope): ScopedMember[] {
  const others = everyMember(project).filter((name) => members.every((member) => member.name !== name));
  return [...members, ...loadScope(project, others, { ...options, beside: members }).members];
}
