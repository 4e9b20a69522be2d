import type { Hit } from '@sumikeshi/memory-search';
import { SumikeshiError, type Warning } from '@sumikeshi/text';
import type { Member } from '../project/members.js';
import type { Project } from '../project/project.js';
import { SOURCES, type SourceName } from './sources.js';

export interface Question {
  readonly query: string;
  readonly limit: number;
  readonly source: SourceName;
  readonly semantic: boolean;
}

export interface Answers {
  readonly hits: readonly (Hit & { readonly member: Member })[];
  /** The members again, with any folders that the source knew of. */
  readonly members: readonly Member[];
  readonly warnings: readonly Warning[];
}

function about(member: Member, { code, message, detail }: Warning): Warning {
  return { code, message: `${member.label}: ${message}`, detail: detail ?? member.name };
}

/** Layer 1: asks each member, and gets text with no private block in it. It fails only when every member does. */
export async function askMembers(
  project: Project,
  members: readonly Member[],
  question: Question,
  onFailure?: () => void,
): Promise<Answers> {
  const { query, limit, semantic, source } = question;
  const asked = members.filter(({ problem }) => problem === undefined);
  const projects = asked.map(({ name, root, current }) => ({ name, current, root: current ? project.root : root }));
  const { hits, problems, roots } = await SOURCES[source]
    .open(project)
    .search({ query, projects, limit, semantic })
    .catch((error: unknown) => {
      if (!(error instanceof SumikeshiError && error.code === 'query-too-long')) onFailure?.();
      throw error;
    });

  const warnings = [
    ...members.flatMap((member) => (member.problem === undefined ? [] : about(member, member.problem))),
    ...problems.map((problem) => about(asked[problem.project]!, problem)),
  ];
  warnings.forEach((warning) => project.onWarning(warning));
  const answered =
    asked.length - new Set(problems.filter(({ failed }) => failed).map((problem) => problem.project)).size;
  if (answered < members.length) onFailure?.();
  if (answered === 0)
    throw SumikeshiError.of('no-member-answered', 'no project could be searched. Run `sumikeshi doctor`.');
  return {
    hits: hits.map((hit) => ({ ...hit, member: asked[hit.project]! })),
    members: members.map((member) => ({ ...member, root: roots[asked.indexOf(member)] ?? member.root })),
    warnings,
  };
}
