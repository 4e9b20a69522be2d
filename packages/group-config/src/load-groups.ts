import { resolve } from 'node:path';
import { readRuleFiles, type Workplace } from '@sumikeshi/config-file';
import { findGroup, GROUPS_FORMAT, mergeGroups, readGroups, type Group } from './groups.js';

/** The project's groups and the home folder's, or only those in `file`. */
export function loadGroups(project: Workplace, { file }: { readonly file?: string } = {}): Group[] {
  if (file !== undefined) return readGroups(resolve(project.cwd, file), { label: file });
  return mergeGroups(readRuleFiles(project, 'groups', GROUPS_FORMAT));
}

/** The members of every group in both files, even of a group that the project's file overrides. */
export function everyMember(project: Workplace): string[] {
  const groups = readRuleFiles(project, 'groups', GROUPS_FORMAT).flat();
  return [...new Set(groups.flatMap(({ members }) => members))];
}

export function groupNamed(project: Workplace, name: string): Group {
  return findGroup(loadGroups(project), name);
}

/** A group's members as its file names them, or none when no group is asked. */
export function membersOf(project: Workplace, group: string | undefined): readonly string[] {
  return group === undefined ? [] : groupNamed(project, group).members;
}
