// Hands the steps of reading a long text that need no project or setting to a second thread.
// This file stays beside that thread's script, as it is in the bundle.
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { lazily } from './lazily.js';
import type { JOBS } from './thread-jobs.js';

type Jobs = typeof JOBS;

/** Whichever thread first moves a job on from `Waiting` does it, so a thread that never starts holds nothing up. */
export const Stage = { Waiting: 0, Taken: 1, Done: 2 } as const;

export interface Job {
  readonly name: keyof Jobs;
  readonly input: { readonly text: string };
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
 * Starts a job, and gives a function that waits for its result and must be called once. That gives undefined when the
 * caller has to do the work: the text is short, or the thread has not begun the job or has failed at it.
 */
export function startJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): () => ReturnType<Jobs[Name]> | undefined {
  const worker = threadFor(input.text);
  if (worker === undefined) return () => undefined;
  const { port1: replies, port2: port } = new MessageChannel();
  const stage = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const patience = input.text.length / UNITS_A_MILLISECOND;
  worker.postMessage({ name, input, stage, port } satisfies Job, [port]);
  return () => {
    if (!take(stage)) Atomics.wait(stage, 0, Stage.Taken, patience);
    const reply = receiveMessageOnPort(replies);
    replies.close();
    return reply?.message as ReturnType<Jobs[Name]> | undefined;
  };
}
