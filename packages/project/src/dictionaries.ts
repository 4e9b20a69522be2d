import { resolve } from 'node:path';
import { readExisting, readRuleFiles, ruleFiles, type RuleFormat, type Target } from '@sumikeshi/config-file';
import { parseDictionary, readDictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { installationOf } from '@sumikeshi/text';
import type { Project } from './project.js';
import { workCacheOf } from './work-cache.js';

const FORMAT_NAME = `dictionary ${installationOf(import.meta.url)}`;

export function dictionaryFormat(project: Project): RuleFormat<DictionaryEntry[]> {
  return { name: FORMAT_NAME, parse: (text, label) => parseDictionary(text, label, workCacheOf(project)) };
}

/** The entries of the user's own files, without the members'. */
export function ownEntries(project: Project, file?: string): DictionaryEntry[][] {
  if (file !== undefined)
    return [readDictionary(resolve(project.cwd, file), { label: file, cache: workCacheOf(project) })];
  return readRuleFiles(project, 'dictionary', dictionaryFormat(project));
}

export interface OwnDictionary extends Target {
  readonly scope: 'project' | 'home' | 'file';
  readonly entries: readonly DictionaryEntry[];
}

/** The same entries, with the file that each is in. */
export function ownDictionaries(project: Project, file?: string): OwnDictionary[] {
  if (file !== undefined) {
    return [
      { path: resolve(project.cwd, file), label: file, scope: 'file', entries: ownEntries(project, file).flat() },
    ];
  }
  const places = ruleFiles(project, 'dictionary');
  const scopes = places.project.path === places.home.path ? (['home'] as const) : (['project', 'home'] as const);
  return scopes.flatMap((scope) =>
    readExisting(project, [places[scope]], dictionaryFormat(project)).map((entries) => ({
      ...places[scope],
      scope,
      entries,
    })),
  );
}
