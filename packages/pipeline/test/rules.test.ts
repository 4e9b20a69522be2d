import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { machine, SAMPLE_DICTIONARY, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { createRedactor, loadDictionary, openProject, search } from '../src/index.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const open = ({ root, home, env }, cwd = root) => openProject({ cwd, home, env });
const dictionaryOf = (name, marker = '[Client_A]') =>
  `schema_version: client-redaction.v1\nclients: [{ rule_id: a, name: ${name}, replace_with: "${marker}" }]`;
const hide = async (project, text, options = {}) =>
  (await createRedactor(project, { layers: ['dict'], ...options })).redact(text).text;

describe('dictionaries', () => {
  const files = {
    ...SAMPLE_PROJECTS,
    [`home/${DICTIONARY}`]: dictionaryOf('Tokiwa'),
    [`work/hibari-cms/${DICTIONARY}`]: dictionaryOf('Takane'),
  };

  test("the home folder's and each member's add up, whether or not a group is asked", async () => {
    const project = open(machine(files));
    expect(await hide(project, 'NoraiCorp Tokiwa Takane')).toBe('[Client_A] [Client_A_2] [Client_A_3]');
    expect(await hide(project, 'NoraiCorp Tokiwa Takane', { group: 'Tools' })).toBe(
      '[Client_A] [Client_A_2] [Client_A_3]',
    );
  });

  test('one that is named is the only one', async () => {
    const options = { dictionaryFile: `../hibari-cms/${DICTIONARY}` };
    expect(await hide(open(machine(files)), 'NoraiCorp Tokiwa Takane', options)).toBe('NoraiCorp Tokiwa [Client_A]');
  });

  test('an edit is seen by a project that is already open', async () => {
    const pc = machine({ [`work/app/${DICTIONARY}`]: dictionaryOf('Tokiwa') });
    const project = open(pc);
    expect(await hide(project, 'Takane')).toBe('Takane');
    writeFiles(pc.root, { [DICTIONARY]: dictionaryOf('Takane') });
    expect(await hide(project, 'Takane')).toBe('[Client_A]');
  });

  test('a link that leads nowhere is an error, and not an empty dictionary', () => {
    const pc = machine({ 'work/app/.claude/rules/': '' });
    symlinkSync('unmounted.yaml', join(pc.root, DICTIONARY));
    expect(() => loadDictionary(open(pc))).toThrow(/client-redaction\.yaml: file not found/);
  });

  test('a label is never a marker that the dictionary gives to someone else', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, [`work/app/${DICTIONARY}`]: dictionaryOf('Tokiwa', '[Project_A]') });
    expect(await hide(open(pc), 'Tokiwa kurogane-shop', { group: 'Tools' })).toBe('[Project_A] [Project_B]');
  });
});

describe("members' names", () => {
  const groups =
    'schema_version: cross-project-group.v1\ngroups: [{ name: G, members: [app, api, qx, ../tokiwa/web, ../tokiwa/2026] }]';
  const files = {
    'work/app/.claude/rules/cross-project-groups.yaml': groups,
    'work/api/': '',
    'work/qx/': '',
    'work/tokiwa/web/': '',
    'work/tokiwa/2026/': '',
  };

  test('an ordinary word stays in the text, and a very short name only inside other words', async () => {
    expect(await hide(open(machine(files)), 'app api web qx aqxa', { group: 'G' })).toBe(
      'app api web [Project_B] aqxa',
    );
  });

  test("the client's folder above a member is hidden, and a year is not", async () => {
    const text = '../tokiwa/web/a, ~/tokiwa/docs, 2026';
    expect(await hide(open(machine(files)), text, { group: 'G' })).toBe('../[Project_C]/a, ~/[Project_C]/docs, 2026');
  });

  test('the path to a member is hidden whole', async () => {
    const pc = machine(files);
    expect(await hide(open(pc), `see ${pc.folder}/work/tokiwa/web/a.ts`, { group: 'G' })).toBe('see [Project_C]/a.ts');
  });
});

test("a git worktree uses its main checkout's untracked rule files, and counts as the same project", async () => {
  const pc = machine({ ...SAMPLE_PROJECTS, [`work/app/${DICTIONARY}`]: SAMPLE_DICTIONARY });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@a.example', ...args], {
      cwd: pc.root,
      env: pc.env,
      stdio: 'ignore',
    });
  git('init');
  git('add', '.claude/memory');
  git('commit', '-m', 'notes');
  git('worktree', 'add', '../../作業 場/topic');
  const { report } = await search(open(pc, join(pc.folder, '作業 場/topic')), { query: '認証', group: 'Tools' });
  expect(report.results.map(({ project }) => project).sort()).toEqual(['[Project_A]', '[Project_B]', 'topic']);
  expect(JSON.stringify(report)).not.toMatch(/Norai|ノライ/);
});
