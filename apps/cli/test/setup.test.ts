import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fakeHarnessMem, gitRepository, SAMPLE_PROJECTS, STRICT_KATAKANA, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const RULES = '.claude/rules';

describe('init', () => {
  test('its files load, and allow common words', async () => {
    const pc = machine({ 'work/other/Plans.md': '# 認証\n認証のプロジェクト\n' });
    expect(
      (await pc.run(['init', '--group', 'My Tools', '--members', 'other'])).stdout.match(/^created/gm),
    ).toHaveLength(3);
    expect(await pc.run(['search', '認証', '--cross-project-group', 'My Tools'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('認証のプロジェクト'),
      stderr: expect.stringMatching(/^WARNING: every dictionary is empty[^\n]*\n$/),
    });
  });

  test('it never overwrites, and adds a group to the file that is there', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    const before = pc.read(`${RULES}/cross-project-groups.yaml`);
    const { stdout, stderr } = await pc.run(['init', '--group', 'New', '--members', 'a']);
    expect(stdout).toMatch(/^kept .*\ncreated .*sumikeshi\.yaml\nadded to New: a\n$/);
    expect(stderr).toContain('1 member added to a new group');
    expect(pc.read(`${RULES}/cross-project-groups.yaml`)).toBe(`${before}  - name: "New"\n    members: ["a"]\n`);
  });

  test('--global writes nothing in the project', async () => {
    const pc = machine();
    await pc.run(['init', '--global']);
    expect([pc.home, pc.root].map((folder) => existsSync(join(folder, RULES, 'sumikeshi.yaml')))).toEqual([
      true,
      false,
    ]);
  });
});

describe('explain', () => {
  const input = 'メモ\nNoraiCorp の佐藤さん (sato@mail.example) とプロジェクト';

  test('each span has its place, layer, rule and remedy', async () => {
    const { hidden, blocked } = JSON.parse(
      (await machine({ ...SAMPLE_PROJECTS, ...STRICT_KATAKANA }).run(['explain', '--input', input, '--format', 'json']))
        .stdout,
    );
    expect(hidden).toMatchObject([
      {
        text: 'NoraiCorp',
        line: 2,
        column: 1,
        layer: 'dict',
        reason: 'client-001',
        advice: expect.stringContaining('client-001'),
      },
      { text: '佐藤', layer: 'ner', advice: expect.stringMatching(/allow.*dict add --type person 佐藤/) },
      { text: 'sato@mail.example', marker: '[REDACTED_EMAIL]' },
    ]);
    expect(blocked).toMatchObject([{ text: 'プロジェクト', rule: 'katakana-run' }]);
  });

  test("with a group it explains a member's name too", async () => {
    const { stdout } = await machine(SAMPLE_PROJECTS).run([
      'explain',
      '../hibari-cms/Plans.md',
      '--cross-project-group',
      'Tools',
    ]);
    expect(stdout).toMatch(/^2:5 {2}kurogane-shop → \[Project_A\] .*\n.*member of the group/);
  });
});

describe('doctor', () => {
  test('a sound set-up has no fault, and names no member', async () => {
    const { status, stdout } = await machine(SAMPLE_PROJECTS).run(['doctor']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ok +group 1, \[Project_A\]: 1 note[^]*0 faults/)]);
    expect(stdout).not.toMatch(/kurogane|hibari|Norai/);
  });

  test.each([
    [
      'an invalid rule file',
      { [`work/app/${RULES}/sumikeshi.yaml`]: 'schema_version: sumikeshi.v1\nalow: []' },
      /sumikeshi\.yaml:2:1: .*"allow"/,
    ],
    [
      'a member that is not found',
      { [`work/app/${RULES}/sumikeshi.yaml`]: 'schema_version: sumikeshi.v1\nproject_roots: []' },
      /\[Project_A\]: its folder was not found/,
    ],
    [
      "a member's invalid dictionary",
      { [`work/hibari-cms/${RULES}/client-redaction.yaml`]: 'a: [' },
      /\[Project_B\]\/.*not valid YAML/,
    ],
    ['a log that cannot be written', { 'work/app/.claude/state': '' }, /the audit log cannot be written/],
  ])('%s is a fault with a fix', async (_, files, pattern) => {
    const { status, stdout } = await machine({ ...SAMPLE_PROJECTS, ...files }).run(['doctor']);
    expect([status, stdout]).toEqual([1, expect.stringMatching(new RegExp(`fail .*${pattern.source}.*\n +fix: `))]);
    expect(stdout).not.toMatch(/kurogane|hibari/);
  });

  test("a member's repository that git refuses is a fault", async () => {
    const pc = machine(SAMPLE_PROJECTS);
    writeFiles(gitRepository(join(pc.folder, 'work/hibari-cms')), { '.git/config': '[damaged' });
    expect(await pc.run(['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/fail .*\[Project_B\]: the repository cannot be read.*\n +fix: /),
    });
  });

  test('a missing tokenizer is a warning', async () => {
    const { stdout } = await machine(SAMPLE_PROJECTS).run(['doctor'], { env: { CCH_NER_DISABLE_TOKENIZER: '1' } });
    expect(stdout).toMatch(/warn +tokenizer unavailable.*\n +fix: /);
  });

  test('a harness-mem that is down is a fault', async () => {
    const server = await fakeHarnessMem({});
    await server.close();
    const pc = machine({ [`work/app/${RULES}/sumikeshi.yaml`]: 'schema_version: sumikeshi.v1\nsource: harness-mem' });
    expect(await pc.run(['doctor'], { env: server.env })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/fail +the harness-mem server/),
    });
  });

  test('it warns of a file of names once git tracks it', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    const git = (...args) => execFileSync('git', args, { cwd: pc.root, env: pc.env, stdio: 'ignore' });
    git('init');
    expect((await pc.run(['doctor'])).stdout).not.toContain('tracked by git');
    git('add', `${RULES}/client-redaction.yaml`);
    expect((await pc.run(['doctor'])).stdout).toMatch(
      /client-redaction\.yaml lists other clients' names, and is tracked by git\n +fix: .*git rm/,
    );
  });
});
