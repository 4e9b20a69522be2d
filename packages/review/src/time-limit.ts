/**
 * Gives `work` a signal that ends after so long, or with `ending`. `AbortSignal.timeout` is not used, since Node 20
 * collects one that only `AbortSignal.any` holds, and it then never fires.
 */
export async function withinSeconds<T>(
  seconds: number,
  ending: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  try {
    return await work(AbortSignal.any([limit.signal, ...(ending ? [ending] : [])]));
  } finally {
    clearTimeout(timer);
  }
}
