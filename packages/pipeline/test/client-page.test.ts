import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@sumikeshi/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findQuotations } from '../src/client/quotations.js';
import { BlockedError, render } from '../src/index.js';
import { product, reviewedGroup, SHOP } from './reviewed-group.js';
import { GROUP, policyOf, RULES, sampleGroup } from './sample-group.js';

const LESSON = '夜間の取り込みは途中で止まっても、同じファイルをもう一度流せば続きから再開できるように作っておく。';
const NOTES = {
  app: { 体制: 'ミズナラ文具の窓口は小笠原さん。試験環境は stg.mizunara-bungu.co.jp にある。' },
  [SHOP]: {
    取り込み: LESSON,
    体制: '株式会社クヌギ運輸の勅使河原さんと小笠原さんに確認した。費用は 35万円で合意した。',
    接続: '接続先は db01.kunugi-unyu.co.jp、連絡は teshi@kunugi-unyu.co.jp へ。課題は KNG-4821 にある。',
  },
};
const FILES = { [`work/${SHOP}/docs/adr/0007-cold-chain.md`]: '# 温度\n記録する。\n' };
const LOG = '.claude/state/audit/cross-project-search.jsonl';

const forClient = (project, data: object, more = {}) =>
  render(project, { template: 'plan-brief', data: { user_request: '在庫の連携', ...data }, forClient: true, ...more });
const inRisk = (description: string) => ({ risks: [{ description: '遅れ' }, { description }] });

async function blockOf(rendering: Promise<unknown>): Promise<BlockedError> {
  const error = await rendering.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(BlockedError);
  return error;
}
const causesOf = async (rendering) => (await blockOf(rendering)).findings.map(({ rule, path }) => `${rule} ${path}`);

describe.each(['files', 'harness-mem'] as const)('with notes in %s', (source) => {
  const open = () =>
    sampleGroup({ notes: NOTES, source, policy: 'own: { names: [ミズナラ文具] }', server: { readsById: true } });

  test("this project's prices, people and vendors stay, and nothing tells of another project", async () => {
    const { project } = await open();
    const own = [
      '開発費 35万円',
      '株式会社トチノキ電算',
      '小笠原さん',
      '鵜飼さん',
      'stg.mizunara-bungu.co.jp',
      '03-5555-0142',
      'ヴェルサリンク',
    ];
    const sources = {
      confidence: 78,
      confidence_evidence: ['ほかの 7 案件を調べた'],
      related_decisions: [{ id: '[Project_A]', title: '[Client_A] の取り込み', relevance: LESSON }],
      similar_past_plans: [{ archive_path: 'kurogane-shop/Plans.md' }],
      audit_referenced_ids: ['n0123456789abcdef01'],
      audit_log_path: LOG,
      tdd_required: 'NoraiCorp',
    };
    const data = { prepared_for: 'ミズナラ文具 御中', my_understanding: own.join('、'), ...sources };
    const { html, redactionCount, warnings } = await forClient(project, data, { group: GROUP });
    for (const word of [...own, 'ミズナラ文具 御中']) expect(html).toContain(word);
    expect(html).not.toMatch(
      /Project_|Client_|Entity|redact|audit|kurogane|Norai|n0123|7 案件|確度|78|取り込み|<mark|<footer/i,
    );
    expect([redactionCount, warnings]).toEqual([undefined, []]);
  });

  test.each([
    ['a quotation', `前提として、${LESSON}`, 'quotation'],
    ["another member's person", '勅使河原さんに相談します。', 'other-project'],
  ])('%s blocks it, with no group named', async (_, text, rule) => {
    expect(await causesOf(forClient((await open()).project, inRisk(text)))).toEqual([`${rule} risks[1].description`]);
  });
});

test('a server that cannot list its records is asked about the subject, and the user is told', async () => {
  const { project, warnings } = await sampleGroup({ notes: NOTES, source: 'harness-mem' });
  const data = { user_request: '取り込みの改善', my_understanding: LESSON };
  expect(await causesOf(forClient(project, data))).toEqual(['quotation my_understanding']);
  expect(warnings.map(({ code }) => code)).toEqual(['not-compared', 'not-compared']);
});

