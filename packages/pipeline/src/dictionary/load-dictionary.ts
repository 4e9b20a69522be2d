import { compileDictionary, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Member } from '../project/members.js';
import { perProject, type Project } from '../project/project.js';
import { readExisting, ruleFiles, ruleFilesOfMember } from '../project/rule-files.js';
import { workCacheOf } from '../project/work-cache.js';
import { memberEntries } from './member-names.js';
import { dictionaryReader, ownEntries } from './own-entries.js';

export interface DictionaryOptions {
  /** The only dictionary file to use. */
  readonly file?: string;
  /** A group's members: their own dictionaries are added, and the names of all but the current project. */
  readonly members?: readonly Member[];
}

/** One set of names, with the warnings that each use of it calls for. */
interface Loaded {
  readonly plain: Dictionary;
  readonly forGroup: Dictionary;
}

/** This goes on a page that is scanned for the members' names, so it names no product that a member may be called after. */
const EMPTY_DICTIONARY = {
  code: 'empty-dictionary',
  message:
    'every dictionary is empty, so a name is hidden only if it is detected. List your clients with the `dict add` ' +
    'command in your own terminal, or copy in the dictionary that you used with the shell scripts.',
};

const lastCompiled = perProject((): { key?: unknown[]; loaded?: Loaded } => ({}));

export function membersEntries(project: Project, members: readonly Member[]): DictionaryEntry[][] {
  const own = Object.values(ruleFiles(project, 'dictionary')).map(({ path }) => path);
  const files = members.flatMap((member) => ruleFilesOfMember(project, member, 'dictionary'));
  return readExisting(
    project,
    files.filter(({ path }) => !own.includes(path)),
    dictionaryReader(project),
  );
}

function load(project: Project, { file, members = [] }: DictionaryOptions): Loaded {
  const own = ownEntries(project, file);
  const theirs = file === undefined ? membersEntries(project, members) : [];
  const names = memberEntries(project, members);

  const last = lastCompiled(project);
  const key = [...own, JSON.stringify(names), ...theirs];
  if (last.loaded !== undefined && last.key?.length === key.length && key.every((part, at) => part === last.key![at])) {
    return last.loaded;
  }
  const compiled = compileDictionary([...own, names, ...theirs], { cache: workCacheOf(project) });
  const message = `no dictionary at ${ruleFiles(project, 'dictionary').project.label}, so no listed name is hidden. Run \`sumikeshi init\`.`;
  const files = [...own, ...theirs];
  const missing = files.length === 0 ? [{ code: 'no-dictionary', message }] : [];
  const plain = { ...compiled, warnings: [...missing, ...compiled.warnings] };
  const allEmpty = files.length > 0 && files.every((entries) => entries.length === 0);
  const loaded = { plain, forGroup: allEmpty ? { ...plain, warnings: [EMPTY_DICTIONARY, ...plain.warnings] } : plain };
  Object.assign(last, { key, loaded });
  return loaded;
}

/** Layer 2a: the project's dictionary, the home folder's and each member's, added up. */
export function loadDictionary(project: Project, options: DictionaryOptions = {}): Dictionary {
  return load(project, options).plain;
}

/** The same, for an output that draws on other clients' projects. It also warns when there are files but none lists a name. */
export function loadGroupDictionary(project: Project, options: DictionaryOptions): Dictionary {
  return load(project, options).forGroup;
}
