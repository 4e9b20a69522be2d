import { removeFromList } from '@sumikeshi/config-file';
import { NAME_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, type WorkCache } from '@sumikeshi/text';
import { identitiesIn } from '../compiled-names.js';
import { parseDictionary, SECTIONS, type ListedType } from '../dictionary-file.js';
import type { DictionaryEntry } from '../entry.js';
import { editAbridged } from './abridge.js';
import { withRetiredId } from './retired-ids.js';
import { checkedAgainst } from './write-entries.js';

/** What was taken out: a whole entry, or only some of its aliases. */
export interface Removal {
  /** As it was before. */
  readonly entry: DictionaryEntry;
  /** Left out when the whole entry went. */
  readonly aliases?: readonly string[];
}

function plan(entries: readonly DictionaryEntry[], name: string, label: string, cache?: WorkCache): Removal[] {
  const byId = entries.find(({ ruleId }) => ruleId === name);
  if (byId !== undefined) return [{ entry: byId }];
  const identityOf = identitiesIn(entries, { cache });
  const identity = identityOf(name);
  const isSame = (other: string): boolean => identityOf(other) === identity;
  const named = entries.filter((entry) => isSame(entry.name));
  // Two clients can differ only in their legal form, and removing both would show the one that was not meant.
  if (named.length > 1) {
    throw SumikeshiError.of(
      'invalid-request',
      NAME_FAULTS.severalEntries(label, named.length),
      named.map((each) => `${each.ruleId}: ${each.name}`).join('\n'),
    );
  }
  return entries.flatMap((entry): Removal | [] => {
    if (entry === named[0]) return { entry };
    const aliases = entry.aliases?.filter(isSame) ?? [];
    return aliases.length === 0 ? [] : { entry, aliases };
  });
}

function without(yaml: string, entries: readonly DictionaryEntry[], { entry, aliases }: Removal): string {
  const section = SECTIONS[entry.type as ListedType];
  const index = entries.filter(({ type }) => type === entry.type).indexOf(entry);
  if (aliases === undefined) return removeFromList(yaml, [section], index);
  return entry.aliases!.reduceRight(
    (text, alias, at) => (aliases.includes(alias) ? removeFromList(text, [section, index, 'aliases'], at) : text),
    yaml,
  );
}

function withoutAll(
  yaml: string,
  entries: readonly DictionaryEntry[],
  removals: readonly Removal[],
  label: string,
): string {
  const expected = entries.flatMap((entry) => {
    const removal = removals.find((each) => each.entry === entry);
    if (removal === undefined) return entry;
    const { aliases: gone } = removal;
    return gone === undefined ? [] : { ...entry, aliases: entry.aliases!.filter((alias) => !gone.includes(alias)) };
  });
  // The last goes first, so that the others keep their places.
  const written = removals.reduceRight((text, removal) => without(text, entries, removal), yaml);
  return checkedAgainst(expected, written, label);
}

/**
 * Takes a name out of the text of a dictionary file, keeping its comments and layout. An entry's name, in any spelling,
 * or its rule id removes the entry. An alias removes only that alias.
 */
export function removeFromDictionary(
  yaml: string,
  name: string,
  { label, cache }: { readonly label: string; readonly cache?: WorkCache },
): { readonly yaml: string; readonly removals: Removal[] } {
  const entries = parseDictionary(yaml, label, cache);
  const removals = plan(entries, name, label, cache);
  if (removals.length === 0) return { yaml, removals };
  // The neighbours stay in the short copy, so that no list is left with only what stands for its other entries.
  const places = removals.map(({ entry }) => entries.indexOf(entry));
  const kept = places.flatMap((at) => entries.slice(Math.max(0, at - 1), at + 2));
  const written = editAbridged(yaml, entries, new Set(kept.map(({ ruleId }) => ruleId)), (text, listed) =>
    withoutAll(text, listed, removals, label),
  );
  const gone = removals.find(({ aliases }) => aliases === undefined);
  return { yaml: gone === undefined ? written : withRetiredId(written, gone.entry.ruleId), removals };
}
