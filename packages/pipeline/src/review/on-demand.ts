import { aboutMember } from '@sumikeshi/group-config';
import { unnamedDocuments } from '@sumikeshi/memory-search';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { ScopedMember } from '@sumikeshi/project';
import { maySend, runReviews, withinSeconds, type Batch, type Passage } from '@sumikeshi/review';
import { reworded, SumikeshiError, type Warning } from '@sumikeshi/text';
import type { Answers, Best, MemberMatch } from '../layers/layer1.js';
import type { Layer2 } from '../layers/layer2.js';
import { shownOf, withheldContext } from './shown.js';

/** How a caller follows the review that a search or a read may start. */
export interface ReviewWatch {
  /** Hears how many of the passages that must be reviewed first are done. The total can grow. */
  readonly onReviewProgress?: ((done: number, total: number) => void) | undefined;
  /** Stops waiting for the reviewer. What it has not reviewed is then left out. During long indexing, the call rejects instead. */
  readonly signal?: AbortSignal | undefined;
}

export interface ReviewedBest extends Best {
  /** One for each member whose hits could not all be reviewed. */
  readonly warnings: readonly Warning[];
}

const NOT_SAVED = SumikeshiError.of('review-failed', REVIEW_FAULTS.changedMeanwhile);

/** The best matches that the reviews let another project see. Those of a member with a yes are reviewed first. */
export async function reviewedBest(
  answers: Answers,
  layer2: Layer2,
  limit: number,
  watch: ReviewWatch,
): Promise<ReviewedBest> {
  const { scope } = answers;
  const reviews = layer2.reviews;
  const willing = new Set(scope.members.filter((member) => !member.current && maySend(scope, member)));
  const needsReview = new Map(scope.members.map((member) => [member, unnamedDocuments(member.settings.notes)]));
  const failures = new Map<ScopedMember, SumikeshiError>();
  const isWaiting = (member: ScopedMember, passage: Passage): boolean => reviews.stateOf(member, passage) === 'waiting';

  function mayShow(member: ScopedMember, passage: Passage): boolean {
    if (reviews.isDamaged(member)) return false;
    if (member.current) return true;
    if (willing.has(member) && isWaiting(member, passage)) return !failures.has(member);
    if (isWaiting(member, passage) && needsReview.get(member)!(passage.location)) return false;
    return reviews.of(member)?.holdsBack(passage) !== true;
  }

  const showable = (match: MemberMatch): MemberMatch[] =>
    shownOf(match, reviews, (each) => mayShow(match.member, each));
  const screens = [withheldContext(reviews), ...layer2.screens];
  const waitingIn = (matches: readonly MemberMatch[]): Batch[] =>
    [...willing].flatMap((member) => {
      const shown = matches.filter((match) => match.member === member).flatMap(({ passages }) => passages);
      const waiting = new Map(shown.filter((each) => isWaiting(member, each)).map((each) => [each.id, each]));
      return waiting.size === 0 ? [] : { member, passages: [...waiting.values()] };
    });

  // A reply can withhold a hit, or hide the word that it matched, and the one that takes its place must be reviewed too.
  const { matches, weak } = await withinSeconds(scope.policy.review.wait_seconds, watch.signal, async (signal) => {
    for (let before = 0; ;) {
      const best = answers.best(limit, screens, (match) => showable(match).length > 0);
      const shown = best.matches.flatMap(showable);
      const work = waitingIn(shown);
      if (work.length === 0) return { ...best, matches: shown };
      const onProgress = (done: number, total: number): void => watch.onReviewProgress?.(before + done, before + total);
      const failed = await runReviews(scope, work, { examine: layer2.examine, signal, onProgress });
      reviews.reload();
      for (const { member, passages } of work) {
        before += passages.length;
        if (passages.some((each) => isWaiting(member, each))) failures.set(member, failed.get(member) ?? NOT_SAVED);
      }
    }
  });

  return {
    matches: matches.map((match) =>
      match.member.current ? match : { ...match, reviewed: reviews.covers(match.member, match.passages) },
    ),
    weak,
    isPartial: failures.size + reviews.faults.length > 0,
    warnings: [...failures].map(([member, failure]) => aboutMember(member, reworded(failure, REVIEW_FAULTS.leftOut))),
  };
}
