import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseConfig } from '@sumikeshi/config-file';
import { groupsFileSchema, type Group } from '@sumikeshi/group-config';
import { ruleFiles, type Project } from '@sumikeshi/pipeline';
import { createUnlessTaken, type Change } from './changes.js';
import { isTemporaryCopy, PACKAGE_ROOT, pathWithin } from './installation.js';
import { DICTIONARY_STARTER, groupsStarter, POLICY_STARTER } from './starters.js';

interface StarterOptions {
  readonly global: boolean;
  readonly group?: Group;
  /** Leaves out a project's file when the home folder has one of that kind. */
  readonly onlyMissing: boolean;
}

/** Points an editor at the schema. A project's file may be shared, so it never gets a path on this machine. */
function schemaComment(project: Project, format: string, global: boolean): string {
  const file = `schemas/${format}.json`;
  const within = pathWithin(project.root, file);
  const address = global ? pathToFileURL(join(PACKAGE_ROOT, file)).href : within && `../../${within}`;
  return address === undefined || isTemporaryCopy() ? '' : `# yaml-language-server: $schema=${address}\n`;
}

export function planRuleFiles(project: Project, { global, group, onlyMissing }: StarterOptions): Change[] {
  parseConfig(groupsStarter(group), groupsFileSchema, '--members');
  const starters = [
    ['groups', 'cross-project-group.v1', groupsStarter(group)],
    ['dictionary', 'client-redaction.v1', DICTIONARY_STARTER],
    ['policy', 'sumikeshi.v1', POLICY_STARTER],
  ] as const;
  return starters.map(([kind, format, text]) => {
    const places = ruleFiles(project, kind);
    const { path, label } = global || (onlyMissing && places.home.exists) ? places.home : places.project;
    return createUnlessTaken(path, label, schemaComment(project, format, global) + text);
  });
}
