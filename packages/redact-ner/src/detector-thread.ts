// The script of the thread that thread.ts starts.
import { parentPort } from 'node:worker_threads';
import { findPatternMatches } from './patterns/patterns.js';
import { Stage, take, type Job } from './thread.js';

parentPort?.on('message', ({ text, amounts, stage, port }: Job) => {
  if (!take(stage)) return;
  try {
    port.postMessage(findPatternMatches(text, { amounts }));
  } finally {
    // Without a result, the caller does the work and meets the error itself.
    Atomics.store(stage, 0, Stage.Done);
    Atomics.notify(stage, 0);
  }
});