test.each([
  ['a marker', '[Client_A] と同じ形です。', 'marker'],
  ['a marker in full width', '［Ｅｎｔｉｔｙ］と同じ形です。', 'marker'],
  ['an escaped marker', String.raw`\[Project\_A\] と同じ形です。`, 'marker'],
  ['a marker without its brackets', 'Project_A と同じ形です。', 'marker'],
  ["a result's id", '根拠は n0123456789abcdef01 です。', 'marker'],
  ['a private block', '<private>原価は半分</private>', 'private-tag'],
  ['a credential', '管理画面のパスワード: Zx9!kq72Lm', 'credential'],
  ["another client's declared name", 'NoraiCorp でも使っています。', 'dictionary-name'],
  ['a declared name that Markdown splits', 'Norai**Corp** でも使っています。', 'dictionary-name'],
  ["a member's folder", 'kurogane-shop と同じです。', 'dictionary-name'],
  ["another member's company, without its legal form", 'クヌギ運輸で実績があります。', 'other-project'],
  ["another member's host", 'db01.kunugi-unyu.co.jp につなぎます。', 'other-project'],
  ["another member's address", '連絡は teshi@kunugi-unyu.co.jp へ。', 'other-project'],
  ["another member's ticket", '課題 KNG-4821 を参照。', 'other-project'],
  ["the path of another member's note", 'docs/adr/0007-cold-chain.md のとおりです。', 'other-project'],
  [
    'a quotation with new spacing and markup',
    LESSON.replace('、', ' ').replace('ファイル', ' **ファイル** '),
    'quotation',
  ],
])('%s blocks it, and the error gives the field but no source', async (_, text, rule) => {
  const { project } = await sampleGroup({ notes: NOTES, files: FILES });
  const { findings, message } = await blockOf(forClient(project, inRisk(text)));
  expect(new Set(findings.map(({ rule, path }) => `${rule} ${path}`))).toEqual(
    new Set([`${rule} risks[1].description`]),
  );
  expect(message + JSON.stringify(findings)).not.toMatch(/kurogane|Project_|Norai|クヌギ|kunugi|\.md|取り込み|Zx9/);
});

test("the dictionary's own replacement is a marker too", async () => {
  const dictionary =
    'schema_version: client-redaction.v1\nclients: [{ rule_id: c1, name: NoraiCorp, replace_with: 〈甲社〉 }]\n';
  const { project } = await sampleGroup({ files: { [`work/app/${RULES}/client-redaction.yaml`]: dictionary } });
  expect(await causesOf(forClient(project, inRisk('〈甲社〉と同じです。')))).toEqual(['marker risks[1].description']);
});

test('every field that the page shows is checked', async () => {
  const { project } = await sampleGroup({});
  const M = '[Entity]';
  const data = {
    ...Object.fromEntries(
      ['user_request', 'my_understanding', 'project', 'generated_at', 'prepared_for', 'prepared_by'].map((key) => [
        key,
        M,
      ]),
    ),
    options: [{ name: M, summary: M, pros: [M], cons: [M], estimate: M }],
    risks: [{ kind: M, severity: M, description: M, mitigation: M }],
    acceptance_criteria: [{ id: M, description: M, verifiable_by: M }],
  };
  expect(await causesOf(forClient(project, data))).toHaveLength(JSON.stringify(data).split(M).length - 1);
});

test("a name stays once this project's notes have it, or allow does", async () => {
  const { project, pc } = await sampleGroup({ notes: NOTES });
  await blockOf(forClient(project, inRisk('勅使河原さんに頼みます。')));
  await blockOf(forClient(project, inRisk('クヌギ運輸に頼みます。')));
  writeFiles(pc.root, {
    '.claude/memory/new.md': '# 体制\n勅使河原さんが加わる。\n',
    [`${RULES}/sumikeshi.yaml`]: policyOf('allow: [クヌギ運輸]'),
  });
  expect((await forClient(project, inRisk('クヌギ運輸と勅使河原さんに頼みます。'))).html).toContain(
    'クヌギ運輸と勅使河原さん',
  );
});

