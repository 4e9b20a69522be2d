import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  fakeHarnessMem,
  gitRepository,
  listFiles,
  machine,
  writeFiles,
  type FaultKind,
  type Files,
  type Machine,
} from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { DICTIONARY, dictionaryFile, GROUPS, groupsFile, NO_TOKENIZER, policy, POLICY } from '../settings.js';
import { connect } from './built-server.js';

// Most of these run without the tokenizer, so that name detection cannot cover for a leak elsewhere.
const CANARY = 'Zephyrquill';
const MEMBER = `${CANARY}-shop`;
const GROUP = `${CANARY} work`;
const SEARCH = { query: `認証 ${CANARY}`, cross_project_group: GROUP };
const BRIEF = { template: 'plan-brief', data: { user_request: CANARY }, cross_project_group: GROUP, query: CANARY };
const THEIR_DICTIONARY = `work/${MEMBER}/.claude/rules/client-redaction.yaml`;
const LOG = 'work/app/.claude/state/audit/cross-project-search.jsonl';
const NOTE = `---\ntitle: ${CANARY}\ndate: 2026-05-09 ${CANARY}\n---\n# ${CANARY} の認証\n認証は ${CANARY} と決めた。[資料](https://${CANARY}.example/${CANARY})<!-- ${CANARY} -->\n`;
const UNDECODABLE = Buffer.concat([Buffer.from(`${CANARY} 認証 `), Buffer.from([0xff, 0xfe, 0x81, 0x00, 0xff])]);

const BASE: Files = {
  [GROUPS]: groupsFile({ [GROUP]: ['app', MEMBER] }),
  [DICTIONARY]: dictionaryFile(CANARY),
  [`work/${MEMBER}/CLAUDE.md`]: NOTE,
};

async function expectNoCanary(server: Awaited<ReturnType<typeof connect>>, host: Machine) {
  const { stdout, stderr } = await server.close();
  expect(stdout).toContain('"jsonrpc"');
  const pages = listFiles(host.root).filter((path) => path.includes('/state/views/'));
  const shown = [stdout, stderr, ...pages.map((path) => readFileSync(path, 'utf8'))].join('\n');
  // Either half counts, since a cut can fall inside a name.
  expect(shown).not.toMatch(/zephyr|rquill/i);
  expect(shown).not.toContain(host.folder);
}

