import { failureOf, type ProjectProblem } from '../source.js';
import type { ProjectRecords } from './project-records.js';

/** One project of a request. Once it has failed, it is asked nothing more and has no records. */
export class AskedProject {
  readonly index: number;
  readonly root: string | undefined;
  #state: ProjectRecords | ProjectProblem;

  constructor(index: number, root: string | undefined, state: ProjectRecords | ProjectProblem) {
    this.index = index;
    this.root = root;
    this.#state = state;
  }

  get records(): ProjectRecords | undefined {
    return 'failed' in this.#state ? undefined : this.#state;
  }

  get problems(): ProjectProblem[] {
    if ('failed' in this.#state) return [this.#state];
    return Array.from(this.#state.warnings, (warning) => ({ ...warning, project: this.index, failed: false }));
  }

  async ask(step: (records: ProjectRecords) => Promise<void>): Promise<void> {
    try {
      if (this.records !== undefined) await step(this.records);
    } catch (error) {
      this.#state = failureOf(this.index, error);
    }
  }
}
