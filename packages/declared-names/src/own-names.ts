// An item of `own.names` is a name or a rule id.
import { ownEntries, type Scope } from '@sumikeshi/project';
import { identityOf, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Warning } from '@sumikeshi/text';

export type Identify = (name: string) => string;

/** The rule id of every entry that is made from an item. */
export const OWN_NAME = 'own.names';

const USUAL_ID = /^(?:client|person|domain)-\d+$/;

/** A name that no dictionary has is taken for a company. */
export function entryOfOwnName(name: string, type: DictionaryEntry['type'] = 'client'): DictionaryEntry {
  return { ruleId: OWN_NAME, type, name, marker: '[Entity]' };
}

/** The items that are names. The entry that a rule id means is in one of the dictionaries already. */
export function withoutRuleIds(items: readonly string[], files: readonly (readonly DictionaryEntry[])[]): string[] {
  const isId = (item: string): boolean => files.some((entries) => entries.some(({ ruleId }) => ruleId === item));
  return items.filter((item) => !USUAL_ID.test(item) && !isId(item));
}

/** Many people share an alias such as 田中, so an alias means its entry only if that is no person and no other has it. */
function entriesNamed(item: string, all: readonly DictionaryEntry[], identify: Identify): DictionaryEntry[] {
  const identity = identify(item);
  const byName = all.filter(({ name }) => identify(name) === identity);
  if (byName.length > 0) return byName;
  const byAlias = all.filter(({ aliases = [] }) => aliases.some((alias) => identify(alias) === identity));
  return byAlias.length === 1 && byAlias[0]!.type !== 'person' ? byAlias : [];
}

/**
 * The entries that this project's `own.names` means. A rule id is unique only within a file, so it is looked up in the
 * project's dictionary and then the home folder's. In any other dictionary, the same id is another client's.
 */
export function claimedEntries(
  { project, policy, dictionaryFile }: Scope,
  declared: readonly DictionaryEntry[],
  identify: Identify,
): DictionaryEntry[] {
  const usual = ownEntries(project).flat();
  const inUse = dictionaryFile === undefined ? usual : ownEntries(project, dictionaryFile).flat();
  return policy.own.names.flatMap((item) => {
    const byId = usual.find(({ ruleId }) => ruleId === item);
    if (byId !== undefined || USUAL_ID.test(item)) return byId ?? [];
    const identity = identify(item);
    const meant = entriesNamed(item, inUse, identify);
    const same = meant[0] ?? declared.find(({ name, type }) => type !== 'project' && identify(name) === identity);
    return [...meant, entryOfOwnName(item, same?.type)];
  });
}

/** An id that means two entries, or none, probably does not show what the user thinks it does. */
export function doubtsAboutOwnIds({ project, policy }: Scope): Warning[] {
  const entries = policy.own.names.length === 0 ? [] : ownEntries(project).flat();
  return policy.own.names.flatMap((item, index): Warning | [] => {
    const meant = new Set(entries.filter(({ ruleId }) => ruleId === item).map(({ name }) => identityOf(name)));
    if (meant.size === 1 || (meant.size === 0 && !USUAL_ID.test(item))) return [];
    const fault =
      meant.size === 0
        ? 'that no dictionary of yours has'
        : "of both the project's dictionary and the home folder's, and the project's entry is taken";
    const message = `item ${index + 1} of own.names is a rule id ${fault}. Write the name instead.`;
    return { code: 'doubtful-own-id', message, detail: item };
  });
}
