/** Quick work shows nothing, unless it is known to be slow. A terminal gets one line that changes, and a log gets a line now and then. */
export function showProgress(
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
  now: () => number = Date.now,
  work = 'Reading notes',
  isSlow = false,
): (done: number, total: number) => void {
  const interval = stream.isTTY ? 200 : 2000;
  let last = isSlow ? -Infinity : now();
  let shown = false;
  return (done, total) => {
    if (done === total) {
      if (shown && stream.isTTY) stream.write('\r\x1b[K');
    } else if (now() - last >= interval) {
      last = isSlow && stream.isTTY ? last : now();
      shown = true;
      const line = `${work}: ${done} of ${total}`;
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
    }
  };
}

export function showReviewProgress(stream: Parameters<typeof showProgress>[0]): ReturnType<typeof showProgress> {
  return showProgress(stream, Date.now, 'Reviewing passages', true);
}

/** Any command may have to index first, and what it writes to a log or a pipe must not depend on that. */
export function showIndexProgress(
  stream: Parameters<typeof showProgress>[0],
): ReturnType<typeof showProgress> | undefined {
  return stream.isTTY ? showProgress(stream, Date.now, 'Indexing notes', true) : undefined;
}
