import { namesOf, type DictionaryEntry } from '../dictionary-file.js';
import { namesMeant } from '../typed/names-meant.js';
import { buildAutomaton, type AutomatonTables } from './automaton-tables.js';
import { spellingsOf, type Spelling } from './spellings.js';

/** When a skeleton that is found counts as its name. */
export type Conditions = Omit<Spelling, 'skeleton'>;

/** All that is looked for, as plain data that can be cached. Each array but the last has an item for each key. */
export interface Keys {
  readonly automaton: AutomatonTables;
  readonly entries: Int32Array;
  readonly lengths: Int32Array;
  /** Indexes into `conditions`, of which few differ. */
  readonly kinds: Int32Array;
  readonly conditions: readonly Conditions[];
}

/** The kind of a key that is looked for in the text as it came. */
export const LITERAL = -1;

export function keysOf(entries: readonly DictionaryEntry[]): Keys {
  const keys = new Map<string, { text: string; entry: number; kind: number }>();
  const kinds = new Map<string, number>();
  const conditions: Conditions[] = [];
  const kindOf = (own: Conditions): number => {
    const id = JSON.stringify(own);
    if (!kinds.has(id)) kinds.set(id, conditions.push(own) - 1);
    return kinds.get(id)!;
  };
  const add = (text: string, entry: number, kind: number): void => {
    if (!keys.has(`${kind} ${text}`)) keys.set(`${kind} ${text}`, { text, entry, kind });
  };
  // A name that one entry lists keeps that entry's marker, even if an earlier entry also means it.
  for (const namesIn of [namesOf, namesMeant]) {
    for (const [index, entry] of entries.entries()) {
      for (const name of namesIn(entry)) {
        if (entry.wholeWord !== true) add(name, index, LITERAL);
        for (const { skeleton, ...own } of spellingsOf(name)) add(skeleton, index, kindOf(own));
      }
    }
  }
  const all = [...keys.values()];
  return {
    automaton: buildAutomaton(all.map(({ text }) => text)),
    entries: Int32Array.from(all, ({ entry }) => entry),
    lengths: Int32Array.from(all, ({ text }) => text.length),
    kinds: Int32Array.from(all, ({ kind }) => kind),
    conditions,
  };
}
