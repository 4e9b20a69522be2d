import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { gitRepository, tempFolder } from '@sumikeshi/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openRepository, readCommits, readProvenance, readTracking } from '../src/index.js';

const env = { PATH: process.env['PATH'] };
const TIMED_OUT = { code: 'git-failed', message: 'the repository cannot be read (git did not answer in time)' };

/** A git that never answers one command, and leaves the others to the real one. */
function hangingAt(command: string) {
  const script = `#!/bin/sh\nPATH='${env.PATH}'\ncase " $* " in *" ${command} "*) exec sleep 600;; esac\nexec git "$@"\n`;
  const folder = tempFolder({ git: script });
  chmodSync(join(folder, 'git'), 0o755);
  return { env: { PATH: folder } };
}

/** Lets a minute pass for the next command that is started. */
async function outwait(): Promise<void> {
  while (vi.getTimerCount() === 0) await new Promise((resolve) => setImmediate(resolve));
  vi.advanceTimersByTime(60_000);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

// Node's own time limit cannot be faked, so this really blocks for longer than the ten seconds of a quick question.
test('a program that was too busy to listen still gets all that git said', { timeout: 120_000 }, async () => {
  vi.useRealTimers();
  const folder = gitRepository(tempFolder({ 'a.txt': '' }));
  execFileSync('git', ['add', 'a.txt'], { cwd: folder, env });
  // More than a pipe holds, so that git is still waiting to write.
  const commits = Array.from(
    { length: 9000 },
    (_, at) => `commit refs/heads/many\ncommitter Aoi Hasumi ${at} <aoi@norai.example> 1 +0000\ndata 0\n`,
  );
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, env, input: commits.join('') });
  const small = gitRepository(tempFolder(), { authors: ['Ren Kusunoki <ren@tokiwa.example>'] });
  // From here, timers run before any output is read.
  await new Promise((resolve) => setImmediate(resolve));
  const answers = Promise.all([
    readProvenance(folder, { env }),
    readCommits(small, 5, { env }),
    readTracking(folder, 'a.txt', { env }),
  ]);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10_500);
  const [{ authors }, { length }, tracking] = await answers;
  expect([authors.length, length, tracking]).toEqual([9000, 1, 'tracked']);
});

test('a history that never comes is a failure, not an empty one', async () => {
  const reading = readProvenance(gitRepository(tempFolder()), hangingAt('log'));
  await outwait();
  await expect(reading).rejects.toMatchObject(TIMED_OUT);
});

test('a range that git is too slow to look up is not called unknown', async () => {
  const repository = await openRepository(gitRepository(tempFolder()), hangingAt('HEAD'));
  const reading = repository!.resolveRange('HEAD');
  await outwait();
  await expect(reading).rejects.toMatchObject(TIMED_OUT);
});
