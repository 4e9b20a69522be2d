import { namesOf, type DictionaryEntry } from '../entry.js';
import { namesMeant } from '../typed/names-meant.js';
import { spellingsOf, type Spelling } from './spellings.js';
import type { KeyTexts } from './states.js';

/** When a skeleton that is found counts as its name. */
export type Conditions = Omit<Spelling, 'skeleton'>;

/** All of an entry that its keys depend on. */
export type Named = Pick<DictionaryEntry, 'type' | 'name' | 'aliases' | 'wholeWord'>;

/** All that is looked for, as plain data that can be cached. */
export interface Keys extends Omit<KeyTexts, 'kindOf'> {
  /** For each key, an index into `conditions`, of which few differ. */
  readonly kinds: Int32Array;
  /** For each key, the index of its entry. */
  readonly entries: Int32Array;
  readonly entryCount: number;
  /** The keys of the names as they are listed come first, and are this many. Those of the names that were meant follow. */
  readonly listedCount: number;
  /** Each as JSON. */
  readonly conditions: readonly string[];
}

/** The kind of a key that is looked for in the text as it came. */
export const LITERAL = -1;

function indexIn(conditions: string[], own: string): number {
  const index = conditions.indexOf(own);
  return index < 0 ? conditions.push(own) - 1 : index;
}

export function keysOf(named: readonly Named[]): Keys {
  const [texts, starts, kinds, entries, conditions]: [string[], number[], number[], number[], string[]] = [
    [],
    [0],
    [],
    [],
    [],
  ];
  const add = (text: string, entry: number, kind: number): void => {
    texts.push(text);
    starts.push(starts.at(-1)! + text.length);
    kinds.push(kind);
    entries.push(entry);
  };
  const addAll = (namesIn: (entry: Named) => string[]): number => {
    named.forEach((entry, index) => {
      for (const name of namesIn(entry)) {
        if (entry.wholeWord !== true) add(name, index, LITERAL);
        for (const { skeleton, ...own } of spellingsOf(name))
          add(skeleton, index, indexIn(conditions, JSON.stringify(own)));
      }
    });
    return texts.length;
  };
  // A name that one entry lists keeps that entry's marker, even if an earlier entry also means it.
  const listedCount = addAll(namesOf);
  addAll(namesMeant);
  return {
    texts: texts.join(''),
    starts: new Int32Array(starts),
    kinds: new Int32Array(kinds),
    entries: new Int32Array(entries),
    entryCount: named.length,
    listedCount,
    conditions,
  };
}

/** The keys of several lists of entries, as they would be for one. */
export function joinKeys(parts: readonly Keys[]): Keys {
  if (parts.length === 1) return parts[0]!;
  const count = parts.reduce((sum, part) => sum + part.kinds.length, 0);
  const [starts, kinds, entries] = [new Int32Array(count + 1), new Int32Array(count), new Int32Array(count)];
  const conditions: string[] = [];
  let [texts, joined, entryCount] = ['', 0, 0];
  const addAll = (rangeOf: (part: Keys) => [number, number]): number => {
    entryCount = 0;
    for (const part of parts) {
      const [from, to] = rangeOf(part);
      const ownKinds = part.conditions.map((own) => indexIn(conditions, own));
      const shift = texts.length - part.starts[from]!;
      for (let key = from; key < to; key++) {
        kinds[joined] = part.kinds[key] === LITERAL ? LITERAL : ownKinds[part.kinds[key]!]!;
        entries[joined] = entryCount + part.entries[key]!;
        starts[++joined] = shift + part.starts[key + 1]!;
      }
      texts += part.texts.slice(part.starts[from], part.starts[to]);
      entryCount += part.entryCount;
    }
    return joined;
  };
  const listedCount = addAll((part) => [0, part.listedCount]);
  addAll((part) => [part.listedCount, part.kinds.length]);
  return { texts, starts, kinds, entries, entryCount, listedCount, conditions };
}
