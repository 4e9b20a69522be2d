import { perProject } from '@sumikeshi/config-file';
import { aboutMember, folderHere, type Member } from '@sumikeshi/group-config';
import type { Archive, Filing, Reading } from '@sumikeshi/memory-search';
import { thisProjectIn, type Project, type Scope, type ScopedMember } from '@sumikeshi/project';
import type { Evidence, EvidenceDetector, ProjectFacts } from '@sumikeshi/redact-ner';
import type { Warning } from '@sumikeshi/text';
import { detectorOf } from '../layers/detector.js';
import { SOURCES } from '../layers/sources.js';
import { notesToRead } from '../review/documents.js';
import { readFolderFacts } from './folder-facts.js';

/** The notes in a member's folder. */
interface FolderNotes {
  readonly archive: Archive | undefined;
  /** What could not be read, and has not been announced yet. */
  readonly unread: readonly Warning[];
}

/** What a source has already read of a member. */
export interface MemberTexts {
  readonly member: Member;
  /** A server's records. */
  readonly texts: readonly string[];
  /** Given by a source that has listed the notes in its folder. */
  readonly fileNotes?: ((filing: Filing) => Promise<FolderNotes>) | undefined;
  /** Nothing has been skipped so far. */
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
  readonly texts: NonNullable<ProjectFacts['texts']>;
  readonly archive: ProjectFacts['archive'];
  readonly facts: string;
  readonly evidence: Evidence;
}

/** The latest of each member, in memory only. */
const studied = perProject(() => new Map<string, Studied>());

function study(project: Project, detector: EvidenceDetector, key: string, all: ProjectFacts): Evidence {
  const { texts = [], archive, ...rest } = all;
  const last = studied(project).get(key);
  const facts = JSON.stringify(rest);
  const isSame =
    last?.facts === facts &&
    last.archive === archive &&
    last.texts.length === texts.length &&
    texts.every((text, at) => text === last.texts[at]);
  if (isSame) return last.evidence;
  const evidence = detector.study(all);
  studied(project).set(key, { texts, archive, facts, evidence });
  return evidence;
}

/** How notes are filed for evidence. Undefined if the detector cannot be loaded, which is for Layer 2 to report. */
export async function filingOf(project: Project): Promise<Filing | undefined> {
  try {
    return (await detectorOf(project)).filing;
  } catch {
    return undefined;
  }
}

/** Files one project of a reading. A note's fault may show only now, if nothing has read that note before. */
export async function fileNotes(
  reading: Reading,
  at: number,
  filing: Filing,
  announced: readonly Warning[] = [],
): Promise<FolderNotes> {
  const archive = await reading.archiveOf(at, filing);
  const isNew = ({ message }: Warning): boolean => !announced.some((each) => each.message === message);
  return { archive, unread: reading.problems.filter((problem) => problem.project === at && isNew(problem)) };
}

async function fileFolder(
  scope: Scope,
  member: ScopedMember,
  root: string,
  filing: Filing,
  signal?: AbortSignal,
): Promise<FolderNotes> {
  const projects = [{ name: member.name, current: member.current, root, notes: notesToRead(scope, member) }];
  return fileNotes(await SOURCES.files.open(scope.project).read({ query: '', projects, signal }), 0, filing);
}

async function evidenceOf(
  scope: Scope,
  detector: EvidenceDetector,
  member: ScopedMember,
  answers: readonly MemberTexts[] | undefined,
  signal: AbortSignal | undefined,
): Promise<MemberEvidence> {
  const [{ project }, { name }] = [scope, member];
  const { filing } = detector;
  const given = answers?.find((each) => each.member.name === name);
  const root = folderHere(project, member);
  const [folderFacts, notes] = await Promise.all([
    root === undefined ? undefined : readFolderFacts(project, root),
    given?.fileNotes?.(filing) ?? (root === undefined ? undefined : fileFolder(scope, member, root, filing, signal)),
  ]);
  const { facts = {}, warnings = [] } = folderFacts ?? {};
  const unread = [...(notes?.unread ?? []), ...warnings];
  const wasRead = answers === undefined ? notes !== undefined : given?.isWhole === true;
  return {
    member,
    evidence: study(project, detector, root ?? name, { ...facts, texts: given?.texts, archive: notes?.archive }),
    isComplete: wasRead && unread.length === 0,
    // What this project's own files fail to say only makes more of it hidden.
    warnings: member.current ? [] : unread.map((warning) => aboutMember(member, warning)),
  };
}

/** Learns from each member's notes, history and manifests, and from this project's whether it is a member or not. */
export async function gatherEvidence(
  scope: Scope,
  detector: EvidenceDetector,
  answers?: readonly MemberTexts[],
  signal?: AbortSignal,
): Promise<GroupEvidence> {
  const all = [thisProjectIn(scope), ...scope.members.filter(({ current }) => !current)];
  const [own, ...others] = await Promise.all(all.map((member) => evidenceOf(scope, detector, member, answers, signal)));
  return {
    own: own!.evidence,
    others: new Map(others.map(({ member, evidence }) => [member.label, evidence])),
    isComplete: others.every(({ isComplete }) => isComplete),
    warnings: others.flatMap(({ warnings }) => warnings),
  };
}
