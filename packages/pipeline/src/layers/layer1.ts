import { aboutMember, membersOf, type Member } from '@sumikeshi/group-config';
import type { Content, Filing, Match, Reading, ReadRequest } from '@sumikeshi/memory-search';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import {
  loadPolicy,
  loadScope,
  loadSurroundings,
  thisProjectIn,
  withSettings,
  type Policy,
  type Project,
  type Scope,
  type ScopedMember,
  type SourceName,
} from '@sumikeshi/project';
import { passagesOf, type Passage } from '@sumikeshi/review';
import { SumikeshiError, type Range, type Warning } from '@sumikeshi/text';
import { fileNotes, type MemberTexts } from '../evidence/gather.js';
import { notesToRead } from '../review/documents.js';
import { memberLabelled } from './labels.js';
import { SOURCES } from './sources.js';

export interface Question extends Omit<ReadRequest, 'projects' | 'surroundings' | 'from'> {
  readonly source: SourceName;
  /** The label of the only member whose matches are wanted. */
  readonly from?: string | undefined;
}

export interface MemberMatch extends Match {
  readonly member: ScopedMember;
  /** Those that its text is made of. */
  readonly passages: readonly Passage[];
  /** Given for another member's: whether all of them have been reviewed. */
  readonly reviewed?: boolean;
}

export interface Best {
  readonly matches: readonly MemberMatch[];
  /** Whether none of them covers the query well. */
  readonly weak: boolean;
  /** Some were left out, since a review failed or cannot be read. */
  readonly isPartial?: boolean;
}

/** Finds the stretches of a would-be match's text that no match may touch. */
export type Screen = (text: string, match: MemberMatch) => readonly Range[];

export interface Answers {
  /** The scope again, with any members' folders that the source knew of. */
  readonly scope: Scope;
  /** All that was read of each member that answered. */
  readonly texts: readonly MemberTexts[];
  readonly warnings: readonly Warning[];
  /** The screens are tried in order, so the cheapest goes first. None applies to this project's own text. */
  best(limit: number, screens?: readonly Screen[], admits?: (match: MemberMatch) => boolean): Best;
  /** Every section of a member, or with a server, every record that it gave. */
  contentsOf(member: Member): Iterable<Content>;
  /** The documents that could not be read. `inFull` adds all else that was not searched. */
  gaps(options?: { readonly inFull?: boolean }): Warning[];
}

/** Asks each member, and reports trouble without raising it. */
export async function readMembers(scope: Scope, question: Question): Promise<Answers> {
  const { project, policy, members } = scope;
  const { query, also, since, until, kind, semantic, wanted, listsAll, filing, signal, source } = question;
  const asked = members.filter(({ problem }) => problem === undefined);
  const projects = asked.map((member) => {
    const { name, root, current } = member;
    return { name, current, root: current ? project.root : root, notes: notesToRead(scope, member, { listsAll }) };
  });
  const from = question.from === undefined ? undefined : asked.indexOf(memberLabelled(scope, question.from));
  const request = {
    query,
    also,
    since,
    until,
    kind,
    from,
    semantic,
    wanted,
    listsAll,
    filing,
    signal,
    projects,
    surroundings: () => loadSurroundings(project, policy),
  };
  const reading: Reading = await SOURCES[source].open(project).read(request);
  const { problems, roots } = reading;
  const texts = asked.flatMap((member, at) => {
    const own = problems.filter((problem) => problem.project === at);
    if (own.some(({ failed }) => failed)) return [];
    const file = SOURCES[source].needsFolders ? (given: Filing) => fileNotes(reading, at, given, own) : undefined;
    return { member, texts: reading.texts[at]!, fileNotes: file, isWhole: own.length === 0 };
  });
  const located = members.map((member) => {
    const root = roots[asked.indexOf(member)] ?? member.root;
    return root === member.root ? member : withSettings(scope, { ...member, root });
  });
  const withMember = (match: Match): MemberMatch => {
    const { hit, part, sections } = match;
    const passages = sections?.flatMap(({ content }) => passagesOf(content)) ?? passagesOf(hit, part?.text);
    return { ...match, member: located[members.indexOf(asked[hit.project]!)]!, passages };
  };
  return {
    scope: { ...scope, members: located },
    texts,
    warnings: [
      ...members.flatMap((member) => (member.problem === undefined ? [] : aboutMember(member, member.problem))),
      ...problems.map((problem) => aboutMember(asked[problem.project]!, problem)),
    ],
    best(limit, screens = [], admits) {
      // Each screen in turn is given the same match, and its passages need hashing only once.
      let last: { readonly match: Match; readonly full: MemberMatch } | undefined;
      const byIndex = screens.map((screen) => (text: string, at: number, match: Match) => {
        if (asked[at]!.current) return [];
        if (last?.match !== match) last = { match, full: withMember(match) };
        return screen(text, last.full);
      });
      const { matches, weak } = reading.best(limit, byIndex, admits && ((match) => admits(withMember(match))));
      return { matches: matches.map(withMember), weak };
    },
    gaps: (options) =>
      asked.flatMap((member, at) =>
        at === (from ?? at) ? reading.gapsOf(at, options).map((gap) => aboutMember(member, gap)) : [],
      ),
    contentsOf(member) {
      const at = asked.findIndex(({ name }) => name === member.name);
      return at < 0 ? [] : reading.contentsOf(at);
    },
  };
}

/** Layer 1: asks each member, and gets text with no private block in it. It fails only when every member does. */
export async function askMembers(scope: Scope, question: Question, onFailure?: () => void): Promise<Answers> {
  const { project, members } = scope;
  const answers = await readMembers(scope, question).catch((error: unknown) => {
    const isRefused = error instanceof SumikeshiError && ['query-too-long', 'invalid-request'].includes(error.code);
    if (!isRefused && error !== question.signal?.reason) onFailure?.();
    throw error;
  });
  answers.warnings.forEach((warning) => project.onWarning(warning));
  if (answers.texts.length < members.length) onFailure?.();
  if (answers.texts.length === 0) throw SumikeshiError.of('no-member-answered', GROUP_FAULTS.noneAnswered);
  return answers;
}

/** The scope of a search with no group. */
export function thisProjectAlone(project: Project, policy: Policy): Scope {
  const scope = loadScope(project, [], { policy });
  return { ...scope, members: [thisProjectIn(scope)] };
}

/** A group's members, or else this project. */
export function scopeOf(project: Project, group: string | undefined): Scope {
  const names = membersOf(project, group);
  return names.length === 0 ? thisProjectAlone(project, loadPolicy(project)) : loadScope(project, names);
}
