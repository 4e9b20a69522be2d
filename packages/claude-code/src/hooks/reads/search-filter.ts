import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Search } from '../private-files.js';

const PRIVATE_TYPES = /^(?:ya?ml|jsonl?|all)$/;

/** A search that is limited to some globs or file types. Globs that exclude files are ignored, to be safe. */
export function searchOf(globs: readonly string[], types: readonly string[]): Search {
  const names = globs.filter((glob) => !glob.startsWith('!')).map((glob) => picomatch(posix.basename(glob) || '*'));
  const hasType = types.length === 0 || types.some((type) => PRIVATE_TYPES.test(type));
  return { accepts: (name) => hasType && (names.length === 0 || names.some((fits) => fits(name))) };
}
