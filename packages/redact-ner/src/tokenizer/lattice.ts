import { instantiate, type Address } from '../web-assembly.js';
import { DICTIONARY_BYTES, viewDictionary } from './dictionary.js';
import { WINDOW } from './dimensions.js';

/** What assembly/lattice.ts exports. */
interface Search {
  readonly units: Address;
  readonly pathWords: Address;
  readonly pathEnds: Address;
  reserve(bytes: number): number;
  setTrie(nodes: number, firstNodes: number): void;
  setWords(tags: number, costs: number, connections: number): void;
  setClasses(classes: number, flags: number, words: number): void;
  findFirstNodes(): void;
  search(length: number, tagBefore: number): number;
}

export type Lattice = ReturnType<typeof createLattice>;

/** The search for the cheapest sequence of words. */
export function createLattice() {
  const module = instantiate<Search>('lattice');
  const address = module.reserve(DICTIONARY_BYTES);
  const { buffer } = module.memory;
  const dictionary = viewDictionary(new Uint8Array(buffer, address, DICTIONARY_BYTES));
  const units = new Uint16Array(buffer, module.units.value, WINDOW);
  const { trie, firstNodes, wordTags, wordCosts, connections, classes, classFlags, classWords } = dictionary;
  module.setTrie(trie.byteOffset, firstNodes.byteOffset);
  module.setWords(wordTags.byteOffset, wordCosts.byteOffset, connections.byteOffset);
  module.setClasses(classes.byteOffset, classFlags.byteOffset, classWords.byteOffset);
  return {
    /** It lies in the search's own memory, and is empty until the caller fills it. */
    dictionary,
    /** The words of the last path found, and how far from its start each ends, last word first. */
    pathWords: new Int32Array(buffer, module.pathWords.value, WINDOW),
    pathEnds: new Int32Array(buffer, module.pathEnds.value, WINDOW),
    /** Fills the dictionary's `firstNodes` from its trie. */
    findFirstNodes: module.findFirstNodes,
    /** Finds the best path through at most `WINDOW` units that follow a word of `tagBefore`, and returns its length. */
    search(text: string, start: number, end: number, tagBefore: number): number {
      for (let at = start; at < end; at++) units[at - start] = text.charCodeAt(at);
      return module.search(end - start, tagBefore);
    },
  };
}
