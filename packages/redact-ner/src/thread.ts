// Runs a long text's patterns on a second thread, while the caller's tokenizes it.
// This file stays beside that thread's script, as it is in the bundle.
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Span } from '@sumikeshi/text';
import { lazily } from './lazily.js';
import { findPatternMatches } from './patterns/patterns.js';

/** Whichever thread first moves a job on from `Waiting` does it, so a thread that never starts holds nothing up. */
export const Stage = { Waiting: 0, Taken: 1, Done: 2 } as const;

export interface Job {
  readonly text: string;
  readonly amounts: boolean | undefined;
  /** One `Stage`, in shared memory. */
  readonly stage: Int32Array;
  /** Takes the result. */
  readonly port: MessagePort;
}

/** A shorter text is read in about the time that a thread takes to start. */
export const LONG_TEXT = 200_000;
/** A blocked thread cannot hear another die. So it waits only many times as long as the job should take. */
const UNITS_A_MILLISECOND = 100;

export function take(stage: Int32Array): boolean {
  return Atomics.compareExchange(stage, 0, Stage.Waiting, Stage.Taken) === Stage.Waiting;
}

const thread = lazily((): Worker | undefined => {
  if (availableParallelism() === 1) return undefined;
  try {
    // The program's own flags and preloaded scripts are not meant for it.
    const worker = new Worker(new URL('detector-thread.js', import.meta.url), { execArgv: [], env: {} });
    worker.on('error', () => undefined).unref();
    return worker;
  } catch {
    return undefined;
  }
});

/** The thread, started now if it has not been, for a text that is worth it. */
export function threadFor(text: string): Worker | undefined {
  return text.length < LONG_TEXT ? undefined : thread();
}

/**
 * Gives a function for `findPatternMatches`' result, which must be called once. It does the work itself when the text is
 * short, or the thread has not begun the job or has failed at it.
 */
export function startMatching(text: string, amounts: boolean | undefined): () => Span[] {
  const matchHere = (): Span[] => findPatternMatches(text, { amounts });
  const worker = threadFor(text);
  if (worker === undefined) return matchHere;
  const { port1: replies, port2: port } = new MessageChannel();
  const stage = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  worker.postMessage({ text, amounts, stage, port } satisfies Job, [port]);
  return () => {
    if (!take(stage)) Atomics.wait(stage, 0, Stage.Taken, text.length / UNITS_A_MILLISECOND);
    const reply = receiveMessageOnPort(replies);
    replies.close();
    return (reply?.message as Span[] | undefined) ?? matchHere();
  };
}
