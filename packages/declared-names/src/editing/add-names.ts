import { editRuleFile, targetOf } from '@sumikeshi/config-file';
import { NAME_FAULTS, type Wording } from '@sumikeshi/messages';
import { loadPolicy, workCacheOf, type Project } from '@sumikeshi/project';
import { addToDictionary, identityOf, readSpreadsheet, type Addition, type NewName } from '@sumikeshi/redact-dict';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { warning } from '@sumikeshi/text';
import { loadDictionary } from '../declared-names.js';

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

export const EMPTY_DICTIONARY_FILE = 'schema_version: client-redaction.v1\n';
const TOO_SHORT = /^(?:.|[a-z]{2})$/u;

function warnOfShortNames(project: Project, names: readonly NewName[]): void {
  const short = names.flatMap(({ name, aliases = [] }) => [name, ...aliases]).filter((name) => TOO_SHORT.test(name));
  if (short.length > 0) project.onWarning(warning('short-name', NAME_FAULTS.shortName, short.join(', ')));
}

/** Adds names to a dictionary, which is made if need be, and keeps its comments. */
export async function addNames(
  project: Project,
  names: readonly NewName[],
  options: AddOptions = {},
): Promise<AddedNames> {
  const target = targetOf(project, 'dictionary', { global: options.global, file: options.dictionaryFile });
  const usual = options.dictionaryFile === undefined ? loadDictionary(project) : undefined;
  const takenMarkers = usual?.markers;
  // A name that the other dictionary has keeps its marker.
  const markerOf = (name: string): string | undefined =>
    usual
      ?.indexesOf(name)
      .map((at) => usual.entries[at]!)
      .findLast((entry) => identityOf(entry.name) === identityOf(name))?.marker;
  const marked = names.map((each) => ({ ...each, marker: each.marker ?? markerOf(each.name) }));
  // A new client under an id that `own.names` has would become this project's own.
  const takenIds = options.dictionaryFile === undefined ? loadPolicy(project).own.names : [];
  const { label } = target;
  const { additions } = await editRuleFile(target, options.starter ?? EMPTY_DICTIONARY_FILE, (yaml) =>
    addToDictionary(yaml, marked, { label, takenMarkers, takenIds, cache: workCacheOf(project) }),
  );
  warnOfShortNames(project, names);
  return { additions, label };
}

export interface ImportOptions extends AddOptions {
  /** What an error calls the sheet. */
  readonly label?: Wording;
  /** What a name is, where the sheet does not say. A client by default. */
  readonly type?: NewName['type'];
}

/** Adds the names in the text of a CSV or TSV file, and gives the headers of the columns that it did not read. */
export async function importNames(
  project: Project,
  sheet: string,
  { label = NAME_FAULTS.sheet, type = 'client', ...options }: ImportOptions = {},
): Promise<AddedNames & { readonly ignoredColumns: readonly string[] }> {
  const { names, ignoredColumns } = readSpreadsheet(sheet, { label, type, isOrdinary: isCommonWord });
  return { ...(await addNames(project, names, options)), ignoredColumns };
}
