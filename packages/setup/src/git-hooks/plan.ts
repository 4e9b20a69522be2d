import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { locateGitFile, openRepository } from '@sumikeshi/git';
import type { Project } from '@sumikeshi/project';
import { nearestExisting, pathFrom, realPathOf, SumikeshiError } from '@sumikeshi/text';
import { planFile, type Change, type Place } from '../changes.js';
import { wouldBeCommitted } from '../checkouts.js';
import { CLI_SCRIPT, lastingFolder, type Installation } from '../installation.js';
import { hookLine, HOOKS, LAUNCHER, launcherScript, runsCheck, type HookName } from './scripts.js';

const EXECUTABLE = 0o755;
const OWNER_MAY_RUN = 0o100;
const COMMENT = '# Stops a commit that names another client. Added by `sumikeshi init --git-hooks`.';
const SHEBANG = /^#!.*\n?/;
const SHELL = /^#! ?\S*\/(?:env +(?:-S +)?)?(?:ba|da|a|k|z)?sh(?:[ \t].*)?(?:\n|$)/;
/** These hook managers rewrite the whole hook whenever they are installed. */
const MANAGER = /lefthook|pre-commit\.com|simple[-_]git[-_]hooks|overcommit/i;
const SUBFOLDER = {
  code: 'hooks-for-subfolder',
  message: 'this project is a folder of a larger repository. To check commits to the rest, run this at its top too.',
};

/** The folder that a repository's hooks are written to. */
interface HooksFolder extends Place {
  /** Whether it is in git's own folder, where nothing is tracked. */
  readonly isPrivate: boolean;
  /** Husky runs each hook with sh, so a hook need not be executable. */
  readonly isHusky: boolean;
}

function hooksFolderOf({ root }: Project, hooks: string, gitFolder: string): HooksFolder {
  const real = realPathOf(hooks);
  // Husky rewrites its `_` folder at each install. The hooks there run the user's scripts in the folder above.
  const isHusky = basename(real) === '_' && ['h', 'husky.sh'].some((name) => existsSync(join(real, name)));
  const path = isHusky ? dirname(real) : real;
  const inGit = pathFrom(realPathOf(gitFolder), path);
  const label = inGit === undefined ? (pathFrom(root, path) ?? '(core.hooksPath)') : join('.git', inGit);
  return { path, label, isPrivate: inGit !== undefined, isHusky };
}

/** A hook's text. Undefined unless it is UTF-8 text, since anything else would be damaged by an edit. */
function scriptAt(path: string): string | undefined {
  try {
    const bytes = statSync(path).isFile() ? readFileSync(path) : undefined;
    return bytes !== undefined && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
  } catch {
    return undefined;
  }
}

/** The check goes first, since the rest may end in `exec` or `exit`. */
function withCheck(script: string, name: HookName): string {
  const first = SHEBANG.exec(script)?.[0] ?? '';
  return `${first.replace(/[^\n]$/, '$&\n')}${COMMENT}\n${hookLine(name)}\n${script.slice(first.length)}`;
}

async function planHook(project: Project, folder: HooksFolder, name: HookName): Promise<Change[]> {
  const [path, label] = [join(folder.path, name), join(folder.label, name)];
  const warn = (text: string): void => project.onWarning({ code: 'hook-not-installed', message: `${label} ${text}` });
  const leave = (fault: string, remedy = `Add this line of shell at its start:\n  ${hookLine(name)}`): [] => {
    warn(`${fault}, so it was left alone, and does not check commits yet. ${remedy}`);
    return [];
  };

  const command = `sumikeshi check ${HOOKS[name].replace('"$1"', 'MESSAGE_FILE')}`;
  const script = scriptAt(path);
  const isOff = script !== undefined && !folder.isHusky && sep === '/' && (statSync(path).mode & OWNER_MAY_RUN) === 0;
  if (isOff)
    return leave('is not executable', 'Git does not run it. Make it executable or remove it, and run this again.');
  if (script !== undefined && runsCheck(script, name)) return [{ path, label, outcome: 'kept' }];
  const existing = nearestExisting(folder.path);
  if (!folder.isPrivate && (await wouldBeCommitted(project, existing, relative(existing, path))))
    return leave('is a file that git tracks or would track');
  if (!isPresent(path))
    return [{ path, label, outcome: 'created', content: withCheck('#!/bin/sh\n', name), mode: EXECUTABLE }];
  if (lstatSync(path).isSymbolicLink()) return leave('is a link to a file that other hooks may share');
  // Git runs a script that has no `#!` line with sh.
  if (script === undefined || (SHEBANG.test(script) && !SHELL.test(script)))
    return leave('is not a shell script in UTF-8', `Have it run this, and fail when it does:\n  ${command}`);
  if (MANAGER.test(script))
    warn(
      `belongs to a hook manager, which will write it again without the check. Add this to the manager's settings:\n  ${command}`,
    );
  return [{ path, label, outcome: 'updated', content: withCheck(script, name) }];
}

/** Makes git run `check` before each commit. When a hook cannot be edited safely, a warning says what to add to it. */
export async function planGitHooks(project: Project, installation: Installation): Promise<Change[]> {
  const { root } = project;
  const cli = join(lastingFolder(project, installation), CLI_SCRIPT);
  const [repository, hooks, launcher] = await Promise.all([
    openRepository(root, project),
    locateGitFile(root, 'hooks', project),
    locateGitFile(root, LAUNCHER, project),
  ]);
  if (repository === undefined || hooks === undefined || launcher === undefined)
    throw SumikeshiError.of('git-failed', '--git-hooks needs a git repository, and git on PATH');
  if (!statSync(nearestExisting(hooks)).isDirectory()) {
    const message = 'core.hooksPath is not a folder, so git runs no hooks here. Unset it first.';
    throw SumikeshiError.of('invalid-settings', message, hooks);
  }
  if (repository.prefix !== '') project.onWarning(SUBFOLDER);
  const folder = hooksFolderOf(project, hooks, dirname(dirname(launcher)));
  const earlier = scriptAt(launcher);
  const script = launcherScript(installation.node, cli, repository.prefix, earlier);
  const changes = [planFile({ path: launcher, label: `.git/${LAUNCHER}` }, script === earlier ? undefined : script)];
  for (const name of Object.keys(HOOKS) as HookName[]) changes.push(...(await planHook(project, folder, name)));
  return changes;
}
