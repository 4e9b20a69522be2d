import { basename, dirname } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import { readGroups } from '@sumikeshi/group-config';
import { DOCTOR } from '@sumikeshi/messages';
import { loadDictionary, loadGroups, ruleFiles, type Project, type RuleFile } from '@sumikeshi/pipeline';
import { readDictionary } from '@sumikeshi/redact-dict';
import { attempt, ok, shellWord, warn, type Check } from '@sumikeshi/setup';
import { wordsOf } from '@sumikeshi/text';
import { checkPolicy } from './policy.js';
import { checkTypedNames } from './typed-names.js';

/** The project's file of a kind and the home folder's, which are one file when the home folder is the project. */
function existingFiles(project: Project, kind: 'groups' | 'dictionary'): RuleFile[] {
  const { project: own, home } = ruleFiles(project, kind);
  return (home.path === own.path ? [own] : [own, home]).filter(({ exists }) => exists);
}

export async function isTracked(project: Project, { path }: RuleFile): Promise<boolean> {
  // The members' checks report a repository that git refuses.
  return (await readTracking(dirname(path), basename(path), project).catch(() => undefined)) === 'tracked';
}

async function checkUntracked(project: Project, file: RuleFile): Promise<Check[]> {
  if (!(await isTracked(project, file))) return [];
  const { label } = file;
  const fix = label.startsWith('~/') ? DOCTOR.untrackAndIgnore : DOCTOR.untrackAndMove;
  return [warn(DOCTOR.trackedClients(label), fix(shellWord(label)))];
}

async function checkGroups(project: Project): Promise<Check[]> {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const groups = loadGroups(project);
  const checks: Check[] = [];
  for (const file of existingFiles(project, 'groups')) {
    const { length } = readGroups(file.path, file);
    checks.push(ok(DOCTOR.groupCount(file.label, length)));
    if (length > 0) checks.push(...(await checkUntracked(project, file)));
  }
  if (groups.length > 0) return checks;
  const command = checks.length > 0 ? 'groups add GROUP MEMBER...' : 'init --global --group NAME --members A,B';
  return [...checks, warn(DOCTOR.noGroup, DOCTOR.run(`sumikeshi ${command}`))];
}

async function checkDictionary(project: Project): Promise<Check[]> {
  const { entries, warnings } = loadDictionary(project);
  const checks: Check[] = [];
  for (const file of existingFiles(project, 'dictionary')) {
    const listed = readDictionary(file.path, file);
    checks.push(ok(DOCTOR.entryCount(file.label, listed.length)));
    if (listed.length > 0)
      checks.push(...(await checkUntracked(project, file)), ...checkTypedNames(listed, file.label));
  }
  if (entries.length === 0)
    return [...checks, warn(DOCTOR.noNames, DOCTOR.run('sumikeshi dict suggest --cross-project-group NAME'))];
  for (const { message, detail } of warnings.map(wordsOf)) checks.push(warn(message, DOCTOR.changeMarker, detail));
  return checks;
}

export async function checkRuleFiles(project: Project): Promise<Check[]> {
  const checks = await Promise.all(
    [checkGroups, checkDictionary, checkPolicy].map((look) => attempt(DOCTOR.correctLine, () => look(project))),
  );
  return checks.flat();
}
