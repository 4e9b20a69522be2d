import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { CLI, machine, SAMPLE_DICTIONARY } from '@sumikeshi/testing';
import { expect, onTestFinished, test } from 'vitest';

const NOTE = 'NoraiCorp の楢**崎**さんに確認。narasaki の宛先は taro\\_n@norai.example.jp で、月額は120万円です。\n';

test('a text that is long enough for two threads is redacted as its parts are', async () => {
  const times = 6000;
  const pc = machine({
    'work/app/.claude/rules/client-redaction.yaml': SAMPLE_DICTIONARY,
    'work/app/short.md': NOTE,
    'work/app/long.md': NOTE.repeat(times),
  });
  const { stdout } = await pc.run(['redact', 'short.md']);
  expect(stdout).not.toMatch(/Norai|楢|崎|narasaki|taro|120/);
  expect(await pc.run(['redact', 'long.md'])).toMatchObject({ status: 0, stdout: stdout.repeat(times) });
});

// A thread that could not start would only be slow, which no other test would notice.
test("the second thread's script is bundled, and does a job", async () => {
  const worker = new Worker(join(dirname(CLI), 'detector-thread.js'), { execArgv: [] });
  onTestFinished(async () => void (await worker.terminate()));
  const { port1: replies, port2: port } = new MessageChannel();
  const stage = new Int32Array(new SharedArrayBuffer(4));
  worker.postMessage({ text: 'taro@norai.example.jp', stage, port }, [port]);
  const [matches] = await Promise.race([once(replies, 'message'), once(worker, 'exit')]);
  expect(matches).toContainEqual(expect.objectContaining({ type: 'email', start: 0 }));
});
