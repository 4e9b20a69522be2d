import { machine, SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { BlockedError, openProject, render, search } from '../src/index.js';

const NOTE = 'work/hibari-cms/Plans.md';
const RULES = 'work/app/.claude/rules';

function open(files = {}) {
  const { root, home, env } = machine({ ...SAMPLE_PROJECTS, ...files });
  return openProject({ cwd: root, home, env });
}

const find = async (files, query = '監査') => (await search(open(files), { query, group: 'Tools' })).report;
const listing = (...names) => ({
  [`${RULES}/client-redaction.yaml`]: `schema_version: client-redaction.v1\nclients:\n${names
    .map((name, at) => `  - { rule_id: c${at}, name: ${name}, replace_with: "[Client_${at}]" }`)
    .join('\n')}`,
});

describe('snippets', () => {
  test('wherever one is cut, it holds whole markers and no part of a name', async () => {
    for (let padding = 0; padding < 12; padding++) {
      const note = `# 監査\n監査${'あ'.repeat(padding)}${'とノライ商事と🎉'.repeat(200)}\n`;
      const { results, redaction_count: count } = await find({ [NOTE]: note });
      const { snippet } = results[0];
      expect(snippet.replaceAll('[Client_A]', '')).toMatch(/^監査[あと🎉]+…$/u);
      expect([snippet.length <= 480, count.dict]).toEqual([true, snippet.split('[Client_A]').length - 1]);
    }
  });

  test('a name that is marked only outside the snippet is hidden inside it', async () => {
    const note = `# 監査\n監査はあおぞら堂に任せる。\n${'いろいろ検討した。\n'.repeat(80)}契約先は株式会社あおぞら堂。\n`;
    expect((await find({ [NOTE]: note })).results[0].snippet).toMatch(/^監査は\[Entity\]に任せる。[^株]*$/);
  });

  test('numbers start at 1 and mean one name throughout, whatever was cut away', async () => {
    const note = `# 記録\n山本さんが来た。\n${'いろいろ検討した。\n'.repeat(80)}監査は鈴木さんと佐藤さん。鈴木さんが主。\n`;
    const { results } = await find({
      [NOTE]: note,
      [`${RULES}/sumikeshi.yaml`]: 'schema_version: sumikeshi.v1\nner: { numbered: true }',
    });
    expect(results[0].snippet).toContain('監査は[Entity_1]さんと[Entity_2]さん。[Entity_1]さんが主。');
  });

  test('a listed name inside an ordinary katakana word costs that word, and not the page', async () => {
    const policy = {
      [`${RULES}/sumikeshi.yaml`]: 'schema_version: sumikeshi.v1\nfinal_scan: { allow_common_words: true }',
    };
    const { results } = await find({
      [NOTE]: '# 監査\nマイグレーションとマイプロジェクト\n',
      ...listing('マイ'),
      ...policy,
    });
    expect(results[0].snippet).toMatch(/^\[Client_0\]と\[Client_0\]/);
  });

  test("another member's file name is shown only when it is plain words", async () => {
    const adr = (name) => ({ [`work/hibari-cms/docs/adr/${name}.md`]: `# 監査\n${name.length} 回目の監査\n` });
    const { results } = await find({ ...adr('01-zonuverika-login'), ...adr('02-login') });
    expect(results.map(({ location }) => location).sort()).toEqual(['docs/adr/01-[Entity].md', 'docs/adr/02-login.md']);
  });
});

describe('pages', () => {
  const brief = { user_request: 'a task', risks: [{ severity: 'warn', description: 'it is 佐藤さん' }] };

  test.each(['en', 'ja'])(
    "a client named like a built-in page's own words does not block it (%s)",
    async (language) => {
      const project = open(listing('Brief', 'au', 'JA', 'Meta', 'LINE', 'Entity', '注意', 'Plan'));
      const { html } = await render(project, { template: 'plan-brief', data: brief, redact: true, language });
      expect(html).toContain('redacted: dict 0 件 + NER 1 件');
    },
  );

  test('a name that two values spell between them blocks the page', async () => {
    const project = open({ ...listing('openwindow'), 'work/app/t.html': '<p>{{a}}<b>{{b}}</b></p>' });
    const rendering = render(project, { template: 't.html', data: { a: 'open', b: 'window' }, redact: true });
    await expect(rendering).rejects.toMatchObject({ findings: [{ rule: 'dictionary-name', line: 1, column: 4 }] });
  });

  test.each([
    'password: <private>hunter2abc 単価は80万円',
    '田中 <private>山田太郎。単価は80万円',
    '山田、<private>山田太郎</private>さん',
  ])('a private tag beside a name or a secret still blocks: %s', async (text) => {
    const error = await render(open(), { template: 'plan-brief', data: { user_request: text }, redact: true }).catch(
      (thrown) => thrown,
    );
    expect(error.findings[0]).toMatchObject({ rule: 'private-tag' });
  });

  test("a finding's path masks a key that could be a name", async () => {
    const data = { user_request: 'a', zonuverika: { note: 'のプロジェクト' } };
    await expect(render(open(STRICT_KATAKANA), { template: 'plan-brief', data, redact: true })).rejects.toMatchObject({
      findings: [{ path: '*.note' }],
    });
  });

  test('a finding in data has its path', async () => {
    const data = { user_request: 'a', risks: [{ description: 'ok' }, { description: 'のプロジェクト' }] };
    const error = await render(open(STRICT_KATAKANA), { template: 'plan-brief', data, redact: true }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(BlockedError);
    expect(error.findings).toMatchObject([{ rule: 'katakana-run', path: 'risks[1].description' }]);
    expect(JSON.stringify(error)).not.toContain('プロジェクト');
  });

  test('the keys of an object that is printed whole are redacted', async () => {
    const project = open({ 'work/app/t.html': '{{hours}}' });
    const { html } = await render(project, {
      template: 't.html',
      data: { hours: { 佐藤さん: 1, 鈴木さん: 2, noraicorp: 3 } },
      redact: true,
    });
    expect(html).toMatch(/\[Entity\]さん.*1.*\[Entity\]さん.*2/);
    expect(html).not.toMatch(/佐藤|鈴木|norai/);
  });

  test('a page is in Japanese only when its data is', async () => {
    const language = async (text) =>
      /lang="(\w+)"/.exec((await render(open(), { template: 'plan-brief', data: { user_request: text } })).html)[1];
    expect([await language('add CI'), await language('CI を足す')]).toEqual(['en', 'ja']);
  });
});
