import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Repository } from '@sumikeshi/git';
import { GIT_SET_UP } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { nearestExisting, pathFrom, realFolder, realPathOf, warning } from '@sumikeshi/text';
import type { Place } from '../changes.js';
import { wouldBeCommitted } from '../checkouts.js';

/** A folder that hooks are written to. */
export interface HooksFolder extends Place {
  /** Whether nothing in it is ever tracked, as in git's own folder. */
  readonly isPrivate: boolean;
  /** Husky runs each hook with sh, so a hook need not be executable. */
  readonly isHusky: boolean;
  /** It is made for a worktree that has none, and needs a `.gitignore`. */
  readonly isNew?: boolean;
}

/** Husky rewrites its `_` folder at each install. The hooks there run the user's scripts in the folder above. */
function isHuskys(folder: string): boolean {
  return basename(folder) === '_' && ['h', 'husky.sh'].some((name) => existsSync(join(folder, name)));
}

export function hooksFolderOf({ root }: Project, hooks: string, gitFolder: string): HooksFolder {
  const real = realPathOf(hooks);
  const isHusky = isHuskys(real);
  const path = isHusky ? dirname(real) : real;
  const inGit = pathFrom(realPathOf(gitFolder), path);
  const label = inGit === undefined ? (pathFrom(root, path) ?? '(core.hooksPath)') : join('.git', inGit);
  return { path, label, isPrivate: inGit !== undefined, isHusky };
}

/** Whether `git add .` would take in a hook of this folder. */
export async function isExposed(
  project: Project,
  { path, isPrivate }: Pick<HooksFolder, 'path' | 'isPrivate'>,
  name: string,
): Promise<boolean> {
  const existing = nearestExisting(path);
  return !isPrivate && wouldBeCommitted(project, existing, relative(existing, join(path, name)));
}

/**
 * A relative `core.hooksPath` means another folder in each worktree, and git copies it there only if it tracks it.
 * This gives each worktree's folder in that case. It is undefined when one set of hooks reaches them all.
 */
export async function foldersOfWorktrees(project: Project, repository: Repository): Promise<HooksFolder[] | undefined> {
  const setting = await repository.readSetting('core.hooksPath');
  if (setting === undefined || isAbsolute(setting) || setting.startsWith('~')) return undefined;
  if (/^(?:\.[/\\])?\.git[/\\]/.test(setting))
    return void project.onWarning(warning('worktrees-unchecked', GIT_SET_UP.hooksPathUnreachable));
  const tops = (await repository.listWorktrees()).flatMap((top) => realFolder(top) ?? []);
  const folders = await Promise.all(
    tops.map(async (top, at) => {
      const path = realPathOf(resolve(top, setting));
      const isKeptOut = !(await isExposed(project, { path, isPrivate: false }, 'pre-commit'));
      return { path, label: `(worktree ${at + 1})/${setting}`, isKeptOut };
    }),
  );
  if (!folders.some(({ isKeptOut }) => isKeptOut)) return undefined;
  return folders
    .filter(({ path }) => !isHuskys(path) && statSync(nearestExisting(path)).isDirectory())
    .map(({ path, label, isKeptOut }) => {
      const isNew = !isKeptOut && !existsSync(path);
      return { path, label, isPrivate: isKeptOut || isNew, isHusky: false, isNew };
    });
}
