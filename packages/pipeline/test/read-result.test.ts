import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitRepository, STRICT_KATAKANA } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { auditLogPath, BlockedError, locateResult, openProject, readResult, search } from '../src/index.js';
import { GROUP, policyOf, RULES, sampleGroup, SOURCES } from './sample-group.js';

const FILLER = '在庫は毎晩数える。'.repeat(60);
const THEIRS = 'work/kurogane-shop';
const auditOf = (project) =>
  readFileSync(auditLogPath(project), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function found(setup, query = '棚卸') {
  const group = await sampleGroup(setup);
  const [result] = await group.results(query);
  const read = async (more = {}) => (await readResult(group.project, { id: result.id, group: GROUP, ...more })).report;
  return { ...group, result, read };
}

describe.each(SOURCES)('from %s', (source) => {
  const notes = {
    'kurogane-shop': {
      棚卸: `${FILLER}NoraiCorp の希望で、楢崎が決めた。<private>裏の事情</private>以上。`,
      体制: '窓口は楢崎さん。',
    },
  };

  test('a result is read past its snippet, through every layer, in another process', async () => {
    const { pc, env, result } = await found({ notes, source });
    const project = openProject({ cwd: pc.root, home: pc.home, env });
    const { report } = await readResult(project, { id: result.id, group: GROUP });
    expect(report).toMatchObject({ id: result.id, title: '棚卸', project: '[Project_A]', cross_project: true });
    expect(report.text).toBe(`${FILLER}[Client_A] の希望で、[Entity]が決めた。以上。`);
    expect(auditOf(project).map(({ notes: kinds }) => kinds)).toEqual([['keyed_hash'], ['read', 'keyed_hash']]);
  });

  test("another member's result is not read without its group, and the error is that of any unknown id", async () => {
    const { project, result } = await found({ notes, source });
    const [without, unknown] = await Promise.all(
      [result.id, '../kurogane-shop/CLAUDE.md'].map((id) => readResult(project, { id }).catch((error) => error)),
    );
    expect(without).toMatchObject({ code: 'result-not-found', message: expect.stringMatching(/Search again/) });
    expect(unknown.message).toBe(without.message);
  });
});

describe('reading a note', () => {
  const NOTE =
    '---\nclient: NoraiCorp\n---\n# NoraiCorp の倉庫\n前置き。\n<private>\n裏\n</private>\n## 棚卸\n毎晩数える。\n';
  const files = { [`${THEIRS}/CLAUDE.md`]: NOTE };

  test('gives the section under its redacted headings, or the whole note', async () => {
    const { result, read } = await found({ files });
    expect(result.headings).toEqual(['[Client_A] の倉庫']);
    expect(await read()).toMatchObject({ headings: result.headings, text: '毎晩数える。' });
    expect((await read({ whole: true })).text).toMatch(
      /^---\nclient: \[Client_A\]\n---\n# \[Client_A\] の倉庫\n前置き。\s+## 棚卸\n毎晩数える。$/,
    );
  });

  test('hides a bare word that another section gives away', async () => {
    const note = '# 連携\nWe met with Harbor about the rollout. Maple asked for a CSV export.\n## 残件\n棚卸: maple 分';
    expect((await (await found({ files: { [`${THEIRS}/CLAUDE.md`]: note } })).read()).text).toBe('棚卸: [Entity] 分');
  });

  test('hides a credential that stands under a subheading of its label', async () => {
    const note = '# 棚卸の環境\n一覧。\n## パスワード\n### 検証\nBlue-Moon-77\n### 本番\nRed-Sun-4821\n';
    const { read, results } = await found({ files: { [`${THEIRS}/CLAUDE.md`]: note } });
    expect((await read({ whole: true })).text).toMatch(/検証\n\[REDACTED_SECRET\]\n### 本番\n\[REDACTED_SECRET\]$/);
    expect(await results('Red-Sun-4821')).toEqual([]);
  });

  test('tells its owner the real path and line, private lines counted', async () => {
    const { pc, project, result } = await found({ files });
    expect(await locateResult(project, { id: result.id, group: GROUP })).toBe(`${join(pc.folder, THEIRS)}/CLAUDE.md:9`);
  });

  test('refuses an id once its section is gone, and logs the attempt', async () => {
    const { pc, project, read } = await found({ files });
    writeFileSync(join(pc.folder, THEIRS, 'CLAUDE.md'), '# 返品\n週次。');
    await expect(read()).rejects.toMatchObject({ code: 'result-not-found' });
    expect(auditOf(project)[1]).toMatchObject({ notes: ['read', 'keyed_hash'], output_passed_final_scan: false });
  });

  test('refuses an id once its member has excluded the note', async () => {
    const { pc, read } = await found({ files: { ...files, [`${THEIRS}/${RULES}/sumikeshi.yaml`]: policyOf('') } });
    appendFileSync(join(pc.folder, THEIRS, RULES, 'sumikeshi.yaml'), 'notes: { exclude: [CLAUDE.md] }');
    await expect(read()).rejects.toMatchObject({ code: 'result-not-found' });
  });

  test('is blocked on every page by what the final scan finds on any', async () => {
    const { read } = await found({
      files: {
        [`${THEIRS}/CLAUDE.md`]: `# 棚卸\n${FILLER.repeat(20)}スケジュール`,
        ...STRICT_KATAKANA,
      },
    });
    await expect(read({ page: 1 })).rejects.toBeInstanceOf(BlockedError);
  });

  test.each([
    ['sentences', 'NoraiCorp の在庫は"毎晩"数える。\n'.repeat(900)],
    ['names alone', 'NoraiCorp、'.repeat(3000)],
    ['one long word', `棚${'😀'.repeat(4000)}${'z'.repeat(13_000)}`],
  ])('comes in pages that join up to the whole, and cut no marker: %s', async (_, text) => {
    const { read } = await found({ files: { [`${THEIRS}/CLAUDE.md`]: `# 棚卸\n${text}` } });
    const pages = [await read({ page: 1 })];
    while (pages.at(-1).next_page) pages.push(await read({ page: pages.at(-1).next_page }));
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.map((page) => page.text).join('')).toBe((await read()).text);
    for (const page of pages) {
      expect(Buffer.byteLength(JSON.stringify(page.text))).toBeLessThanOrEqual(12_002);
      expect(page.text.replaceAll('[Client_A]', '')).not.toMatch(/[[\]]|Norai|\p{Surrogate}/u);
    }
    await expect(read({ page: pages.length + 1 })).rejects.toMatchObject({ code: 'page-not-found' });
  });

  test("gives this project's own text as it is, and logs nothing, when no group is named", async () => {
    const { project } = await sampleGroup({ notes: { app: { 棚卸: 'NoraiCorp の希望。' } } });
    const [{ id }] = (await search(project, { query: '棚卸' })).report.results;
    expect((await readResult(project, { id: ` ${id.toUpperCase()}\n` })).report.text).toBe('NoraiCorp の希望。');
    expect(() => auditOf(project)).toThrow(/ENOENT/);
  });
});

describe('a search', () => {
  test('with other wordings is one audit line, which hashes the query alone', async () => {
    const { pc, project, results } = await sampleGroup({ notes: { 'hibari-cms': { 棚卸: '毎晩。' } } });
    expect(await results('宇宙船', { also: ['棚卸', '燃料'] })).toMatchObject([{ title: '棚卸' }]);
    expect(auditOf(project)).toMatchObject([{ query_hash: pc.hashOf('宇宙船') }]);
  });

  test('cannot find a hidden name through another wording, a heading, a tag or a file name', async () => {
    const note = '---\ntags: [NoraiCorp]\n---\n# NoraiCorp\n## 棚卸\n毎晩。';
    const { project } = await sampleGroup({ files: { [`${THEIRS}/.claude/memory/noraicorp.md`]: note } });
    const ask = async (word) => (await search(project, { query: '棚卸', also: [word], group: GROUP })).report;
    expect(await ask('NoraiCorp')).toEqual(await ask('Velquor'));
    expect((await search(project, { query: '宇宙船', also: ['NoraiCorp'], group: GROUP })).report.results).toEqual([]);
  });

  test('shows the place that matched in a very long section, and nothing of a key before it', async () => {
    const key = `-----BEGIN PRIVATE KEY-----\n${'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7\n'.repeat(30)}-----END PRIVATE KEY-----`;
    const text = `${`${FILLER}\n`.repeat(58)}${key}\n罫線は NoraiCorp の希望。\n${`${FILLER}\n`.repeat(50)}`;
    const { snippets } = await sampleGroup({ notes: { 'kurogane-shop': { 記録: text } } });
    const [snippet] = await snippets('罫線');
    expect(snippet).toMatch(/^….*罫線は \[Client_A\] の希望。.*…$/s);
    expect(snippet).not.toContain('MIIE');
  });

  test.each([
    { since: '2026-02-30' },
    { until: '2026/04/01' },
    { since: '2026-04-02', until: '2026-04-01' },
    { also: '棚卸' },
  ])('refuses %j', async (more) => {
    const { results } = await sampleGroup({});
    await expect(results('配色', more)).rejects.toMatchObject({ code: 'invalid-request' });
  });
});

describe('the notes settings', () => {
  const WIDE = 'notes: { include: ["docs/**/*.md"], commits: true }';
  const files = {
    [`${THEIRS}/docs/minutes.md`]: '# 棚卸の会\n毎晩。',
    [`${THEIRS}/docs/price.md`]: '# 棚卸の値段\n高い。',
  };

  async function titles(policy: string, theirs: string) {
    const theirPolicy = { [`${THEIRS}/${RULES}/sumikeshi.yaml`]: policyOf(theirs) };
    const { folderOf, results } = await sampleGroup({ policy, files: { ...files, ...theirPolicy } });
    gitRepository(folderOf('kurogane-shop'), {
      authors: ['Io Kisaragi <io@example.com>'],
      message: 'NoraiCorp の棚卸',
    });
    return (await results('棚卸')).map(({ title, location }) => `${title} ${location}`).sort();
  }

  test("this project's apply to each member, whose commits show no hash", async () => {
    expect(await titles(WIDE, '')).toEqual([
      '[Client_A] の棚卸 commit',
      '棚卸の会 docs/minutes.md',
      '棚卸の値段 docs/price.md',
    ]);
  });

  test('the rule files of the repository that a member lies in hold for it too', async () => {
    const { results } = await sampleGroup({
      policy: WIDE,
      files: {
        [`work/app/${RULES}/cross-project-groups.yaml`]: `schema_version: cross-project-group.v1\ngroups: [{ name: ${GROUP}, members: [../mono/web] }]`,
        [`work/mono/${RULES}/sumikeshi.yaml`]: policyOf('notes: { exclude: [web/docs/price.md] }'),
        [`work/mono/${RULES}/client-redaction.yaml`]:
          'schema_version: client-redaction.v1\nclients: [{ rule_id: m, name: 毎晩堂, replace_with: "[Client_M]" }]',
        'work/mono/web/docs/minutes.md': '# 棚卸の会\n毎晩堂で。',
        'work/mono/web/docs/price.md': '# 棚卸の値段\n高い。',
      },
    });
    expect(await results('棚卸')).toMatchObject([{ snippet: '[Client_M]で。' }]);
  });

  test("a member's own can refuse more, and cannot offer more", async () => {
    expect(await titles(WIDE, 'notes: { exclude: [price.md], commits: false }')).toEqual(['棚卸の会 docs/minutes.md']);
    expect(await titles('notes: { exclude: [docs], commits: false }', WIDE)).toEqual([]);
  });

  test.each([
    'notes: { exlude: [price.md] }',
    'note: { exclude: [price.md] }',
    'notes:\nexclude: [price.md]',
    'notes: { exclude: ["!docs"] }',
    'notes: { exclude: [../a] }',
    'notes: { exclude: [/srv/shop/docs] }',
    'notes: { exclude: [price.md、fees.md] }',
    'notes: { exclude: [“price.md”] }',
  ])('a member that has %s is not searched', async (theirs) => {
    await expect(titles(WIDE, theirs)).rejects.toMatchObject({ code: 'invalid-config' });
  });
});
