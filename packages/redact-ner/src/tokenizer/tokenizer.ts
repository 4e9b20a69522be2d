import { cacheDictionary, readCachedDictionary } from './dictionary-cache.js';
import { EDGE_TAG, WINDOW } from './dimensions.js';
import { findKuromojiFolder } from './kuromoji-files.js';
import { Lattice } from './lattice.js';
import { readTags, type Tag } from './tags.js';
import { TokenList, type Tokens } from './tokens.js';
import { unpackDictionary } from './unpack.js';

export type { Tag } from './tags.js';
export { ENTRY_COUNT, UNKNOWN_ENTRY, type Tokens } from './tokens.js';

/** Splits text as kuromoji does, in linear time and for any string. */
export interface Tokenizer {
  /** The table that `Tokens.tags` indexes. It is the same on every run. */
  readonly tags: readonly Tag[];
  /** Takes folded text of any length. Every unit of it, white space too, is in exactly one token. */
  tokenize(text: string): Tokens;
}

export interface TokenizerOptions {
  /** A folder in which to keep the unpacked dictionary between runs. Without one, nothing is written. */
  readonly cacheDir?: string | undefined;
  /** Where kuromoji's `*.dat.gz` files are, when not in the installed package. */
  readonly dictionaryDir?: string | undefined;
}

/** A tokenizer, or why there is none, in fixed words that are safe to show. */
export type LoadedTokenizer =
  | { readonly tokenizer: Tokenizer; readonly reason?: undefined }
  | { readonly tokenizer?: undefined; readonly reason: string };

const COMMA = '、'.charCodeAt(0);
const FULL_STOP = '。'.charCodeAt(0);
/** The words this near the end of a full window were chosen without what follows, so they are searched again. */
const UNSETTLED = 256;

/** kuromoji starts afresh after each 、 and 。. Returns the place after the next one, or the end of the text. */
function findClauseEnd(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === COMMA || unit === FULL_STOP) return at + 1;
  }
  return text.length;
}

function splitsSurrogatePair(text: string, place: number): boolean {
  return text.codePointAt(place - 1)! > 0xffff;
}

function createTokenizer(lattice: Lattice): Tokenizer {
  const { dictionary } = lattice;
  const list = new TokenList();

  /**
   * A clause longer than the window is cut between two words of the best path, well before the window's end, and the
   * search goes on from the last word kept. So a cut shows only inside an unknown word of thousands of characters.
   */
  function addClause(text: string, clauseEnd: number): void {
    let tagBefore = EDGE_TAG;
    while (list.end < clauseEnd) {
      const start = list.end;
      let end = Math.min(start + WINDOW, clauseEnd);
      if (end < clauseEnd && splitsSurrogatePair(text, end)) end--;
      const settledEnd = end === clauseEnd ? end : end - UNSETTLED;
      for (let index = lattice.search(text, start, end, tagBefore) - 1; index >= 0; index--) {
        const wordEnd = start + lattice.pathEnds[index]!;
        // Each search must gain half a window, or time would not be linear.
        if (wordEnd > settledEnd && list.end - start >= WINDOW / 2) break;
        const word = lattice.pathWords[index]!;
        list.push(word, wordEnd);
        tagBefore = dictionary.wordTags[word]!;
      }
    }
  }

  return {
    tags: readTags(),
    tokenize(text) {
      while (list.end < text.length) addClause(text, findClauseEnd(text, list.end));
      return list.take(dictionary);
    },
  };
}

/** Loads kuromoji's dictionary, from the cache when that is sound. It rejects only when our own data is missing. */
export async function loadTokenizer({
  cacheDir,
  dictionaryDir = findKuromojiFolder(),
}: TokenizerOptions = {}): Promise<LoadedTokenizer> {
  if (dictionaryDir === undefined) return { reason: 'kuromoji is not installed' };
  const lattice = new Lattice();
  if (cacheDir === undefined || !(await readCachedDictionary(cacheDir, lattice.dictionary))) {
    try {
      await unpackDictionary(dictionaryDir, lattice);
    } catch {
      return { reason: 'the dictionary of kuromoji 0.1.2 cannot be loaded' };
    }
    if (cacheDir !== undefined) await cacheDictionary(cacheDir, lattice.dictionary);
  }
  return { tokenizer: createTokenizer(lattice) };
}
