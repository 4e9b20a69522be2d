import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { CLI, machine, SAMPLE_DICTIONARY } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';

const DICTIONARY = 'work/app/.claude/rules/client-redaction.yaml';
const withDictionary = (files = {}) => machine({ [DICTIONARY]: SAMPLE_DICTIONARY, ...files });
const DICT_ONLY = ['--layers', 'dict'];
const JSONL = ['redact', '-', '--format', 'jsonl', ...DICT_ONLY];

describe('text', () => {
  test('text with no name comes back to the byte, and in silence', async () => {
    const input = 'ﾃﾞｰﾀ か\u3099 %41 &amp;\r\n\0 🎉🎉\n\n';
    expect(await withDictionary().run(['redact', '-'], { input })).toEqual({ status: 0, stdout: input, stderr: '' });
  });
});

describe('JSON Lines', () => {
  test('a line is answered before the input ends', async () => {
    const { root, env } = withDictionary();
    const child = spawn(process.execPath, [CLI, ...JSONL], { cwd: root, env });
    child.stdin.write('"NoraiCorp"\n');
    expect(String(await once(child.stdout, 'data'))).toBe('"[Client_A]"\n');
    child.stdin.end();
    await once(child, 'close');
  });

  test('a kill during a write leaves the old file whole, and nothing beside it', async () => {
    const pc = withDictionary({ 'work/app/out': 'old' });
    const child = spawn(process.execPath, [CLI, ...JSONL, '--out', 'out'], { cwd: pc.root, env: pc.env });
    // This is more than a pipe holds, so most of it has been read and written by the time it is all sent.
    await new Promise((resolve) => child.stdin.write('"NoraiCorp"\n'.repeat(50_000), resolve));
    child.kill('SIGKILL');
    await once(child, 'close');
    expect([pc.read('out'), readdirSync(pc.root)]).toEqual(['old', ['.claude', 'out']]);
  });

  test('a reader that closes the pipe ends it quietly', async () => {
    const { root, env } = withDictionary({ 'work/app/a.jsonl': '"0123456789"\n'.repeat(300_000) });
    const child = spawn(process.execPath, [CLI, 'redact', 'a.jsonl', ...DICT_ONLY], { cwd: root, env });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

test('a write that runs out of room leaves the old file whole, and nothing beside it', () => {
  const pc = withDictionary({ 'work/app/out': 'old', 'work/app/in': 'a'.repeat(100_000) });
  const script = 'ulimit -f 8; exec "$0" "$1" redact in --layers dict --out out';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
    cwd: pc.root,
    env: pc.env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, 'ERROR: out: cannot be written (the file size limit was reached)\n']);
  expect([pc.read('out'), readdirSync(pc.root).sort()]).toEqual(['old', ['.claude', 'in', 'out']]);
});
