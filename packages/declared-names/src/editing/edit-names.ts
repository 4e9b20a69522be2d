import { isDeepStrictEqual } from 'node:util';
import { editRuleFile, isPresent, ruleFiles, targetOf, type Target } from '@sumikeshi/config-file';
import { NAME_FAULTS, type Message } from '@sumikeshi/messages';
import { loadPolicy, ownDictionaries, ownEntries, workCacheOf, type Project } from '@sumikeshi/project';
import { compileDictionary, removeFromDictionary, type DictionaryEntry, type Removal } from '@sumikeshi/redact-dict';
import { readTextFile, warning } from '@sumikeshi/text';
import { EMPTY_DICTIONARY_FILE, type AddOptions } from './add-names.js';
import { loadHiders } from './hiders.js';
import { EMPTY_POLICY, withOwnNames } from './own-list.js';

type WhichDictionary = Pick<AddOptions, 'global' | 'dictionaryFile'>;

/** One of the user's dictionaries. It holds names, and is for the owner's eyes only. */
export interface ListedNames {
  /** What messages call the file. */
  readonly label: string;
  /** Each with the marker that it really gets in this project. */
  readonly entries: readonly DictionaryEntry[];
}

export interface RemovedName {
  /** Empty when the dictionary did not list the name. They hold names, and are for the owner's eyes only. */
  readonly removals: readonly Removal[];
  /** What messages call the dictionary. */
  readonly label: string;
}

/** The project's dictionary and the home folder's, or only the one that is asked for. A member's is never read. */
export function listNames(project: Project, { global, dictionaryFile }: WhichDictionary = {}): ListedNames[] {
  const files = ownDictionaries(project, dictionaryFile);
  const { entries: all, warnings } = compileDictionary(files.map(({ entries }) => entries));
  warnings.forEach((warning) => project.onWarning(warning));
  let end = 0;
  return files.flatMap(({ label, scope, entries: { length } }) => {
    end += length;
    return global && scope === 'project' ? [] : { label, entries: all.slice(end - length, end) };
  });
}

/** Once its entry is gone, a rule id in `own.names` could mean another client's entry in the other dictionary. */
async function claimByName(project: Project, entry: DictionaryEntry): Promise<void> {
  const { ruleId, name } = entry;
  if (!loadPolicy(project).own.names.includes(ruleId)) return;
  const meant = ownEntries(project)
    .flat()
    .find((each) => each.ruleId === ruleId);
  if (!isDeepStrictEqual(meant, entry)) return;
  const { project: policy } = ruleFiles(project, 'policy');
  await editRuleFile(policy, EMPTY_POLICY, (yaml) => withOwnNames(yaml, [name], { ...policy, dropped: [ruleId] }));
  project.onWarning(warning('own-id-replaced', NAME_FAULTS.ownIdReplaced(policy.label), `${ruleId}: ${name}`));
}

const FLAGS = { project: NAME_FAULTS.inProject, home: NAME_FAULTS.inHome, file: NAME_FAULTS.inFile } as const;

function warnIfStillHidden(project: Project, name: string, target: Target, file?: string): void {
  const warn = (because: Message): void =>
    project.onWarning(warning('still-hidden', NAME_FAULTS.stillHidden(because), name));
  for (const { because, dictionary } of loadHiders(project, file).filter((hider) => hider.hides(name))) {
    if (dictionary === undefined) warn(because);
    else if (dictionary.path === target.path) warn(NAME_FAULTS.byOtherEntry(because));
    else warn(NAME_FAULTS.byOtherDictionary(because, FLAGS[dictionary.scope]));
  }
}

/**
 * Takes an entry out of the dictionary that `addNames` would write to, by its name or rule id, or else takes out an
 * alias. It keeps the file's comments, and warns of whatever still hides the name.
 */
export async function removeName(project: Project, name: string, options: WhichDictionary = {}): Promise<RemovedName> {
  const { global, dictionaryFile: file } = options;
  const target = targetOf(project, 'dictionary', { global, file });
  const { path, label } = target;
  const remove = (yaml: string): ReturnType<typeof removeFromDictionary> =>
    removeFromDictionary(yaml, name, { label, cache: workCacheOf(project) });
  // A fault in any of the rule files stops the command before it has written to one.
  loadHiders(project, file);
  const planned = isPresent(path) ? remove(readTextFile(path, { label, ordinaryOnly: true })).removals : [];
  // This comes first, so that being stopped between the two writes shows no one else's name.
  for (const { entry, aliases } of planned) if (aliases === undefined) await claimByName(project, entry);
  const { removals } = await editRuleFile(target, EMPTY_DICTIONARY_FILE, remove);
  const byId = removals.find(({ entry }) => entry.ruleId === name);
  warnIfStillHidden(project, byId?.entry.name ?? name, target, file);
  return { removals, label };
}
