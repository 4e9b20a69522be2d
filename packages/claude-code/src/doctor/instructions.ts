import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { CLAUDE_DOCTOR } from '@sumikeshi/messages';
import { loadScope, type Project } from '@sumikeshi/project';
import { warn, type Check } from '@sumikeshi/setup';
import { readTextFile, SumikeshiError, upFrom, wordsOf } from '@sumikeshi/text';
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
    const detail = error instanceof SumikeshiError ? wordsOf(error).message : String(error);
    return [warn(CLAUDE_DOCTOR.instructionsUnread, CLAUDE_DOCTOR.correctTheFile, detail)];
  }
  if (named.length === 0) return [];
  return [warn(CLAUDE_DOCTOR.instructionsHaveName, CLAUDE_DOCTOR.takeNameOut, named.join('\n'))];
}
