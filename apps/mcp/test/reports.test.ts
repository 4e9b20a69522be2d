import { appendFileSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './in-process.js';
import { NO_TOKENIZER, policy, POLICY } from './settings.js';

const GROUP = { cross_project_group: 'Tools' };

test("a search's reply renders as a search-report with its markers intact", async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { call } = await connect(host);
  const data = await call('search', { query: '認証', ...GROUP });
  const page = await call('render_report', { template: 'search-report', data, ...GROUP });
  for (const marker of ['[Client_A]', '[Person_A]', '[Project_B]']) expect(host.read(page.path)).toContain(marker);
});

test('a page is dated by the server, unless the data has a date', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, 'work/app/templates/html/when.html.template': '{{generated_at}}' });
  const { call } = await connect(host);
  const page = async (data: object) =>
    host.read((await call('render_report', { template: 'when', data, ...GROUP })).path);
  expect(await page({})).toMatch(/^\d{4}-\d\d-\d\dT[\d:.]+Z/);
  expect(await page({ generated_at: '2020-01-02' })).toMatch(/^2020-01-02/);
});

test('a blocked page gives the field and the remedy but not the word, and passes once reworded', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, ...STRICT_KATAKANA });
  const { call, fail } = await connect(host);
  const brief = (description: string) => ({
    template: 'plan-brief',
    data: { user_request: '認証', risks: [{ description }] },
    ...GROUP,
  });
  const text = await fail('render_report', brief('プロジェクトのスケジュールが遅れる'));
  expect(text.match(/^detected: .*/gm)).toEqual([
    expect.stringMatching(/katakana-run in risks\[0\]\.description\. .*allow_common_words: true/),
  ]);
  expect(text).toContain('five or more katakana');
  expect(text).not.toContain('プロジェクト');
  expect(existsSync(join(host.root, '.claude/state/views'))).toBe(false);
  await call('render_report', brief('予定が遅れる'));
  expect(await call('audit_summary')).toMatchObject({ total: 2, passed: 1, withheld: 1 });
});

test('a search that is blocked for want of the tokenizer says so', async () => {
  const host = machine({
    ...SAMPLE_PROJECTS,
    [POLICY]: policy('final_scan: { allow_common_words: true }'),
    'work/hibari-cms/Plans.md': '# 認証\nセッションを使う。',
  });
  const text = await (await connect(host, NO_TOKENIZER)).fail('search', { query: '認証', ...GROUP });
  expect(text).toMatch(/katakana-run in results\[\d\]\.snippet\. Install kuromoji/);
  expect(text).toMatch(/^ner-unavailable: /m);
});

test('a template is a name inside the project, never a path or a link out of it', async () => {
  const host = machine({
    ...SAMPLE_PROJECTS,
    'work/app/templates/html/own.html.template': '<p>{{note}}</p>',
    'work/hibari-cms/theirs.html.template': '<p>theirs</p>',
  });
  const theirs = join(host.folder, 'work/hibari-cms/theirs.html.template');
  symlinkSync(theirs, join(host.root, 'templates/html/link.html.template'));
  const { call, fail } = await connect(host);
  const paths = [
    theirs,
    '../hibari-cms/theirs.html.template',
    '../../../hibari-cms/theirs',
    '..\\theirs',
    'link',
    'own\0',
  ];
  for (const template of [...paths, '.claude/rules/client-redaction.yaml']) {
    expect(await fail('render_report', { template, data: {} })).toMatch(/^template-not-found: .*not a path/);
  }
  const page = await call('render_report', { template: 'own', data: { note: 'ours' } });
  expect(listFiles(join(host.root, '.claude/state/views'))).toEqual([join(host.root, page.path)]);
  expect(host.read(page.path)).toBe('<p>ours</p>\n');
});

test('redact_text removes private blocks and hides listed names, unlisted names and addresses', async () => {
  const { call } = await connect(machine(SAMPLE_PROJECTS));
  const text = 'NoraiCorp の件は佐藤さんへ。<private>84 万円</private>宛先は info@norai.example';
  expect(await call('redact_text', { text })).toEqual({
    text: '[Client_A] の件は[Entity]さんへ。宛先は [REDACTED_EMAIL]',
    redaction_count: { dict: 1, ner: 2 },
    warnings: [],
  });
});

test('redact_text says when a private block with no end took the rest of the text', async () => {
  const { call } = await connect(machine(SAMPLE_PROJECTS));
  expect(await call('redact_text', { text: '前<private>単価\n\n後' })).toMatchObject({
    text: '前',
    warnings: [expect.stringContaining('lacks one of its tags')],
  });
  expect((await call('redact_text', { text: '前' })).warnings).toEqual([]);
});

test('audit_summary counts from nothing, and past a damaged line', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { call } = await connect(host);
  expect(await call('audit_summary')).toMatchObject({ total: 0, warnings: [] });
  await call('search', { query: '認証', ...GROUP });
  appendFileSync(join(host.root, '.claude/state/audit/cross-project-search.jsonl'), '{"torn');
  await call('search', { query: '認証', ...GROUP });
  expect(await call('audit_summary')).toMatchObject({ total: 2, warnings: [expect.stringContaining('damaged')] });
});

test('list_groups says how to make a group when there is none', async () => {
  expect(await (await connect(machine())).call('list_groups')).toEqual({
    groups: [],
    warnings: [expect.stringContaining('sumikeshi init --group')],
  });
});
