import { setTimeout } from 'node:timers/promises';
import { indexNotes, type Project } from '@sumikeshi/pipeline';

/** A client lists the tools as soon as it has connected, and that goes first. */
const DELAY_MS = 100;

/** Indexes the current project in the background, so that the first search finds that done or under way. */
export class IndexAhead {
  #project: Project | undefined;
  #work = new AbortController();
  #isStopped = false;

  /** Does nothing for the project that it was given last. Nothing is told of a failure, since a call will meet it too. */
  start(find: () => Project | Promise<Project>): void {
    this.#run(find).catch(() => undefined);
  }

  stop(): void {
    this.#isStopped = true;
    this.#work.abort();
  }

  async #run(find: () => Project | Promise<Project>): Promise<void> {
    await setTimeout(DELAY_MS, undefined, { ref: false });
    const project = await find();
    if (project === this.#project || this.#isStopped) return;
    this.#work.abort();
    [this.#project, this.#work] = [project, new AbortController()];
    await indexNotes(project, { signal: this.#work.signal });
  }
}
