import { existsSync } from 'node:fs';
import type { Evidence, EvidenceDetector, ProjectFacts } from '@sumikeshi/redact-ner';
import type { Warning } from '@sumikeshi/text';
import { SOURCES } from '../layers/sources.js';
import { aboutMember, currentMember, type Member } from '../project/members.js';
import { perProject, type Project } from '../project/project.js';
import { readFolderFacts } from './folder-facts.js';

/** What a source has already read of a member. */
export interface MemberTexts {
  readonly member: Member;
  readonly texts: readonly string[];
  /** The texts are the notes in its folder, and not a server's records. */
  readonly fromFolder: boolean;
  /** Nothing was skipped. */
  readonly isWhole: boolean;
}

/** What this project and each other member say about their words. */
export interface GroupEvidence {
  readonly own: Evidence;
  /** By the member's label. */
  readonly others: ReadonlyMap<string, Evidence>;
  /** False when some other member's notes, history or manifests could not all be read. */
  readonly isComplete: boolean;
  readonly warnings: readonly Warning[];
}

interface MemberEvidence extends Pick<GroupEvidence, 'isComplete' | 'warnings'> {
  readonly member: Member;
  readonly evidence: Evidence;
}

interface Studied {
  readonly texts: readonly string[];
  readonly facts: string;
  readonly evidence: Evidence;
}

/** In memory only, like the notes themselves. */
const studied = perProject(() => new Map<string, Studied>());

function study(
  project: Project,
  detector: EvidenceDetector,
  key: string,
  texts: readonly string[],
  facts: ProjectFacts,
): Evidence {
  const last = studied(project).get(key);
  const written = JSON.stringify(facts);
  const isSame =
    last?.facts === written && last.texts.length === texts.length && texts.every((text, at) => text === last.texts[at]);
  if (isSame) return last.evidence;
  const evidence = detector.study({ ...facts, texts });
  studied(project).set(key, { texts, facts: written, evidence });
  return evidence;
}

async function evidenceOf(
  project: Project,
  detector: EvidenceDetector,
  member: Member,
  answers: readonly MemberTexts[] | undefined,
): Promise<MemberEvidence> {
  const { name } = member;
  const given = answers?.find((each) => each.member.name === name);
  const named = member.current ? project.root : member.root;
  // A server may name a folder that is on another machine.
  const root = named !== undefined && existsSync(named) ? named : undefined;
  const folderFacts = root === undefined ? undefined : readFolderFacts(project, root);
  const notes =
    root === undefined || given?.fromFolder
      ? undefined
      : await SOURCES.files.open(project).read({ query: '', projects: [{ name, root }] });
  const { facts = {}, warnings = [] } = (await folderFacts) ?? {};
  const texts = [...(given?.texts ?? []), ...(notes?.texts[0] ?? [])];
  const unread = [...(notes?.problems ?? []), ...warnings];
  const wasRead = answers === undefined ? notes !== undefined : given?.isWhole === true;
  return {
    member,
    evidence: study(project, detector, root ?? name, texts, facts),
    isComplete: wasRead && unread.length === 0,
    // What this project's own files fail to say only makes more of it hidden.
    warnings: member.current ? [] : unread.map((warning) => aboutMember(member, warning)),
  };
}

/** Learns from each member's notes, history and manifests, and from this project's whether it is a member or not. */
export async function gatherEvidence(
  project: Project,
  detector: EvidenceDetector,
  members: readonly Member[],
  answers?: readonly MemberTexts[],
): Promise<GroupEvidence> {
  const all = [
    members.find(({ current }) => current) ?? currentMember(project),
    ...members.filter(({ current }) => !current),
  ];
  const [own, ...others] = await Promise.all(all.map((member) => evidenceOf(project, detector, member, answers)));
  return {
    own: own!.evidence,
    others: new Map(others.map(({ member, evidence }) => [member.label, evidence])),
    isComplete: others.every(({ isComplete }) => isComplete),
    warnings: others.flatMap(({ warnings }) => warnings),
  };
}
