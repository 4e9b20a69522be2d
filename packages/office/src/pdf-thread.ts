// This file stays beside the two scripts that the threads run, as it is in the bundle.
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { PdfReply, PdfRequest } from './pdf/messages.js';

/** The supervisor holds the time limit. This much longer is waited only if the supervisor itself is gone. */
const GRACE_SECONDS = 5;

interface Supervisor {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly answered: Int32Array;
}

let supervisor: Supervisor | undefined;

function start(): Supervisor {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('pdf-supervisor.js', import.meta.url), {
    workerData: { port: port2, answered },
    transferList: [port2],
    // The program's own flags and preloaded scripts are not meant for these threads.
    execArgv: [],
    env: {},
  });
  // The caller has had its answer by the time that this event can arrive.
  worker.on('error', () => undefined).unref();
  return { worker, port, answered };
}

/** PDF.js is asynchronous and changes globals, so it runs in another thread while this one waits. */
export function askPdfThread(request: PdfRequest): PdfReply {
  const { worker, port, answered } = (supervisor ??= start());
  const bytes = new Uint8Array(request.bytes);
  Atomics.store(answered, 0, 0);
  port.postMessage({ ...request, bytes }, [bytes.buffer]);
  Atomics.wait(answered, 0, 0, (request.limits.seconds + GRACE_SECONDS) * 1000);
  const reply = receiveMessageOnPort(port);
  if (reply) return JSON.parse(reply.message as string) as PdfReply;
  supervisor = undefined;
  void worker.terminate();
  return { failure: 'not-started' };
}
