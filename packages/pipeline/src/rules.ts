import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readConfigFile } from '@sumikeshi/config-file';
import { mergeGroups, readGroups, type Group } from '@sumikeshi/group-config';
import { mainCheckoutOf } from '@sumikeshi/memory-search';
import { compileDictionary, readDictionary, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { readTextFile } from '@sumikeshi/text';
import { memberEntries } from './member-names.js';
import type { Member } from './members.js';
import { mergePolicies, policyFileSchema, type Policy } from './policy.js';
import { perProject, type Project } from './project.js';

const FILE_NAMES = {
  groups: 'cross-project-groups.yaml',
  dictionary: 'client-redaction.yaml',
  policy: 'sumikeshi.yaml',
} as const;

/** A place where a rule file is looked for. */
export interface RuleFile {
  readonly path: string;
  /** What messages call it. Unlike the path, it holds no folder that could be a client's name. */
  readonly label: string;
  readonly exists: boolean;
}

/** A link that leads nowhere counts as a file, so that reading it fails instead of quietly hiding nothing. */
function isPresent(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch (error) {
    return !['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

function ruleFileIn(folder: string, kind: keyof typeof FILE_NAMES, labelPrefix: string): RuleFile {
  const relative = `.claude/rules/${FILE_NAMES[kind]}`;
  const path = join(folder, relative);
  return { path, label: labelPrefix + relative, exists: isPresent(path) };
}

/** Rule files are often untracked, so a git worktree that lacks one uses its main checkout's. */
function ruleFileOfProject(root: string, kind: keyof typeof FILE_NAMES, labelPrefix: string): RuleFile {
  const own = ruleFileIn(root, kind, labelPrefix);
  const main = own.exists ? undefined : mainCheckoutOf(root);
  const inherited = main === undefined ? undefined : ruleFileIn(main, kind, `${labelPrefix}(main checkout)/`);
  return inherited?.exists ? inherited : own;
}

/** The two places for a kind of rule file. The project's wins. */
export function ruleFiles(
  project: Project,
  kind: 'groups' | 'dictionary' | 'policy',
): { readonly project: RuleFile; readonly home: RuleFile } {
  return { project: ruleFileOfProject(project.root, kind, ''), home: ruleFileIn(project.home, kind, '~/') };
}

const parsedFiles = perProject(() => new Map<string, { text: string; value: unknown }>());

/** Parses a file again only when its text has changed, so a long-lived server sees edits and pays little for it. */
function readChanged<T>(
  project: Project,
  { path, label }: RuleFile,
  read: (path: string, options: { label: string }) => T,
): T {
  const text = readTextFile(path, { label });
  const known = parsedFiles(project).get(path);
  if (known?.text === text) return known.value as T;
  const value = read(path, { label });
  parsedFiles(project).set(path, { text, value });
  return value;
}

function existing(files: readonly RuleFile[]): RuleFile[] {
  return files.filter((file, index) => file.exists && files.findIndex(({ path }) => path === file.path) === index);
}

/** The project's settings, then the home folder's, then the defaults. */
export function loadPolicy(project: Project): Policy {
  return mergePolicies(
    existing(Object.values(ruleFiles(project, 'policy'))).map((file) =>
      readChanged(project, file, (path, options) => readConfigFile(path, policyFileSchema, options)),
    ),
  );
}

/** The project's groups and the home folder's, or only those in `file`. */
export function loadGroups(project: Project, { file }: { readonly file?: string } = {}): Group[] {
  if (file !== undefined) return readGroups(resolve(project.cwd, file), { label: file });
  return mergeGroups(
    existing(Object.values(ruleFiles(project, 'groups'))).map((each) => readChanged(project, each, readGroups)),
  );
}

export interface DictionaryOptions {
  /** The only dictionary file to use. */
  readonly file?: string;
  /** A group's members: their own dictionaries are added, and the names of all but the current project. */
  readonly members?: readonly Member[];
}

const lastCompiled = perProject((): { key?: unknown[]; dictionary?: Dictionary } => ({}));

/** The entries of the user's own files, without the members'. */
export function ownEntries(project: Project, file?: string): DictionaryEntry[][] {
  if (file !== undefined) return [readDictionary(resolve(project.cwd, file), { label: file })];
  return existing(Object.values(ruleFiles(project, 'dictionary'))).map((each) =>
    readChanged(project, each, readDictionary),
  );
}

function membersEntries(project: Project, members: readonly Member[]): DictionaryEntry[][] {
  const own = Object.values(ruleFiles(project, 'dictionary')).map(({ path }) => path);
  const files = members.flatMap(({ root, label }) =>
    root === undefined ? [] : ruleFileOfProject(root, 'dictionary', `${label}/`),
  );
  return existing(files.filter(({ path }) => !own.includes(path))).map((file) =>
    readChanged(project, file, readDictionary),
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
  const message = `no dictionary at .claude/rules/${FILE_NAMES.dictionary}, so no listed name is hidden. Run \`sumikeshi init\`.`;
  const missing = own.length + theirs.length === 0 ? [{ code: 'no-dictionary', message }] : [];
  const dictionary = { ...compiled, warnings: [...missing, ...compiled.warnings] };
  Object.assign(last, { key, dictionary });
  return dictionary;
}
