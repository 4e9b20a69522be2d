// Both ends of the exchange with the thread that files texts in archives.
import { INSTALLATION } from '../index/index-store.js';
import type { IndexData } from '../index/note-index.js';
import type { Filing } from '../source.js';
import { archiveSegmentOf, type Texts } from './archive-segment.js';
import type { Port, Thread } from './port.js';

interface Order {
  readonly version: string;
  readonly texts: Texts;
}

const versionOf = ({ version }: Filing): string => `${INSTALLATION} ${version}`;

/** Files the texts that come through a thread's port. A failure ends the thread, and they are then filed elsewhere. */
export function serveFiling(port: Port, filing: Filing): void {
  port.on('message', (order) => {
    const { version, texts } = order as Order;
    // The program may have been replaced under a running server, or the tokenizer may be missing only here.
    if (version !== versionOf(filing)) throw new Error('this thread files by other rules');
    const steps = archiveSegmentOf(texts, filing);
    let step = steps.next();
    while (!step.done) step = steps.next();
    const { keys, offsets, bytes } = step.value;
    port.postMessage(step.value, [keys.buffer, offsets.buffer, bytes.buffer] as ArrayBuffer[]);
  });
}

export class ArchiveThread {
  isAlive = true;
  readonly #worker: Thread | undefined;
  /** In the order that they were asked for, which is the order of the answers. */
  readonly #answers: ((segment: IndexData | undefined) => void)[] = [];

  constructor(start: () => Thread) {
    const stop = (): void => this.stop();
    try {
      this.#worker = start().on('error', stop).on('messageerror', stop).on('exit', stop);
      this.#worker.on('message', (segment) => this.#answers.shift()?.(segment as IndexData));
    } catch {
      stop();
    }
  }

  get unanswered(): number {
    return this.#answers.length;
  }

  /** Only while it is alive. Undefined if it fails. */
  file(texts: Texts, filing: Filing): Promise<IndexData | undefined> {
    this.#worker!.postMessage({ version: versionOf(filing), texts } satisfies Order);
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  stop(): void {
    this.isAlive = false;
    for (const answer of this.#answers.splice(0)) answer(undefined);
    void this.#worker?.terminate();
  }
}
