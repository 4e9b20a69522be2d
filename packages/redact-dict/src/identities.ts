import type { WorkCache } from '@sumikeshi/text';
import { cached } from './cached.js';
import { namesOf, type DictionaryEntry } from './dictionary-file.js';
import { identityOf } from './matching/spellings.js';

/** `identityOf`, worked out beforehand for the names of these entries, of which there may be thousands. */
export function identitiesIn(
  entries: readonly DictionaryEntry[],
  { cache }: { readonly cache?: WorkCache } = {},
): (name: string) => string {
  const names = entries.flatMap(namesOf);
  const identities = cached(
    cache,
    'identities',
    () => JSON.stringify(names),
    () => names.map(identityOf),
  );
  const known = new Map<string, string>();
  names.forEach((name, at) => known.set(name, identities[at]!));
  return (name) => known.get(name) ?? identityOf(name);
}
