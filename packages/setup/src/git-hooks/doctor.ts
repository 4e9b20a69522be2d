import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { locateGitFile } from '@sumikeshi/git';
import { GIT_SET_UP } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import type { Warning } from '@sumikeshi/text';
import { attempt, ok, warn, type Check } from '../doctor-checks.js';
import { isTemporary, type Installation } from '../installation.js';
import { planGitHooks } from './plan.js';
import { LAUNCHER } from './scripts.js';

/** A hook manager can rewrite a hook without our line, and nothing else would tell the user that commits go unchecked. */
export function checkGitHooks(project: Project, installation: Installation): Promise<Check[]> {
  return attempt(GIT_SET_UP.repair, async () => {
    const launcher = await locateGitFile(project.root, LAUNCHER, project).catch(() => undefined);
    if (launcher === undefined || !existsSync(launcher) || isTemporary(installation)) return [];
    const leftAlone: Warning[] = [];
    const changes = await planGitHooks({ ...project, onWarning: (warning) => leftAlone.push(warning) }, installation);
    const isWhole =
      leftAlone.length === 0 &&
      changes.every(({ path, outcome }) => dirname(path) === dirname(launcher) || outcome === 'kept');
    return [isWhole ? ok(GIT_SET_UP.hooksWork) : warn(GIT_SET_UP.hookLacksCheck, GIT_SET_UP.repair)];
  });
}
