import { namesOf, type DictionaryEntry } from './entry.js';
import { identityOf } from './matching/spellings.js';

const PREFIXES = { client: 'Client', person: 'Person', domain: 'Domain', project: 'Project' } as const;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Hands out `[Client_A]` to `[Client_Z]`, then `[Client_A2]`: two letters could be someone's initials. */
export function markerMaker(taken: Iterable<string>): (type: DictionaryEntry['type']) => string {
  const used = new Set(taken);
  const serials = { client: 0, person: 0, domain: 0, project: 0 };
  return (type) => {
    for (;;) {
      const serial = serials[type]++;
      const round = Math.floor(serial / LETTERS.length);
      const marker = `[${PREFIXES[type]}_${LETTERS[serial % LETTERS.length]}${round > 0 ? round + 1 : ''}]`;
      if (!used.has(marker)) return marker;
    }
  };
}

function withSuffix(marker: string, isFree: (marker: string) => boolean): string {
  for (let number = 2; ; number++) {
    const candidate = marker.replace(/[\]】)）>}]?$/, (close) => `_${number}${close}`);
    if (isFree(candidate)) return candidate;
  }
}

/** Joins files. Where two give one marker to different names, the later file's gets a suffix. */
export function joinFiles(files: readonly (readonly DictionaryEntry[])[]): DictionaryEntry[] {
  const later = new Set(files.slice(1).flatMap((file) => file.map(({ marker }) => marker)));
  let written: Set<string> | undefined;
  /** For each marker of the earlier files that a later one may have, who has it. */
  const owners = new Map<string, DictionaryEntry[]>();
  // Few markers are in two files, so only their owners' names are worked out.
  const identities = new Map<DictionaryEntry[], Set<string>>();
  const isAmong = (earlier: DictionaryEntry[], entry: DictionaryEntry): boolean => {
    if (!identities.has(earlier)) identities.set(earlier, new Set(earlier.flatMap(namesOf).map(identityOf)));
    return namesOf(entry).some((name) => identities.get(earlier)!.has(identityOf(name)));
  };
  const joined = files.map((file, index) => {
    const renamed = new Map<string, string>();
    const withOwnMarker = (entry: DictionaryEntry): DictionaryEntry => {
      const earlier = owners.get(entry.marker);
      if (earlier === undefined || isAmong(earlier, entry)) return entry;
      const taken = (written ??= new Set(files.flatMap((each) => each.map(({ marker }) => marker))));
      const marker = renamed.get(entry.marker) ?? withSuffix(entry.marker, (each) => !taken.has(each));
      renamed.set(entry.marker, marker);
      taken.add(marker);
      return { ...entry, marker };
    };
    const entries = owners.size === 0 ? file : file.map(withOwnMarker);
    if (index === files.length - 1) return entries;
    identities.clear();
    for (const entry of entries.filter(({ marker }) => later.has(marker))) {
      if (!owners.has(entry.marker)) owners.set(entry.marker, []);
      owners.get(entry.marker)!.push(entry);
    }
    return entries;
  });
  return new Array<DictionaryEntry>().concat(...joined);
}
