import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, machine, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, onTestFinished, test } from 'vitest';

const SEARCH = ['search', '認証', '--cross-project-group', 'Tools'];
const LOG = 'work/app/.claude/state/audit/cross-project-search.jsonl';

/**
 * Loaded before the CLI, it stands in for long work: the first call of one function says so, and then keeps the process
 * busy or waiting for ever. So a run ends only if the signal ends it, and nothing is timed.
 */
const STALL = `
const fs = require('node:fs');
const say = () => fs.writeSync(1, 'stalled');
if (process.env.STALL === 'busy') {
  const parse = JSON.parse;
  JSON.parse = (text) => {
    if (text.includes('STALL')) for (say(); ; );
    return parse(text);
  };
} else {
  fs.promises.rename = () => (say(), new Promise(() => setInterval(() => {}, 1000)));
  require('node:module').syncBuiltinESMExports();
}`;

async function interrupt(args: string[], stall: string, signal: string) {
  const pc = machine({ 'stall.cjs': STALL, 'work/app/out/kept': 'old' });
  const child = spawn(process.execPath, ['--require', join(pc.folder, 'stall.cjs'), CLI, ...args], {
    cwd: pc.root,
    env: { ...pc.env, STALL: stall },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end('"first"\n"STALL"\n');
  await once(child.stdout, 'data');
  child.kill(signal);
  const [, endedBy] = await once(child, 'exit');
  return [endedBy, readdirSync(join(pc.root, 'out')), pc.read('out/kept')];
}

describe.each(['SIGINT', 'SIGTERM'])('%s ends a run and leaves nothing', (signal) => {
  const redact = ['redact', '-', '--layers', 'dict', '--out', 'out/kept', '--format'];

  test.each([
    ['while it works on a text', [...redact, 'json'], 'busy'],
    ['while it works on a stream', [...redact, 'jsonl'], 'busy'],
    ['while it writes --out', [...redact, 'jsonl'], 'rename'],
    ['while it holds a lock', ['dict', 'add', 'Tokiwa', '--dict', 'out/names.yaml'], 'rename'],
  ])('%s', async (_, args, stall) => {
    expect(await interrupt(args, stall, signal)).toEqual([signal, ['kept'], 'old']);
  });
});

describe('a pipe where a file should be', () => {
  function withPipe(path: string) {
    const pc = machine(SAMPLE_PROJECTS);
    const pipe = join(pc.folder, path);
    mkdirSync(dirname(pipe), { recursive: true });
    rmSync(pipe, { force: true });
    execFileSync('mkfifo', [pipe]);
    return pc;
  }
  const REFUSED = { status: 1, stdout: '', stderr: expect.stringContaining('it is not an ordinary file') };

  test("as a member's dictionary fails the search, and is logged", async () => {
    const pc = withPipe('work/hibari-cms/.claude/rules/client-redaction.yaml');
    expect(await pc.run(SEARCH)).toMatchObject(REFUSED);
    expect(pc.auditLines()).toMatchObject([{ output_passed_final_scan: false }]);
  });

  test.each([
    ['home/.claude/rules/cross-project-groups.yaml', SEARCH],
    ['work/app/.claude/rules/sumikeshi.yaml', SEARCH],
    ['work/app/.claude/rules/client-redaction.yaml', ['dict', 'add', 'Tokiwa']],
    ['home/.claude/sumikeshi/audit.key', ['audit', 'list', '--query', 'a']],
    [LOG, ['audit', 'list']],
  ])('as %s is refused, and doctor says so', async (path, args) => {
    const pc = withPipe(path);
    expect(await pc.run(args)).toMatchObject(REFUSED);
    expect((await pc.run(['doctor'])).status).toBe(1);
  });
});

test('a stray file in a stale lock does not fail a search', async () => {
  const pc = machine({ ...SAMPLE_PROJECTS, [`${LOG}.lock/.DS_Store`]: '' });
  utimesSync(join(pc.folder, `${LOG}.lock`), 1, 1);
  expect([(await pc.run(SEARCH)).status, pc.auditLines().length]).toEqual([0, 1]);
});

test('dict add commands that run at once lose no name', async () => {
  const pc = machine();
  await Promise.all(['Alphax', 'Bravox', 'Carlyx', 'Deltax'].map((name) => pc.run(['dict', 'add', name])));
  const { stdout } = await pc.run(['redact', '--layers', 'dict', '--input', 'Alphax Bravox Carlyx Deltax']);
  expect(stdout.split(' ').sort().join('')).toBe('[Client_A][Client_B][Client_C][Client_D]');
});