describe.each([
  ['with', {}],
  ['without', NO_TOKENIZER],
])('%s the tokenizer', (_, env) => {
  test('a name in every part of every note, file name, member and group reaches no byte of output', async () => {
    const far = `clients/${CANARY}/site`;
    const places = [
      `.claude/memory/${CANARY}.md`,
      `.claude/memory/${CANARY}/decisions.md`,
      `.claude/memory/archive/Plans-${CANARY}.md`,
      `docs/adr/0001-${CANARY.toLowerCase()}-login.md`,
      'Plans.md',
    ];
    const host = machine({
      ...BASE,
      ...Object.fromEntries(places.map((place, at) => [`work/${MEMBER}/${place}`, `${NOTE}その ${at}`])),
      [`work/${MEMBER}/.claude/memory/${CANARY}-bad.md`]: UNDECODABLE,
      [`work/app/.claude/memory/${CANARY}.md`]: `${NOTE}こちらの分`,
      [`${far}/CLAUDE.md`]: `${NOTE}遠くの分`,
      [`twin/${CANARY}-twin/`]: '',
      [`work/${CANARY}-twin/`]: '',
      [POLICY]: policy('project_roots: [.., ../../twin]'),
      [GROUPS]: groupsFile({ [GROUP]: ['app', MEMBER, `../../${far}`, `${CANARY}-gone`, `${CANARY}-twin`] }),
    });
    const member = join(host.folder, 'work', MEMBER);
    symlinkSync(join(host.folder, far, 'CLAUDE.md'), join(member, `.claude/memory/${CANARY}-link.md`));
    const claudeMemory = join(host.home, '.claude/projects', member.replace(/[^A-Za-z0-9]/g, '-'), 'memory');
    writeFiles(claudeMemory, { [`${CANARY}.md`]: `${NOTE}自動の分` });

    const server = await connect(host, env);
    const found = await server.call('search', { ...SEARCH, limit: 20 });
    for (const part of ['その 0', 'その 1', 'その 2', 'その 3', 'その 4', 'こちらの分', '遠くの分', '自動の分']) {
      expect(JSON.stringify(found.results)).toContain(part);
    }
    expect(found.warnings.length).toBeGreaterThanOrEqual(4);
    await server.call('render_report', { template: 'search-report', data: found, cross_project_group: GROUP });
    await server.call('render_report', BRIEF);
    await server.call('redact_text', { text: NOTE });
    await server.call('list_groups');
    await server.call('audit_summary');
    await expectNoCanary(server, host);
  });

  test('a name in headings, commits and whole notes is in no reply, id or saved index', async () => {
    const host = machine({
      ...BASE,
      [`work/${MEMBER}/docs/${CANARY}/minutes.md`]: `${NOTE}## ${CANARY} の議題\n### 期限\n${`認証は ${CANARY} の分。\n`.repeat(700)}`,
      [POLICY]: policy('notes: { include: ["docs/**/*.md"], commits: true }'),
    });
    gitRepository(join(host.folder, 'work', MEMBER), {
      authors: [`Io ${CANARY} <io@${CANARY}.example>`],
      message: `${CANARY} の認証を直す\n\n${CANARY} の希望。\n\nReviewed-by: ${CANARY}`,
    });
    const cache = join(host.folder, 'cache');
    const server = await connect(host, { ...env, XDG_CACHE_HOME: cache });
    const { results } = await server.call('search', { ...SEARCH, also: [CANARY], limit: 20 });
    expect(results).toContainEqual(expect.objectContaining({ headings: ['[Client_0] の認証', '[Client_0] の議題'] }));
    expect(results).toContainEqual(expect.objectContaining({ title: '[Client_0] の認証を直す', location: 'commit' }));
    let pages = 0;
    for (const { id } of results) {
      expect(id).toMatch(/^n[0-9a-f]+$/);
      expect(await server.fail('read_result', { id })).toMatch(/^result-not-found: .*Search again/);
      for (const whole of [false, true]) {
        for (let page = 1; page !== undefined; pages++) {
          const read = await server.call('read_result', { id, cross_project_group: GROUP, whole, page });
          expect(read.text).toContain('[Client_0]');
          page = read.next_page;
        }
      }
    }
    expect(pages).toBeGreaterThan(2 * results.length);
    await expectNoCanary(server, host);

    const saved = listFiles(cache).filter((path) => path.endsWith('.index'));
    expect(saved).not.toEqual([]);
    for (const path of saved) {
      const bytes = readFileSync(path);
      expect(`${path} ${bytes.toString().replaceAll('\0', '')}`).not.toMatch(/zephyr|rquill|認証/i);
      expect(bytes.includes('認証', 0, 'utf16le')).toBe(false);
    }
  });

  test('a name in every field of a harness-mem reply, its paths and the token reaches no byte of output', async () => {
    const project = `/srv/${CANARY}/${MEMBER}`;
    const records = [
      { project, title: `認証 <private>${CANARY}`, content: `認証は ${project} にある。`, tags: [CANARY] },
      { project, title: '認証の期限', content: `${'認証の話。'.repeat(399)}${CANARY}`, created_at: CANARY },
    ];
    const memory = await fakeHarnessMem({ records, canary: CANARY });
    const host = machine({ ...BASE, [POLICY]: policy('source: harness-mem') });
    const server = await connect(host, { ...env, ...memory.env, HARNESS_MEM_REMOTE_TOKEN: CANARY });
    const { results } = await server.call('search', SEARCH);
    expect(results).toHaveLength(2);
    for (const { id } of results) await server.call('read_result', { id, cross_project_group: GROUP });
    await expectNoCanary(server, host);
  });
});

test.each<[string, Files]>([
  ["only its member's dictionary lists it", { [THEIR_DICTIONARY]: dictionaryFile(CANARY) }],
  ["it is only a member's folder", { [GROUPS]: groupsFile({ [GROUP]: [CANARY] }), [`work/${CANARY}/CLAUDE.md`]: NOTE }],
])('a name is hidden when %s', async (_, files) => {
  const host = machine({ ...BASE, [DICTIONARY]: dictionaryFile(), ...files });
  const server = await connect(host, NO_TOKENIZER);
  expect((await server.call('search', SEARCH)).results).not.toEqual([]);
  await server.call('render_report', BRIEF);
  await server.call('list_groups');
  await expectNoCanary(server, host);
});

test("list_groups hides a group named for an unlisted person, or for another group's member or client", async () => {
  const groups = { 佐藤さんの案件: ['app'], [MEMBER]: ['app'], 'Brightmoor jobs': [], Tools: [MEMBER] };
  const host = machine({
    [GROUPS]: groupsFile(groups),
    [DICTIONARY]: dictionaryFile(),
    [THEIR_DICTIONARY]: dictionaryFile('Brightmoor'),
  });
  const listed = await (await connect(host)).call('list_groups');
  expect(listed.groups.map(({ name }) => name)).toEqual(['[Entity]', '[Entity]', '[Entity]', 'Tools']);
  expect(listed.warnings).toEqual([expect.stringContaining('the user must type')]);
});

