import type { OutOfSightText } from './document.js';
import { Budget } from './limits.js';

/** Gathers the text that a reader does not see. A place has each text once. */
export class OutOfSight {
  readonly #texts = new Map<string, Set<string>>();
  readonly #budget = new Budget();

  add(where: string, text: string): void {
    const trimmed = text.trim();
    const known = this.#texts.get(where);
    if (trimmed === '' || known?.has(trimmed)) return;
    this.#budget.spend('characters', trimmed.length + (known ? 1 : where.length));
    this.#texts.set(where, (known ?? new Set<string>()).add(trimmed));
  }

  /** One entry for each place, with its texts on lines of their own. */
  list(): OutOfSightText[] {
    return [...this.#texts].map(([where, texts]) => ({ where, text: [...texts].join('\n') }));
  }
}
