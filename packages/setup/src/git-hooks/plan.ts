import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { locateGitFile, openRepository, REMOTES_RECORD } from '@sumikeshi/git';
import { GIT_SET_UP } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { nearestExisting, SumikeshiError, warning } from '@sumikeshi/text';
import { planFile, type Change } from '../changes.js';
import { CLI_SCRIPT, lastingFolder, type Installation } from '../installation.js';
import { foldersOfWorktrees, hooksFolderOf, type HooksFolder } from './folders.js';
import { planHook, scriptAt } from './hook-file.js';
import { HOOKS, LAUNCHER, launcherScript, type HookName } from './scripts.js';

/** `post-checkout` is needed only to give a new worktree hooks of its own. */
async function planFolders(project: Project, folders: readonly HooksFolder[], perWorktree: boolean): Promise<Change[]> {
  const names = (Object.keys(HOOKS) as HookName[]).filter((name) => perWorktree || name !== 'post-checkout');
  const changes: Change[] = [];
  for (const folder of folders) {
    const ignoreFile = { path: join(folder.path, '.gitignore'), label: join(folder.label, '.gitignore') };
    if (folder.isNew) changes.push(planFile(ignoreFile, '*\n'));
    for (const name of names) changes.push(...(await planHook(project, folder, name)));
  }
  return changes;
}

/** Gives hooks to each worktree that needs its own and lacks them. */
export async function planWorktreeHooks(project: Project): Promise<Change[]> {
  const repository = await openRepository(project.root, project);
  return planFolders(project, (repository && (await foldersOfWorktrees(project, repository))) ?? [], true);
}

/** Makes git run `check` before each commit and push. When a hook cannot be edited safely, a warning says what to add to it. */
export async function planGitHooks(project: Project, installation: Installation): Promise<Change[]> {
  const { root } = project;
  const cli = join(lastingFolder(project, installation), CLI_SCRIPT);
  const [repository, hooks, launcher] = await Promise.all([
    openRepository(root, project),
    locateGitFile(root, 'hooks', project),
    locateGitFile(root, LAUNCHER, project),
  ]);
  if (repository === undefined || hooks === undefined || launcher === undefined)
    throw SumikeshiError.of('git-failed', GIT_SET_UP.needsRepository);
  if (!statSync(nearestExisting(hooks)).isDirectory())
    throw SumikeshiError.of('invalid-settings', GIT_SET_UP.hooksPathNoFolder, hooks);
  if (repository.prefix !== '') project.onWarning(warning('hooks-for-subfolder', GIT_SET_UP.subfolder));
  const gitFolder = dirname(dirname(launcher));
  const usual = hooksFolderOf(project, hooks, gitFolder);
  const each = await foldersOfWorktrees(project, repository);
  const here = { ...(each?.find(({ path }) => path === usual.path) ?? usual), label: usual.label };
  const folders = [here, ...(each ?? []).filter(({ path }) => path !== here.path)];
  const earlier = scriptAt(launcher);
  const script = launcherScript(installation.node, cli, repository.prefix, earlier);
  const record = await repository.updatedRemotesRecord();
  const recordFile = { path: join(gitFolder, REMOTES_RECORD), label: `.git/${REMOTES_RECORD}` };
  return [
    ...(record === undefined ? [] : [planFile(recordFile, record)]),
    planFile({ path: launcher, label: `.git/${LAUNCHER}` }, script === earlier ? undefined : script),
    ...(await planFolders(project, folders, each !== undefined)),
  ];
}
