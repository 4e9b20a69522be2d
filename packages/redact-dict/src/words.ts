import type { AutomatonTables } from './matching/automaton-tables.js';
import { keysOf, type Keys } from './matching/keys.js';
import { matcherOf } from './matching/matcher.js';
import type { EntryMatch } from './matching/matches.js';

/** A table that is nearly all zeros, as its length and its other entries. */
interface Sparse {
  readonly length: number;
  readonly places: Int32Array;
  readonly values: Int32Array;
}

type LargeTable = 'fromRoot' | 'prefixes';

/**
 * A list of words, ready to be looked for. It is plain data, so it can be cached. Two of an automaton's tables are
 * half a megabyte however few its words are, which would be most of the time that it takes to load.
 */
export interface CompiledWords extends Omit<Keys, 'automaton'> {
  readonly automaton: Omit<AutomatonTables, LargeTable> & Readonly<Record<LargeTable, Sparse>>;
}

/** A number, or one letter, stands inside too many others to be looked for there. */
const WHOLE_WORD = /^(?:\P{L}*|.)$/u;

function packed(table: Int32Array | Uint8Array): Sparse {
  const places: number[] = [];
  for (let at = 0; at < table.length; at++) if (table[at] !== 0) places.push(at);
  return { length: table.length, places: Int32Array.from(places), values: Int32Array.from(places, (at) => table[at]!) };
}

function unpacked<Table extends Int32Array | Uint8Array>({ places, values }: Sparse, table: Table): Table {
  for (let at = 0; at < places.length; at++) table[places[at]!] = values[at]!;
  return table;
}

function keysOfWords(words: readonly string[]): Keys {
  return keysOf(
    words.map((name) => ({ ruleId: '', type: 'project', name, marker: '', wholeWord: WHOLE_WORD.test(name) })),
  );
}

/** Each is found in a dictionary's spellings. It is taken as it is written, and never as a list or a name with a title. */
export function compileWords(words: readonly string[]): CompiledWords {
  const { automaton, ...keys } = keysOfWords(words);
  return {
    ...keys,
    automaton: { ...automaton, fromRoot: packed(automaton.fromRoot), prefixes: packed(automaton.prefixes) },
  };
}

/** Gives a function that finds the words. A match's `entry` is its word's place in the list, and matches may overlap. */
export function wordFinder(words: CompiledWords | readonly string[]): (text: string) => EntryMatch[] {
  if (!('automaton' in words)) return matcherOf(keysOfWords(words));
  if (words.entries.length === 0) return () => [];
  const { fromRoot, prefixes } = words.automaton;
  const tables = {
    fromRoot: unpacked(fromRoot, new Int32Array(fromRoot.length)),
    prefixes: unpacked(prefixes, new Uint8Array(prefixes.length)),
  };
  return matcherOf({ ...words, automaton: { ...words.automaton, ...tables } });
}
