import { parseConfig } from '@sumikeshi/config-file';
import { groupsFileSchema, type Group } from '@sumikeshi/group-config';
import { ruleFiles, type Project } from '@sumikeshi/pipeline';
import { createUnlessTaken, schemaComment, type Change } from '@sumikeshi/setup';
import { INSTALLATION } from '../installation.js';
import { DICTIONARY_STARTER, groupsStarter, POLICY_STARTER } from './starters.js';

interface StarterOptions {
  readonly global: boolean;
  readonly group?: Group;
  /** Leaves out a project's file when the home folder has one of that kind. */
  readonly onlyMissing: boolean;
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
    const place = global || (onlyMissing && places.home.exists) ? places.home : places.project;
    return createUnlessTaken(place, schemaComment(project, INSTALLATION, format, global) + text);
  });
}
