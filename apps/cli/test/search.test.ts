import { createHash, createHmac } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fakeHarnessMem, listFiles, SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const SEARCH = ['search', '認証', '--cross-project-group', 'Tools'];
const NAMES = /Tools|Norai|ノライ|田中|佐藤|kurogane|hibari|84 万円/i;
const POLICY = 'work/app/.claude/rules/sumikeshi.yaml';
const NOTE = 'work/hibari-cms/Plans.md';
const NO_TOKENIZER = { env: { CCH_NER_DISABLE_TOKENIZER: '1' } };
const policy = (settings) => ({ [POLICY]: `schema_version: sumikeshi.v1\n${settings}\n` });
const sample = (files = {}) => machine({ ...SAMPLE_PROJECTS, ...files });

describe('without a group', () => {
  test('no other project is read, and nothing is redacted or logged', async () => {
    const pc = sample({
      [NOTE]: Buffer.from([0xff, 0x00, 0x81]),
      'work/hibari-cms/.claude/rules/client-redaction.yaml': '[',
    });
    const { status, stdout, stderr } = await pc.run(['search', '認証', '--format', 'json']);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout).results).toMatchObject([
      { project: 'app', snippet: expect.stringContaining('NoraiCorp') },
    ]);
    expect(existsSync(join(pc.root, '.claude/state'))).toBe(false);
  });

  test('an empty group warns and searches only this project', async () => {
    const pc = sample();
    const { status, stdout, stderr } = await pc.run(['search', '認証', '--cross-project-group', 'Empty']);
    expect([status, pc.auditLines()]).toEqual([0, []]);
    expect(stderr).toMatch(/^WARNING: the group has no members/);
    expect(stdout).toContain('1 result for');
  });

  test('an unknown group is an error that lists no other group', async () => {
    const outcome = await sample().run(['search', '認証', '--cross-project-group', 'Nope']);
    expect(outcome).toEqual({ status: 1, stdout: '', stderr: 'ERROR: group not found: Nope\n' });
  });
});

