import { setImmediate } from 'node:timers/promises';

/** Long work, which yields wherever it can pause. */
export type Steps<Result> = Generator<void, Result>;

const TURN_MS = 10;

/** It outlasts one piece of work, since many short ones in a row would hold the event loop too. */
let turnEnds = 0;

/** Does the work, and lets the event loop turn meanwhile, so that signals and other calls are answered. */
export async function inTurns<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    if (performance.now() > turnEnds) {
      await setImmediate();
      signal?.throwIfAborted();
      turnEnds = performance.now() + TURN_MS;
    }
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Settles as the work does, or rejects as soon as the signal is aborted. The work itself is not stopped. */
export function untilAborted<Result>(work: Promise<Result>, given: AbortSignal | undefined): Promise<Result> {
  // Node prints a warning when one signal has many listeners, as a large group's would.
  const signal = AbortSignal.any(given === undefined ? [] : [given]);
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}
