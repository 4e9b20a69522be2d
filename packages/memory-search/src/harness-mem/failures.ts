import { HARNESS_MEM_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';

export const MOST_REPLY_MIB = 8;

const MESSAGES = {
  unreachable: HARNESS_MEM_FAULTS.unreachable,
  timeout: HARNESS_MEM_FAULTS.timeout,
  disconnected: HARNESS_MEM_FAULTS.disconnected,
  busy: HARNESS_MEM_FAULTS.busy,
  'rate-limited': HARNESS_MEM_FAULTS.rateLimited,
  unauthorized: HARNESS_MEM_FAULTS.unauthorized,
  redirected: HARNESS_MEM_FAULTS.redirected,
  failed: HARNESS_MEM_FAULTS.failed,
  'bad-reply': HARNESS_MEM_FAULTS.badReply,
  'reply-too-large': HARNESS_MEM_FAULTS.replyTooLarge(MOST_REPLY_MIB),
  'last-resort': HARNESS_MEM_FAULTS.lastResort,
  'retrieval-off': HARNESS_MEM_FAULTS.retrievalOff,
  'shared-name': HARNESS_MEM_FAULTS.sharedName,
} as const;

export type Failure = keyof typeof MESSAGES;

export function serverFailure(failure: Failure, detail?: string): SumikeshiError {
  return SumikeshiError.of(`harness-mem-${failure}`, MESSAGES[failure], detail);
}

export function memberNotFound(name: string): SumikeshiError {
  return SumikeshiError.of('member-not-found', HARNESS_MEM_FAULTS.noProject, name);
}

export function isFailure(error: unknown, failure: Failure): boolean {
  return (error as { code?: unknown } | undefined)?.code === `harness-mem-${failure}`;
}

/** The failures that come and go with the load on the server. */
export const SLOWNESS: readonly Failure[] = ['timeout', 'busy', 'rate-limited', 'disconnected', 'last-resort'];

/** For a step that the answer can do without. It is undefined if the server fails, unless that failure is `fatal`. */
export async function attempt<T>(step: Promise<T>, fatal: readonly Failure[] = []): Promise<{ value: T } | undefined> {
  try {
    return { value: await step };
  } catch (error) {
    if (error instanceof SumikeshiError && !fatal.some((failure) => isFailure(error, failure))) return undefined;
    throw error;
  }
}
