// The script of the thread that thread.ts starts.
import { parentPort } from 'node:worker_threads';
import { JOBS } from './thread-jobs.js';
import { Stage, take, type Job } from './thread.js';
import type { Words } from './words/words.js';

parentPort?.on('message', ({ name, input, stage, port }: Job) => {
  if (!take(stage)) return;
  try {
    port.postMessage(JOBS[name](input as Words));
  } finally {
    // Without a result, the caller does the work and meets the error itself.
    Atomics.store(stage, 0, Stage.Done);
    Atomics.notify(stage, 0);
  }
});
