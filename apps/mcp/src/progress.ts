import type { ServerContext } from '@modelcontextprotocol/server';
import type { ReviewWatch } from '@sumikeshi/pipeline';

/** Tells a client that asked for progress how a review is going, in numbers only, and stops it if the call is cancelled. */
export function watchOf({ mcpReq }: ServerContext): ReviewWatch {
  const progressToken = mcpReq._meta?.progressToken;
  let last = -1;
  return {
    signal: mcpReq.signal,
    onReviewProgress(progress, total) {
      // The protocol wants each figure to be higher than the last.
      if (progressToken === undefined || progress <= last) return;
      last = progress;
      const params = { progressToken, progress, total, message: 'Reviewing passages' };
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
    },
  };
}
