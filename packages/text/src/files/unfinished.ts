import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { onExit } from 'signal-exit';

let watchesSignals = false;

function remove(paths: readonly string[]): void {
  for (const path of paths) {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The work's own outcome matters more, and a lock that stays behind soon goes stale.
    }
  }
}

/**
 * Makes Ctrl-C, SIGTERM and an early exit remove this package's temporary files and locks. Pass `process`.
 * A handler would hold a signal until busy code yields, so there is one only for the moment that such a file exists.
 */
export function cleanUpWhenInterrupted(host: { on(signal: 'SIGXFSZ', listener: () => void): unknown }): void {
  watchesSignals = true;
  // Node reports a file size limit as a failed write. Unless someone else listens, signal-exit would end the program for it.
  host.on('SIGXFSZ', () => undefined);
}

/** Runs brief work, and then removes the paths that it put in `made`, also when it fails or is interrupted. */
export async function withCleanUp<T>(work: (made: string[]) => Promise<T>): Promise<T> {
  const made: string[] = [];
  const stopWatching = watchesSignals ? onExit(() => remove(made)) : undefined;
  try {
    return await work(made);
  } finally {
    remove(made.splice(0));
    // A signal that has arrived would be lost if its handler went before the event loop had delivered it.
    await setImmediate();
    await setImmediate();
    stopWatching?.();
  }
}
