import { NAME_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, type WorkCache } from '@sumikeshi/text';
import { identitiesIn } from '../compiled-names.js';
import { parseDictionary, type ListedType } from '../dictionary-file.js';
import { namesOf, type DictionaryEntry } from '../entry.js';
import { markerMaker } from '../marker-choice.js';
import { namesMeant } from '../typed/names-meant.js';
import { retiredIds } from './retired-ids.js';
import { writeEntries } from './write-entries.js';

/** A name to list. Its id is chosen for it, and so is its marker unless one is given. */
export interface NewName {
  readonly type: 'client' | 'person' | 'domain';
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly marker?: string;
}

/** What became of one `NewName`: a new entry, new aliases for an entry that was there, or no change. */
export interface Addition {
  readonly outcome: 'added' | 'extended' | 'already-listed';
  readonly entry: DictionaryEntry;
}

interface AddOptions {
  /** What errors call the file. */
  readonly label: string;
  /** The markers of other dictionaries that are read with this one, so that no new marker needs a suffix. */
  readonly takenMarkers?: readonly string[];
  /** Rule ids that mean something elsewhere, and so must not be given to a new entry. */
  readonly takenIds?: readonly string[];
  readonly cache?: WorkCache;
}

const ID_DIGITS = 3;

function idMaker(taken: ReadonlySet<string>): (type: ListedType) => string {
  const serials = { client: 0, person: 0, domain: 0 };
  return (type) => {
    for (;;) {
      const id = `${type}-${String(++serials[type]).padStart(ID_DIGITS, '0')}`;
      if (!taken.has(id)) return id;
    }
  };
}

/** Decides what becomes of each name. Later names see the earlier ones. */
function plan(
  entries: readonly DictionaryEntry[],
  names: readonly NewName[],
  taken: readonly string[],
  takenIds: readonly string[],
  cache: WorkCache | undefined,
): Addition[] {
  const identityOf = identitiesIn(entries, { cache });
  const listed = new Map<string, DictionaryEntry>();
  const list = (entry: DictionaryEntry): void => {
    for (const identity of namesOf(entry).map(identityOf)) {
      if ((listed.get(identity) ?? entry).ruleId === entry.ruleId) listed.set(identity, entry);
    }
  };
  entries.forEach(list);
  const nextId = idMaker(new Set([...takenIds, ...entries.map(({ ruleId }) => ruleId)]));
  const nextMarker = markerMaker([...taken, ...[...entries, ...names].flatMap(({ marker }) => marker ?? [])]);

  return names.map(({ type, name, aliases = [], marker }) => {
    if ([name, ...aliases].some((each) => each.trim() === '')) {
      throw SumikeshiError.of('blank-name', NAME_FAULTS.blankName);
    }
    const existing = listed.get(identityOf(name));
    // The file gets the names that were meant, so that it says all that it hides.
    const meant = namesMeant({ type, name, aliases });
    const fresh = [...new Set([...aliases, ...meant])].filter(
      (alias) => alias !== name && !listed.has(identityOf(alias)),
    );
    if (existing !== undefined && fresh.length === 0) return { outcome: 'already-listed', entry: existing };
    const base = existing ?? { ruleId: nextId(type), type, name, marker: marker ?? nextMarker(type) };
    const entry = { ...base, aliases: [...(existing?.aliases ?? []), ...fresh] };
    list(entry);
    return { outcome: existing === undefined ? 'added' : 'extended', entry };
  });
}

/** Adds names to the text of a dictionary file, keeping its comments and layout. No name is listed twice. */
export function addToDictionary(
  yaml: string,
  names: readonly NewName[],
  { label, takenMarkers = [], takenIds = [], cache }: AddOptions,
): { readonly yaml: string; readonly additions: Addition[] } {
  const entries = parseDictionary(yaml, label, cache);
  const additions = plan(entries, names, takenMarkers, [...takenIds, ...retiredIds(yaml)], cache);
  const changed = additions.filter(({ outcome }) => outcome !== 'already-listed').map(({ entry }) => entry);
  return { yaml: changed.length === 0 ? yaml : writeEntries(yaml, entries, changed, label), additions };
}
