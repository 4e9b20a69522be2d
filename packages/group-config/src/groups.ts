import { parseConfig, readConfigText, type RuleFormat } from '@sumikeshi/config-file';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import { installationOf, SumikeshiError } from '@sumikeshi/text';
import { groupsFileSchema } from './schema.js';

/** Projects that the user has chosen to search together. */
export interface Group {
  readonly name: string;
  readonly description?: string | null;
  readonly members: readonly string[];
}

export const GROUPS_FORMAT: RuleFormat<Group[]> = {
  name: `groups ${installationOf(import.meta.url)}`,
  parse: (text, label) => parseConfig(text, groupsFileSchema, label).groups ?? [],
};

/** The groups in one `cross-project-group.v1` file. Errors call the file `label`. */
export function readGroups(path: string, { label = path }: { readonly label?: string } = {}): Group[] {
  return GROUPS_FORMAT.parse(readConfigText(path, label), label);
}

/** Joins the groups of several files. Of two with one name, the earlier file's is kept whole. */
export function mergeGroups(files: readonly (readonly Group[])[]): Group[] {
  const byName = new Map<string, Group>();
  for (const group of files.flat()) {
    const name = group.name.normalize();
    if (!byName.has(name)) byName.set(name, group);
  }
  return [...byName.values()];
}

/** The group of that name, or a `group-not-found` error. */
export function findGroup(groups: readonly Group[], name: string): Group {
  const group = groups.find((each) => each.name.normalize() === name.normalize());
  if (group !== undefined) return group;
  const known =
    groups.length === 0 ? GROUP_FAULTS.noGroups : GROUP_FAULTS.knownGroups(groups.map((each) => each.name).join(', '));
  throw SumikeshiError.of('group-not-found', GROUP_FAULTS.groupNotFound(name), known);
}
