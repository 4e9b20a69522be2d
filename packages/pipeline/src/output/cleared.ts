import { isDeepStrictEqual } from 'node:util';
import { REQUEST_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';

/** Spreading an object drops a private member from its type, so an edited copy does not compile. */
declare class Clearance {
  private readonly cleared: true;
}

/**
 * An output that may be shown. Only this package makes one, and for a group only once the final scan has passed and
 * the audit line is on disk.
 */
export type Cleared<T> = T & Clearance;

/** Each cleared output, and a copy of it as it was cleared. Types can be cast away, and JavaScript has none. */
const asCleared = new WeakMap<object, object>();

export function clear<T extends object>(output: T): Cleared<T> {
  asCleared.set(output, structuredClone(output));
  return output as Cleared<T>;
}

/**
 * Throws `not-cleared` unless this is the very object that `search` or `render` returned, unchanged. Call it wherever
 * an output is printed or written.
 */
export function assertCleared(output: Cleared<object>): void {
  if (asCleared.has(output) && isDeepStrictEqual(output, asCleared.get(output))) return;
  throw SumikeshiError.of('not-cleared', REQUEST_FAULTS.notCleared);
}
