import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const POLICY = '.claude/rules/sumikeshi.yaml';
const DICTIONARY = '.claude/rules/client-redaction.yaml';
const VERSION = 'schema_version: sumikeshi.v1\n';
const withPolicy = (settings: string) => machine({ ...SAMPLE_PROJECTS, [`work/app/${POLICY}`]: VERSION + settings });
const scanStatus = async (pc, input) => (await pc.run(['scan', '--format', 'text', '-'], { input })).status;

describe('init --own', () => {
  test("shows the client in this project's results only", async () => {
    const pc = machine(SAMPLE_PROJECTS);
    await pc.run(['init', '--own', 'NoraiCorp', '--own', ' 蓮見 葵 ']);
    expect(pc.read(POLICY)).toContain('  names: ["NoraiCorp", "蓮見 葵"]\n');
    const { stdout } = await pc.run(['search', '認証', '--cross-project-group', 'Tools']);
    expect(stdout).toContain('NoraiCorp の案件');
    expect(stdout).toContain('[Client_A]の[Person_A]さん');
  });

  test('keeps the comments, line ends and names of a file that is there, and adds no name twice', async () => {
    const before = `${VERSION}# ours\nown:\n  names:\n    - NoraiCorp # the client\n`.replaceAll('\n', '\r\n');
    const pc = machine({ [`work/app/${POLICY}`]: before });
    const { stderr } = await pc.run(['init', '--own', 'ｎｏｒａｉｃｏｒｐ', '--own', 'No: #1', '--own', 'No: #1']);
    expect(pc.read(POLICY)).toBe(`${before}    - "No: #1"\r\n`);
    expect(stderr).toContain('1 name added to own.names');
  });

  test("with --global, puts only the name in the project's file", async () => {
    const pc = machine();
    await pc.run(['init', '--global', '--own', 'NoraiCorp']);
    expect(pc.read(POLICY)).toBe(`${VERSION}own:\n  names: ["NoraiCorp"]\n`);
    expect(pc.read(`../../home/${POLICY}`)).not.toContain('NoraiCorp');
  });

  test("after init --global, leaves other clients' names to the home folder's dictionary", async () => {
    const pc = machine();
    await pc.run(['init', '--global']);
    await pc.run(['init', '--own', 'NoraiCorp']);
    await pc.run(['dict', 'add', 'Velquor']);
    expect(pc.read(`../../home/${DICTIONARY}`)).toContain('Velquor');
    expect(existsSync(join(pc.root, DICTIONARY))).toBe(false);
  });

  test('is refused in the home folder, whose file every project shares', async () => {
    const pc = machine();
    const { status, stderr } = await pc.run(['init', '--own', 'NoraiCorp'], { cwd: pc.home });
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining("Run this in that project's folder")]);
    expect(pc.read(`../../home/${POLICY}`)).not.toContain('NoraiCorp');
  });

  test('leaves a list that is an alias to be edited by hand', async () => {
    const settings = 'allow: &both [a]\nown:\n  names: *both\n';
    const pc = withPolicy(settings);
    expect((await pc.run(['init', '--own', 'NoraiCorp'])).stderr).toContain('edit it by hand');
    expect(pc.read(POLICY)).toBe(VERSION + settings);
  });
});

