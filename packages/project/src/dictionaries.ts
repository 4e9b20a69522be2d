import { resolve } from 'node:path';
import { readExisting, readRuleFiles, ruleFiles, type Reader, type Target } from '@sumikeshi/config-file';
import { readDictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import type { Project } from './project.js';
import { workCacheOf } from './work-cache.js';

export function dictionaryReader(project: Project): Reader<DictionaryEntry[]> {
  return (path, { label }) => readDictionary(path, { label, cache: workCacheOf(project) });
}

/** The entries of the user's own files, without the members'. */
export function ownEntries(project: Project, file?: string): DictionaryEntry[][] {
  if (file !== undefined) return [dictionaryReader(project)(resolve(project.cwd, file), { label: file })];
  return readRuleFiles(project, 'dictionary', dictionaryReader(project));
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
    readExisting(project, [places[scope]], dictionaryReader(project)).map((entries) => ({
      ...places[scope],
      scope,
      entries,
    })),
  );
}
