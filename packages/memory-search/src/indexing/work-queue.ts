import { availableParallelism } from 'node:os';
import type { FilesOptions } from '../files/finding/claude-memory.js';
import type { IndexData } from '../index/note-index.js';
import type { Filing } from '../source.js';
import { archiveSegmentOf, type Texts } from './archive-segment.js';
import { ArchiveThread } from './thread.js';
import { inTurns, untilAborted, type Steps } from './turns.js';

/** Some of a project's notes, to be read and filed together. */
export interface Batch {
  readonly notes: number;
  /** In bytes of Markdown. */
  readonly cost: number;
  /** How many batches its project needs. A small project does not wait for a large one. */
  readonly outOf: number;
  readonly signal: AbortSignal;
  /** Reads the notes and indexes their words. It gives the texts that the archive lacks. */
  read(): Steps<Texts | undefined>;
  readonly filing: Filing | undefined;
  /** Saves what those texts became. */
  keep(segment: IndexData): Steps<void>;
}

interface Waiting {
  readonly batch: Batch;
  /** Set once it has been read. */
  readonly texts?: Texts;
  resolve(segment: IndexData | undefined): void;
  reject(error: unknown): void;
}

/** Less than this is quick. No one is told of it, and a thread, which must load the tokenizer, would not pay. */
const LEAST_LONG_COST = 2 ** 20;
/** In batches. When reading is this far ahead of the other thread, this one helps it. */
const MOST_AHEAD = 8;
/** It then has its next batch at hand while this thread is busy. */
const SENT_AT_ONCE = 2;

const isLong = (batches: readonly Batch[]): boolean =>
  batches.reduce((sum, { cost }) => sum + cost, 0) >= LEAST_LONG_COST;

/**
 * Reads batches and indexes their words on this thread. When there are many, another files them in the archives, which
 * takes about as long. Giving each thread half of the notes was slower, since each then had to compile all of the code.
 */
export class WorkQueue {
  readonly #options: Pick<FilesOptions, 'onProgress' | 'startThread'>;
  readonly #toRead: Waiting[] = [];
  readonly #toArchive: Waiting[] = [];
  #thread: ArchiveThread | undefined;
  #isWorking = false;
  #isLong = false;
  #done = 0;
  #total = 0;

  constructor(options: FilesOptions) {
    this.#options = options;
  }

  /** A batch counts as done only once it is saved. */
  async file(batch: Batch): Promise<void> {
    this.#total += batch.notes;
    try {
      const segment = await new Promise<IndexData | undefined>((resolve, reject) =>
        this.#add({ batch, resolve, reject }),
      );
      if (segment !== undefined) await inTurns(batch.keep(segment), batch.signal);
      this.#done += batch.notes;
    } catch (error) {
      this.#total -= batch.notes;
      throw error;
    } finally {
      this.#report();
    }
  }

  #report(): void {
    if (this.#isLong) this.#options.onProgress?.(this.#done, this.#total);
    if (this.#done < this.#total) return;
    this.#thread?.stop();
    [this.#done, this.#total, this.#isLong, this.#thread] = [0, 0, false, undefined];
  }

  #add(waiting: Waiting): void {
    const queue = waiting.texts === undefined ? this.#toRead : this.#toArchive;
    queue.splice(queue.findLastIndex(({ batch }) => batch.outOf <= waiting.batch.outOf) + 1, 0, waiting);
    this.#feedThread();
    if (this.#isWorking) return;
    this.#isWorking = true;
    // The other projects of a group are about to add theirs.
    setImmediate(() => void this.#workHere());
  }

  #next(): Waiting | undefined {
    const mayRead = this.#toArchive.length < (this.#thread?.isAlive ? MOST_AHEAD : 1);
    return (mayRead ? this.#toRead.shift() : undefined) ?? this.#toArchive.shift();
  }

  async #workHere(): Promise<void> {
    for (let waiting; (waiting = this.#next()) !== undefined;) {
      const { batch, texts, resolve, reject } = waiting;
      try {
        batch.signal.throwIfAborted();
        this.#getReady(batch);
        const toArchive = texts ? undefined : await inTurns(batch.read(), batch.signal);
        if (toArchive) this.#add({ ...waiting, texts: toArchive });
        else resolve(texts && (await inTurns(archiveSegmentOf(texts, batch.filing!), batch.signal)));
      } catch (error) {
        reject(error);
      }
    }
    this.#isWorking = false;
  }

  #getReady(next: Batch): void {
    const { startThread } = this.#options;
    const waiting = this.#thread ? [] : [next, ...this.#toRead.map(({ batch }) => batch)];
    if (!this.#isLong && isLong(waiting)) {
      this.#isLong = true;
      this.#report();
    }
    if (startThread && isLong(waiting.filter(({ filing }) => filing)) && availableParallelism() > 1)
      this.#thread = new ArchiveThread(startThread);
  }

  #feedThread(): void {
    const thread = this.#thread;
    while (thread?.isAlive && thread.unanswered < SENT_AT_ONCE && this.#toArchive.length > 0) {
      const waiting = this.#toArchive.shift()!;
      const { signal, filing } = waiting.batch;
      untilAborted(thread.file(waiting.texts!, filing!), signal).then((segment) => {
        if (segment === undefined) return this.#add(waiting);
        waiting.resolve(segment);
        this.#feedThread();
      }, waiting.reject);
    }
  }
}
