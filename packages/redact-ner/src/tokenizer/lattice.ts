import { instantiate, type Address } from '../web-assembly.js';
import { DICTIONARY_BYTES, viewDictionary, type Dictionary } from './dictionary.js';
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

/** The search for the cheapest sequence of words. */
export class Lattice {
  /** It lies in the search's own memory, and is empty until the caller fills it. */
  readonly dictionary: Dictionary;
  /** The words of the last path found, and how far from its start each ends, last word first. */
  readonly pathWords: Int32Array;
  readonly pathEnds: Int32Array;
  readonly #units: Uint16Array;
  readonly #module: Search;

  constructor() {
    const module = instantiate<Search>('lattice');
    const address = module.reserve(DICTIONARY_BYTES);
    const { buffer } = module.memory;
    this.dictionary = viewDictionary(new Uint8Array(buffer, address, DICTIONARY_BYTES));
    this.pathWords = new Int32Array(buffer, module.pathWords.value, WINDOW);
    this.pathEnds = new Int32Array(buffer, module.pathEnds.value, WINDOW);
    this.#units = new Uint16Array(buffer, module.units.value, WINDOW);
    this.#module = module;
    const { trie, firstNodes, wordTags, wordCosts, connections, classes, classFlags, classWords } = this.dictionary;
    module.setTrie(trie.byteOffset, firstNodes.byteOffset);
    module.setWords(wordTags.byteOffset, wordCosts.byteOffset, connections.byteOffset);
    module.setClasses(classes.byteOffset, classFlags.byteOffset, classWords.byteOffset);
  }

  /** Fills the dictionary's `firstNodes` from its trie. */
  findFirstNodes(): void {
    this.#module.findFirstNodes();
  }

  /** Finds the best path through at most `WINDOW` units that follow a word of `tagBefore`, and returns its length. */
  search(text: string, start: number, end: number, tagBefore: number): number {
    const units = this.#units;
    for (let at = start; at < end; at++) units[at - start] = text.charCodeAt(at);
    return this.#module.search(end - start, tagBefore);
  }
}
