import type { Hit, Reading } from '@sumikeshi/memory-search';
import { SumikeshiError, type Range, type Warning } from '@sumikeshi/text';
import type { MemberTexts } from '../evidence/gather.js';
import { aboutMember, type Member } from '../project/members.js';
import type { Project } from '../project/project.js';
import { SOURCES, type SourceName } from './sources.js';

export interface Question {
  readonly query: string;
  readonly source: SourceName;
  readonly semantic: boolean;
}

export type MemberHit = Hit & { readonly member: Member };

/** Finds the stretches of a member's text that no match may touch. */
export type Screen = (text: string, member: Member) => readonly Range[];

export interface Answers {
  /** The members again, with any folders that the source knew of. */
  readonly members: readonly Member[];
  /** All that was read of each member that answered. */
  readonly texts: readonly MemberTexts[];
  readonly warnings: readonly Warning[];
  /** The screens are tried in order, so the cheapest goes first. None applies to this project's own text. */
  best(limit: number, screens?: readonly Screen[]): MemberHit[];
}

/** Asks each member, and reports trouble without raising it. */
export async function readMembers(project: Project, members: readonly Member[], question: Question): Promise<Answers> {
  const { query, semantic, source } = question;
  const asked = members.filter(({ problem }) => problem === undefined);
  const projects = asked.map(({ name, root, current }) => ({ name, current, root: current ? project.root : root }));
  const reading: Reading = await SOURCES[source].open(project).read({ query, projects, semantic });
  const { problems, roots } = reading;
  const texts = asked.flatMap((member, at) => {
    const own = problems.filter((problem) => problem.project === at);
    if (own.some(({ failed }) => failed)) return [];
    return { member, texts: reading.texts[at]!, fromFolder: SOURCES[source].needsFolders, isWhole: own.length === 0 };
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
      return reading.best(limit, byIndex).map((hit) => ({ ...hit, member: asked[hit.project]! }));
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
