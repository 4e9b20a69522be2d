import { inEnglish, NAME_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { lazily } from '../lazily.js';
import { cacheDictionary, isDictionaryCached, readCachedDictionary } from './dictionary-cache.js';
import { findKuromojiFolder } from './kuromoji-files.js';
import { Lattice } from './lattice.js';
import { readTags, type Tag } from './tags.js';
import type { Tokens } from './tokens.js';
import { unpackDictionary } from './unpack.js';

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
  /** Reads a cached dictionary only when the first text comes. */
  readonly lazy?: boolean | undefined;
}

/** A tokenizer, or why there is none, in fixed words that are safe to show. */
export type LoadedTokenizer =
  | { readonly tokenizer: Tokenizer; readonly reason?: undefined }
  | { readonly tokenizer?: undefined; readonly reason: string };

/** Loads kuromoji's dictionary, from the cache when that is sound. It rejects only when our own data is missing. */
export async function loadTokenizer({
  cacheDir,
  dictionaryDir = findKuromojiFolder(),
  lazy = false,
}: TokenizerOptions = {}): Promise<LoadedTokenizer> {
  if (dictionaryDir === undefined) return { reason: inEnglish(NAME_FAULTS.tokenizerMissing) };
  let saving: Promise<void> | undefined;
  const filled = lazily((): Lattice | undefined => {
    const lattice = new Lattice();
    if (cacheDir !== undefined && readCachedDictionary(cacheDir, lattice.dictionary)) return lattice;
    try {
      unpackDictionary(dictionaryDir, lattice);
    } catch {
      return undefined;
    }
    if (cacheDir !== undefined) saving = cacheDictionary(cacheDir, lattice.dictionary);
    return lattice;
  });
  const tags = lazily(readTags);
  if (!(lazy && cacheDir !== undefined && isDictionaryCached(cacheDir))) {
    if (filled() === undefined) return { reason: inEnglish(NAME_FAULTS.tokenizerUnloadable) };
    await saving;
    tags();
  }
  const tokenizer: Tokenizer = {
    get tags() {
      return tags();
    },
    tokenize(text) {
      const lattice = filled();
      // The caller has been told that there is a tokenizer, so it is too late to fail open.
      if (lattice === undefined)
        throw SumikeshiError.of('model-damaged', NAME_FAULTS.reinstall(NAME_FAULTS.tokenizerUnloadable));
      return lattice.tokenize(text);
    },
  };
  return { tokenizer };
}
