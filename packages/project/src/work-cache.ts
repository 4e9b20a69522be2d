// A large dictionary or review takes seconds to read and compile, so the result is kept between runs.
import { existsSync } from 'node:fs';
import { perProject } from '@sumikeshi/config-file';
import type { WorkCache } from '@sumikeshi/text';
import { encryptedFile } from './encrypted-file.js';
import type { Project } from './project.js';
import { indexKeyPath } from './state.js';

/** From this length on, a dictionary is cached by its own code, which does not start again after an edit. */
const LONG_INPUT = 16_000;

function cacheIn(
  folder: string,
  mostFiles: number,
  isWorthIt: (input: string, project: Project) => boolean = () => true,
): (project: Project) => WorkCache {
  return perProject((project: Project): WorkCache => <T>(kind: string, input: string, work: () => T): T => {
    const file = isWorthIt(input, project)
      ? encryptedFile(project, { folder, mostFiles }, `${kind}\0${input}`)
      : undefined;
    const saved = file?.load();
    if (saved !== undefined) return saved as T;
    const value = work();
    file?.save(value);
    return value;
  });
}

/** A dictionary has two files for about every 130 names, and each edit leaves a few behind. */
export const workCacheOf = cacheIn('dictionaries', 3000);

/** A search reads one for each member, and they change often, so they must not push the dictionaries out. */
export const reviewCacheOf = cacheIn('reviews', 60);

/**
 * Loading YAML's parser and the schemas takes longer than fetching a short file's result. Every command reads rule files,
 * and one that writes nothing else must not make a key for this.
 */
export const ruleCacheOf = cacheIn(
  'rules',
  200,
  (input, project) => input.length < LONG_INPUT && existsSync(indexKeyPath(project)),
);
