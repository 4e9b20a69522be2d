import {
  addToLists,
  checkedEdit,
  editRuleFile,
  parseConfig,
  quotedItems,
  readConfigFile,
  readExisting,
  ruleFiles,
  targetOf,
  withoutItems,
  type RuleFile,
} from '@sumikeshi/config-file';
import { policyFileSchema, type Project } from '@sumikeshi/project';
import { fold, NAME_AFFIXES, SumikeshiError } from '@sumikeshi/text';
import { IS_CREDENTIAL, loadHiders } from './hiders.js';
import { EMPTY_POLICY } from './own-list.js';

/** By default the list that is in force is edited. Where there is none, the file is chosen as a dictionary is. */
export interface AllowOptions {
  /** The project's list replaces the home folder's, so a new one starts as a copy of that. */
  readonly scope?: 'project' | 'home';
  /** Takes the words off the list instead. */
  readonly remove?: boolean;
}

export interface AllowedWords {
  /** The words that were added or removed. */
  readonly changed: readonly string[];
  /** What messages call the policy file. */
  readonly label: string;
}

const BRACKETED_FORM = new RegExp(`^(?=\\()${NAME_AFFIXES.legalForm} ?(?=.)`);

/** An allowed word is looked for from a letter on, so ㈱ in front would keep it from ever being found. */
export function asAllowed(word: string): string {
  const { text } = fold(word);
  return BRACKETED_FORM.test(text) ? text.replace(BRACKETED_FORM, '') : word;
}

function keyOf(word: string): string {
  return fold(word).text.trim().replace(/\s+/g, ' ').toLowerCase();
}

function listIn(project: Project, file: RuleFile): readonly string[] | undefined {
  const [policy] = readExisting(project, [file], (path, options) => readConfigFile(path, policyFileSchema, options));
  return policy?.allow ?? undefined;
}

/** Allowing such a word would either do nothing or show a secret, and would copy it into one more file. */
function refuseHidden(project: Project, words: readonly string[]): void {
  const hiders = loadHiders(project);
  for (const [at, word] of words.entries()) {
    const hider = hiders.find(({ hides }) => hides(word));
    if (hider === undefined) continue;
    const remedy = hider.dictionary === undefined ? '' : " If it is no one's name, run `sumikeshi dict remove` first.";
    const message = `nothing was written, since word ${at + 1} cannot be allowed: ${hider.because}.${remedy}`;
    throw SumikeshiError.of('invalid-request', message, hider.because === IS_CREDENTIAL ? undefined : word);
  }
}

function withWords(
  yaml: string,
  words: readonly string[],
  { label, remove, inherited }: { label: string; remove: boolean; inherited: readonly string[] },
): { yaml: string; changed: string[] } {
  const file = parseConfig(yaml, policyFileSchema, label);
  const written = file.allow ?? [];
  const before = file.allow ?? inherited;
  const keys = new Set((remove ? words : before).map(keyOf));
  const changed = remove
    ? before.filter((word) => keys.has(keyOf(word)))
    : words.filter((word) => !keys.has(keyOf(word)) && keys.add(keyOf(word)));
  if (changed.length === 0) return { yaml, changed };
  const allow = remove ? before.filter((word) => !changed.includes(word)) : [...before, ...changed];
  const longer = addToLists(yaml, [
    { path: ['allow'], items: quotedItems([...before, ...(remove ? [] : changed)].slice(written.length)) },
  ]);
  const edited = remove ? withoutItems(longer, ['allow'], before, changed) : longer;
  return { yaml: checkedEdit(edited, policyFileSchema, { ...file, allow }, label), changed };
}

/** Adds words to `allow` in a policy file, which is made if need be, and keeps its comments. */
export async function allowWords(
  project: Project,
  typed: readonly string[],
  { scope, remove = false }: AllowOptions = {},
): Promise<AllowedWords> {
  const words = typed.map((word) => word.trim()).flatMap((word) => [...(remove ? [word] : []), asAllowed(word)]);
  if (words.some((word) => keyOf(word) === '')) throw SumikeshiError.of('invalid-request', 'a word is blank');
  if (!remove) refuseHidden(project, words);
  const places = ruleFiles(project, 'policy');
  const [ours, inherited = []] = [listIn(project, places.project), listIn(project, places.home)];
  const global = ours === undefined && inherited.length > 0;
  const target = scope === undefined ? targetOf(project, 'policy', { global }) : places[scope];
  const { path, label } = target;
  const { changed } = await editRuleFile(target, EMPTY_POLICY, (yaml) =>
    withWords(yaml, words, { label, remove, inherited }),
  );
  if (path !== places.project.path && ours !== undefined) {
    const message = `this has no effect here, since ${places.project.label} has its own allow list. Run it without --global too.`;
    project.onWarning({ code: 'overridden', message });
  }
  if (path !== places.home.path && global && changed.length > 0) {
    const message = `the words in ${places.home.label} were copied, since this project's list now replaces that one`;
    project.onWarning({ code: 'overridden', message });
  }
  return { changed, label };
}
