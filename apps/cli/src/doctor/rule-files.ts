import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { readGroups } from '@sumikeshi/group-config';
import {
  auditLogPath,
  loadDictionary,
  loadGroups,
  loadPolicy,
  ruleFiles,
  type Project,
  type RuleFile,
} from '@sumikeshi/pipeline';
import { readDictionary } from '@sumikeshi/redact-dict';
import { plural } from '../session.js';
import { shellWord } from '../shell-word.js';
import { attempt, ok, warn, type Check } from './check.js';

const CORRECT_IT = 'Correct the file at that line.';

function isTrackedByGit({ env }: Project, path: string): boolean {
  const args = ['-c', 'core.fsmonitor=false', 'ls-files', '--error-unmatch', '--', basename(path)];
  return existsSync(path) && spawnSync('git', args, { cwd: dirname(path), env, stdio: 'ignore' }).status === 0;
}

function checkUntracked(project: Project, { path, label }: Pick<RuleFile, 'path' | 'label'>, then: string): Check[] {
  if (!isTrackedByGit(project, path)) return [];
  const fix = `Run \`git rm --cached ${shellWord(label)}\`, ${then}. Earlier commits still hold it.`;
  return [warn(`${label} lists other clients' names, and is tracked by git`, fix)];
}

function checkFiles(
  project: Project,
  kind: 'groups' | 'dictionary',
  count: (file: RuleFile) => number,
  units: [string, string],
): Check[] {
  const { project: own, home } = ruleFiles(project, kind);
  return [own, ...(home.path === own.path ? [] : [home])]
    .filter(({ exists }) => exists)
    .flatMap((file) => {
      const size = count(file);
      const then =
        file === own ? 'then move it to ~/.claude/rules/ or add it to .gitignore' : 'then add it to .gitignore';
      return [ok(`${file.label}: ${plural(size, ...units)}`), ...(size > 0 ? checkUntracked(project, file, then) : [])];
    });
}

function checkGroups(project: Project): Check[] {
  const files = checkFiles(project, 'groups', (file) => readGroups(file.path, file).length, ['group', 'groups']);
  if (loadGroups(project).length > 0) return files;
  const fix = files.length > 0 ? 'Add one to that file.' : 'Run `sumikeshi init --global --group NAME --members A,B`.';
  return [...files, warn('no group is defined, so only this project can be searched', fix)];
}

function checkDictionary(project: Project): Check[] {
  const files = checkFiles(project, 'dictionary', (file) => readDictionary(file.path, file).length, [
    'entry',
    'entries',
  ]);
  const { entries, warnings } = loadDictionary(project);
  if (entries.length === 0)
    return [...files, warn('no dictionary lists a name', 'Run `sumikeshi dict suggest --cross-project-group NAME`.')];
  return [
    ...files,
    ...warnings.map(({ message, detail }) => warn(message, 'Give that entry another replace_with.', detail)),
  ];
}

function checkPolicy(project: Project): Check[] {
  if (loadPolicy(project).final_scan.allow_common_words)
    return [ok('sumikeshi.yaml: common katakana words are allowed')];
  const fix = 'Set final_scan.allow_common_words: true in sumikeshi.yaml, as `sumikeshi init` does.';
  return [warn('any word of five katakana, such as プロジェクト, blocks a report', fix)];
}

export async function checkRuleFiles(project: Project): Promise<Check[]> {
  const checks = await Promise.all(
    [checkGroups, checkDictionary, checkPolicy].map((look) => attempt(CORRECT_IT, () => look(project))),
  );
  const log = { path: auditLogPath(project), label: '.claude/state/audit/cross-project-search.jsonl' };
  return [...checks.flat(), ...checkUntracked(project, log, 'then add .claude/state/ to .gitignore')];
}
