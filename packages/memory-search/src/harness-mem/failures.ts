import { SumikeshiError } from '@sumikeshi/text';

export const MOST_REPLY_MIB = 8;

/** Fixed words only. What the server says of an error can hold names, paths and stack traces. */
const MESSAGES = {
  unreachable:
    'cannot be reached. Start it, check HARNESS_MEM_REMOTE_URL or HARNESS_MEM_HOST and HARNESS_MEM_PORT, ' +
    'or search with --source files.',
  timeout: 'did not answer in time.',
  disconnected: 'closed the connection before it had answered.',
  busy: 'stayed busy, or was still warming up. Try again shortly.',
  'rate-limited': 'allows 120 requests a minute, and they are used up. Try again in a minute.',
  unauthorized: 'refused the token. Check HARNESS_MEM_REMOTE_TOKEN or HARNESS_MEM_ADMIN_TOKEN.',
  redirected: 'answered with a redirect, which is not followed. Set HARNESS_MEM_REMOTE_URL to its final address.',
  failed: 'reported an error. See its log.',
  'bad-reply': 'sent a reply that is not in the expected form. Check that the address is that of harness-mem.',
  'reply-too-large': `sent a reply larger than the limit of ${MOST_REPLY_MIB} MiB.`,
  'last-resort': 'could not search, and offered unrelated records instead. They were dropped. Try again shortly.',
  'retrieval-off':
    'has retrieval switched off, so it gives no records. ' +
    'Restart it with HARNESS_MEM_ENABLE_RETRIEVAL=true, or search with --source files.',
  'shared-name':
    'stores this project and another under one folder name, so their records may be mixed. None was read. ' +
    'Search with --source files, or give each of them a repository folder with a new name.',
} as const;

export type Failure = keyof typeof MESSAGES;

export function serverFailure(failure: Failure, detail?: string): SumikeshiError {
  return SumikeshiError.of(`harness-mem-${failure}`, `the harness-mem server ${MESSAGES[failure]}`, detail);
}

export function memberNotFound(name: string): SumikeshiError {
  const message = 'the harness-mem server has no project of this name or path. Check the groups file.';
  return SumikeshiError.of('member-not-found', message, name);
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
