import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

/** What `cleanUpWhenInterrupted` needs of Node's `process`. */
interface Program {
  readonly pid: number;
  on(signal: Signal, listener: (signal: Signal) => void): unknown;
  off(signal: Signal, listener: (signal: Signal) => void): unknown;
  kill(pid: number, signal: Signal): unknown;
}

let program: Program | undefined;
/** For each write or lock that is under way, the paths that it has made. */
const underWay = new Set<string[]>();

function remove(paths: readonly string[]): void {
  for (const path of paths) {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The work's own outcome matters more, and a lock that stays behind soon goes stale.
    }
  }
}

function listen(how: 'on' | 'off'): void {
  for (const signal of SIGNALS) program?.[how](signal, interrupt);
}

function interrupt(signal: Signal): void {
  remove([...underWay].flat());
  listen('off');
  program?.kill(program.pid, signal);
}

/**
 * Makes Ctrl-C and SIGTERM remove this package's temporary files and locks before they end the program. Pass `process`.
 * A handler would hold a signal until busy code yields, so there is one only for the moment that such a file exists.
 */
export function cleanUpWhenInterrupted(host: Program): void {
  program = host;
}

/** Runs brief work, and then removes the paths that it put in `made`, also when it fails or is interrupted. */
export async function withCleanUp<T>(work: (made: string[]) => Promise<T>): Promise<T> {
  const made: string[] = [];
  if (underWay.add(made).size === 1) listen('on');
  try {
    return await work(made);
  } finally {
    remove(made.splice(0));
    // A signal that has arrived would be lost if its handler went before the event loop had delivered it.
    await setImmediate();
    await setImmediate();
    underWay.delete(made);
    if (underWay.size === 0) listen('off');
  }
}
