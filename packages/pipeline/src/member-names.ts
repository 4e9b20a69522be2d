import { basename } from 'node:path';
import type { DictionaryEntry } from '@sumikeshi/redact-dict';
import { isCommonWord } from '@sumikeshi/redact-ner';
import type { Member } from './members.js';
import type { Project } from './project.js';

/** A folder called "ec" or "crm" would otherwise be hidden inside every word that holds those letters. */
const LONGEST_WHOLE_WORD = 3;

function namesOf({ name, root }: Member, project: Project): string[] {
  const folders = [basename(name), basename(root ?? name)].filter(
    (folder) => /[\p{L}\p{N}]/u.test(folder) && folder !== basename(project.root) && !isCommonWord(folder),
  );
  // The folders above a member are often named for the client too.
  const fromHome = root?.startsWith(`${project.home}/`) ? `~${root.slice(project.home.length)}` : undefined;
  const paths = [root, fromHome, name].filter((path): path is string => path !== undefined && /^[/~].*\/./.test(path));
  return [...new Set([...folders, ...paths])];
}

/** Dictionary entries that turn the other members' names and paths into their labels, in text as in headings. */
export function memberEntries(project: Project, members: readonly Member[]): DictionaryEntry[] {
  return members
    .filter(({ current }) => !current)
    .flatMap((member) =>
      namesOf(member, project).map((name) => ({
        ruleId: 'group-member',
        type: 'project',
        name,
        marker: member.label,
        wholeWord: name.length <= LONGEST_WHOLE_WORD,
      })),
    );
}
