import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { machine, REPOSITORY, SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './built-server.js';

const GROUP = { cross_project_group: 'Tools' };
const skill = (name: string) => readFileSync(join(REPOSITORY, '.claude/skills', name, 'SKILL.md'), 'utf8');

function briefFrom(results) {
  return {
    user_request: 'NoraiCorp と同じ認証をこのプロジェクトに入れたい',
    my_understanding: '佐藤さんの要望は <b>期限</b> を決めること。',
    options: [{ name: '期限を設ける', summary: '15 分で切る', pros: ['実績がある'], cons: ['入り直しが増える'] }],
    risks: [{ kind: '運用', severity: 'warn', description: '作業中に切れる', mitigation: '下書きを残す' }],
    acceptance_criteria: [{ id: 'AC-1', description: '15 分で切れる', verifiable_by: '自動の試験' }],
    confidence: 80,
    confidence_evidence: ['前例が三つある'],
    related_decisions: results.map(({ project, title, snippet }) => ({ id: project, title, relevance: snippet })),
    similar_past_plans: [{ archive_path: 'Plans.md', phase: '移行', outcome: '完了', relevance: '同じ方式' }],
    audit_referenced_ids: results.map(({ id }) => id),
    project: 'app',
  };
}

test('the Plan Brief flow, after `init --claude`, ends in a page with no name and two audit lines', async () => {
  const host = machine(SAMPLE_PROJECTS);
  expect((await host.run(['init', '--claude'])).status).toBe(0);
  const { call } = await connect(host);
  expect((await call('list_groups')).groups).toEqual([
    { name: 'Tools', member_count: 3 },
    { name: 'Empty', member_count: 0 },
  ]);
  const found = await call('search', { query: '認証', ...GROUP });
  const data = briefFrom(found.results);
  const page = await call('render_report', { template: 'plan-brief', data, query: '認証', ...GROUP });

  expect(page).toMatchObject({ redacted: true, warnings: [], redaction_count: { dict: 1 } });
  expect(page.path).toMatch(/^\.claude\/state\/views\/[\w-]+\.html$/);
  const html = host.read(page.path);
  expect(html).not.toMatch(/NoraiCorp|ノライ|田中|佐藤|kurogane|hibari|84 万円|<b>期限/);
  for (const kept of ['[Client_A]', '[Project_A]', 'プロジェクトに入れたい', '下書きを残す'])
    expect(html).toContain(kept);
  expect(html).toContain(`redacted: dict 1 件 + NER ${page.redaction_count.ner} 件`);

  const [searched, rendered] = host.auditLines();
  expect(rendered).toMatchObject({ query_hash: searched.query_hash, redaction_count: page.redaction_count });
  expect(await call('audit_summary')).toEqual({
    total: 2,
    passed: 2,
    withheld: 0,
    without_ner: 0,
    redaction_count: {
      dict: found.redaction_count.dict + 1,
      ner: found.redaction_count.ner + page.redaction_count.ner,
    },
    last_timestamp: rendered.timestamp,
    warnings: [],
  });
});

test('the skills ask for exactly the fields of a brief, and name only tools that exist', async () => {
  const fields = [...skill('harness-plan-brief').matchAll(/^ *\| `(\w+)`/gm)].map(([, field]) => field);
  expect(fields).toEqual(Object.keys(briefFrom([])));
  const offered = (await connect(machine())).tools.map(({ name }) => `mcp__sumikeshi__${name}`);
  for (const name of ['harness-plan-brief', 'cross-project-search']) {
    const used = skill(name).match(/mcp__\w+/g);
    expect(offered).toEqual(expect.arrayContaining([...new Set(used)]));
    expect(new Set(/^allowed-tools: (.*)$/m.exec(skill(name))[1].split(' '))).toEqual(new Set(used));
  }
});

test('with no group, a page is written as given, and not logged', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const page = await (await connect(host)).call('render_report', { template: 'plan-brief', data: briefFrom([]) });
  expect(page.redacted).toBe(false);
  expect(host.read(page.path)).toContain('NoraiCorp');
  expect(host.auditLines()).toEqual([]);
});