test('list_groups shows a label made of ordinary words, unless the dictionary lists it', async () => {
  const plain = ['PersonalTools', 'Side Projects', 'client-work'];
  const groups = Object.fromEntries([...plain, 'BlueOcean'].map((name) => [name, []]));
  const host = machine({ [GROUPS]: groupsFile(groups), [DICTIONARY]: dictionaryFile('Blue Ocean') });
  const listed = await (await connect(host)).call('list_groups');
  expect(listed.groups.map(({ name }) => name)).toEqual([...plain, '[Entity]']);
});

test('no fault of harness-mem lets a name out, in a warning or in an error', async () => {
  const project = `/srv/${CANARY}/${MEMBER}`;
  const memory = await fakeHarnessMem({ records: [{ project, title: '認証', content: '認証' }], canary: CANARY });
  const host = machine({
    ...BASE,
    [POLICY]: policy('source: harness-mem'),
    [GROUPS]: groupsFile({ [GROUP]: ['app', MEMBER], Alone: [MEMBER] }),
  });
  const server = await connect(host, { ...NO_TOKENIZER, ...memory.env, HARNESS_MEM_REMOTE_TOKEN: CANARY });
  const kinds: FaultKind[] = [
    'ok-false',
    'server-error',
    'unauthorized',
    'redirect',
    'last-resort',
    'drop',
    'drop-in-body',
    'malformed',
    'oversized',
  ];
  for (const kind of kinds) {
    memory.faults.splice(0, 1, { kind, project });
    expect((await server.call('search', SEARCH)).warnings[0], kind).toMatch(/^\[Project_A\]: the harness-mem server/);
    const text = await server.fail('search', { ...SEARCH, cross_project_group: 'Alone' });
    expect(text, kind).toMatch(/^no-member-answered: .*\nharness-mem-[a-z-]+: \w/);
  }
  await memory.close();
  expect(await server.fail('search', SEARCH)).toMatch(/^harness-mem-unreachable/);
  await expectNoCanary(server, host);
});

interface Failure {
  readonly when: string;
  readonly files?: Files;
  readonly env?: Record<string, string>;
  /** Each tool that meets the failure, with its arguments. */
  readonly calls: Record<string, object>;
  readonly says: RegExp;
}

const READ = { id: CANARY, cross_project_group: GROUP };
const WITH_GROUP = { search: SEARCH, render_report: BRIEF };
const ALL_RULES = { ...WITH_GROUP, list_groups: {} };
const INVALID = /^invalid-config: .*a group's member is invalid.*sumikeshi doctor/;
const template = (source: string) => ({ [`work/app/templates/html/${CANARY}.html.template`]: source });
const nested = (depth: number): object => (depth === 0 ? {} : { [CANARY]: nested(depth - 1) });

