// Two builds of 0.1.0, named by their commits, wrote these fixtures with `init`, `dict add`, searches and `audit append`.
// The later one also sealed its lines, and accepted the loss of one. The project's sumikeshi.yaml was filled in with every
// key that the build knew, and the path in each `$schema` comment was replaced. The keys were made for the fixtures alone.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles, type Files } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const LOG = '.claude/state/audit/cross-project-search.jsonl';
const VERIFY = ['audit', 'verify'];
const SEARCH = ['search', '認証', '-g', '週末', '--format', 'json'];

const NOTES: Files = {
  'work/app/CLAUDE.md': '# 認証の方針\n認証は株式会社ヒバリと決めた。窓口は楠木さん。\n',
  'clients/潮見表/CLAUDE.md':
    '# 認証の期限\nNorai の田中太郎が norai.example で決めた。Tokiwa も同じ。佐藤さんと鈴木さんが確認した。\n',
  'work/recipe-box/Plans.md': '# 認証の手順\n合言葉を使わない。\n',
  'home/shop/Plans.md': '# 配色\n青にする。\n',
};

const pathOf = (...steps: string[]) => join(import.meta.dirname, 'fixtures/stored', ...steps);
const stored = (...steps: string[]) => readFileSync(pathOf(...steps), 'utf8');

function upgraded(build: string, more: Files = {}) {
  const rules = (from: string, to: string) =>
    readdirSync(pathOf(build, from)).map((name) => [
      `${to}/.claude/rules/${name.replace(/\.txt$/, '')}`,
      stored(build, from, name),
    ]);
  return machine({
    ...NOTES,
    ...Object.fromEntries([...rules('project', 'work/app'), ...rules('home', 'home')]),
    [`work/app/${LOG}`]: stored(build, 'log.jsonl'),
    'home/.claude/sumikeshi/audit.key': stored(build, 'audit.key'),
    ...more,
  });
}

const SEALS: Files = {
  [`work/app/${LOG}.seals`]: stored('be098f7', 'log.jsonl.seals'),
  'home/.claude/sumikeshi/seal.key': stored('be098f7', 'seal.key'),
};

const snippetsOf = (stdout: string): string =>
  JSON.parse(stdout)
    .results.map(({ snippet }: { snippet: string }) => snippet)
    .join('\n');

describe.each([
  { build: '06308a3', files: {}, groups: ['週末', 'Home'], lines: 3, seals: 'intact (1 sealed, 3 unsealed)' },
  {
    build: 'be098f7',
    files: SEALS,
    groups: ['週末', 'Pair', 'Home'],
    lines: 5,
    seals: 'no new faults (5 sealed, 1 unsealed)',
  },
])('what $build stored', ({ build, files, groups, lines, seals }) => {
  test('gives the groups of the project and of the home folder, with no fault', async () => {
    const pc = upgraded(build, files);
    expect(JSON.parse((await pc.run(['groups'])).stdout).groups.map(({ name }) => name)).toEqual(groups);
    expect((await pc.run(['doctor'])).stdout).toMatch(/^0 faults/m);
  });

  test('hides each entry of both dictionaries by its settings, and goes on with the log', async () => {
    const pc = upgraded(build, files);
    expect(await pc.run(VERIFY)).toMatchObject({ status: 0, stdout: expect.stringContaining(`${lines} valid lines`) });
    expect(snippetsOf((await pc.run(SEARCH)).stdout)).toMatch(
      /\[Client_A\] の\[Person_A\]が \[Domain_A\] で決めた。\[Client_B\] も同じ。\[Entity_\d\]さんと鈴木さん/,
    );
    expect(pc.read(LOG).startsWith(stored(build, 'log.jsonl'))).toBe(true);
    expect(await pc.run(VERIFY)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`${lines + 1} valid lines, 0 damaged\nseals: ${seals}`),
    });
  });

  test('has every line listed, and found by its plain or keyed hash', async () => {
    const pc = upgraded(build, files);
    const list = async (...flags: string[]) =>
      JSON.parse((await pc.run(['audit', 'list', '--format', 'json', ...flags])).stdout);
    const written = pc.auditLines();
    expect(written).toHaveLength(lines);
    expect(await list()).toEqual(written);
    expect(await list('--query', '認証')).toEqual([written[0]]);
    expect(await list('--query', '期限')).toEqual([written[1]]);
  });
});

describe('what be098f7 added', () => {
  test('`own`, `hide` and `notes` still decide what a search shows', async () => {
    const pc = upgraded('be098f7', {
      ...SEALS,
      'clients/潮見表/memo.txt': '認証の伝票は ORD-123456、費用は 35万円。\n',
      'clients/潮見表/docs/contracts/terms.md': '# 認証の契約\n違約金を定める。\n',
    });
    const snippets = snippetsOf((await pc.run(SEARCH)).stdout);
    expect(snippets).toContain('株式会社ヒバリと決めた。窓口は楠木さん');
    expect(snippets).toContain('伝票は [REDACTED_ID]、費用は [REDACTED_AMOUNT]');
    expect(snippets).not.toContain('違約金');
  });

  test('a seal still shows an edited line', async () => {
    const log = stored('be098f7', 'log.jsonl').replace('"dict":4', '"dict":0');
    const pc = upgraded('be098f7', { ...SEALS, [`work/app/${LOG}`]: log });
    expect(await pc.run(VERIFY)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^line 1: .*edited/) });
  });

  test('an anchor still shows that the log was deleted with its seals', async ({ skip }) => {
    const pc = upgraded('be098f7', SEALS);
    const { ino, birthtimeNs } = statSync(pc.root, { bigint: true });
    skip(birthtimeNs === 0n, 'a file system with no time of creation has no anchors');
    // The name that this build would have given to the anchor of a folder with no .git.
    const name = createHash('sha256').update(`${ino},${birthtimeNs},,`).digest('hex').slice(0, 32);
    writeFiles(pc.home, { [`.claude/sumikeshi/anchors/${name}`]: stored('be098f7', 'anchor.jsonl') });
    expect((await pc.run(VERIFY)).status).toBe(0);
    rmSync(join(pc.root, '.claude/state'), { recursive: true });
    expect(await pc.run(VERIFY)).toMatchObject({ status: 1, stderr: expect.stringContaining('seals of 5 lines') });
  });
});
