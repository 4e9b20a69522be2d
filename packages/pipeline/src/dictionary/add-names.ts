import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { addToDictionary, identityOf, readSpreadsheet, type Addition, type NewName } from '@sumikeshi/redact-dict';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { describeSystemError, readTextFile, SumikeshiError, withFileLock, writeFileAtomically } from '@sumikeshi/text';
import type { Project } from '../project/project.js';
import { isPresent, ruleFiles, type RuleFile } from '../project/rule-files.js';
import { loadDictionary } from './load-dictionary.js';

/** Which dictionary to write to. By default it is the project's, unless the user keeps only the home folder's. */
export interface AddOptions {
  /** The home folder's. */
  readonly global?: boolean;
  readonly dictionaryFile?: string;
  /** The text that a new file starts from, such as one with comments. */
  readonly starter?: string;
}

export interface AddedNames {
  /** What became of each name, in order. They hold names, and are for the owner's eyes only. */
  readonly additions: readonly Addition[];
  /** What messages call the dictionary. */
  readonly label: string;
}

type Target = Pick<RuleFile, 'path' | 'label'>;

const EMPTY = 'schema_version: client-redaction.v1\n';
const TOO_SHORT = /^(?:.|[a-z]{2})$/u;

function targetOf(project: Project, { global, dictionaryFile: file }: AddOptions): Target {
  if (file !== undefined) return { path: resolve(project.cwd, file), label: file };
  const { project: own, home } = ruleFiles(project, 'dictionary');
  return global || (home.exists && !own.exists) ? home : own;
}

function textOf({ path, label }: Target): string | undefined {
  return isPresent(path) ? readTextFile(path, { label, ordinaryOnly: true }) : undefined;
}

/** False when another command has edited the file meanwhile, since writing would then lose that command's names. */
async function replaceIfUnchanged(target: Target, before: string | undefined, after: string): Promise<boolean> {
  const { path, label } = target;
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await withFileLock(existsSync(path) ? realpathSync(path) : path, async () => {
      if (textOf(target) !== before) return false;
      await writeFileAtomically(path, after, { label });
      return true;
    });
  } catch (error) {
    if (error instanceof SumikeshiError) throw error;
    throw SumikeshiError.of('file-unwritable', `${label}: cannot be written (${describeSystemError(error)})`);
  }
}

function warnOfShortNames(project: Project, names: readonly NewName[]): void {
  const short = names.flatMap(({ name, aliases = [] }) => [name, ...aliases]).filter((name) => TOO_SHORT.test(name));
  const message = 'a very short name is hidden inside every word that has it. Consider listing a longer form instead.';
  if (short.length > 0) project.onWarning({ code: 'short-name', message, detail: short.join(', ') });
}

/** Adds names to a dictionary, which is made if need be, and keeps its comments. */
export async function addNames(
  project: Project,
  names: readonly NewName[],
  options: AddOptions = {},
): Promise<AddedNames> {
  const target = targetOf(project, options);
  const { entries = [], markers: takenMarkers } = options.dictionaryFile === undefined ? loadDictionary(project) : {};
  // A name that the other dictionary has keeps its marker.
  const markers = new Map(entries.map(({ name, marker }) => [identityOf(name), marker]));
  const marked = names.map((each) => ({ ...each, marker: each.marker ?? markers.get(identityOf(each.name)) }));
  // Editing a large file takes seconds, and a lock must be brief, so the edit is made first and tried again if need be.
  for (;;) {
    const before = textOf(target);
    const start = before ?? options.starter ?? EMPTY;
    const { yaml, additions } = addToDictionary(start, marked, { label: target.label, takenMarkers });
    if (yaml === start || (await replaceIfUnchanged(target, before, yaml))) {
      warnOfShortNames(project, names);
      return { additions, label: target.label };
    }
  }
}

export interface ImportOptions extends AddOptions {
  /** What an error calls the sheet. */
  readonly label?: string;
  /** What a name is, where the sheet does not say. A client by default. */
  readonly type?: NewName['type'];
}

/** Adds the names in the text of a CSV or TSV file, and gives the headers of the columns that it did not read. */
export async function importNames(
  project: Project,
  sheet: string,
  { label = 'the sheet', type = 'client', ...options }: ImportOptions = {},
): Promise<AddedNames & { readonly ignoredColumns: readonly string[] }> {
  const { names, ignoredColumns } = readSpreadsheet(sheet, { label, type, isOrdinary: isCommonWord });
  return { ...(await addNames(project, names, options)), ignoredColumns };
}
