import { parseConfig } from '@sumikeshi/config-file';
import { groupsFileSchema, type Group } from '@sumikeshi/group-config';
import { STARTERS } from '@sumikeshi/messages';
import { ruleFiles } from '@sumikeshi/pipeline';
import { createUnlessTaken, schemaComment, type Change } from '@sumikeshi/setup';
import { INSTALLATION } from '../installation.js';
import type { Session } from '../session.js';

interface StarterOptions {
  readonly global: boolean;
  readonly group?: Group;
  /** Leaves out a project's file when the home folder has one of that kind. */
  readonly onlyMissing: boolean;
}

export function groupsStarter(session: Session, group?: Group): string {
  if (group === undefined) return session.say(STARTERS.groups(' []'));
  const members = group.members.map((member) => JSON.stringify(member)).join(', ');
  return session.say(STARTERS.groups(`\n  - name: ${JSON.stringify(group.name)}\n    members: [${members}]`));
}

export function planRuleFiles(session: Session, { global, group, onlyMissing }: StarterOptions): Change[] {
  const { project } = session;
  parseConfig(groupsStarter(session, group), groupsFileSchema, '--members');
  const starters = [
    ['groups', 'cross-project-group.v1', groupsStarter(session, group)],
    ['dictionary', 'client-redaction.v1', session.say(STARTERS.dictionary)],
    ['policy', 'sumikeshi.v1', session.say(STARTERS.policy)],
  ] as const;
  return starters.map(([kind, format, text]) => {
    const places = ruleFiles(project, kind);
    const place = global || (onlyMissing && places.home.exists) ? places.home : places.project;
    return createUnlessTaken(place, schemaComment(project, INSTALLATION, format, global) + text);
  });
}