describe('with a group', () => {
  test.each(['text', 'json', 'html'])('%s output holds no name, member or private block', async (format) => {
    const { status, stdout, stderr } = await sample().run([...SEARCH, '--format', format]);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).not.toMatch(NAMES);
    for (const marker of ['[Client_A]', '[Person_A]', '[Entity]', '[Project_A]', '[Project_B]'])
      expect(stdout).toContain(marker);
  });

  test('the query is redacted like the results', async () => {
    const { stdout } = await sample().run([
      'search',
      'ノライ商事の認証<private>内緒</private>',
      '--cross-project-group',
      'Tools',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).query).toBe('[Client_A]の認証');
  });

  test("the audit line has just the format's keys, and the footer has its counts", async () => {
    const pc = sample();
    await pc.run([...SEARCH, '--out', 'out/report.html']);
    const [line] = pc.auditLines();
    expect(line).toEqual({
      schema_version: 'cross-project-audit.v1',
      timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      group_name: 'Tools',
      member_projects: ['app', 'kurogane-shop', 'hibari-cms'],
      query_hash: pc.hashOf('認証'),
      redaction_count: { dict: 4, ner: 1 },
      output_passed_final_scan: true,
      notes: ['keyed_hash'],
    });
    expect(pc.read('out/report.html')).toMatch(
      /class="audit-summary">redacted: dict 4 件 \+ NER 1 件<\/footer>\s*<\/body>/,
    );
    expect(pc.read('.claude/state/.gitignore')).toBe('*\n');
  });

  test('the raw query is in no file or file name of the state folder or the cache', async () => {
    const pc = sample();
    const env = { XDG_CACHE_HOME: '', PATH: '' };
    await pc.run(['search', '認証 zebraquery', '--cross-project-group', 'Tools', '--out', 'report.html'], { env });
    const files = [...listFiles(join(pc.root, '.claude/state')), ...listFiles(pc.home)];
    expect(files.length).toBeGreaterThanOrEqual(3);
    expect(files.filter((file) => file.includes('zebraquery') || readFileSync(file).includes('zebraquery'))).toEqual(
      [],
    );
  });

  test("with keyed_hash and sealed off, the audit line is the shell scripts'", async () => {
    const pc = sample(policy('audit: { keyed_hash: false, sealed: false }'));
    await pc.run(SEARCH);
    const [{ query_hash, notes }] = pc.auditLines();
    expect([query_hash, notes]).toEqual([createHash('sha256').update('認証').digest('hex'), undefined]);
  });

  test('a blocked search exits 1, leaves an existing file untouched and logs false', async () => {
    const pc = sample({
      ...STRICT_KATAKANA,
      [NOTE]: '# 認証\n認証のプロジェクトを始める。\n',
      'work/app/report.html': 'yesterday',
    });
    const { status, stdout, stderr } = await pc.run([...SEARCH, '--out', 'report.html']);
    expect([status, stdout, pc.read('report.html')]).toEqual([1, '', 'yesterday']);
    expect(stderr).toMatch(
      /detected: katakana-run in results\[\d\]\.snippet at line 1, column 4\..*allow_common_words/,
    );
    expect(stderr).not.toContain('プロジェクト');
    expect(pc.auditLines()).toMatchObject([{ output_passed_final_scan: false }]);
    expect((await pc.run([...SEARCH, '--show'])).stderr).toContain('"プロジェクト"');
  });

  test('with common words allowed, an unknown long word costs a word and not the page', async () => {
    const pc = sample({
      [NOTE]: '# 認証\n認証のプロジェクトでゾヌヴェリカを使う。\n',
      ...policy('final_scan: { allow_common_words: true }'),
    });
    expect((await pc.run(SEARCH)).stdout).toContain('認証のプロジェクトで[Entity]を使う。');
  });

  test('a word under allow is left alone, unless the dictionary has it', async () => {
    const pc = sample({
      [NOTE]: '# 認証\n認証はゾヌヴェリカで。\n',
      ...policy('allow: [ゾヌヴェリカ, 佐藤, NoraiCorp]'),
    });
    const { stdout } = await pc.run(SEARCH);
    expect(stdout).toMatch(/ゾヌヴェリカ/);
    expect(stdout).toMatch(/佐藤さん/);
    expect(stdout).not.toMatch(/NoraiCorp/);
  });

  test('markup and escape sequences in a note stay text', async () => {
    const pc = sample({
      [NOTE]: '# 認証 <img src=x onerror=alert(1)>\n認証 </p><script>alert(1)</script> {{query}} \x1b[2J\n',
    });
    const { stdout } = await pc.run([...SEARCH, '--out', 'report.html']);
    expect(pc.read('report.html')).not.toMatch(/<script|<img/);
    expect(pc.read('report.html')).toMatch(/&lt;script&gt;/);
    expect(stdout).toContain('{{query}}');
    expect(stdout).not.toContain('\x1b');
  });

  test('an unwritable log means no output', async () => {
    const pc = sample({ 'work/app/.claude/state/audit': 'a file in the way' });
    const { status, stdout, stderr } = await pc.run([...SEARCH, '--out', 'report.html']);
    expect([status, stdout, existsSync(join(pc.root, 'report.html'))]).toEqual([1, '', false]);
    expect(stderr).toMatch(/^ERROR: the audit log cannot be written/);
  });

  test('a keyed hash is an HMAC under a private key outside the project', async () => {
    const pc = sample(policy('audit: { keyed_hash: true }'));
    await pc.run(SEARCH);
    const keyFile = join(pc.home, '.claude/sumikeshi/audit.key');
    const key = Buffer.from(readFileSync(keyFile, 'utf8').trim(), 'hex');
    expect(pc.auditLines()).toMatchObject([
      { query_hash: createHmac('sha256', key).update('認証').digest('hex'), notes: ['keyed_hash'] },
    ]);
    expect(statSync(keyFile).mode & 0o077).toBe(0);
    expect((await pc.run(['audit', 'list', '--query', '認証'])).stdout).toContain('keyed_hash');
  });
});

