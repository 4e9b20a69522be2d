import { on, type EventEmitter } from 'node:events';
import { PROBE, reported } from './bench.js';

/** Flags for Node that let `bytesOf` ask a process. */
export const LIVE_PROBE = ['--expose-gc', ...PROBE];

/** Memory counts as flat within this much, which leaves room for code that is compiled late. */
export const FLAT = 1.05;

const PATIENCE_MS = 30_000;

/** `live` is what a process holds after a full collection, on the heap and in buffers. Unlike its RSS, it does not drift. */
export type Measure = 'live' | 'peak';

/** Asks a running process about its memory. */
export async function bytesOf(measure: Measure, pid: number, stderr: EventEmitter): Promise<number> {
  const chunks = on(stderr, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
  process.kill(pid, 'SIGUSR2');
  let said = '';
  for await (const [chunk] of chunks) {
    said += String(chunk);
    if (!Number.isNaN(reported(said, measure))) break;
  }
  return reported(said, measure);
}
