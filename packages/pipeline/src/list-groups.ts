import { loadGroups } from '@sumikeshi/group-config';
import { loadScope, type Project } from '@sumikeshi/project';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { printable } from '@sumikeshi/text';
import { loadLayer2 } from './layers/layer2.js';

/** A group as anyone may see it, without its members' names. */
export interface GroupSummary {
  /** Left out when it holds someone's name. */
  readonly name?: string;
  readonly memberCount: number;
}

/** To a name detector, a label such as PersonalTools looks like a company. */
function isPlainLabel(name: string): boolean {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').split(/[\s_-]+/);
  return words.every(isCommonWord);
}

/** The groups, in a form that is safe for a model's context. `loadGroups` gives them whole. */
export async function listGroups(
  project: Project,
): Promise<{ readonly groups: readonly GroupSummary[]; readonly warnings: readonly string[] }> {
  const all = loadGroups(project);
  if (all.length === 0) return { groups: [], warnings: [] };

  // A group can be named for a client, listed or not, or for a member of any group.
  const layer2 = await loadLayer2(loadScope(project));
  layer2.warnings.forEach((warning) => project.onWarning(warning));
  const holdsName = (name: string): boolean =>
    layer2.dictionary.findSpans(name).length > 0 || (!isPlainLabel(name) && layer2.findSpans([name])[0]!.length > 0);
  return {
    groups: all.map(({ name, members }) => ({
      ...(!holdsName(name) && { name: printable(name) }),
      memberCount: members.length,
    })),
    warnings: layer2.warnings.map(({ message }) => message),
  };
}
