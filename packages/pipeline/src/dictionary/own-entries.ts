import { resolve } from 'node:path';
import { readDictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Project } from '../project/project.js';
import { readRuleFiles } from '../project/rule-files.js';

/** The entries of the user's own files, without the members'. */
export function ownEntries(project: Project, file?: string): DictionaryEntry[][] {
  if (file !== undefined) return [readDictionary(resolve(project.cwd, file), { label: file })];
  return readRuleFiles(project, 'dictionary', readDictionary);
}
