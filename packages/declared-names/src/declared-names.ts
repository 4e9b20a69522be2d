import { createHash } from 'node:crypto';
import { perProject, ruleFiles } from '@sumikeshi/config-file';
import type { Member } from '@sumikeshi/group-config';
import { NAME_FAULTS } from '@sumikeshi/messages';
import { everyoneIn, loadScope, withSettings, workCacheOf, type Project, type Scope } from '@sumikeshi/project';
import type { Dictionary } from '@sumikeshi/redact-dict';
import { isBuiltInMarker, warning } from '@sumikeshi/text';
import { compileNames } from './compile-names.js';
import { divide, type Ownership } from './ownership.js';
import { loadSources, type NameSource } from './sources.js';

/** The one list: every dictionary that applies, the members of every group, and everyone's `own.names`. */
export interface DeclaredNames extends Ownership {
  /** The markers that are not of a built-in form, and so must be listed to be known. Even a large dictionary has few, as a rule. */
  readonly customMarkers: readonly string[];
  /** The members of every group. */
  readonly members: readonly Member[];
  /** Whether there are dictionaries, and none of them lists a name. */
  readonly isUnfilled: boolean;
  /** Differs whenever an entry, a marker or an owner does. It has no key and could confirm a guessed name, so never store it. */
  readonly digest: string;
}

export interface DictionaryOptions {
  /** The only dictionary file to use. */
  readonly file?: string;
  /** A group's members, whose folders, dictionaries and `own.names` are added. */
  readonly members?: readonly Member[];
}

const isFile = ({ kind }: NameSource): boolean => kind === 'dictionary' || kind === 'member-dictionary';

function compile(project: Project, sources: readonly NameSource[]): Dictionary {
  const compiled = compileNames(
    sources.map(({ entries }) => entries),
    workCacheOf(project),
  );
  const { label } = ruleFiles(project, 'dictionary').project;
  const missing = warning('no-dictionary', NAME_FAULTS.noDictionary(label));
  return sources.some(isFile) ? compiled : { ...compiled, warnings: [missing, ...compiled.warnings] };
}

/** A server compiles the list again only when something that it is made from has changed. */
const latest = perProject((): { key?: readonly unknown[]; names?: DeclaredNames } => ({}));

/** What Layer 2a, the final scan, `check` and the hooks look for. It needs no tokenizer. */
export function loadDeclaredNames(scope: Scope): DeclaredNames {
  const { project, policy, dictionaryFile } = scope;
  const members = everyoneIn(scope);
  const sources = loadSources(scope, members);
  // A file that has not changed gives the very same array.
  const key = [
    JSON.stringify([policy.own.names, dictionaryFile, members]),
    ...sources.map((source) => (isFile(source) ? source.entries : JSON.stringify(source.entries))),
  ];
  const last = latest(project);
  if (last.key?.length === key.length && key.every((part, at) => part === last.key![at])) return last.names!;

  const listed = compile(project, sources);
  const { all, own, others } = divide(scope, listed);
  const files = sources.filter(isFile);
  let digest: string | undefined;
  const inputs = (): unknown => [key[0], sources.map(({ kind, entries }) => [kind, entries]), own.entries];
  const names = {
    all,
    own,
    others,
    customMarkers: listed.markers.filter((marker) => !isBuiltInMarker(marker)),
    members,
    isUnfilled: files.length > 0 && files.every(({ entries }) => entries.length === 0),
    get digest() {
      return (digest ??= createHash('sha256').update(JSON.stringify(inputs())).digest('hex'));
    },
  };
  Object.assign(last, { key, names });
  return names;
}

/** The user's own dictionaries, with what the given members declare. */
export function loadDictionary(project: Project, { file, members = [] }: DictionaryOptions = {}): Dictionary {
  const scope = loadScope(project, [], { dictionaryFile: file });
  return compile(
    project,
    loadSources(
      scope,
      members.map((member) => withSettings(scope, member)),
    ),
  );
}
