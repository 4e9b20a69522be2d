import { expect, it, onTestFinished, vi } from 'vitest';
import { findPatternMatches } from '../src/patterns/patterns.js';
import { LONG_TEXT, Stage, startMatching, take, type Job } from '../src/thread.js';

// The real thread's script exists only once it is built, and the command's own tests run it.
const thread = vi.hoisted(() => ({ onJob: vi.fn() }));
vi.mock('node:os', async (original) => ({ ...(await original<object>()), availableParallelism: () => 2 }));
vi.mock('node:worker_threads', async (original) => ({
  ...(await original<object>()),
  Worker: class {
    on = () => this;
    unref = () => undefined;
    postMessage = (job: Job) => thread.onJob(job);
  },
}));

const TEXT = `${'余白\n'.repeat(LONG_TEXT / 2)}電話は 03-5555-0142、保守は 30万円`;
const found = (spans) => new Set(spans.map(({ start, end }) => TEXT.slice(start, end)));
const BOTH = new Set(['03-5555-0142', '30万円']);

it("takes a long text's matches from the second thread, which is told whether to find sums", () => {
  thread.onJob = vi.fn(({ text, amounts, stage, port }: Job) => {
    take(stage);
    port.postMessage(findPatternMatches(text, { amounts }).map((span) => ({ ...span, isFromThread: true })));
    Atomics.store(stage, 0, Stage.Done);
  });
  const spans = startMatching(TEXT, true)();
  expect(found(spans)).toEqual(BOTH);
  expect(spans.filter((span) => !span.isFromThread)).toEqual([]);
});

it('does not trouble the thread with a short text', () => {
  thread.onJob = vi.fn();
  expect(startMatching('03-5555-0142', false)()).toMatchObject([{ type: 'phone' }]);
  expect(thread.onJob).not.toHaveBeenCalled();
});

it('does the work itself when the thread has not begun, and leaves it none to do twice', () => {
  thread.onJob = vi.fn();
  expect(found(startMatching(TEXT, true)())).toEqual(BOTH);
  expect(take(thread.onJob.mock.calls[0][0].stage)).toBe(false);
});

it('misses nothing when the thread fails at its job', () => {
  thread.onJob = vi.fn(({ stage }: Job) => Atomics.store(stage, 0, Stage.Done));
  expect(found(startMatching(TEXT, true)())).toEqual(BOTH);
});

it('does not wait for ever for a thread that dies in the middle of its job', () => {
  thread.onJob = vi.fn(({ stage }: Job) => take(stage));
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => wait.mockRestore());
  expect(found(startMatching(TEXT, true)())).toEqual(BOTH);
  expect(wait.mock.calls[0][3]).toBeLessThan(60_000);
});
