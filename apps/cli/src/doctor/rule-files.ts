import { basename, dirname } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import { readGroups } from '@sumikeshi/group-config';
import { loadDictionary, loadGroups, ruleFiles, type Project, type RuleFile } from '@sumikeshi/pipeline';
import { readDictionary } from '@sumikeshi/redact-dict';
import { attempt, ok, shellWord, warn, type Check } from '@sumikeshi/setup';
import { plural } from '../session.js';
import { checkPolicy } from './policy.js';
import { checkTypedNames } from './typed-names.js';

const CORRECT_IT = 'Correct the file at that line.';

async function checkUntracked(
  project: Project,
  { path, label }: Pick<RuleFile, 'path' | 'label'>,
  then: string,
): Promise<Check[]> {
  // The members' checks report a repository that git refuses.
  if ((await readTracking(dirname(path), basename(path), project).catch(() => undefined)) !== 'tracked') return [];
  const fix = `Run \`git rm --cached ${shellWord(label)}\`, ${then}. Earlier commits still hold it.`;
  return [warn(`${label} lists other clients' names, and is tracked by git`, fix)];
}

async function checkFiles(
  project: Project,
  kind: 'groups' | 'dictionary',
  read: (file: RuleFile) => { size: number; checks?: Check[] },
  units: [string, string],
): Promise<Check[]> {
  const { project: own, home } = ruleFiles(project, kind);
  const each = [own, ...(home.path === own.path ? [] : [home])]
    .filter(({ exists }) => exists)
    .map(async (file) => {
      const { size, checks = [] } = read(file);
      const then =
        file === own ? 'then move it to ~/.claude/rules/ or add it to .gitignore' : 'then add it to .gitignore';
      return [
        ok(`${file.label}: ${plural(size, ...units)}`),
        ...(size > 0 ? await checkUntracked(project, file, then) : []),
        ...checks,
      ];
    });
  return (await Promise.all(each)).flat();
}

async function checkGroups(project: Project): Promise<Check[]> {
  // Loading comes first, since it refuses a pipe that reading the files one by one would wait on.
  const groups = loadGroups(project);
  const files = await checkFiles(project, 'groups', (file) => ({ size: readGroups(file.path, file).length }), [
    'group',
    'groups',
  ]);
  if (groups.length > 0) return files;
  const fix =
    files.length > 0
      ? 'Run `sumikeshi groups add GROUP MEMBER...`.'
      : 'Run `sumikeshi init --global --group NAME --members A,B`.';
  return [...files, warn('no group is defined, so only this project can be searched', fix)];
}

async function checkDictionary(project: Project): Promise<Check[]> {
  const { entries, warnings } = loadDictionary(project);
  const read = (file: RuleFile): { size: number; checks: Check[] } => {
    const listed = readDictionary(file.path, file);
    return { size: listed.length, checks: checkTypedNames(listed, file.label) };
  };
  const files = await checkFiles(project, 'dictionary', read, ['entry', 'entries']);
  if (entries.length === 0)
    return [...files, warn('no dictionary lists a name', 'Run `sumikeshi dict suggest --cross-project-group NAME`.')];
  return [
    ...files,
    ...warnings.map(({ message, detail }) => warn(message, 'Give that entry another replace_with.', detail)),
  ];
}

export async function checkRuleFiles(project: Project): Promise<Check[]> {
  const checks = await Promise.all(
    [checkGroups, checkDictionary, checkPolicy].map((look) => attempt(CORRECT_IT, () => look(project))),
  );
  return checks.flat();
}
