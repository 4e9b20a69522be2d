import { basename, relative } from 'node:path';
import type { Member } from '@sumikeshi/group-config';
import type { Project } from '@sumikeshi/project';
import type { DictionaryEntry } from '@sumikeshi/redact-dict';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { mainCheckoutOf } from '@sumikeshi/text';

/** A folder called "ec" or "crm" would otherwise be hidden inside every word that holds those letters. */
const LONGEST_WHOLE_WORD = 3;

export function stepsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((step) => !['', '.', '..', '~'].includes(step));
}

function namesOf({ name, root }: Member, project: Pick<Project, 'root' | 'home'>): string[] {
  // A layout such as CLIENT/web has the client's name above the member, so all of the way there counts.
  const way = stepsOf(root === undefined ? name : relative(project.root, root));
  const folders = [...way, basename(name), basename((root && mainCheckoutOf(root)) ?? '')].filter(
    (folder) => /\p{L}/u.test(folder) && folder !== basename(project.root) && !isCommonWord(folder),
  );
  const fromHome = root?.startsWith(`${project.home}/`) ? `~${root.slice(project.home.length)}` : '';
  const paths = [root ?? '', fromHome, way.join('/'), way.slice(-2).join('/')].filter(
    (path) => stepsOf(path).length > 1,
  );
  return [...new Set([...folders, ...paths])];
}

/** Dictionary entries that turn the other members' names and paths into their labels, in text as in headings. */
export function memberEntries(project: Project, members: readonly Member[]): DictionaryEntry[] {
  // A worktree can be anywhere, and the folders between it and a member are no client's.
  const main = { root: mainCheckoutOf(project.root) ?? project.root, home: project.home };
  return members
    .filter(({ current }) => !current)
    .flatMap((member) =>
      namesOf(member, main).map((name) => ({
        ruleId: 'group-member',
        type: 'project',
        name,
        marker: member.label,
        wholeWord: name.length <= LONGEST_WHOLE_WORD,
      })),
    );
}
