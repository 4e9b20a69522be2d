import { perProject } from '@sumikeshi/config-file';
import { cacheFolder, workCacheOf, type Project } from '@sumikeshi/project';
import { loadNameDetector } from '@sumikeshi/redact-ner';

/** It is lazy, since a search whose verdicts are saved needs neither the tokenizer nor the tagger. */
export const detectorOf = perProject((project: Project) =>
  loadNameDetector({ env: project.env, cacheDir: cacheFolder(project), cache: workCacheOf(project), lazy: true }),
);
