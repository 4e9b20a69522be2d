import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fakeHarnessMem, machine, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { connect } from './in-process.js';
import { DICTIONARY, dictionaryFile, GROUPS, groupsFile, NO_TOKENIZER, policy, POLICY } from './settings.js';

const SEARCH = { query: '認証', cross_project_group: 'Tools' };

test("a group's results come with markers and labels, and leave one audit line", async () => {
  const host = machine(SAMPLE_PROJECTS);
  const found = await (await connect(host)).call('search', SEARCH);
  expect(found.results.map(({ project }) => project).sort()).toEqual(['[Project_A]', '[Project_B]', 'app']);
  expect(found.results.find(({ project }) => project === '[Project_A]').snippet).toBe(
    '認証の期限は 15 分。[Client_A]の[Person_A]さんと[Entity]さんが決めた。',
  );
  expect(found.warnings).toEqual([]);
  expect(host.auditLines()).toMatchObject([
    { query_hash: host.hashOf('認証'), redaction_count: found.redaction_count, output_passed_final_scan: true },
  ]);
});

test('an empty group warns, and searches this project alone', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const found = await (await connect(host)).call('search', { query: '認証', cross_project_group: 'Empty' });
  expect(found).toMatchObject({ results: [{ current: true }], warnings: [expect.stringContaining('no members')] });
  expect(host.auditLines()).toEqual([]);
});

test('edits to notes and to each rule file count from the next call', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { call, fail } = await connect(host);
  const snippets = async () => (await call('search', { ...SEARCH, query: '配色' })).results.map((one) => one.snippet);
  const edit = (path: string, text: string) => writeFiles(host.folder, { [path]: text });
  expect(await snippets()).toEqual(['青にする。']);

  edit('work/hibari-cms/Plans.md', '# 認証の移行\n認証は kurogane-shop と同じ方式へ移す。\n\n# 配色\n緑にする。\n');
  expect(await snippets()).toEqual(['緑にする。']);

  rmSync(join(host.folder, 'work/hibari-cms/Plans.md'));
  edit('work/kurogane-shop/CLAUDE.md', '# 配色\n若草と山吹にする。');
  edit(POLICY, policy('allow: [若草, 山吹]'));
  expect(await snippets()).toEqual(['若草と山吹にする。']);

  edit(DICTIONARY, dictionaryFile('若草'));
  expect(await snippets()).toEqual(['[Client_0]と山吹にする。']);

  edit('work/kurogane-shop/.claude/rules/client-redaction.yaml', dictionaryFile('若草', '山吹'));
  expect(await snippets()).toEqual(['[Client_0]と[Client_1]にする。']);

  edit(GROUPS, '{ broken');
  expect(await fail('search', SEARCH)).toMatch(/^invalid-config/);
  edit(GROUPS, groupsFile({ Tools: ['app', 'hibari-cms'] }));
  expect(await snippets()).toEqual([]);
});

test('a missing member is a warning in the structured content, under its label', async () => {
  const host = machine({ ...SAMPLE_PROJECTS, [GROUPS]: groupsFile({ Tools: ['app', 'gone-away'] }) });
  expect(await (await connect(host)).call('search', SEARCH)).toMatchObject({
    results: [{ current: true }],
    warnings: [expect.stringMatching(/^\[Project_A\]: .*not found/)],
  });
});

test('without the tokenizer, each tool that redacts says so, and the dictionary still works', async () => {
  const host = machine(SAMPLE_PROJECTS);
  const { call } = await connect(host, NO_TOKENIZER);
  const page = { template: 'plan-brief', data: { user_request: 'NoraiCorp' }, cross_project_group: 'Tools' };
  const inputs = { search: SEARCH, redact_text: { text: 'NoraiCorp' }, render_report: page, list_groups: {} };
  for (const [name, input] of Object.entries(inputs)) {
    const result = await call(name, input);
    expect(result.warnings, name).toEqual([expect.stringContaining('tokenizer unavailable, fail-open')]);
    expect(JSON.stringify(result)).not.toMatch(/NoraiCorp|ノライ/);
  }
  expect(await call('audit_summary')).toMatchObject({ total: 2, without_ner: 2 });
});

