interface Waiter {
  readonly key: string;
  readonly admit: () => void;
}

/**
 * Admits a few callers at a time, in order of arrival, and never two with the same key. However many searches ask
 * for one stalled project, they then hold one slot between them, and the other projects pass through the rest.
 */
export class Slots {
  readonly #size: number;
  readonly #held = new Set<string>();
  readonly #waiting = new Set<Waiter>();

  constructor(size: number) {
    this.#size = size;
  }

  /** False if no slot came free in time. After true, the caller must `release`. */
  acquire(key: string, withinMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#waiting.delete(waiter);
        resolve(false);
      }, withinMs);
      const waiter: Waiter = {
        key,
        admit() {
          clearTimeout(timer);
          resolve(true);
        },
      };
      this.#waiting.add(waiter);
      this.#admitWaiters();
    });
  }

  release(key: string): void {
    this.#held.delete(key);
    this.#admitWaiters();
  }

  #admitWaiters(): void {
    for (const waiter of this.#waiting) {
      if (this.#held.size === this.#size) return;
      if (this.#held.has(waiter.key)) continue;
      this.#held.add(waiter.key);
      this.#waiting.delete(waiter);
      waiter.admit();
    }
  }
}