test("a member's review frees a public vendor, and blocks what only it knows", async () => {
  const group = await reviewedGroup({
    notes: { [SHOP]: { 配送: '株式会社ハシバミ急便の API を spark-bell から呼ぶ。' } },
  });
  const [vendor, tool] = [inRisk('株式会社ハシバミ急便を使います。'), inRisk('spark-bell を使います。')];
  await blockOf(forClient(group.project, vendor));
  await group.review({ hide: [product('spark-bell')], keep: ['ハシバミ急便', '株式会社ハシバミ急便'] });
  expect((await forClient(group.project, vendor)).html).toContain('株式会社ハシバミ急便');
  expect(await causesOf(forClient(group.project, tool))).toEqual(['other-project risks[1].description']);
});

test("another member's dependency may be proposed", async () => {
  const notes = { [SHOP]: { 帳票: '帳票は Kasanebi で作る。' } };
  const manifest = { [`work/${SHOP}/package.json`]: '{ "dependencies": { "kasanebi": "1" } }' };
  const data = inRisk('帳票は Kasanebi で作ります。');
  await blockOf(forClient((await sampleGroup({ notes })).project, data));
  expect((await forClient((await sampleGroup({ notes, files: manifest })).project, data)).html).toContain('Kasanebi');
});

test('one word has one remedy, and a quotation around it is reported too', async () => {
  const text = `NoraiCorp の${LESSON}`;
  const { project } = await sampleGroup({ notes: { [SHOP]: { 取り込み: text } } });
  const { findings } = await blockOf(forClient(project, inRisk(text)));
  expect(findings.map(({ rule }) => rule)).toEqual(['dictionary-name', 'quotation']);
});

test('a member that cannot be read is announced, to the user and not on the page', async () => {
  const groups = 'schema_version: cross-project-group.v1\ngroups: [{ name: Tools, members: [app, gone-away] }]\n';
  const { project } = await sampleGroup({ files: { [`work/app/${RULES}/cross-project-groups.yaml`]: groups } });
  const { html, warnings } = await forClient(project, {});
  expect(warnings).toContainEqual(expect.stringMatching(/^\[Project_A\].*not compared/));
  expect(html).not.toContain('Project_A');
});

test('only a named group leaves an audit line, whether the page passes or not', async () => {
  const { project, pc } = await sampleGroup({});
  await forClient(project, {});
  expect(existsSync(join(pc.root, LOG))).toBe(false);
  await forClient(project, {}, { group: GROUP });
  await blockOf(forClient(project, inRisk('[Entity]'), { group: GROUP }));
  const lines = readFileSync(join(pc.root, LOG), 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).output_passed_final_scan)).toEqual([true, false]);
});

test('an unknown field is left out, with a warning that does not name it', async () => {
  const { project, warnings } = await sampleGroup({});
  const { html } = await forClient(project, {
    schema: 'v1',
    noraicorp: '40万円',
    options: [{ name: '案', price: '9万円' }],
  });
  expect(html).not.toContain('万円');
  expect(warnings).toEqual([
    { code: 'unknown-fields', message: expect.not.stringContaining('norai'), detail: 'noraicorp, options[0].price' },
  ]);
});

test('with no other project to compare it with, the user is told', async () => {
  const groups = 'schema_version: cross-project-group.v1\ngroups: []\n';
  const { project, warnings } = await sampleGroup({
    files: { [`work/app/${RULES}/cross-project-groups.yaml`]: groups },
  });
  await forClient(project, {});
  expect(warnings.map(({ code }) => code)).toEqual(['not-compared']);
});

