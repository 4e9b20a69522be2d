import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const NOTE = 'work/hibari-cms/docs/adr/0002-stock.md';
const END = '最後に NoraiCorp へ知らせる。';
const FILES = {
  ...SAMPLE_PROJECTS,
  [NOTE]: `# 倉庫\n前置き。\n## 棚卸の方式\nDate: 2026-04-01\nStatus: Superseded\n${'毎晩数える。'.repeat(80)}${END}\n`,
};
const idIn = (text: string) => /id (\w+)/.exec(text)[1];

describe('search', () => {
  test('takes several words, and shows headings, the status and an id', async () => {
    const pc = machine(FILES);
    const { stdout } = await pc.run(['search', '棚卸', '-g', 'Tools', '方式']);
    expect(stdout).toMatch(
      /^1\. 棚卸の方式 \(superseded\)\n {3}under 倉庫\n {3}\[Project_B\] · .* · 2026-04-01 · id n\w+$/m,
    );
    expect(stdout).toContain('sumikeshi show ID -g GROUP');
    expect(stdout).not.toMatch(/Try:|Tools/);
    expect(pc.auditLines()).toMatchObject([{ query_hash: pc.hashOf('棚卸 方式') }]);
  });

  test.each([
    [['宇宙船'], /^0 results[^]*Nothing matched\. Try:\n- .*--also\n- .*-g GROUP\n- .*doctor/],
    [['宇宙船', '燃料', '認証'], /^1 result[^]*match only part of the query\. Try:/],
    [['認証', '--since', '2026-01-01'], /^0 results[^]*--since and --until leave out/],
    [['宇宙船', '--also', '燃料', '--also', '認証'], /^1 result[^]*Try:/],
    [['宇宙船', '--also', '合言葉', '--also', '認証'], /^1 result(?![^]*Try:)/],
    [['認証', '-合言葉'], /^0 results for "認証 -合言葉"/],
    [['認証', '-cache', '--kind', 'decision', '--from', '.'], /^1 result(?![^]*Try:)/],
    [['認証', '--kind', 'commit'], /^0 results/],
  ])('says what to try when %j matches little', async (args, text) => {
    expect(await machine(FILES).run(['search', ...args])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(text),
    });
  });

  test('says that a flag in a query was taken to leave things out', async () => {
    expect((await machine(FILES).run(['search', 'rm -rf'])).stderr).toMatch(/minus sign .* double quotes/);
  });

  test('puts the headings, the status and a weak match on the page', async () => {
    const { stdout } = await machine(FILES).run(['search', '棚卸 宇宙船 燃料', '-g', 'Tools', '--format', 'html']);
    for (const part of ['倉庫', '廃止済み', 'よく合う記録はありません']) expect(stdout).toContain(part);
  });

  test.each([[['認証', '--until', 'yesterday']], [['認証', '--also', ' ']], [[' ']], [[]]])(
    '%j is a usage error',
    async (args) => {
      expect(await machine(FILES).run(['search', ...args])).toMatchObject({ status: 2, stdout: '' });
    },
  );

  test("replaces a damaged index key with one that is its owner's alone", async () => {
    const pc = machine({ ...FILES, 'home/.claude/sumikeshi/index.key': 'damaged' });
    expect(await pc.run(['search', '認証'])).toMatchObject({ status: 0, stderr: '' });
    const key = join(pc.home, '.claude/sumikeshi/index.key');
    expect([readFileSync(key, 'utf8').length, statSync(key).mode & 0o777]).toEqual([65, 0o600]);
  });

  test('works, and saves no index, when there is no place for its key', async () => {
    const pc = machine({ ...FILES, 'home/.claude/sumikeshi': '', 'cache/': '' });
    const cache = join(pc.folder, 'cache');
    const { stdout, stderr } = await pc.run(['search', '認証'], { env: { XDG_CACHE_HOME: cache } });
    expect([stdout.slice(0, 8), stderr, listFiles(cache)]).toEqual(['1 result', '', []]);
  });
});

describe('show', () => {
  async function afterSearch() {
    const pc = machine(FILES);
    const id = idIn((await pc.run(['search', '棚卸', '-g', 'Tools'])).stdout);
    return { pc, show: (...args) => pc.run(['show', id, ...args]) };
  }

  test('prints the whole section with names hidden, and logs a read', async () => {
    const { pc, show } = await afterSearch();
    expect((await show('-g', 'Tools')).stdout).toMatch(
      /^棚卸の方式 \(superseded\)\nunder 倉庫\n[^]*\[Client_A\] へ知らせる。\n\nredacted: dict 1/,
    );
    const whole = JSON.parse((await show('-g', 'Tools', '--whole', '--format', 'json')).stdout);
    expect(whole).toMatchObject({ superseded: true, text: expect.stringMatching(/^# 倉庫\n前置き。/) });
    expect(pc.auditLines().map(({ notes }) => notes)).toEqual([
      ['keyed_hash'],
      ['read', 'keyed_hash'],
      ['read', 'keyed_hash'],
    ]);
    expect((await pc.run(['audit', 'verify'])).stdout).toBe(
      '3 valid lines, 0 damaged\nseals: intact (3 sealed, 0 unsealed)\n',
    );
  });

  test('prints the real path and line for --where', async () => {
    const { pc, show } = await afterSearch();
    expect((await show('-g', 'Tools', '--where')).stdout).toBe(`${join(pc.folder, NOTE)}:3\n`);
  });

  test.each([[[]], [['--where']]])('says to search again when the group is left out: %j', async (args) => {
    const { show } = await afterSearch();
    expect(await show(...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/Search again/) });
  });
});

test("doctor counts each member's Markdown files that are not read, and names none", async () => {
  const pc = machine({
    ...FILES,
    'work/hibari-cms/meetings/norai.md': '',
    'work/hibari-cms/.notes/a.md': '',
    'work/hibari-cms/.gitignore': 'meetings\n.notes',
    'work/hibari-cms/LICENSE.md': '',
    'work/hibari-cms/terms.xlsx': '',
    'work/hibari-cms/.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\nnotes: { exclude: [Plans.md] }',
  });
  const { stdout } = await pc.run(['doctor']);
  expect(stdout).toMatch(
    /\[Project_B\]: 1 note; 5 files not read \(2 ignored by git; 1 under notes.exclude; 1 in Word.*; 1 taken for licences/,
  );
  expect(stdout).not.toMatch(/norai|meetings/i);
});
