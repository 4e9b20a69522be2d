import { REVIEW_FAULTS, type Message } from '@sumikeshi/messages';
import { SumikeshiError, type ErrorCode } from '@sumikeshi/text';

/** A language model that reads passages. */
export interface Reviewer {
  /** How many characters of passages go in one request, unless a single one is longer. */
  readonly batchSize: number;
  readonly mostAtOnce: number;
  /** The model's answer as it came. It rejects with a `SumikeshiError`, whose `detail` may quote the notes. */
  ask(passages: string, signal: AbortSignal): Promise<string>;
}

const FAILURES = {
  'reply-cut': REVIEW_FAULTS.replyCut,
  'reviewer-failed': REVIEW_FAULTS.failed,
  'reviewer-logged-out': REVIEW_FAULTS.loggedOut,
  'reviewer-missing': REVIEW_FAULTS.missing,
  'reviewer-rate-limited': REVIEW_FAULTS.rateLimited,
  'reviewer-timeout': REVIEW_FAULTS.timedOut,
} satisfies Partial<Record<ErrorCode, Message>>;

const LONGEST_DETAIL = 500;

export function failure(code: keyof typeof FAILURES, said?: string): SumikeshiError {
  return SumikeshiError.of(code, FAILURES[code], said?.trim().slice(0, LONGEST_DETAIL) || undefined);
}

/** The failure that an HTTP status stands for, once the client's own retries are used up. */
export function failureFor(status: number | null | undefined, said: string): SumikeshiError {
  if (status === 401 || status === 403) return failure('reviewer-logged-out', said);
  return failure(status === 429 || status === 529 ? 'reviewer-rate-limited' : 'reviewer-failed', said);
}

export const RETRIES = 3;
