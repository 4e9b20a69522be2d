import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PROJECTS, type Files, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { formatCsv } from '../src/audit/csv.js';
import { machine } from './in-process.js';

const LOG = '.claude/state/audit/cross-project-search.jsonl';
const POLICY = 'work/app/.claude/rules/sumikeshi.yaml';
const KEY = '.claude/sumikeshi/seal.key';
const SEALED = { ...SAMPLE_PROJECTS, [POLICY]: 'schema_version: sumikeshi.v1\naudit: { sealed: true }\n' };
const SEARCH = ['search', '認証', '-g', 'Tools'];
const VERIFY = ['audit', 'verify'];
const REPORT = ['audit', 'report', '--lang', 'en', '--out', '-'];

function line(day: string, changes: object = {}): string {
  return `${JSON.stringify({
    schema_version: 'cross-project-audit.v1',
    timestamp: `${day}T23:59:59Z`,
    group_name: '週末の案件',
    member_projects: ['kurogane-shop', '~/work/hibari-cms'],
    query_hash: 'fe'.repeat(32),
    redaction_count: { dict: 2, ner: 1 },
    output_passed_final_scan: true,
    ...changes,
  })}\n`;
}

function withLog(log: string, files: Files = {}): Machine {
  return machine({ [`work/app/${LOG}`]: log, ...files });
}

async function searched(times: number): Promise<Machine> {
  const pc = machine(SEALED);
  for (let count = 0; count < times; count++) {
    expect((await pc.run(['search', `認証 ${count}`, '-g', 'Tools'])).status).toBe(0);
  }
  return pc;
}

function wordsOf(html: string): string {
  return html.replace(/<style>[^]*<\/style>|<[^>]*>/g, ' ').replace(/\s+/g, ' ');
}

describe('audit.sealed', () => {
  test('is on with no policy file, and can be turned off', async () => {
    const pc = machine({
      ...SAMPLE_PROJECTS,
      'work/app/.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\naudit: { sealed: false }',
    });
    await pc.run(SEARCH);
    expect([existsSync(join(pc.root, `${LOG}.seals`)), existsSync(join(pc.home, KEY))]).toEqual([false, false]);
    rmSync(join(pc.root, '.claude/rules/sumikeshi.yaml'));
    await pc.run(SEARCH);
    expect(await pc.run(VERIFY)).toEqual({
      status: 0,
      stdout: '2 valid lines, 0 damaged\nseals: intact (1 sealed, 1 unsealed)\n',
      stderr: '',
    });
    expect(Object.keys(pc.auditLines()[1])).toEqual(Object.keys(pc.auditLines()[0]));
  });

  test('a removed line fails verify and doctor, shows on the page, and stays on record once accepted', async () => {
    const pc = await searched(3);
    writeFileSync(join(pc.root, LOG), pc.read(LOG).replace(/.*\n$/, ''));
    expect(await pc.run(VERIFY)).toEqual({
      status: 1,
      stdout: '2 valid lines, 0 damaged\nseals: broken (2 sealed, 0 unsealed)\n',
      stderr: expect.stringMatching(/^after line 2: 1 sealed line was removed \(written at \d{4}.*\n.*audit accept/),
    });
    expect(await pc.run(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('seals are broken') });
    const page = await pc.run(REPORT);
    expect(wordsOf(page.stdout)).toMatch(/The seals are broken.* Lines lost or changed 1 /);
    expect(page.stderr).toContain('seals: broken');

    expect((await pc.run(['audit', 'accept'])).stdout).toMatch(/^after line 2: .*\nAccepted/);
    expect(await pc.run(VERIFY)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/seals: no new faults .*\naccepted at .*: 1 line lost or changed\n$/),
    });
    expect(wordsOf((await pc.run(REPORT)).stdout)).toMatch(/had faults in the past.*accepted on [\d-]{10} 1 /);
    expect((await pc.run(['audit', 'accept'])).stdout).toBe('The seals have no fault to accept.\n');
  });

  test('deleting .claude/state is noticed, even with sealing switched off and the policy file broken', async () => {
    const pc = await searched(1);
    rmSync(join(pc.root, '.claude/state'), { recursive: true });
    writeFileSync(join(pc.folder, POLICY), 'audit: [');
    expect(await pc.run(VERIFY)).toMatchObject({ status: 1, stderr: expect.stringContaining('of 1 line are missing') });
  });

  test('on another machine the seals cannot be checked', async () => {
    const pc = await searched(1);
    const elsewhere = { env: { HOME: machine().home } };
    expect(await pc.run(VERIFY, elsewhere)).toMatchObject({
      status: 3,
      stdout: '1 valid line, 0 damaged\nseals: cannot be checked (0 sealed, 0 unsealed, 1 unchecked)\n',
    });
    expect((await pc.run(['doctor'], elsewhere)).stdout).toMatch(/warn .*seals cannot be checked/);
    expect((await pc.run(REPORT, elsewhere)).stdout).toContain('The seals cannot be checked');
  });

  test('a search shows nothing when its seal cannot be written, and doctor says why', async () => {
    const blocked = machine({ ...SEALED, [`work/app/${LOG}.seals/`]: '' });
    const keyless = machine({ ...SEALED, [`home/${KEY}`]: 'abc' });
    for (const [pc, cause] of [
      [blocked, 'it is a folder'],
      [keyless, 'the key for audit.sealed cannot be used'],
    ] as const) {
      expect(await pc.run(SEARCH)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
      expect(await pc.run(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining(cause) });
    }
  });

  test('audit append does not seal what it is told', async () => {
    const pc = machine(SEALED);
    const facts = '--group G --members a --dict-count 0 --ner-count 0 --passed-final-scan true --query-hash';
    await pc.run(['audit', 'append', ...facts.split(' '), 'a'.repeat(64)]);
    expect((await pc.run(VERIFY)).stdout).toContain('seals: none yet (0 sealed, 1 unsealed)');
  });

  test("verify --file checks the seals beside that file, and not the project's anchor", async () => {
    const pc = await searched(1);
    mkdirSync(join(pc.root, 'backup'));
    for (const ending of ['', '.seals']) cpSync(join(pc.root, LOG + ending), join(pc.root, `backup/log${ending}`));
    await pc.run(SEARCH);
    const verify = [...VERIFY, '--file', 'backup/log'];
    expect(await pc.run(verify)).toMatchObject({ status: 0, stderr: expect.stringContaining('has no anchor') });
    writeFileSync(join(pc.root, 'backup/log'), pc.read('backup/log').replace('Tools', 'Other'));
    expect(await pc.run(verify)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^line 1: .* edited/) });
  });
});

