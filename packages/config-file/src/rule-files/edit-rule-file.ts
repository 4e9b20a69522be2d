import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FILE_FAULTS } from '@sumikeshi/messages';
import { readTextFile, SumikeshiError, withFileLock, writeFileAtomically } from '@sumikeshi/text';
import { isPresent, ruleFiles, type FILE_NAMES, type RuleFile } from './rule-files.js';
import type { Workplace } from './workplace.js';

export type Target = Pick<RuleFile, 'path' | 'label'>;

/** The file that is named, else the project's, unless the user asks for the home folder's or keeps only that one. */
export function targetOf(
  project: Workplace,
  kind: keyof typeof FILE_NAMES,
  { global, file }: { readonly global?: boolean; readonly file?: string },
): Target {
  if (file !== undefined) return { path: resolve(project.cwd, file), label: file };
  const { project: own, home } = ruleFiles(project, kind);
  return global || (home.exists && !own.exists) ? home : own;
}

function textOf({ path, label }: Target): string | undefined {
  return isPresent(path) ? readTextFile(path, { label, ordinaryOnly: true }) : undefined;
}

/** False when another command has edited the file meanwhile, since writing would then lose that command's names. */
async function replaceIfUnchanged(target: Target, before: string | undefined, after: string): Promise<boolean> {
  const { path, label } = target;
  try {
    mkdirSync(dirname(path), { recursive: true });
    return await withFileLock(existsSync(path) ? realpathSync(path) : path, async () => {
      if (textOf(target) !== before) return false;
      await writeFileAtomically(path, after, { label });
      return true;
    });
  } catch (error) {
    throw SumikeshiError.from(error, 'file-unwritable', FILE_FAULTS.unwritable(label));
  }
}

/** Rewrites a rule file, or makes it from `starter`. `edit` may be called more than once. */
export async function editRuleFile<T extends { readonly yaml: string }>(
  target: Target,
  starter: string,
  edit: (yaml: string) => T,
): Promise<T> {
  // Editing a large file takes seconds, and a lock must be brief, so the edit is made first and tried again if need be.
  for (;;) {
    const before = textOf(target);
    const edited = edit(before ?? starter);
    if (edited.yaml === (before ?? starter) || (await replaceIfUnchanged(target, before, edited.yaml))) return edited;
  }
}
