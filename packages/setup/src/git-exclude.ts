import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { FILE_NAMES, isPresent, ruleFiles } from '@sumikeshi/config-file';
import { locateGitFile, readTracking } from '@sumikeshi/git';
import { GIT_SET_UP, type Message } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { isWithin, pathFrom, readTextFile, warning } from '@sumikeshi/text';
import { applyChange, planFile, type Change, type Place } from './changes.js';
import { checkoutsOf } from './checkouts.js';

const LABEL = '.git/info/exclude';
const HEADING = '# sumikeshi';

/** Keeps files out of `git add`. It uses `.git/info/exclude` because, unlike `.gitignore`, that is never committed. */
export async function planExclusions(project: Project, files: readonly Place[]): Promise<Change[]> {
  const { checkout, top } = checkoutsOf(project);
  if (files.length === 0 || checkout === undefined) return [];
  const path = await locateGitFile(checkout, 'info/exclude', project);
  if (path === undefined) return [];
  const patterns = new Set<string>();
  for (const file of files) {
    // From a worktree, some of the files are in the main checkout. Both use the same list.
    const folder = [checkout, top].find((each) => isWithin(each, file.path));
    if (folder === undefined) continue;
    const inside = pathFrom(folder, file.path)!;
    const tracking = await readTracking(folder, inside, project);
    if (tracking !== 'ignored') patterns.add(`/${inside.replace(/[\\*?[]/g, '\\$&')}`);
    if (tracking !== 'tracked') continue;
    project.onWarning(warning('tracked-private-file', GIT_SET_UP.trackedPrivateFile(file.label)));
  }
  const text = isPresent(path) ? readTextFile(path, { label: LABEL, ordinaryOnly: true }) : '';
  const lines = text.split(/\r?\n/);
  const missing = [...patterns].filter((pattern) => !lines.includes(pattern));
  if (missing.length === 0) return [];
  const added = [...(lines.includes(HEADING) ? [] : [HEADING]), ...missing].map((line) => `${line}\n`).join('');
  return [planFile({ path, label: LABEL }, `${text}${lines.at(-1) === '' ? '' : '\n'}${added}`)];
}

/** Every edit replaces the file, so its inode changes even when its modification time does not. */
function versionOf({ path }: Place): number | undefined {
  return isPresent(path) ? (statSync(path, { throwIfNoEntry: false })?.ino ?? 0) : undefined;
}

/**
 * Runs an edit of the rule files, or of the `named` file, and keeps any file that it creates out of git. A file that was
 * there already may be meant for the whole team, so it only gets a warning if it is tracked and lists other clients.
 */
export async function keepingOutOfGit<T>(
  user: { readonly project: Project; note(text: Message): void },
  named: string | undefined,
  edit: () => Promise<T>,
): Promise<T> {
  const { project } = user;
  const usual = (Object.keys(FILE_NAMES) as (keyof typeof FILE_NAMES)[]).map(
    (kind) => ruleFiles(project, kind).project,
  );
  const files: Place[] = named === undefined ? usual : [{ path: resolve(project.cwd, named), label: named }];
  const before = new Map(files.map((file) => [file, versionOf(file)]));
  const result = await edit();
  const changed = files.filter((file) => versionOf(file) !== before.get(file));
  const created = changed.filter((file) => before.get(file) === undefined);
  for (const change of await planExclusions(project, created)) {
    await applyChange(change);
    user.note(GIT_SET_UP.keptOut(created.map(({ label }) => label).join(', '), LABEL));
  }
  for (const { path, label } of changed.filter((file) => !created.includes(file))) {
    if (path === ruleFiles(project, 'policy').project.path) continue;
    if ((await readTracking(dirname(path), basename(path), project)) !== 'tracked') continue;
    project.onWarning(warning('tracked-private-file', GIT_SET_UP.trackedNames(label)));
  }
  return result;
}
