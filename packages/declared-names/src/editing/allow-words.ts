import {
  addToLists,
  checkedEdit,
  editRuleFile,
  parseConfig,
  quotedItems,
  readExisting,
  ruleFiles,
  targetOf,
  withoutItems,
  type RuleFile,
} from '@sumikeshi/config-file';
import { NAME_FAULTS } from '@sumikeshi/messages';
import { loadPolicy, POLICY_FORMAT, policyFileSchema, type Project } from '@sumikeshi/project';
import { fold, NAME_AFFIXES, SumikeshiError, warning } from '@sumikeshi/text';
import { BEYOND_ALLOW, loadHiders } from './hiders.js';
import { EMPTY_POLICY } from './own-list.js';

export interface AllowOptions {
  /** Whose list to edit. By default a word is added to the one that is in use, the project's first, and removed from both. */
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

function hasList(project: Project, file: RuleFile): boolean {
  const [policy] = readExisting(project, [file], POLICY_FORMAT);
  return Boolean(policy?.allow?.length);
}

/** Allowing such a word would either do nothing or show a secret, and would copy it into one more file. */
export function refuseHidden(project: Project, words: readonly string[]): void {
  const hiders = loadHiders(project);
  for (const [at, word] of words.entries()) {
    const hider = hiders.find(({ hides }) => hides(word));
    if (hider === undefined) continue;
    const refusal = NAME_FAULTS.notAllowable(at + 1, hider.because);
    const message = hider.dictionary === undefined ? refusal : NAME_FAULTS.unlistFirst(refusal);
    throw SumikeshiError.of(
      'invalid-request',
      message,
      hider.because === BEYOND_ALLOW['credential'] ? undefined : word,
    );
  }
}

function withWords(
  yaml: string,
  words: readonly string[],
  label: string,
  remove: boolean,
): { yaml: string; changed: string[] } {
  const file = parseConfig(yaml, policyFileSchema, label);
  const before = file.allow ?? [];
  const keys = new Set((remove ? words : before).map(keyOf));
  const changed = remove
    ? before.filter((word) => keys.has(keyOf(word)))
    : words.filter((word) => !keys.has(keyOf(word)) && keys.add(keyOf(word)));
  if (changed.length === 0) return { yaml, changed };
  const allow = remove ? before.filter((word) => !changed.includes(word)) : [...before, ...changed];
  const edited = remove
    ? withoutItems(yaml, ['allow'], before, changed)
    : addToLists(yaml, [{ path: ['allow'], items: quotedItems(changed) }]);
  return { yaml: checkedEdit(edited, policyFileSchema, { ...file, allow }, label), changed };
}

/** Adds words to `allow` in a policy file, which is made if need be, and keeps its comments. */
export async function allowWords(
  project: Project,
  typed: readonly string[],
  { scope, remove = false }: AllowOptions = {},
): Promise<AllowedWords> {
  const words = typed.map((word) => word.trim()).flatMap((word) => [...(remove ? [word] : []), asAllowed(word)]);
  if (words.some((word) => keyOf(word) === '')) throw SumikeshiError.of('invalid-request', NAME_FAULTS.blankWord);
  if (!remove) refuseHidden(project, words);
  const places = ruleFiles(project, 'policy');
  const global = !hasList(project, places.project) && hasList(project, places.home);
  const usual = targetOf(project, 'policy', { global });
  const targets = scope !== undefined ? [places[scope]] : remove ? [places.project, places.home] : [usual];
  const edits = [];
  for (const target of targets) {
    const { changed } = await editRuleFile(target, EMPTY_POLICY, (yaml) =>
      withWords(yaml, words, target.label, remove),
    );
    if (changed.length > 0) edits.push({ changed, label: target.label });
  }
  const removed = new Set(remove ? words.map(keyOf) : []);
  if (loadPolicy(project).allow.some((word) => removed.has(keyOf(word)))) {
    const { label } = scope === 'home' ? places.project : places.home;
    project.onWarning(warning('still-allowed', NAME_FAULTS.stillAllowed(label)));
  }
  return {
    changed: [...new Set(edits.flatMap(({ changed }) => changed))],
    label: edits.map(({ label }) => label).join(' and ') || (scope === undefined ? usual : places[scope]).label,
  };
}