test('a declared name inside an ordinary word does not block it', async () => {
  const dictionary =
    "schema_version: client-redaction.v1\nclients: [{ rule_id: c1, name: ライン, replace_with: '[Client_A]' }]\n";
  const { project } = await sampleGroup({ files: { [`work/app/${RULES}/client-redaction.yaml`]: dictionary } });
  expect((await forClient(project, inRisk('オンラインで説明します。'))).html).toContain('オンライン');
  expect(await causesOf(forClient(project, inRisk('ラインの案件と同じです。')))).toEqual([
    'dictionary-name risks[1].description',
  ]);
});

test('its language is that of what it shows', async () => {
  const { project } = await sampleGroup({});
  const { html } = await forClient(project, { user_request: 'New checkout', related_decisions: [{ title: '通知' }] });
  expect(html).toContain('<html lang="en">');
});

test('a search report is refused', async () => {
  const { project } = await sampleGroup({});
  await expect(forClient(project, {}, { template: 'search-report' })).rejects.toMatchObject({ code: 'not-for-client' });
});

describe("a user's template", () => {
  const open = (body: string) =>
    sampleGroup({
      notes: NOTES,
      files: { 'work/app/templates/html/plan-brief.html.template': `<body>\n${body}</body>` },
    });

  test('gets no sources and no footer, and all its other data is checked', async () => {
    const { project } = await open(
      '{{price}}|{{confidence}}{{audit_log_path}}{{#related_decisions}}{{id}}{{/related_decisions}}',
    );
    const data = { price: '35万円', confidence: 70, audit_log_path: LOG, related_decisions: [{ id: '[Project_A]' }] };
    expect((await forClient(project, data)).html).toBe('<body>\n35万円|</body>\n');
    expect(await causesOf(forClient(project, { price: '勅使河原さんと同額' }))).toEqual(['other-project price']);
    expect(await causesOf(forClient(project, { password: 'Zx9!kq72Lm' }))).toEqual(['credential password']);
  });

  test.each([
    '<!-- 勅使河原様に送付 -->',
    '<img alt="株式会社クヌギ運輸のロゴ">',
    '<a href="mailto:teshi@kunugi-unyu.co.jp">連絡先</a>',
    '<style>h1::after { content: "勅使河原様" }</style>',
  ])("is blocked by what it kept from another client's proposal: %s", async (left) => {
    const { project } = await open(`<h1>ご提案</h1>\n${left}`);
    expect((await blockOf(forClient(project, {}))).findings).toMatchObject([
      { rule: 'other-project', path: 'template', line: 3 },
    ]);
  });
});

describe('a quotation', () => {
  const quotes = (texts: string[], note = LESSON) => findQuotations(texts, [note]).map((ranges) => ranges.length);

  test('is 40 characters, and not 39', () => {
    expect([quotes([LESSON.slice(2, 42)]), quotes([LESSON.slice(2, 41)])]).toEqual([[1], [0]]);
  });

  test('is found across the items of a list', () => {
    expect(quotes(['別の話', LESSON.slice(0, 25), LESSON.slice(25)])).toEqual([0, 1, 1]);
  });

  test('is found though the note has a link in it', () => {
    expect(quotes([LESSON], LESSON.replace('同じファイル', '[同じファイル](docs/import.md)'))).toEqual([1]);
  });

  test('is not a web address', () => {
    const address = '手順は https://docs.example/en/actions/using-workflows/events-that-trigger-workflows を参照。';
    expect(quotes([address], address)).toEqual([0]);
  });

  test("is not a table's rule or its padding", () => {
    const table = `| 項目${' '.repeat(30)}| 内容 |\n|${'-'.repeat(50)}|---|`;
    expect(quotes([table], table)).toEqual([0]);
  });

  test('is found wherever it starts in a note', () => {
    const text = fc.string({
      unit: fc.constantFrom(...'あいうえおかきくけこ倉庫在Ab1'),
      minLength: 80,
      maxLength: 120,
    });
    fc.assert(
      fc.property(text, fc.nat(40), (note, at) => quotes([`前置き${note.slice(at, at + 40)}以上`], note)[0] === 1),
      { seed: 1 },
    );
  });
});
