import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { namedWorkTree } from '@sumikeshi/git';
import { realFolder, SumikeshiError, type Warning, type WorkCache } from '@sumikeshi/text';
import { ruleCacheOf } from './work-cache.js';

export interface ProjectOptions {
  /** The working folder, which the paths in a request are relative to. */
  readonly cwd: string;
  /** Where to start looking for the project's root. The working folder by default. */
  readonly startIn?: string;
  /** The user's home folder, for `~/.claude/rules/` and the tokenizer's cache. */
  readonly home: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly now?: () => Date;
  /** Hears each warning as it arises, also when the work then fails. */
  readonly onWarning?: (warning: Warning) => void;
  /** Hears how many notes long indexing has done. The total can change, and in the end the two are equal. */
  readonly onIndexProgress?: (done: number, total: number) => void;
}

/** The project that the user is working in. Keep one, and its tokenizer, dictionaries and note indexes stay warm. */
export interface Project extends Required<Omit<ProjectOptions, 'startIn'>> {
  readonly root: string;
  readonly parsedRules?: WorkCache;
}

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
  if (start === undefined) throw SumikeshiError.of('folder-not-found', 'the folder to start in does not exist', asked);
  const home = realFolder(options.home) ?? resolve(options.home);
  const workTree = env['GIT_WORK_TREE'] ? namedWorkTree(start, { cwd, env }) : undefined;
  const project = { root: findRoot(start, home, workTree), cwd, home, env, now, onWarning, onIndexProgress };
  return { ...project, parsedRules: ruleCacheOf(project) };
}
