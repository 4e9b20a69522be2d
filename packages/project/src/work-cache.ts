// A large dictionary or review takes seconds to read and compile, so the result is kept between runs.
import { perProject } from '@sumikeshi/config-file';
import type { WorkCache } from '@sumikeshi/text';
import { encryptedFile } from './encrypted-file.js';
import type { Project } from './project.js';

/** An input shorter than `leastInput` is quicker to work out again. */
function cacheIn(folder: string, leastInput: number, mostFiles: number): (project: Project) => WorkCache {
  return perProject((project: Project): WorkCache => <T>(kind: string, input: string, work: () => T): T => {
    const file =
      input.length < leastInput ? undefined : encryptedFile(project, { folder, mostFiles }, `${kind}\0${input}`);
    const saved = file?.load();
    if (saved !== undefined) return saved as T;
    const value = work();
    file?.save(value);
    return value;
  });
}

/** Each edit of a dictionary leaves up to half a dozen files behind. */
export const workCacheOf = cacheIn('dictionaries', 16_000, 30);

/** A search reads one for each member, and they change often, so they must not push the dictionaries out. */
export const reviewCacheOf = cacheIn('reviews', 0, 60);

/** For work that needs the lexicon, which takes longer to load than a result does, however few the names. */
export const lexiconCacheOf = cacheIn('dictionaries', 0, 30);