describe('dict add --own', () => {
  test('lists the name, and lets it and its aliases through the scan', async () => {
    const pc = withPolicy('own: { names: [蓮見] } # ours\n');
    await pc.run(['dict', 'add', 'Velquor', '--alias', 'ヴェルクオル', '--own']);
    expect(pc.read(POLICY)).toBe(`${VERSION}own: { names: [蓮見, "Velquor"] } # ours\n`);
    expect((await pc.run(['redact', '--layers', 'dict', '--input', 'Velquor'])).stdout).toBe('[Client_B]');
    expect([await scanStatus(pc, 'Velquor、ヴェルクオル'), await scanStatus(pc, 'NoraiCorp')]).toEqual([0, 1]);
  });

  test('claims a name that is listed already, and leaves the dictionary as it is', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    const before = pc.read(DICTIONARY);
    await pc.run(['dict', 'add', 'ノライ商事', '--own']);
    expect([pc.read(DICTIONARY), await scanStatus(pc, 'NoraiCorp')]).toEqual([before, 0]);
  });

  test("claims a person's alias with the rest of the entry", async () => {
    const pc = machine(SAMPLE_PROJECTS);
    await pc.run(['dict', 'add', '楠木部長', '--type', 'person', '--own']);
    expect(await scanStatus(pc, '楠木さん')).toBe(0);
  });

  test('with --global, leaves the name hidden in the other projects', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    await pc.run(['dict', 'add', 'Velquor', '--global', '--own']);
    const elsewhere = await pc.run(['scan', '-'], { input: 'Velquor', cwd: join(pc.root, '../kurogane-shop') });
    expect([await scanStatus(pc, 'Velquor'), elsewhere.status]).toEqual([0, 1]);
    expect(existsSync(join(pc.home, POLICY))).toBe(false);
  });
});

describe('doctor', () => {
  const report = async (pc) => (await pc.run(['doctor'])).stdout;
  const unset = async (pc) => Array.from((await report(pc)).matchAll(/warn +(\S+) is not set,/g), ([, name]) => name);

  test.each([
    ['', ['own.unlisted']],
    ['own: { unlisted: false }', []],
    ['own: { unlisted: true }', []],
  ])('names the settings that %j leaves unset', async (settings, names) => {
    expect(await unset(withPolicy(settings))).toEqual(names);
  });

  test.each([[['init']], [['init', '--global']]])('misses no setting after %j', async (args) => {
    const pc = machine();
    await pc.run(args);
    expect(await unset(pc)).toEqual([]);
  });

  test("says that own.names in the home folder's file is ignored, without the name", async () => {
    const pc = withPolicy('');
    writeFiles(pc.home, { [POLICY]: `${VERSION}own: { names: [Velquor] }` });
    const text = await report(pc);
    expect(text).toContain(`own.names in ~/${POLICY} is ignored`);
    expect(text).not.toContain('Velquor');
  });

  test('gives the line of an invalid pattern, without the pattern', async () => {
    const { status, stdout } = await withPolicy("hide:\n  patterns: ['velquor(']\n").run(['doctor']);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/sumikeshi\.yaml:3\b.*not a valid pattern/)]);
    expect(stdout).not.toContain('velquor');
  });
});

test("explain says why a word stays in this project's file", async () => {
  const pc = withPolicy('own: { names: [田中太郎] }');
  writeFiles(pc.root, { 'memo.md': '田中太郎に聞く' });
  const { stdout } = await pc.run(['explain', 'memo.md', '--cross-project-group', 'Tools']);
  expect(stdout).toMatch(/^1:1 {2}田中太郎 stays {2}own-name\n {4}No command hides it: .*own\.names.*\n0 spans hidden/);
});

test.each([
  [POLICY, 'own: [', "Correct that member's sumikeshi.yaml"],
  ['.claude/rules/client-redaction.yaml', 'clients: [', "Correct that member's dictionary"],
])("doctor counts a member's broken %s as one fault", async (file, text, fix) => {
  const { stdout } = await machine({ ...SAMPLE_PROJECTS, [`work/kurogane-shop/${file}`]: text }).run(['doctor']);
  expect(stdout.match(/^ +fail .*\n.*/gm)).toEqual([expect.stringContaining(fix)]);
  expect(stdout).toContain('tokenizer and name model load');
});

test("doctor finds a fault in a member's policy file", async () => {
  const pc = machine({ ...SAMPLE_PROJECTS, [`work/kurogane-shop/${POLICY}`]: `${VERSION}hid: { patterns: [a] }\n` });
  const { status, stdout } = await pc.run(['doctor']);
  expect([status, stdout]).toEqual([1, expect.stringContaining(`[Project_A]: ${POLICY}:2`)]);
});
