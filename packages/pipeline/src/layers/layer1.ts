import { aboutMember, type Member } from '@sumikeshi/group-config';
import type { Filing, Match, Reading, ReadRequest } from '@sumikeshi/memory-search';
import {
  loadScope,
  loadSurroundings,
  thisProjectIn,
  withSettings,
  type Policy,
  type Project,
  type Scope,
  type SourceName,
} from '@sumikeshi/project';
import { SumikeshiError, type Range, type Warning } from '@sumikeshi/text';
import { fileNotes, type MemberTexts } from '../evidence/gather.js';
import { SOURCES } from './sources.js';

export interface Question extends Omit<ReadRequest, 'projects' | 'surroundings'> {
  readonly source: SourceName;
}

export type MemberMatch = Match & { readonly member: Member };

export interface Best {
  readonly matches: readonly MemberMatch[];
  /** Whether none of them covers the query well. */
  readonly weak: boolean;
}

/** Finds the stretches of a member's text that no match may touch. */
export type Screen = (text: string, member: Member) => readonly Range[];

export interface Answers {
  /** The scope again, with any members' folders that the source knew of. */
  readonly scope: Scope;
  /** All that was read of each member that answered. */
  readonly texts: readonly MemberTexts[];
  readonly warnings: readonly Warning[];
  /** The screens are tried in order, so the cheapest goes first. None applies to this project's own text. */
  best(limit: number, screens?: readonly Screen[]): Best;
}

/** Asks each member, and reports trouble without raising it. */
export async function readMembers(scope: Scope, question: Question): Promise<Answers> {
  const { project, policy, members } = scope;
  const { query, also, since, until, semantic, wanted, source } = question;
  const asked = members.filter(({ problem }) => problem === undefined);
  const projects = asked.map(({ name, root, current, settings }) => {
    return { name, current, root: current ? project.root : root, notes: settings.notes };
  });
  const request = {
    query,
    also,
    since,
    until,
    semantic,
    wanted,
    projects,
    surroundings: () => loadSurroundings(project, policy),
  };
  const reading: Reading = await SOURCES[source].open(project).read(request);
  const { problems, roots } = reading;
  const texts = asked.flatMap((member, at) => {
    const own = problems.filter((problem) => problem.project === at);
    if (own.some(({ failed }) => failed)) return [];
    const file = SOURCES[source].needsFolders ? (filing: Filing) => fileNotes(reading, at, filing, own) : undefined;
    return { member, texts: reading.texts[at]!, fileNotes: file, isWhole: own.length === 0 };
  });
  const located = members.map((member) => {
    const root = roots[asked.indexOf(member)] ?? member.root;
    return root === member.root ? member : withSettings(scope, { ...member, root });
  });
  return {
    scope: { ...scope, members: located },
    texts,
    warnings: [
      ...members.flatMap((member) => (member.problem === undefined ? [] : aboutMember(member, member.problem))),
      ...problems.map((problem) => aboutMember(asked[problem.project]!, problem)),
    ],
    best(limit, screens = []) {
      const byIndex = screens.map(
        (screen) => (text: string, at: number) => (asked[at]!.current ? [] : screen(text, asked[at]!)),
      );
      const { matches, weak } = reading.best(limit, byIndex);
      return { matches: matches.map((match) => ({ ...match, member: asked[match.hit.project]! })), weak };
    },
  };
}

/** Layer 1: asks each member, and gets text with no private block in it. It fails only when every member does. */
export async function askMembers(scope: Scope, question: Question, onFailure?: () => void): Promise<Answers> {
  const { project, members } = scope;
  const answers = await readMembers(scope, question).catch((error: unknown) => {
    if (!(error instanceof SumikeshiError && error.code === 'query-too-long')) onFailure?.();
    throw error;
  });
  answers.warnings.forEach((warning) => project.onWarning(warning));
  if (answers.texts.length < members.length) onFailure?.();
  if (answers.texts.length === 0)
    throw SumikeshiError.of('no-member-answered', 'no project could be searched. Run `sumikeshi doctor`.');
  return answers;
}

/** The scope of a search with no group. */
export function thisProjectAlone(project: Project, policy: Policy): Scope {
  const scope = loadScope(project, [], { policy });
  return { ...scope, members: [thisProjectIn(scope)] };
}