describe('audit list', () => {
  const log = line('2026-05-01') + line('2026-05-02') + line('2026-05-03');

  test('--until includes the whole of its day', async () => {
    const { stdout } = await withLog(log).run(['audit', 'list', '--since', '2026-05-02', '--until', '2026-05-02']);
    expect(stdout).toMatch(/^2026-05-02T23:59:59Z .*\n$/);
  });

  test.each([[['audit', 'list']], [REPORT]])('%j refuses a period that ends before it starts', async (command) => {
    expect(await withLog(log).run([...command, '--since', '2026-05-03', '--until', '2026-05-02'])).toEqual({
      status: 2,
      stdout: '',
      stderr: 'ERROR: since must not be later than until\n',
    });
  });

  test('CSV has a header, CRLF and quoted text', async () => {
    const pc = withLog(line('2026-05-01', { group_name: '週末, "A"', notes: ['read', 'keyed_hash'] }));
    expect((await pc.run(['audit', 'list', '--format', 'csv'])).stdout.split('\r\n')).toEqual([
      'timestamp_utc,group_name,member_projects,query_hash,dict_count,ner_count,output_passed_final_scan,notes',
      `"2026-05-01 23:59:59","週末, ""A""","kurogane-shop, ~/work/hibari-cms","${'fe'.repeat(32)}",2,1,true,"read, keyed_hash"`,
      '',
    ]);
  });

  test('CSV starts with the byte order mark that Excel needs', () => {
    expect(formatCsv([])).toMatch(/^\ufefftimestamp_utc,/);
  });

  test.each([...'=+-@\t\r＝＋－＠−', ' =', '\u3000＝', '\x07='])(
    'a cell that starts with %j stays text',
    async (start) => {
      const pc = withLog(line('2026-05-01', { group_name: `${start}1+1`, member_projects: [`${start}A1`] }));
      expect((await pc.run(['audit', 'list', '--format', 'csv'])).stdout).toMatch(/","'[^"]+1\+1","'[^"]+A1","/);
    },
  );
});

describe('audit report', () => {
  const log =
    line('2026-04-30') +
    line('2026-05-01', { notes: ['read'] }) +
    line('2026-05-03', { output_passed_final_scan: false, notes: ['ner_unavailable'] }) +
    line('2026-05-03') +
    line('2026-05-04');

  test('counts the period day by day, and is not itself logged', async () => {
    const pc = withLog(log, SEALED);
    const period = ['--since', '2026-05-01', '--until', '2026-05-03'];
    const { status, stderr } = await pc.run(['audit', 'report', '--lang', 'en', '--out', 'audit.html', ...period]);
    expect(status).toBe(0);
    expect(stderr).toContain('wrote audit.html');
    const words = wordsOf(pc.read('audit.html'));
    expect(words).toContain('Requests 3 Passed the scan 2 Withheld 1 Items hidden 9');
    expect(words).toContain('Searches and pages 2 Results read in full 1');
    expect(words).toContain('unlisted names were not checked 1');
    expect(words).toContain('2026-05-01 1 0 2026-05-02 0 0 2026-05-03 1 1');
    expect(words).toMatch(/The log is not sealed.* Lines without a seal 5 .*What seals cannot prove/);
    expect(pc.read(LOG)).toBe(log);
  });

  test.each(['ja', 'en'])('in %s is the same page whatever names, hashes and text the log holds', async (language) => {
    const forged = {
      group_name: '<script>黒金</script>',
      member_projects: ['a', 'b', 'c'],
      query_hash: '1'.repeat(64),
    };
    const [one, other] = [
      withLog(`${line('2026-05-01')}torn\n${line('2026-05-02', { notes: ['x'] })}`, SAMPLE_PROJECTS),
      withLog(`${line('2026-05-01', forged)}{"黒金\n${line('黒金')}`),
    ];
    const report = ['audit', 'report', '--lang', language, '--out', '-'];
    const undated = async (pc: Machine): Promise<string> =>
      (await pc.run(report)).stdout.replace(/\d{4}-\d\d-\d\d UTC/, '');
    const page = await undated(one);
    expect(page).toContain(`<html lang="${language}">`);
    expect(page).toBe(await undated(other));
    expect(page).not.toMatch(/週末|kurogane|hibari|fefe|黒金|\.claude|<script/);
  });

  test('is not blocked by a client who is called by one of its fixed words', async () => {
    const pc = withLog(log, SAMPLE_PROJECTS);
    for (const name of ['Summary', '監査']) expect((await pc.run(['dict', 'add', name])).status).toBe(0);
    for (const language of ['ja', 'en']) expect((await pc.run([...REPORT, '--lang', language])).status).toBe(0);
  });

  test('is not written when the final scan cannot run', async () => {
    const pc = withLog(log, { 'work/app/.claude/rules/client-redaction.yaml': 'clients: [' });
    expect(await pc.run(REPORT)).toMatchObject({ status: 1, stdout: '' });
  });

  test.each(['audit-report', 'parts/audit-report'])('cannot be made by render --template %s', async (name) => {
    const render = ['render', '--template', name, '--data', '-', '--out', '-'];
    expect(await machine().run(render, { input: '{}' })).toMatchObject({ status: 3, stdout: '' });
  });
});

// The release itself wrote these: `init`, three `dict add`s, searches with and without audit.keyed_hash, and `audit append`.
describe('what 0.1.0 wrote', () => {
  const fixture = (name: string): Buffer => readFileSync(join(import.meta.dirname, 'fixtures/0.1.0', name));
  const rules = ['client-redaction.yaml', 'cross-project-groups.yaml', 'sumikeshi.yaml'];
  const upgraded = (log: string): Machine =>
    machine({
      ...Object.fromEntries(rules.map((name) => [`work/app/.claude/rules/${name}`, fixture(`rules/${name}.txt`)])),
      [`work/app/${LOG}`]: fixture(log),
      'home/.claude/sumikeshi/audit.key': fixture('audit.key'),
      'work/潮見表/CLAUDE.md': '# 認証の期限\n認証は Norai の田中太郎が norai.example で決めた。\n',
      'work/recipe-box/': '',
    });

  test.each([
    ['plain-log.jsonl', 3],
    ['keyed-log.jsonl', 2],
  ])('%s opens, verifies and goes on sealed, under the rule files of that release', async (log, lines) => {
    const pc = upgraded(log);
    expect(await pc.run(VERIFY)).toEqual({
      status: 0,
      stdout: `${lines} valid lines, 0 damaged\nseals: none yet (0 sealed, ${lines} unsealed)\n`,
      stderr: '',
    });
    expect((await pc.run(['audit', 'list', '--query', '認証'])).stdout).toMatch(
      /^\S+ {2}passed .*週末 \(app, 潮見表.*\n$/,
    );
    expect((await pc.run(['doctor'])).stdout).toContain('0 faults');

    const { stdout } = await pc.run(['search', '認証', '-g', '週末']);
    expect(stdout).toMatch(/\[Client_A\].*\[Person_A\].*\[Domain_A\]/s);
    expect(pc.read(LOG).startsWith(fixture(log).toString())).toBe(true);
    // That release may still be installed elsewhere, and append to the same log.
    appendFileSync(join(pc.root, LOG), fixture(log));
    await pc.run(['search', '期限', '-g', '週末']);
    expect(await pc.run(VERIFY)).toMatchObject({
      status: 0,
      stdout: `${2 * lines + 2} valid lines, 0 damaged\nseals: intact (2 sealed, ${2 * lines} unsealed)\n`,
    });
  });
});
