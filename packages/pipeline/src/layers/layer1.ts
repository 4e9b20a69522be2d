import type { Filing, Match, Reading, ReadRequest } from '@sumikeshi/memory-search';
import { SumikeshiError, type Range, type Warning } from '@sumikeshi/text';
import { fileNotes, type MemberTexts } from '../evidence/gather.js';
import { noteSettingsOf } from '../project/member-policies.js';
import { aboutMember, loadSurroundings, type Member } from '../project/members.js';
import type { Project } from '../project/project.js';
import { SOURCES, type SourceName } from './sources.js';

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
  /** The members again, with any folders that the source knew of. */
  readonly members: readonly Member[];
  /** All that was read of each member that answered. */
  readonly texts: readonly MemberTexts[];
  readonly warnings: readonly Warning[];
  /** The screens are tried in order, so the cheapest goes first. None applies to this project's own text. */
  best(limit: number, screens?: readonly Screen[]): Best;
}

/** Asks each member, and reports trouble without raising it. */
export async function readMembers(project: Project, members: readonly Member[], question: Question): Promise<Answers> {
  const { query, also, since, until, semantic, wanted, source } = question;
  const asked = members.filter(({ problem }) => problem === undefined);
  const projects = asked.map((member) => {
    const { name, root, current } = member;
    return { name, current, root: current ? project.root : root, notes: noteSettingsOf(project, member) };
  });
  const request = {
    query,
    also,
    since,
    until,
    semantic,
    wanted,
    projects,
    surroundings: () => loadSurroundings(project),
  };
  const reading: Reading = await SOURCES[source].open(project).read(request);
  const { problems, roots } = reading;
  const texts = asked.flatMap((member, at) => {
    const own = problems.filter((problem) => problem.project === at);
    if (own.some(({ failed }) => failed)) return [];
    const file = SOURCES[source].needsFolders ? (filing: Filing) => fileNotes(reading, at, filing, own) : undefined;
    return { member, texts: reading.texts[at]!, fileNotes: file, isWhole: own.length === 0 };
  });
  return {
    members: members.map((member) => ({ ...member, root: roots[asked.indexOf(member)] ?? member.root })),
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
export async function askMembers(
  project: Project,
  members: readonly Member[],
  question: Question,
  onFailure?: () => void,
): Promise<Answers> {
  const answers = await readMembers(project, members, question).catch((error: unknown) => {
    if (!(error instanceof SumikeshiError && error.code === 'query-too-long')) onFailure?.();
    throw error;
  });
  answers.warnings.forEach((warning) => project.onWarning(warning));
  if (answers.texts.length < members.length) onFailure?.();
  if (answers.texts.length === 0)
    throw SumikeshiError.of('no-member-answered', 'no project could be searched. Run `sumikeshi doctor`.');
  return answers;
}
