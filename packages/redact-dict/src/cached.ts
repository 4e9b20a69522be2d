import { installationOf, workInParts, type WorkCache } from '@sumikeshi/text';

const INSTALLATION = installationOf(import.meta.url);

/** Does the work, unless there is a cache that has its result from this very installation. */
export function cached<T>(cache: WorkCache | undefined, kind: string, input: () => string, work: () => T): T {
  return cache === undefined ? work() : cache(`${kind} ${INSTALLATION}`, input(), work);
}

/** The same for each part of a list. */
export const cachedInParts: typeof workInParts = (cache, kind, ...rest) =>
  workInParts(cache, `${kind} ${INSTALLATION}`, ...rest);