describe('without the tokenizer', () => {
  test('it warns and goes on, and the page and the audit line say so', async () => {
    const pc = sample();
    const { status, stdout, stderr } = await pc.run([...SEARCH, '--out', 'report.html', '--lang', 'en'], NO_TOKENIZER);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^WARNING: tokenizer unavailable, fail-open \(.+\)$/m);
    expect(stdout).toMatch(/\[Client_A\]の\[Person_A\]さんと佐藤さん[^]*Unlisted names were not checked/);
    expect(pc.read('report.html')).toMatch(/not checked/);
    expect(pc.auditLines()).toMatchObject([
      { notes: ['ner_unavailable', 'keyed_hash'], output_passed_final_scan: true },
    ]);
  });

  test('ner.required makes it an error, which is logged', async () => {
    const pc = sample(policy('ner: { required: true }'));
    expect(await pc.run(SEARCH, NO_TOKENIZER)).toMatchObject({ status: 1, stdout: '' });
    expect(pc.auditLines()).toMatchObject([
      { notes: ['ner_unavailable', 'keyed_hash'], output_passed_final_scan: false },
    ]);
  });

  test('the strict katakana rule applies again', async () => {
    const pc = sample({
      [NOTE]: '# 認証\n認証のプロジェクト。\n',
      ...policy('final_scan: { allow_common_words: true }'),
    });
    expect(await pc.run(SEARCH, NO_TOKENIZER)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/fail-open[^]*kuromoji/),
    });
  });
});

describe('when members fail', () => {
  const groups = (members) => ({
    'work/app/.claude/rules/cross-project-groups.yaml': `schema_version: cross-project-group.v1\ngroups: [{ name: Tools, members: [${members}] }]`,
  });

  test('a missing one is reported by its label, and the others answer', async () => {
    const pc = sample(groups('hibari-cms, tokiwa-bank'));
    const { status, stdout, stderr } = await pc.run(SEARCH);
    expect([status, stdout.includes('1 result')]).toEqual([0, true]);
    expect(stderr).toMatch(/^WARNING: \[Project_B\]: /);
    expect(stdout + stderr).not.toContain('tokiwa');
    expect(pc.auditLines()).toMatchObject([{ notes: ['source_error', 'keyed_hash'], output_passed_final_scan: true }]);
    expect((await pc.run([...SEARCH, '--show'])).stderr).toContain('tokiwa-bank');
  });

  test('if all are missing, it is exit 1 and a logged failure', async () => {
    const pc = sample(groups('tokiwa-bank'));
    expect(await pc.run(SEARCH)).toMatchObject({ status: 1, stdout: '' });
    expect(pc.auditLines()).toMatchObject([{ notes: ['source_error', 'keyed_hash'], output_passed_final_scan: false }]);
  });

  test("a member's broken dictionary stops the search, and the error names no one", async () => {
    const pc = sample({
      'work/hibari-cms/.claude/rules/client-redaction.yaml': 'schema_version: client-redaction.v1\nTokiwaBank: x',
    });
    const { status, stdout, stderr } = await pc.run(SEARCH);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^ERROR: \[Project_B\]\/\.claude\/rules\/client-redaction\.yaml:2:1: unknown key/);
    expect(stderr).not.toMatch(/hibari|Tokiwa/);
  });
});

