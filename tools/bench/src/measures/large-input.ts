import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI, type Bench } from '../bench.js';
import { bytesOf, FLAT, LIVE_PROBE } from '../live-memory.js';
import { MEGABYTE, type Row } from '../table.js';

const HEAP_MEGABYTES = 512;
const UNBROKEN_BYTES = 5 * MEGABYTE;
const BATCHES = 14;
const LINES_PER_BATCH = 10_000;

/** The process's whole peak is held to the heap's limit, so that typed arrays count too. */
export function measureUnbrokenText(bench: Bench): Row[] {
  let text = '';
  while (Buffer.byteLength(text) < UNBROKEN_BYTES) text += bench.writer.text(MEGABYTE / 16, { punctuation: false });
  const file = bench.write('unbroken.txt', text);
  const { peakBytes: value } = bench.run([`--max-old-space-size=${HEAP_MEGABYTES}`, CLI, 'redact', file]);
  const [measure, against] = ['`redact`, 5 MB with no punctuation: peak memory', 'the heap that it is given'];
  return [{ measure, against, unit: 'bytes', value, baseline: HEAP_MEGABYTES * MEGABYTE, target: 1 }];
}

/** Each batch is answered before the next is sent, which only a program that streams can do. */
export async function measureJsonLines({ demo, env, writer }: Bench): Promise<Row[]> {
  const child = spawn(process.execPath, [...LIVE_PROBE, CLI, 'redact', '-', '--format', 'jsonl'], { cwd: demo, env });
  const closed = once(child, 'close');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const held: number[] = [];
  try {
    for (let batch = 0; batch < BATCHES; batch++) {
      child.stdin.write(
        Array.from({ length: LINES_PER_BATCH }, () => `${JSON.stringify({ text: writer.line() })}\n`).join(''),
      );
      for (let line = 0; line < LINES_PER_BATCH; line++) {
        if ((await answers.next()).done) throw new Error('redact stopped before the end of its input');
      }
      held.push(await bytesOf('live', child.pid!, child.stderr));
    }
  } finally {
    child.stdin.end();
    await closed;
  }
  // The tagger's cache of words fills and empties about twice in each half, so it is the peaks that are compared.
  const [baseline, value] = [Math.max(...held.slice(0, BATCHES / 2)), Math.max(...held.slice(BATCHES / 2))];
  const [measure, against] = ['JSONL, most live memory in the second 70,000 lines', 'in the first 70,000'];
  return [{ measure, against, unit: 'bytes', value, baseline, target: FLAT }];
}
