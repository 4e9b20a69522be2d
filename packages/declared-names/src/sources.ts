import { readExisting, ruleFiles, ruleFilesOfMember } from '@sumikeshi/config-file';
import {
  dictionaryFormat,
  ownDictionaries,
  type OwnDictionary,
  type Project,
  type Scope,
  type ScopedMember,
} from '@sumikeshi/project';
import type { DictionaryEntry } from '@sumikeshi/redact-dict';
import { memberEntries } from './member-names.js';
import { entryOfOwnName, withoutRuleIds } from './own-names.js';

/** One place where names are declared. */
export interface NameSource {
  readonly kind: 'dictionary' | 'member' | 'member-dictionary' | 'member-own-names';
  readonly entries: readonly DictionaryEntry[];
  /** Given for one of the user's own dictionaries. */
  readonly dictionary?: OwnDictionary;
}

function membersDictionaries({ project }: Scope, members: readonly ScopedMember[]): DictionaryEntry[][] {
  const ours = Object.values(ruleFiles(project, 'dictionary')).map(({ path }) => path);
  const files = members.flatMap((member) => ruleFilesOfMember(project, member, 'dictionary'));
  const theirs = files.filter(({ path }) => !ours.includes(path));
  return readExisting(project, theirs, dictionaryFormat(project));
}

/** A rule id is unique only within a file. In a dictionary that the member does not use, it means another client. */
function ownNamesOf(project: Project, member: ScopedMember): string[] {
  if (member.settings.names.length === 0) return [];
  const files = [...ruleFilesOfMember(project, member, 'dictionary'), ruleFiles(project, 'dictionary').home];
  return withoutRuleIds(member.settings.names, readExisting(project, files, dictionaryFormat(project)));
}

/** Everything that declares a name, for these members. Of two sources with one name, the earlier gives the marker. */
export function loadSources(scope: Scope, members: readonly ScopedMember[]): NameSource[] {
  const { project, dictionaryFile } = scope;
  const ours = ownDictionaries(project, dictionaryFile);
  const theirs = dictionaryFile === undefined ? membersDictionaries(scope, members) : [];
  const ownNames = members.flatMap((member) => ownNamesOf(project, member));
  return [
    ...ours.map((dictionary): NameSource => ({ kind: 'dictionary', entries: dictionary.entries, dictionary })),
    { kind: 'member', entries: memberEntries(project, members) },
    ...theirs.map((entries): NameSource => ({ kind: 'member-dictionary', entries })),
    { kind: 'member-own-names', entries: ownNames.map((name) => entryOfOwnName(name)) },
  ];
}
