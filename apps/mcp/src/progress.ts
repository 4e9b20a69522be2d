import type { ServerContext } from '@modelcontextprotocol/server';
import type { ReviewWatch } from '@sumikeshi/pipeline';

export type OnProgress = (done: number, total: number) => void;

export interface CallWatch extends ReviewWatch {
  readonly onIndexProgress: OnProgress;
}

/** Tells a client that asked for progress how indexing and a review are going, in numbers only, and stops them if the call is cancelled. */
export function watchOf({ mcpReq }: ServerContext): CallWatch {
  const progressToken = mcpReq._meta?.progressToken;
  let last = { message: '', done: 0, progress: -1 };
  let before = 0;
  const telling =
    (message: string): OnProgress =>
    (done, total) => {
      // The protocol wants each figure to be higher than the last, so new work is counted on from the old.
      if (message !== last.message || done < last.done) before = last.progress + 1;
      const progress = before + done;
      if (progressToken === undefined || progress <= last.progress) return;
      last = { message, done, progress };
      const params = { progressToken, progress, total: before + total, message };
      mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
    };
  return {
    signal: mcpReq.signal,
    onIndexProgress: telling('Indexing notes'),
    onReviewProgress: telling('Reviewing passages'),
  };
}
