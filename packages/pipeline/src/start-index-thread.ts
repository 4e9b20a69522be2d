// This file stays beside the script that the thread runs, as it is in the bundle.
import { Worker } from 'node:worker_threads';
import { cacheFolder, type Project } from '@sumikeshi/project';

/** A thread that runs out of memory leaves its notes to the main one. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 12 };

export function startIndexThread(project: Project): Worker {
  return new Worker(new URL('index-thread.js', import.meta.url), {
    workerData: { env: { ...project.env }, cacheDir: cacheFolder(project) },
    resourceLimits: RESOURCE_LIMITS,
    // The program's own flags and preloaded scripts are not meant for this thread.
    execArgv: [],
    env: {},
  });
}
