import { join } from 'node:path';
import { openProject, type Project } from '@sumikeshi/project';
import { git, gitRepository, tempFolder, writeFiles, type Files } from '@sumikeshi/testing';
import type { Warning } from '@sumikeshi/text';
import type { CheckFinding } from '../src/index.js';

export const DICTIONARY = `schema_version: client-redaction.v1
clients:
  - { rule_id: client-001, name: 株式会社ノライ, aliases: [Norai], replace_with: '[Client_A]' }
  - { rule_id: client-002, name: 丸菱運輸株式会社, aliases: [Marubishi Logistics, MBL], replace_with: '[Client_B]' }
people:
  - { rule_id: person-001, name: 蓮見葵, aliases: [Takeda, ito], replace_with: '[Person_A]' }
`;
export const POLICY = 'schema_version: sumikeshi.v1\nown: { names: [株式会社ノライ] }\n';

export function groupsOf(...members: string[]): string {
  return `schema_version: cross-project-group.v1\ngroups:\n  - { name: All, members: [${members.join(', ')}] }\n`;
}

export interface Workplace {
  readonly folder: string;
  readonly root: string;
  readonly project: Project;
  readonly warnings: Warning[];
  write(files: Files): void;
  /** Writes files and commits everything. */
  commit(files: Files, message?: string): void;
}

/** ノライ's repository `work/app`, beside another client's project. `others` are from the machine's folder. */
export function workplace(files: Files = {}, others: Files = {}, { repository = true } = {}): Workplace {
  const folder = tempFolder({
    'home/.claude/rules/client-redaction.yaml': DICTIONARY,
    'home/.claude/rules/cross-project-groups.yaml': groupsOf('app', 'kagerou-wms', 'member-portal', 'my-cli'),
    'work/kagerou-wms/': '',
    'work/app/.claude/rules/sumikeshi.yaml': POLICY,
    ...others,
  });
  const root = join(folder, 'work/app');
  if (repository) gitRepository(root);
  const write = (written: Files): void => writeFiles(root, written);
  write(files);
  const warnings: Warning[] = [];
  const home = join(folder, 'home');
  const env = { PATH: process.env['PATH'], HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  const project = openProject({ cwd: root, home, env, onWarning: (warning) => warnings.push(warning) });
  const commit = (written: Files, message = 'Work'): void => {
    write(written);
    git(root, 'add', '--all');
    git(root, 'commit', '--allow-empty', '--message', message);
  };
  return { folder, root, project, warnings, write, commit };
}

/** Each finding as `path:line:column word`, or with what holds it in place of the line and column. */
export function placesOf(findings: readonly CheckFinding[]): string[] {
  return findings.map(
    (each) =>
      `${each.path ?? ''}:${each.where === 'content' ? `${each.line}:${each.column}` : each.where} ${each.reveal()}`,
  );
}
