import { instantiate, type Address } from '../web-assembly.js';
import { DICTIONARY_BYTES, viewDictionary, type Dictionary } from './dictionary.js';
import { PIECE } from './dimensions.js';
import { KNOWN_WORDS } from './kuromoji-files.js';
import type { Tokens } from './tokens.js';

/** What assembly/lattice.ts exports. */
interface Search {
  readonly units: Address;
  readonly tokenEnds: Address;
  readonly tokenEntries: Address;
  readonly tokenTags: Address;
  readonly tokenCosts: Address;
  reserve(bytes: number): number;
  setTrie(nodes: number, firstNodes: number): void;
  setWords(tags: number, costs: number, connections: number, known: number): void;
  setClasses(classes: number, flags: number, words: number): void;
  findFirstNodes(): void;
  tokenize(offset: number, length: number, total: number): number;
}

/** The search for the cheapest sequence of words. */
export class Lattice {
  /** It lies in the search's own memory, and is empty until the caller fills it. */
  readonly dictionary: Dictionary;
  readonly #units: Buffer;
  readonly #module: Search;

  constructor() {
    const module = instantiate<Search>('lattice');
    const address = module.reserve(DICTIONARY_BYTES);
    const { buffer } = module.memory;
    this.dictionary = viewDictionary(new Uint8Array(buffer, address, DICTIONARY_BYTES));
    this.#units = Buffer.from(buffer, module.units.value, PIECE * 2);
    this.#module = module;
    const { trie, firstNodes, wordTags, wordCosts, connections, classes, classFlags, classWords } = this.dictionary;
    module.setTrie(trie.byteOffset, firstNodes.byteOffset);
    module.setWords(wordTags.byteOffset, wordCosts.byteOffset, connections.byteOffset, KNOWN_WORDS);
    module.setClasses(classes.byteOffset, classFlags.byteOffset, classWords.byteOffset);
  }

  /** Fills the dictionary's `firstNodes` from its trie. */
  findFirstNodes(): void {
    this.#module.findFirstNodes();
  }

  tokenize(text: string): Tokens {
    const module = this.#module;
    const offsets = new Int32Array(text.length + 1);
    const tags = new Uint16Array(text.length);
    const entries = new Int32Array(text.length);
    const costs = new Int16Array(text.length);
    let count = 0;
    for (let start = 0; start < text.length; start = offsets[count]!) {
      const length = this.#units.write(text.slice(start, start + PIECE), 'utf16le') / 2;
      const more = module.tokenize(start, length, text.length);
      const { buffer } = this.#units;
      offsets.set(new Int32Array(buffer, module.tokenEnds.value, more), count + 1);
      tags.set(new Uint16Array(buffer, module.tokenTags.value, more), count);
      entries.set(new Int32Array(buffer, module.tokenEntries.value, more), count);
      costs.set(new Int16Array(buffer, module.tokenCosts.value, more), count);
      count += more;
    }
    return {
      count,
      offsets: offsets.subarray(0, count + 1),
      tags: tags.subarray(0, count),
      entries: entries.subarray(0, count),
      costs: costs.subarray(0, count),
    };
  }
}
