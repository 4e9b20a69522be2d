import { sourceThatReads, type Env, type ReadableSource } from '../source.js';
import { RECORD_ID } from './record-id.js';

/** How to reach a harness-mem server. */
export interface HarnessMemOptions {
  /** Read for `HARNESS_MEM_REMOTE_URL`, `_HOST`, `_PORT`, `_REMOTE_TOKEN`, `_ADMIN_TOKEN`, `HOME` and `CLAUDE_CONFIG_DIR`. */
  readonly env: Env;
  /** The longest that one search may take, retries included. One call gets a third of it. 15 seconds by default. */
  readonly deadlineMs?: number;
}

const DEFAULT_DEADLINE_MS = 15_000;

/**
 * Searches a harness-mem server over HTTP. Share one source between searches: it keeps them all, together, to the
 * two calls at a time that the server admits. Nothing is contacted before the first search.
 */
export function harnessMemSource({ env, deadlineMs = DEFAULT_DEADLINE_MS }: HarnessMemOptions): ReadableSource {
  let source: Promise<Pick<ReadableSource, 'read'>> | undefined;
  return sourceThatReads(RECORD_ID, async (request) => {
    // HTTP and zod take longer to load than a whole search of files takes to run.
    source ??= import('./server-source.js').then(({ ServerSource }) => new ServerSource(env, deadlineMs));
    return (await source).read(request);
  });
}
