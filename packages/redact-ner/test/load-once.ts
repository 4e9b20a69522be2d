// Set-up for the test files that share a process. Each open project loads the dictionary and the model, 25 MB in all,
// and most tests open several. Files that run alone, and the built programs, load them as usual.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import type * as Finder from '../src/names/name-finder.js';
import type * as Tokenizer from '../src/tokenizer/tokenizer.js';

vi.mock('../src/names/name-finder.js', async (original) => {
  const real = await original<typeof Finder>();
  let finder: Finder.NameFinder | undefined;
  return { ...real, loadNameFinder: () => (finder ??= real.loadNameFinder()) };
});

vi.mock('../src/tokenizer/tokenizer.js', async (original) => {
  const real = await original<typeof Tokenizer>();
  const { DICTIONARY_CHECKSUM } = await import('../src/tokenizer/dictionary-cache.js');
  /** Only `tempCache` links the file. A test that brings a cache of its own is about that cache. */
  function hasSharedFile(cacheDir: string): boolean {
    try {
      return statSync(join(cacheDir, `ipadic-${DICTIONARY_CHECKSUM.toString(16)}.bin`)).nlink > 1;
    } catch {
      return false;
    }
  }
  let shared: Promise<Tokenizer.LoadedTokenizer> | undefined;
  return {
    ...real,
    loadTokenizer: (options: Tokenizer.TokenizerOptions = {}) =>
      options.cacheDir !== undefined && hasSharedFile(options.cacheDir)
        ? (shared ??= real.loadTokenizer({ cacheDir: options.cacheDir }))
        : real.loadTokenizer(options),
  };
});
