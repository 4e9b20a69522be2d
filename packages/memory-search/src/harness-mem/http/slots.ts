interface Slots {
  /** False if no slot came free in time. After true, the caller must `release`. */
  acquire(key: string, withinMs: number): Promise<boolean>;
  release(key: string): void;
}

/**
 * Admits a few callers at a time, in order of arrival, and never two with the same key. However many searches ask
 * for one stalled project, they then hold one slot between them, and the other projects pass through the rest.
 */
export function slotsOf(size: number): Slots {
  const held = new Set<string>();
  /** Each of these takes a slot for its caller, if there is one. */
  const waiting = new Set<() => void>();
  return {
    acquire: (key, withinMs) =>
      new Promise((resolve) => {
        const finish = (admitted: boolean): void => {
          clearTimeout(timer);
          waiting.delete(tryToEnter);
          if (admitted) held.add(key);
          resolve(admitted);
        };
        const tryToEnter = (): void => {
          if (held.size < size && !held.has(key)) finish(true);
        };
        const timer = setTimeout(finish, withinMs, false);
        waiting.add(tryToEnter);
        tryToEnter();
      }),
    release(key) {
      held.delete(key);
      for (const tryToEnter of waiting) tryToEnter();
    },
  };
}
