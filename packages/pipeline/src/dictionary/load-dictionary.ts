import { compileDictionary, readDictionary, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Member } from '../project/members.js';
import { perProject, type Project } from '../project/project.js';
import { readExisting, ruleFiles, ruleFilesOfMember } from '../project/rule-files.js';
import { memberEntries } from './member-names.js';
import { ownEntries } from './own-entries.js';

export interface DictionaryOptions {
  /** The only dictionary file to use. */
  readonly file?: string;
  /** A group's members: their own dictionaries are added, and the names of all but the current project. */
  readonly members?: readonly Member[];
}

const lastCompiled = perProject((): { key?: unknown[]; dictionary?: Dictionary } => ({}));

function membersEntries(project: Project, members: readonly Member[]): DictionaryEntry[][] {
  const own = Object.values(ruleFiles(project, 'dictionary')).map(({ path }) => path);
  const files = members.flatMap((member) => ruleFilesOfMember(project, member, 'dictionary'));
  return readExisting(
    project,
    files.filter(({ path }) => !own.includes(path)),
    readDictionary,
  );
}

/** Layer 2a: the project's dictionary, the home folder's and each member's, added up. */
export function loadDictionary(project: Project, { file, members = [] }: DictionaryOptions = {}): Dictionary {
  const own = ownEntries(project, file);
  const theirs = file === undefined ? membersEntries(project, members) : [];
  const names = memberEntries(project, members);

  const last = lastCompiled(project);
  const key = [...own, JSON.stringify(names), ...theirs];
  if (
    last.dictionary !== undefined &&
    last.key?.length === key.length &&
    key.every((part, at) => part === last.key![at])
  ) {
    return last.dictionary;
  }
  const compiled = compileDictionary([...own, names, ...theirs]);
  const message = `no dictionary at ${ruleFiles(project, 'dictionary').project.label}, so no listed name is hidden. Run \`sumikeshi init\`.`;
  const missing = own.length + theirs.length === 0 ? [{ code: 'no-dictionary', message }] : [];
  const dictionary = { ...compiled, warnings: [...missing, ...compiled.warnings] };
  Object.assign(last, { key, dictionary });
  return dictionary;
}
