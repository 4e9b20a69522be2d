import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { loadScope, type Project } from '@sumikeshi/project';
import { warn, type Check } from '@sumikeshi/setup';
import { readTextFile, SumikeshiError, upFrom } from '@sumikeshi/text';
import { placesOf } from '../setup/places.js';

/** The files outside the repository that Claude Code sends with every prompt. `check` does not look at these. */
function instructionFiles(project: Project): string[] {
  const { checkout = project.root, user } = placesOf(project);
  const rules = join(user.path, 'rules');
  const ruleNames = existsSync(rules) ? readdirSync(rules, { recursive: true, encoding: 'utf8' }) : [];
  return [
    ...[user.path, ...upFrom(dirname(checkout))].map((folder) => join(folder, 'CLAUDE.md')),
    ...ruleNames.filter((name) => name.endsWith('.md')).map((name) => join(rules, name)),
  ].filter((path) => existsSync(path));
}

export function checkInstructions(project: Project): Check[] {
  let named: string[];
  try {
    named = instructionFiles(project).filter((path) => {
      const { others } = loadDeclaredNames(loadScope(project));
      return others.findSpans(readTextFile(path, { ordinaryOnly: true })).length > 0;
    });
  } catch (error) {
    const detail = error instanceof SumikeshiError ? error.message : String(error);
    return [warn('the CLAUDE.md files outside the project could not be checked', 'Correct the file.', detail)];
  }
  if (named.length === 0) return [];
  const message =
    "a CLAUDE.md or rule outside the project has another client's name, and goes to Claude with every prompt";
  const fix = "Take the name out. If it is this project's own client, run `sumikeshi dict add NAME --own`.";
  return [warn(message, fix, named.join('\n'))];
}
