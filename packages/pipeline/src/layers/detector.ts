import { isAbsolute, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { loadNameDetector } from '@sumikeshi/redact-ner';
import { perProject, type Project } from '../project/project.js';

export const detectorOf = perProject(({ env, home }) => {
  const caches = env['XDG_CACHE_HOME'] ?? '';
  return loadNameDetector({ env, cacheDir: join(isAbsolute(caches) ? caches : join(home, '.cache'), 'sumikeshi') });
});

/** Sets the tokenizer's dictionary loading on other threads while this one reads notes. Layer 2 reports a failure. */
export async function startLoadingDetector(project: Project): Promise<void> {
  detectorOf(project).catch(() => undefined);
  await setImmediate();
}
