// An item of `own.names` is a name or a rule id.
import { NAME_FAULTS } from '@sumikeshi/messages';
import { ownEntries, type Scope } from '@sumikeshi/project';
import { identityOf, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { warning, type Warning } from '@sumikeshi/text';

/** The rule id of every entry that is made from an item. */
export const OWN_NAME = 'own.names';

const USUAL_ID = /^(?:client|person|domain)-\d+$/;

/** A name that no dictionary has is taken for a company. */
export function entryOfOwnName(name: string, type: DictionaryEntry['type'] = 'client'): DictionaryEntry {
  return { ruleId: OWN_NAME, type, name, marker: '[Entity]' };
}

function withRuleId(id: string, files: readonly (readonly DictionaryEntry[])[]): DictionaryEntry[] {
  return files.flatMap((entries) => entries.find(({ ruleId }) => ruleId === id) ?? []);
}

/** The items that are names. The entry that a rule id means is in one of the dictionaries already. */
export function withoutRuleIds(items: readonly string[], files: readonly (readonly DictionaryEntry[])[]): string[] {
  return items.filter((item) => !USUAL_ID.test(item) && withRuleId(item, files).length === 0);
}

/** Many people share an alias such as 田中, so an alias means its entry only if that is no person and no other has it. */
function entriesNamed(identity: string, having: readonly DictionaryEntry[]): readonly DictionaryEntry[] {
  const byName = having.filter(({ name }) => identityOf(name) === identity);
  if (byName.length > 0) return byName;
  return having.length === 1 && having[0]!.type !== 'person' ? having : [];
}

/**
 * The entries that this project's `own.names` means. A rule id is unique only within a file, so it is looked up in the
 * project's dictionary and then the home folder's. In any other dictionary, the same id is another client's.
 */
export function claimedEntries({ project, policy, dictionaryFile }: Scope, declared: Dictionary): DictionaryEntry[] {
  const usual = ownEntries(project);
  const inUse = new Array<DictionaryEntry>().concat(
    ...(dictionaryFile === undefined ? usual : ownEntries(project, dictionaryFile)),
  );
  return policy.own.names.flatMap((item) => {
    const [byId] = withRuleId(item, usual);
    if (byId !== undefined || USUAL_ID.test(item)) return byId ?? [];
    const identity = identityOf(item);
    const indexes = declared.indexesOf(item);
    // The user's own entries are the first of the declared ones.
    const meant = entriesNamed(
      identity,
      indexes.flatMap((at) => inUse[at] ?? []),
    );
    const isSame = ({ name, type }: DictionaryEntry): boolean => type !== 'project' && identityOf(name) === identity;
    const same = meant[0] ?? indexes.map((at) => declared.entries[at]!).find(isSame);
    return [...meant, entryOfOwnName(item, same?.type)];
  });
}

/** An id that means two entries, or none, probably does not show what the user thinks it does. */
export function doubtsAboutOwnIds({ project, policy }: Scope): Warning[] {
  const files = policy.own.names.length === 0 ? [] : ownEntries(project);
  return policy.own.names.flatMap((item, index): Warning | [] => {
    const meant = new Set(withRuleId(item, files).map(({ name }) => identityOf(name)));
    if (meant.size === 1 || (meant.size === 0 && !USUAL_ID.test(item))) return [];
    const fault = meant.size === 0 ? NAME_FAULTS.unknownOwnId : NAME_FAULTS.ambiguousOwnId;
    return warning('doubtful-own-id', fault(index + 1), item);
  });
}