const FAILURES: Failure[] = [
  {
    when: "a member's dictionary is not YAML",
    files: { [THEIR_DICTIONARY]: `clients: [${CANARY}: "` },
    calls: ALL_RULES,
    says: INVALID,
  },
  {
    when: "a member's dictionary has an unknown key",
    files: { [THEIR_DICTIONARY]: `${CANARY}: !${CANARY} x` },
    calls: ALL_RULES,
    says: INVALID,
  },
  {
    when: "a member's dictionary has a list for a key",
    files: { [THEIR_DICTIONARY]: `? [${CANARY}]\n: x` },
    calls: ALL_RULES,
    says: INVALID,
  },
  {
    when: "a member's dictionary is a folder",
    files: { [`${THEIR_DICTIONARY}/`]: '' },
    calls: ALL_RULES,
    says: /^file-unreadable: A rule file.*doctor/,
  },
  {
    when: "a member's dictionary is not text",
    files: { [THEIR_DICTIONARY]: UNDECODABLE },
    calls: ALL_RULES,
    says: /^undecodable-text: .*UTF-8/,
  },
  {
    when: "this project's dictionary is invalid",
    files: { [DICTIONARY]: `clients: *${CANARY}` },
    calls: { ...ALL_RULES, redact_text: { text: CANARY } },
    says: INVALID,
  },
  {
    when: 'the groups file is invalid',
    files: { [GROUPS]: groupsFile({ [GROUP]: [MEMBER, MEMBER] }) },
    calls: ALL_RULES,
    says: INVALID,
  },
  { when: 'the policy is invalid', files: { [POLICY]: policy(`source: ${CANARY}`) }, calls: ALL_RULES, says: INVALID },
  {
    when: 'the group is unknown',
    files: { [GROUPS]: groupsFile({ [CANARY]: [] }) },
    calls: WITH_GROUP,
    says: /^group-not-found: .*list_groups/,
  },
  {
    when: 'no member is found',
    files: { [GROUPS]: groupsFile({ [GROUP]: [`${CANARY}-gone`] }) },
    calls: { search: SEARCH },
    says: /^no-member-answered: .*\nmember-not-found: .*project_roots/,
  },
  {
    when: 'the tokenizer is required',
    files: { [POLICY]: policy('ner: { required: true }') },
    calls: ALL_RULES,
    says: /^ner-required: .*doctor/,
  },
  {
    when: 'the log cannot be written',
    files: { [`${LOG}/`]: '' },
    calls: WITH_GROUP,
    says: /^audit-log-unwritable: .*no output/,
  },
  {
    when: 'the log cannot be read',
    files: { [`${LOG}/`]: '' },
    calls: { audit_summary: {} },
    says: /^audit-log-unreadable: The audit log/,
  },
  {
    when: 'the audit key is unusable',
    files: { [POLICY]: policy('audit: { keyed_hash: true }'), 'home/.claude/sumikeshi/audit.key': CANARY },
    calls: WITH_GROUP,
    says: /^audit-key-unusable: The key/,
  },
  {
    when: 'the page cannot be written',
    files: { 'work/app/.claude/state/views': '' },
    calls: { render_report: BRIEF },
    says: /^file-unwritable: .*is a folder/,
  },
  {
    when: 'the project folder is gone',
    env: { CLAUDE_PROJECT_DIR: `gone/${CANARY}` },
    calls: { ...ALL_RULES, audit_summary: {} },
    says: /^folder-not-found: .*CLAUDE_PROJECT_DIR/,
  },
  {
    when: 'the project folder starts with a variable',
    env: { CLAUDE_PROJECT_DIR: `\${${CANARY}}/app` },
    calls: { ...ALL_RULES, audit_summary: {} },
    says: /^unexpanded-variable: .*--cwd/,
  },
  {
    when: 'the project folder is the home folder',
    env: { CLAUDE_PROJECT_DIR: '~' },
    calls: { ...ALL_RULES, audit_summary: {} },
    says: /^no-project: .*--cwd/,
  },
  {
    when: "harness-mem's address is not one",
    files: { [POLICY]: policy('source: harness-mem') },
    env: { HARNESS_MEM_REMOTE_URL: `not ${CANARY}` },
    calls: { search: SEARCH },
    says: /^harness-mem-bad-setting: .*HARNESS_MEM_/,
  },
  { when: 'the id is unknown', calls: { read_result: READ }, says: /^result-not-found: .*Search again/ },
  { when: 'the query is blank', calls: { search: { ...SEARCH, query: ' ' } }, says: /^invalid-request: .*key words/ },
  {
    when: "from is a member's real name",
    calls: { search: { ...SEARCH, from: MEMBER } },
    says: /^invalid-request: .*from is not the label/,
  },
  {
    when: 'the template is unknown',
    calls: { render_report: { ...BRIEF, template: CANARY } },
    says: /^template-not-found: .*plan-brief/,
  },
  {
    when: 'the template is invalid',
    files: template(`{{#${CANARY}}}`),
    calls: { render_report: { ...BRIEF, template: CANARY } },
    says: /^invalid-template: .*sumikeshi render/,
  },
  {
    when: 'the template holds a name',
    files: template(`<p>${CANARY}</p>`),
    calls: { render_report: { ...BRIEF, template: CANARY } },
    says: /^detected: dictionary-name on the page at line 1/m,
  },
  {
    when: 'a value under a name is blocked',
    calls: { render_report: { ...BRIEF, data: { user_request: '認証', [CANARY.toLowerCase()]: '<private>' } } },
    says: /^detected: private-tag in \*\. Remove/m,
  },
  {
    when: 'the data does not fit',
    calls: { render_report: { ...BRIEF, data: { options: CANARY } } },
    says: /^invalid-data: .*options\?: \[\{name/,
  },
  {
    when: 'the data is too deep',
    calls: { render_report: { ...BRIEF, data: nested(300) } },
    says: /^limit-exceeded: .*nested/,
  },
  {
    when: 'an argument is unknown',
    calls: { search: { ...SEARCH, [CANARY]: 1 }, list_groups: { [CANARY]: 1 } },
    says: /unknown argument/,
  },
  {
    when: 'an argument has the wrong type',
    calls: { search: { ...SEARCH, limit: CANARY }, render_report: { ...BRIEF, data: CANARY } },
    says: /Invalid arguments/,
  },
];

test.each(FAILURES)('when $when, the error gives advice and no name', async ({ files, env, calls, says }) => {
  const host = machine({ ...BASE, ...files });
  const server = await connect(host, { ...NO_TOKENIZER, ...env });
  for (const [name, input] of Object.entries(calls)) expect(await server.fail(name, input), name).toMatch(says);
  await expectNoCanary(server, host);
});