describe('with harness-mem as the source', () => {
  const members = Array.from({ length: 20 }, (_, at) => `shop${at + 10}`);
  const records = members.map((name, at) => ({ project: `/srv/${name}`, title: '認証', content: `認証は ${at} 分。` }));
  const files = {
    ...SAMPLE_PROJECTS,
    [GROUPS]: groupsFile({ Tools: members }),
    [POLICY]: policy('source: harness-mem'),
  };

  test('a group of 20 gets all 20 answers, from a server that is still warming up', async () => {
    const memory = await fakeHarnessMem({ records, faults: [{ kind: 'warming', times: 3 }] });
    const found = await (await connect(machine(files), memory.env)).call('search', { ...SEARCH, limit: 20 });
    expect(new Set(found.results.map(({ project }) => project)).size).toBe(20);
    expect(found.warnings).toEqual([]);
    expect(memory.mostAtOnce).toBeLessThanOrEqual(2);
  });

  test('with one member stalled, the others arrive with a warning', async () => {
    const memory = await fakeHarnessMem({ records, faults: [{ kind: 'stall', project: '/srv/shop12' }] });
    const host = machine(files);
    const found = await (await connect(host, memory.env)).call('search', { ...SEARCH, limit: 20 });
    expect(found.results).toHaveLength(19);
    expect(found.warnings).toEqual(['[Project_C]: the harness-mem server did not answer in time.']);
    expect(host.auditLines()).toMatchObject([
      { notes: ['source_error', 'keyed_hash'], output_passed_final_scan: true },
    ]);
  });

  test('with no group, only this project is asked for', async () => {
    const memory = await fakeHarnessMem({ records });
    const host = machine(files);
    expect((await (await connect(host, memory.env)).call('search', { query: '認証' })).results).toEqual([]);
    expect(new Set(memory.searches.map(({ body }) => body.project))).toEqual(new Set([host.root]));
  });

  test('a folder name that two projects share is refused, and the model is told the remedy', async () => {
    const host = machine({ ...files, 'norai/app/.git/': '' });
    const memory = await fakeHarnessMem();
    memory.recordByHook(join(host.folder, 'norai/app'), { title: '認証', content: 'ノライ商事の認証' });
    const text = await (await connect(host, memory.env)).fail('search', { query: '認証' });
    expect(text).toMatch(/^no-member-answered: .*\nharness-mem-shared-name: .*source: files.*new name/);
    expect(text).not.toMatch(/norai|ノライ/);
  });

  test('a server that is down is a clear error, and not a search of the files', async () => {
    const memory = await fakeHarnessMem();
    await memory.close();
    const host = machine(files);
    const { fail } = await connect(host, memory.env);
    for (const input of [SEARCH, { query: '認証' }]) {
      expect(await fail('search', input)).toMatch(/^harness-mem-unreachable: .*Ask the user to start it/);
    }
    expect(host.auditLines()).toMatchObject([{ output_passed_final_scan: false }]);
  });

  test('when no member answers, the error says why, and only for its own call', async () => {
    const faults = [
      { kind: 'unauthorized', project: '/srv/shop10' },
      { kind: 'ok-false', project: '/srv/shop11' },
    ] as const;
    const memory = await fakeHarnessMem({ records, faults });
    const host = machine({ ...files, [GROUPS]: groupsFile({ One: ['shop10'], Two: ['shop11'] }) });
    const { fail } = await connect(host, memory.env);
    const texts = await Promise.all(
      ['One', 'Two'].map((name) => fail('search', { ...SEARCH, cross_project_group: name })),
    );
    expect(texts.map((text) => text.match(/^[a-z-]+/gm))).toEqual([
      ['no-member-answered', 'harness-mem-unauthorized'],
      ['no-member-answered', 'harness-mem-failed'],
    ]);
  });

  test('a superseded record is marked in a search and in a read', async () => {
    const memory = await fakeHarnessMem({ records: [{ ...records[0]!, temporal_state: 'superseded' }] });
    const { call } = await connect(machine({ ...files, [GROUPS]: groupsFile({ Tools: ['shop10'] }) }), memory.env);
    const { results } = await call('search', SEARCH);
    expect(results).toMatchObject([{ superseded: true }]);
    const read = await call('read_result', { id: results[0].id, cross_project_group: 'Tools' });
    expect(read).toMatchObject({ superseded: true });
  });

  test('with retrieval switched off, the model is told the cause and the remedy', async () => {
    const memory = await fakeHarnessMem({ records, retrieval: false });
    const text = await (await connect(machine(files), memory.env)).fail('search', SEARCH);
    expect(text).toMatch(/^no-member-answered: .*\nharness-mem-retrieval-off: .*HARNESS_MEM_ENABLE_RETRIEVAL/);
    expect(text).not.toContain('shop');
  });

  test('a used-up rate limit says when to try again', async () => {
    const memory = await fakeHarnessMem({ records, faults: [{ kind: 'rate-limited', retryAfter: '50' }] });
    expect(await (await connect(machine(files), memory.env)).fail('search', SEARCH)).toContain('Try again in a minute');
  });
});

test("a group's search tells the model, once, that every dictionary is empty", async () => {
  const { call } = await connect(machine({ ...SAMPLE_PROJECTS, [DICTIONARY]: dictionaryFile() }));
  const { warnings } = await call('search', { query: '配色', cross_project_group: 'Tools' });
  expect(warnings).toEqual([expect.stringMatching(/^every dictionary is empty/)]);
});
