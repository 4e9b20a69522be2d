import { once } from 'node:events';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Scope, ScopedMember } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import pLimit from 'p-limit';
import { maySend } from './consent.js';
import { textOf, type Passage } from './passage.js';
import { parseReply } from './request/reply.js';
import { requesterOf, type Examine } from './request/request.js';
import { saveReply } from './request/save-reply.js';
import { openReviewer } from './reviewers/choose.js';
import { failure, type Reviewer } from './reviewers/reviewer.js';
import { withinSeconds } from './time-limit.js';

/** Some of one member's passages. A request never mixes members. */
export interface Batch {
  readonly member: ScopedMember;
  readonly passages: readonly Passage[];
}

export interface RunOptions {
  readonly examine: Examine;
  /** Ends the run. What was finished is kept. */
  readonly signal?: AbortSignal | undefined;
  /** Hears how many of the passages have been dealt with, starting with none. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Node's `fetch` waits no longer than this for a server either. */
const LONGEST_REQUEST_SECONDS = 300;
/** What a passage's id and guesses add to a request, so that a thousand commit subjects are not one batch. */
const OVERHEAD = 60;
/** These are about one request. After any other failure, the next request would fail in the same way. */
const PASSING = ['invalid-reply', 'reviewer-failed', 'reviewer-timeout'];
const MOST_FAILURES_IN_A_ROW = 3;

function inBatches({ member, passages }: Batch, most: number): Batch[] {
  const batches: Passage[][] = [];
  let size = Infinity;
  for (const passage of passages) {
    const length = textOf(passage).length + OVERHEAD;
    if (size + length > most) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)!.push(passage);
    size += length;
  }
  return batches.map((each) => ({ member, passages: each }));
}

/** Takes each member's batches in turn, so that a large member does not keep the others waiting. */
function sideBySide(lists: readonly (readonly Batch[])[]): Batch[] {
  const numbered = lists.flatMap((batches) => batches.map((batch, turn) => ({ batch, turn })));
  return numbered.sort((a, b) => a.turn - b.turn).map(({ batch }) => batch);
}

/** The client library does not notice a signal while it waits out a `Retry-After`. */
async function answerOf(reviewer: Reviewer, request: string, ending: AbortSignal | undefined): Promise<string> {
  if (ending?.aborted) throw failure('reviewer-timeout');
  return withinSeconds(LONGEST_REQUEST_SECONDS, ending, (signal) => {
    const aborted = once(signal, 'abort').then(() => Promise.reject(failure('reviewer-timeout')));
    return Promise.race([reviewer.ask(request, signal), aborted]);
  });
}

/**
 * Has passages reviewed, a few requests at once, and saves each reply as it comes. This is the only place that sends
 * notes anywhere. It gives the first failure of each member that had one.
 */
export async function runReviews(
  scope: Scope,
  work: readonly Batch[],
  options: RunOptions,
): Promise<Map<ScopedMember, SumikeshiError>> {
  const { examine, signal, onProgress } = options;
  const reviewer = await openReviewer(scope);
  const requesters = new Map(work.map(({ member }) => [member, requesterOf(scope, member, examine)]));
  const failures = new Map<ScopedMember, SumikeshiError>();

  async function review({ member, passages }: Batch): Promise<void> {
    // An answer can be taken back during a long run.
    if (!maySend(scope, member)) return;
    const request = JSON.stringify({ passages: passages.map(requesters.get(member)!) });
    try {
      const reply = parseReply(await answerOf(reviewer, request, signal), REVIEW_FAULTS.reviewersReply);
      const coverage = { covered: passages, known: passages };
      if (maySend(scope, member)) await saveReply(scope, member, { ...reply, passages: [] }, coverage);
    } catch (error) {
      if (!(error instanceof SumikeshiError && error.code === 'reply-cut')) throw error;
      // One passage that is too long for the model says nothing of the others, so the run goes on.
      if (passages.length === 1) return void failures.set(member, failures.get(member) ?? error);
      const half = Math.ceil(passages.length / 2);
      await review({ member, passages: passages.slice(0, half) });
      await review({ member, passages: passages.slice(half) });
    }
  }

  const inARow = new Map<ScopedMember, number>();
  const total = work.reduce((sum, { passages }) => sum + passages.length, 0);
  let done = 0;
  onProgress?.(done, total);
  await pLimit(reviewer.mostAtOnce).map(
    sideBySide(work.map((each) => inBatches(each, reviewer.batchSize))),
    async (batch) => {
      const { member, passages } = batch;
      try {
        if ((inARow.get(member) ?? 0) < MOST_FAILURES_IN_A_ROW) await review(batch).then(() => inARow.delete(member));
      } catch (error) {
        if (!(error instanceof SumikeshiError)) throw error;
        if (!failures.has(member)) failures.set(member, error);
        inARow.set(member, (inARow.get(member) ?? 0) + (PASSING.includes(error.code) ? 1 : MOST_FAILURES_IN_A_ROW));
      }
      onProgress?.((done += passages.length), total);
    },
  );
  return failures;
}
