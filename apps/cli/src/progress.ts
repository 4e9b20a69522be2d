import { PROGRESS, type Language, type Message } from '@sumikeshi/messages';

/** Whoever waits for the work, as a session does. */
interface Watcher {
  readonly host: { readonly stderr: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> };
  readonly language: Language;
}

type OnProgress = (done: number, total: number) => void;

/** Quick work shows nothing, unless it is known to be slow. A terminal gets one line that changes, and a log gets a line now and then. */
export function showProgress(
  { host: { stderr: stream }, language }: Watcher,
  work: Message = PROGRESS.reading,
  { isSlow = false, now = Date.now } = {},
): OnProgress {
  const interval = stream.isTTY ? 200 : 2000;
  let last = isSlow ? -Infinity : now();
  let shown = false;
  return (done, total) => {
    if (done === total) {
      if (shown && stream.isTTY) stream.write('\r\x1b[K');
    } else if (now() - last >= interval) {
      last = isSlow && stream.isTTY ? last : now();
      shown = true;
      const line = PROGRESS.line(work, done, total)[language];
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
    }
  };
}

export function showReviewProgress(watcher: Watcher): OnProgress {
  return showProgress(watcher, PROGRESS.reviewing, { isSlow: true });
}

/** Any command may have to index first, and what it writes to a log or a pipe must not depend on that. */
export function showIndexProgress(watcher: Watcher): OnProgress | undefined {
  return watcher.host.stderr.isTTY ? showProgress(watcher, PROGRESS.indexing, { isSlow: true }) : undefined;
}
