import { resolve } from 'node:path';
import { findGroup, mergeGroups, readGroups, type Group } from '@sumikeshi/group-config';
import type { Project } from './project.js';
import { readRuleFiles } from './rule-files.js';

/** The project's groups and the home folder's, or only those in `file`. */
export function loadGroups(project: Project, { file }: { readonly file?: string } = {}): Group[] {
  if (file !== undefined) return readGroups(resolve(project.cwd, file), { label: file });
  return mergeGroups(readRuleFiles(project, 'groups', readGroups));
}

/** The members of every group in both files, even of a group that the project's file overrides. */
export function everyMember(project: Project): string[] {
  const groups = readRuleFiles(project, 'groups', readGroups).flat();
  return [...new Set(groups.flatMap(({ members }) => members))];
}

export function groupNamed(project: Project, name: string): Group {
  return findGroup(loadGroups(project), name);
}