describe('with harness-mem', () => {
  const records = [{ project: '/srv/kurogane-shop', title: '認証の期限', content: 'ノライ商事と認証を決めた' }];
  const files = {
    'home/.claude/rules/cross-project-groups.yaml':
      'schema_version: cross-project-group.v1\ngroups: [{ name: Far, members: [kurogane-shop] }]',
  };
  const far = ['search', '認証', '--cross-project-group', 'Far'];

  test('the server is asked only when it is selected', async () => {
    const { env, requests } = await fakeHarnessMem({ records });
    const pc = sample(files);
    await pc.run(far, { env });
    expect(requests).toEqual([]);
    expect((await pc.run([...far, '--source', 'harness-mem'], { env })).stdout).toContain('[Client_A]と認証を決めた');
  });

  test('a namesake in any group stops a search with no group, and doctor says what to do', async () => {
    const pc = machine({
      ...policy('source: harness-mem'),
      'home/clients/norai/app/': '',
      'home/.claude/rules/cross-project-groups.yaml':
        'schema_version: cross-project-group.v1\ngroups: [{ name: Far, members: [~/clients/norai/app] }]',
    });
    const server = await fakeHarnessMem();
    server.recordByHook(join(pc.home, 'clients/norai/app'), { title: '認証', content: 'ノライ商事と認証を決めた' });
    const { status, stdout, stderr } = await pc.run(['search', '認証'], { env: server.env });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/this project: .*one folder name.*--source files/);
    expect(stderr).not.toContain('norai');
    const doctor = await pc.run(['doctor'], { env: server.env });
    expect(doctor.stdout).toMatch(/fail +this project: .*one folder name.*\n +fix: Rename every one/);
    expect(doctor.stdout).not.toContain('norai');
    expect(server.searches).toEqual([]);
  });

  test.each(['C:\\src\\kurogane-pos', 'shadow-kurogane'])('the member %s answers under its label', async (project) => {
    const { env } = await fakeHarnessMem({ records: [{ project, title: '認証', content: 'kurogane の認証' }] });
    const pc = sample({
      ...policy('source: harness-mem'),
      'home/.claude/rules/cross-project-groups.yaml': `schema_version: cross-project-group.v1\ngroups: [{ name: Far, members: ['${project}'] }]`,
    });
    const { status, stdout, stderr } = await pc.run(far, { env });
    expect([status, stdout], stderr).toEqual([0, expect.stringMatching(/^1\. 認証\n +\[Project_A\]/m)]);
    expect(stdout + stderr).not.toMatch(NAMES);
  });

  test('a superseded record is marked on the terminal, in JSON, on a page and when it is shown', async () => {
    const replaced = { ...records[0]!, title: '認証', content: '認証は毎回。', temporal_state: 'superseded' } as const;
    const { env } = await fakeHarnessMem({ records: [replaced, ...records] });
    const pc = sample({ ...files, ...policy('source: harness-mem') });
    const printed = async (...args: string[]) => (await pc.run(args, { env })).stdout;
    expect(await printed(...far)).toMatch(/^1\. 認証の期限\n[^]*^2\. 認証 \(superseded\)$/m);
    const [standing, marked] = JSON.parse(await printed(...far, '--format', 'json')).results;
    expect([standing.superseded, marked.superseded]).toEqual([undefined, true]);
    expect(await printed(...far, '--format', 'html')).toContain('廃止済み');
    expect(await printed('show', marked.id, ...far.slice(2))).toMatch(/^認証 \(superseded\)$/m);
  });

  test('retrieval switched off is an error, and doctor says how to switch it on', async () => {
    const { env } = await fakeHarnessMem({ records, retrieval: false });
    const pc = sample({ ...files, ...policy('source: harness-mem') });
    const { status, stdout, stderr } = await pc.run(far, { env });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/\[Project_A\]: .*retrieval switched off.*HARNESS_MEM_ENABLE_RETRIEVAL/);
    const doctor = await pc.run(['doctor'], { env });
    expect(doctor.status).toBe(1);
    expect(doctor.stdout).toMatch(/fail .*\[Project_A\]: .*retrieval switched off.*\n +fix: .*restart harness-mem/);
    expect(stderr + doctor.stdout).not.toContain('kurogane');
  });

  test('a server that is down is an error, and not a search of the files', async () => {
    const server = await fakeHarnessMem({ records });
    await server.close();
    const pc = sample(policy('source: harness-mem'));
    const { status, stdout, stderr } = await pc.run(SEARCH, {
      env: { ...server.env, HARNESS_MEM_REMOTE_TOKEN: 'tok-zebra' },
    });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^ERROR: the harness-mem server cannot be reached/);
    expect(stderr).not.toContain('tok-zebra');
  });
});

describe('on the terminal', () => {
  test('markers are coloured only where colour is wanted', async () => {
    const pc = sample();
    expect((await pc.run(SEARCH, { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[33m[Client_A]\x1b[39m');
    expect((await pc.run(SEARCH, { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
    expect((await pc.run(SEARCH)).stdout).not.toContain('\x1b');
  });

  test('a query that looks like a flag is not repeated', async () => {
    const { status, stderr } = await sample().run(['search', '-NoraiCorp 認証']);
    expect([status, stderr.includes('Norai')]).toEqual([2, false]);
  });

  test.each([
    [['search']],
    [['search', ' ']],
    [['search', 'x', '--limit', '0']],
    [['search', 'x', '--format', 'pdf']],
    [['nothing']],
  ])('%j is a usage error', async (args) => expect(await sample().run(args)).toMatchObject({ status: 2, stdout: '' }));
});
