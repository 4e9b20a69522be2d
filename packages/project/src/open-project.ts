import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { namedWorkTree } from '@sumikeshi/git';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import { realFolder, SumikeshiError } from '@sumikeshi/text';
import type { Project, ProjectOptions } from './project.js';
import { ruleCacheOf } from './work-cache.js';

function findRoot(start: string, home: string, workTree: string | undefined): string {
  for (let folder = start; ; folder = dirname(folder)) {
    const isMarked = folder === workTree || ['.git', '.claude'].some((sign) => existsSync(join(folder, sign)));
    if (folder !== home && isMarked) return folder;
    if (dirname(folder) === folder) return start;
  }
}

/**
 * The root is the nearest folder upward with `.git` or `.claude`, the home folder aside, or else where it started.
 * The folder that GIT_WORK_TREE names counts as having `.git`.
 */
export function openProject(options: ProjectOptions): Project {
  const { env = {}, now = () => new Date(), onWarning = () => undefined, onIndexProgress = () => undefined } = options;
  const cwd = resolve(options.cwd);
  const asked = resolve(cwd, options.startIn ?? '.');
  const start = realFolder(asked);
  if (start === undefined) throw SumikeshiError.of('folder-not-found', GROUP_FAULTS.noStartFolder, asked);
  const home = realFolder(options.home) ?? resolve(options.home);
  const workTree = env['GIT_WORK_TREE'] ? namedWorkTree(start, { cwd, env }) : undefined;
  const project = { root: findRoot(start, home, workTree), cwd, home, env, now, onWarning, onIndexProgress };
  return { ...project, parsedRules: ruleCacheOf(project) };
}
