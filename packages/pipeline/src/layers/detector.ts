import { setImmediate } from 'node:timers/promises';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { perProject, type Project } from '../project/project.js';
import { cacheFolder } from '../project/state.js';
import { workCacheOf } from '../project/work-cache.js';

export const detectorOf = perProject((project) =>
  loadNameDetector({ env: project.env, cacheDir: cacheFolder(project), cache: workCacheOf(project) }),
);

/** Sets the tokenizer's dictionary loading on other threads while this one reads notes. Layer 2 reports a failure. */
export async function startLoadingDetector(project: Project): Promise<void> {
  detectorOf(project).catch(() => undefined);
  await setImmediate();
}
