import type { Surroundings } from '@sumikeshi/text';
import type { Env } from '../../source.js';
import { namesakesOf } from './namesakes.js';
import { comparable, isAbsolute } from './spellings.js';
import { placeOf } from './stored-names.js';

/** How harness-mem knows the current project, as far as this machine can tell without asking the server. */
export interface LocalIdentity {
  /** The git root, or the project's own outside a repository. */
  readonly top: string;
  /** Whether the server takes this name or path for the project. */
  readonly owns: (stored: string) => boolean;
  /** Whether another project has the same folder name. If so, the server may have mixed their records. */
  readonly isShared: () => boolean;
}

export function localIdentity(surroundings: Surroundings, env: Env): LocalIdentity {
  const { root, home } = surroundings;
  const { top, main, names } = placeOf(root, home);
  return {
    top,
    owns: (stored) =>
      isAbsolute(stored)
        ? placeOf(stored, home).main === main
        : names.some((name) => name !== '' && comparable(name) === stored.normalize('NFC')),
    isShared: () => namesakesOf(env, [], surroundings).sharing(names, [root, top], []).length > 0,
  };
}
