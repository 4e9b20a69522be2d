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
  'reply-cut': "the reviewer's reply, or what it was sent, was cut short. Give the model a longer context",
  'reviewer-failed': 'the reviewer reported an error',
  'reviewer-logged-out':
    'the reviewer refused the login. Log in to Claude Code, or set SUMIKESHI_REVIEW_KEY for a server',
  'reviewer-missing':
    'the reviewer cannot be reached. Put `claude` on PATH, or start the server that review.with names in ~/.claude/rules/sumikeshi.yaml',
  'reviewer-rate-limited': "the reviewer's rate or usage limit was reached. Try again later",
  'reviewer-timeout': 'the reviewer did not answer in time',
} satisfies Partial<Record<ErrorCode, string>>;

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
