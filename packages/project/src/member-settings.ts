import { relative } from 'node:path';
import { parseConfig, readExisting, ruleFiles, ruleFilesOfMember, type RuleFormat } from '@sumikeshi/config-file';
import { listUnignored } from '@sumikeshi/git';
import type { Member } from '@sumikeshi/group-config';
import type { NoteSettings } from '@sumikeshi/memory-search';
import { otherProjects } from './other-projects.js';
import { memberPolicySchema, type MemberPolicyFile } from './policy-file.js';
import { POLICY_FORMAT, type Policy } from './policy.js';
import type { Project } from './project.js';

/** How one member is read and redacted. Its own policy files can only hide more than this project's policy does. */
export interface MemberSettings {
  readonly notes: NoteSettings;
  /** Its `own.names`: its client and people, by name or rule id. */
  readonly names: readonly string[];
  readonly patterns: readonly string[];
  /** Its files set `hide.amounts: true`. */
  readonly amounts: boolean;
  /** No file of its own, nor the home folder's, sets `review.allowed: false`. */
  readonly allowsReview: boolean;
}

const MEMBER_FORMAT: RuleFormat<MemberPolicyFile> = {
  name: `member's ${POLICY_FORMAT.name}`,
  parse: (text, label) => parseConfig(text, memberPolicySchema, label),
};

export function readMemberSettings(project: Project, policy: Policy, member: Member): MemberSettings {
  const files = ruleFilesOfMember(project, member, 'policy').flatMap((file) =>
    readExisting(project, [file], MEMBER_FORMAT).map((settings) => ({ file, settings })),
  );
  // This project's own two files are in `policy` already.
  const ours = Object.values(ruleFiles(project, 'policy')).map(({ path }) => path);
  const theirs = files
    .filter(({ file }) => !member.current && !ours.includes(file.path))
    .map(({ settings }) => settings);
  return {
    notes: {
      ...policy.notes,
      excludeFrom: files.map(({ file, settings }) => ({
        path: relative(file.folder, member.root!),
        exclude: settings.notes?.exclude ?? [],
      })),
      commits: policy.notes.commits && files.every(({ settings }) => settings.notes?.commits !== false),
      listUnignored: (folder, wanted) => listUnignored(folder, wanted, project),
      isAnotherProject: otherProjects(project, policy),
      documents: member.current ? 'all' : 'named',
    },
    names: theirs.flatMap(({ own }) => own?.names ?? []),
    patterns: theirs.flatMap(({ hide }) => hide?.patterns ?? []),
    amounts: theirs.some(({ hide }) => hide?.amounts === true),
    allowsReview: policy.review.allowed && files.every(({ settings }) => settings.review?.allowed !== false),
  };
}
