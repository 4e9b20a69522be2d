import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CLI, git, gitRepository, listFiles, SAMPLE_PROJECTS, type Files, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from '../in-process.js';

const SEARCH = ['search', '認証', '--cross-project-group', 'Tools'];
const APPEND =
  `audit append --group Tools --members a,b --query-hash ${'0'.repeat(64)} --dict-count 0 --ner-count 0 --passed-final-scan true`.split(
    ' ',
  );
const STATE = 'work/app/.claude/state';
const IGNORE = '.claude/state/.gitignore';
const LOG = '.claude/state/audit/cross-project-search.jsonl';
const policy = (audit: string): Files => ({
  'home/.claude/rules/sumikeshi.yaml': `schema_version: sumikeshi.v1\naudit: { ${audit} }`,
});

function repository(files: Files = {}): Machine {
  const pc = machine({ ...SAMPLE_PROJECTS, ...files });
  gitRepository(pc.root);
  return pc;
}

function addable({ root, env }: Machine): string[] {
  const args = ['ls-files', '--others', '--exclude-standard', '.claude/state'];
  return execFileSync('git', args, { cwd: root, env, encoding: 'utf8' }).split('\n').filter(Boolean);
}

/** A file size limit fails a write just as a full disk does. */
function searchWithRoom(pc: Machine, blocks: number) {
  const args = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, CLI, ...SEARCH];
  return spawnSync('sh', args, { cwd: pc.root, env: { ...pc.env, XDG_CACHE_HOME: '' }, encoding: 'utf8' });
}

describe('a disk that is full at the first search', () => {
  test('gives no output, and the next search is kept out of git', async () => {
    const pc = repository(policy('keyed_hash: false, sealed: false'));
    expect(searchWithRoom(pc, 0)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('.gitignore cannot be written'),
    });
    expect(existsSync(join(pc.root, LOG))).toBe(false);
    expect([(await pc.run(SEARCH)).status, pc.auditLines().length, addable(pc)]).toEqual([0, 1, []]);
  });

  test('leaves no part of a key', () => {
    const pc = repository(policy('keyed_hash: true, sealed: true'));
    expect(searchWithRoom(pc, 0)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('the key for'),
    });
    expect(listFiles(pc.home).map((path) => basename(path))).toEqual(['sumikeshi.yaml']);
  });

  test('leaves no part of a cache', () => {
    const names = Array.from(
      { length: 400 },
      (_, at) => `  - { rule_id: c${at}, name: Tokiwa${at}x, replace_with: '[Client_Z]' }`,
    );
    const pc = repository({
      'home/.claude/rules/client-redaction.yaml': `schema_version: client-redaction.v1\nclients:\n${names.join('\n')}`,
    });
    expect(searchWithRoom(pc, 2).status).toBe(0);
    expect(existsSync(join(pc.home, '.cache/sumikeshi/dictionaries'))).toBe(true);
    // These are small enough to fit, and a file that was cut short would have a temporary name.
    const isWhole = (path: string) => /\.index$|\/(?:dictionaries|rules|verdicts)\/[0-9a-f]{64}$/.test(path);
    expect(listFiles(join(pc.home, '.cache')).filter((path) => !isWhole(path))).toEqual([]);
  });
});

describe('a .gitignore that is already there', () => {
  test.each([
    ["another tool's", '*.lock'],
    ['one that takes its * back', '*\n!*/\n!*.jsonl\n!session.json\n!.gitignore\n'],
    ['one with CRLF', '# notes\r\ntmp/\r\n'],
    ['one that was cut short', 'tmp/\n# sumikeshi\n/aud'],
  ])('keeps its lines and the files that it lets through, and is added to once: %s', async (_, text) => {
    const pc = repository({ [`${STATE}/.gitignore`]: text, [`${STATE}/session.json`]: '{}' });
    expect((await pc.run(SEARCH)).status).toBe(0);
    const mended = pc.read(IGNORE);
    await pc.run(APPEND);
    expect([mended.startsWith(text), pc.read(IGNORE), pc.auditLines().length]).toEqual([true, mended, 2]);
    expect(addable(pc)).toEqual([IGNORE, '.claude/state/session.json']);
  });

  test.each(['', '*.lock\n'])('is a fault for doctor while %j lets git add the log', async (text) => {
    const pc = repository();
    await pc.run(APPEND);
    writeFileSync(join(pc.root, IGNORE), text);
    expect(await pc.run(['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/fail .*out of git\n +fix: /),
    });
    await pc.run(SEARCH);
    expect((await pc.run(['doctor'])).status).toBe(0);
  });

  test('stops a search when it is a link, which git does not follow', async () => {
    const pc = repository({ [`${STATE}/`]: '', 'work/app/all': '*\n' });
    symlinkSync('../../all', join(pc.root, IGNORE));
    const refusal = expect.stringContaining('it is not an ordinary file');
    expect(await pc.run(SEARCH)).toMatchObject({ status: 1, stdout: '', stderr: refusal });
    expect(await pc.run(['doctor'])).toMatchObject({ status: 1, stdout: refusal });
    expect(pc.auditLines()).toEqual([]);
  });
});

describe.each([
  ['audit append', APPEND, 3],
  ['a search', SEARCH, 1],
])('%s adds nothing to a log', (_, command, status) => {
  test('that git tracks', async () => {
    const pc = repository();
    await pc.run(command);
    git(pc.root, 'add', '--force', LOG);
    const remedy = expect.stringContaining('git rm --cached');
    expect(await pc.run(command)).toMatchObject({ status, stdout: '', stderr: remedy });
    expect(await pc.run(['doctor'])).toMatchObject({ status: 1, stdout: remedy });
    expect(pc.auditLines()).toHaveLength(1);
  });

  test('whose folder is a link to one that git would add', async () => {
    const pc = repository({ [`${STATE}/`]: '' });
    mkdirSync(join(pc.root, 'logs'));
    symlinkSync('../../logs', join(pc.root, '.claude/state/audit'));
    expect([(await pc.run(command)).status, (await pc.run(['doctor'])).status, pc.auditLines()]).toEqual([
      status,
      1,
      [],
    ]);
  });
});

test.each([
  ['keyed_hash: true, sealed: false', 'home/.claude/sumikeshi', /fail /],
  ['keyed_hash: false, sealed: true', 'home/.claude/sumikeshi/anchors', /fail +no seal can be written/],
])('with %s, doctor fails as a search does when %s is a file', async (audit, path, fault) => {
  const pc = repository({ ...policy(audit), [path]: '' });
  expect((await pc.run(SEARCH)).status).toBe(1);
  expect(await pc.run(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringMatching(fault) });
});
