import { aboutMember } from '@sumikeshi/group-config';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import {
  describeReviewer,
  isRefusedAlone,
  runReviews,
  saveAnswer,
  type Answer,
  type Batch,
  type RunOptions,
} from '@sumikeshi/review';
import { warning, type Warning } from '@sumikeshi/text';
import { scopeOf } from '../layers/layer1.js';
import { loadLayer2 } from '../layers/layer2.js';
import { listPassages } from './listing.js';
import { standingOf, type ReviewStatus } from './status.js';

export interface ReviewRequest extends Pick<RunOptions, 'signal' | 'onProgress'> {
  /** Reviews each of this group's members, instead of this project. */
  readonly group?: string;
  /**
   * Gives the user's answer for one project, once they have seen its size and who would read it. The answer is kept.
   * Nothing is sent until every project has one.
   */
  ask(status: ReviewStatus, reviewer: string): Answer | Promise<Answer>;
  /** `ask` gives one answer for the whole group. A project that had a `never` of its own then keeps it. */
  readonly together?: boolean;
}

export interface ReviewOutcome {
  readonly statuses: readonly ReviewStatus[];
  /** One for each project that has a yes and is not finished. Run it again to go on from there. */
  readonly failures: readonly Warning[];
}

const STILL_NEVER = warning('review-refused', REVIEW_FAULTS.stillNever);

/** Asks about each project, and has the waiting passages of those with a `yes` reviewed. Each reply is saved as it comes. */
export async function reviewProjects(project: Project, request: ReviewRequest): Promise<ReviewOutcome> {
  const listing = await listPassages(scopeOf(project, request.group));
  const { scope, texts } = listing;
  const reviewer = describeReviewer(scope);
  const isForGroup = request.together === true && request.group !== undefined;
  const work: Batch[] = [];
  for (const member of scope.members) {
    const { status, waiting } = standingOf(listing, member);
    if (status.answer === 'not-allowed' || status.answer === 'no-folder') continue;
    if (isForGroup && isRefusedAlone(scope, member)) {
      project.onWarning(aboutMember(member, STILL_NEVER));
      continue;
    }
    const answer = await request.ask(status, reviewer);
    await saveAnswer(scope, member, answer, isForGroup);
    if (answer === 'yes' && waiting.length > 0) work.push({ member, passages: waiting });
  }

  const failures: Warning[] = [];
  if (work.length > 0) {
    const { examine } = await loadLayer2(scope, { learns: true, texts, skipsDamaged: true });
    const { signal, onProgress } = request;
    for (const [member, error] of await runReviews(scope, work, { examine, signal, onProgress }))
      failures.push(aboutMember(member, error));
  }
  return { statuses: scope.members.map((member) => standingOf(listing, member).status), failures };
}
