// Watches the thread that runs PDF.js. The caller is blocked, so it could neither hear that thread die nor time it.
// A thread is started from a file that Node runs as it is, so this is JavaScript, which tsc checks.
import { memoryUsage } from 'node:process';
import { clearInterval, setInterval } from 'node:timers';
import { URL } from 'node:url';
import { Worker, workerData } from 'node:worker_threads';

/** @import { MessagePort } from 'node:worker_threads' */
/** @import { PdfRequest } from './pdf/messages.js' */

const WATCH_MILLISECONDS = 10;

/** @type {{ port: MessagePort, answered: Int32Array }} */
const { port, answered } = workerData;
/** @type {Worker | undefined} */
let reader;

/** @type {(request: PdfRequest) => Promise<string>} */
async function read(request) {
  const { pdfMemoryBytes, seconds } = request.limits;
  const worker = (reader ??= new Worker(new URL('pdf-reader.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: pdfMemoryBytes / 2 ** 20, maxYoungGenerationSizeMb: 16 },
    // These keep the thread's output from the program's own.
    stdout: true,
    stderr: true,
  }));
  // Unpacked streams are outside the heap, so the heap's limit alone would not stop a flate bomb.
  const mostMemory = memoryUsage.rss() + pdfMemoryBytes;
  const deadline = Date.now() + seconds * 1000;
  /** @type {NodeJS.Timeout | undefined} */
  let watch;
  /** @type {string | { failure: string }} */
  const outcome = await new Promise((resolve) => {
    watch = setInterval(() => {
      if (memoryUsage.rss() > mostMemory) resolve({ failure: 'pdfMemoryBytes' });
      if (Date.now() > deadline) resolve({ failure: 'seconds' });
    }, WATCH_MILLISECONDS);
    worker.on('message', resolve);
    worker.on('error', (/** @type {NodeJS.ErrnoException} */ { code }) => {
      const isMissing = code?.endsWith('MODULE_NOT_FOUND');
      resolve({
        failure: code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'pdfMemoryBytes' : isMissing ? 'not-started' : 'damaged',
      });
    });
    worker.on('exit', () => resolve({ failure: 'damaged' }));
    worker.postMessage(request, [/** @type {ArrayBuffer} */ (request.bytes.buffer)]);
  });
  clearInterval(watch);
  for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
  worker.on('error', () => (reader = undefined));
  if (typeof outcome === 'string') return outcome;
  await worker.terminate();
  reader = undefined;
  return JSON.stringify(outcome);
}

port.on('message', async (/** @type {PdfRequest} */ request) => {
  port.postMessage(await read(request));
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
