// What is worked out for each name by itself. There may be thousands, so it is cached in parts, which outlast an edit.
import type { WorkCache } from '@sumikeshi/text';
import { cachedInParts } from './cached.js';
import { namesOf, type DictionaryEntry } from './entry.js';
import { keysOf, type Keys, type Named } from './matching/keys.js';
import { identityOf } from './matching/spellings.js';

/** Of some entries in a row. */
export interface CompiledNames {
  readonly keys: Keys;
  /** The `identityOf` each name and alias, and the index of its entry. */
  readonly identities: readonly string[];
  readonly owners: Int32Array;
}

function compile(named: readonly Named[]): CompiledNames {
  const names = named.map(namesOf);
  const owners = new Int32Array(names.flatMap((own, at) => own.map(() => at)));
  return { keys: keysOf(named), identities: names.flat().map(identityOf), owners };
}

export function compiledNamesOf(entries: readonly DictionaryEntry[], cache: WorkCache | undefined): CompiledNames[] {
  const inputOf = ({ type, name, aliases = [], wholeWord = false }: Named): unknown => [
    type,
    +wholeWord,
    name,
    aliases,
  ];
  return cachedInParts(cache, 'names', entries, inputOf, compile);
}

/** The indexes of the entries that have a name or an alias with the identity of this one, in order. */
export function indexesOfName(parts: readonly CompiledNames[], name: string): number[] {
  const identity = identityOf(name);
  const indexes = new Set<number>();
  let first = 0;
  for (const { identities, owners, keys } of parts) {
    for (let at = identities.indexOf(identity); at >= 0; at = identities.indexOf(identity, at + 1))
      indexes.add(first + owners[at]!);
    first += keys.entryCount;
  }
  return [...indexes];
}

/** `identityOf`, worked out beforehand for the names of these entries. */
export function identitiesIn(
  entries: readonly DictionaryEntry[],
  { cache }: { readonly cache?: WorkCache } = {},
): (name: string) => string {
  const identities = compiledNamesOf(entries, cache).flatMap((part) => part.identities);
  const known = new Map<string, string>();
  entries.flatMap(namesOf).forEach((name, at) => known.set(name, identities[at]!));
  return (name) => known.get(name) ?? identityOf(name);
}
