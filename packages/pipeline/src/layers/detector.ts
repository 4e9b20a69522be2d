import { setImmediate } from 'node:timers/promises';
import { perProject } from '@sumikeshi/config-file';
import { cacheFolder, workCacheOf, type Project } from '@sumikeshi/project';
import { loadNameDetector } from '@sumikeshi/redact-ner';

export const detectorOf = perProject((project: Project) =>
  loadNameDetector({ env: project.env, cacheDir: cacheFolder(project), cache: workCacheOf(project) }),
);

/** Sets the tokenizer's dictionary loading on other threads while this one reads notes. Layer 2 reports a failure. */
export async function startLoadingDetector(project: Project): Promise<void> {
  detectorOf(project).catch(() => undefined);
  await setImmediate();
}
