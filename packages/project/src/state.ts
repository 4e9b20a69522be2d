import { isAbsolute, join } from 'node:path';
import type { Sealing } from '@sumikeshi/audit-log';
import type { Project } from './project.js';

export const AUDIT_FOLDER = '.claude/state/audit';
const HOME_FOLDER = '.claude/sumikeshi';

export function auditLogPath(project: Project): string {
  return join(project.root, AUDIT_FOLDER, 'cross-project-search.jsonl');
}

/** The key for `audit.keyed_hash` is kept outside the project, so that it never travels with the log. */
export function auditKeyPath(project: Project): string {
  return join(project.home, HOME_FOLDER, 'audit.key');
}

/** The key and the anchors for `audit.sealed` are kept outside the project, so that deleting its state leaves them. */
export function sealingOf({ home, root }: Project): Sealing {
  const folder = join(home, HOME_FOLDER);
  return { keyFile: join(folder, 'seal.key'), anchor: { folder: join(folder, 'anchors'), project: root } };
}

/** The key to the indexes is kept apart from them, so that a copy of the cache says nothing. */
export function indexKeyPath(project: Project): string {
  return join(project.home, HOME_FOLDER, 'index.key');
}

/** The key to the reviews' secrets, and the user's answers. No file in a repository can stand in for either. */
export function reviewStateOf({ home }: Project): { readonly keyFile: string; readonly answers: string } {
  const folder = join(home, HOME_FOLDER);
  return { keyFile: join(folder, 'review.key'), answers: join(folder, 'review-answers') };
}

/** Whatever is in it can be made again. */
export function cacheFolder({ env, home }: Pick<Project, 'env' | 'home'>): string {
  const caches = env['XDG_CACHE_HOME'] ?? '';
  return join(isAbsolute(caches) ? caches : join(home, '.cache'), 'sumikeshi');
}
