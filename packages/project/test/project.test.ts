import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { everyoneIn, indexPlaceOf, loadPolicy, loadScope, openProject, thisProjectIn } from '../src/index.js';

const POLICY = '.claude/rules/sumikeshi.yaml';
const open = ({ root, home, env }, cwd = root) => openProject({ cwd, home, env });

describe('the project root', () => {
  test.each([
    ['the nearest folder with .git or .claude', 'work/app/lib/src', 'work/app/lib'],
    ['the working folder, when only the home folder has .claude', 'home/notes', 'home/notes'],
  ])('is %s', (_, cwd, root) => {
    const pc = machine({
      'work/app/lib/.git': 'gitdir: x',
      'work/app/lib/src/': '',
      'home/.claude/': '',
      'home/notes/': '',
    });
    expect(open(pc, join(pc.folder, cwd)).root).toBe(join(pc.folder, root));
  });
});

test("each setting is the project's, else the home folder's, else the default, and allowed words add up", () => {
  const pc = machine({
    [`work/app/${POLICY}`]: 'schema_version: sumikeshi.v1\nallow: [a]\nner: { required: false }',
    [`home/${POLICY}`]: 'schema_version: sumikeshi.v1\nallow: [b]\nner: { required: true, numbered: true }',
  });
  expect(loadPolicy(open(pc))).toEqual({
    source: 'files',
    project_roots: ['..'],
    notes: { include: [], exclude: [], commits: true },
    allow: ['a', 'b'],
    own: { names: [], unlisted: false },
    hide: { amounts: true, patterns: [] },
    ner: { required: false, numbered: true },
    final_scan: { allow_common_words: true },
    check: { ignore: [] },
    audit: { keyed_hash: true, sealed: true },
    review: { with: 'claude', allowed: true, wait_seconds: 45 },
  });
});

describe('a parsed rule file', () => {
  const allowing = (word: string) => ({ [`work/app/${POLICY}`]: `schema_version: sumikeshi.v1\nallow: [${word}]` });
  const allowedOn = (pc) => loadPolicy(open({ ...pc, env: {} })).allow;

  test('leaves nothing in the home folder of someone who has never searched', () => {
    const pc = machine(allowing('Zelvano'));
    expect([allowedOn(pc), listFiles(pc.home)]).toEqual([['Zelvano'], []]);
  });

  test('is kept encrypted, and read again after an edit of the same size or damage to the cache', () => {
    const pc = machine(allowing('Zelvano'));
    indexPlaceOf(open(pc));
    expect([allowedOn(pc), allowedOn(pc)]).toEqual([['Zelvano'], ['Zelvano']]);
    const cached = listFiles(join(pc.home, '.cache'));
    expect(cached.map((file) => readFileSync(file).includes('Zelvano'))).toEqual([false]);
    writeFileSync(cached[0], readFileSync(cached[0]).subarray(1));
    expect(allowedOn(pc)).toEqual(['Zelvano']);
    writeFiles(pc.folder, allowing('Zelvani'));
    expect(allowedOn(pc)).toEqual(['Zelvani']);
  });

  test("is checked in full in its own project, though it has passed as a member's", () => {
    const pc = machine({ 'work/app/.claude/': '', [`work/shop/${POLICY}`]: 'schema_version: sumikeshi.v1\nalow: []' });
    indexPlaceOf(open(pc));
    expect(loadScope(open(pc), ['shop']).members).toHaveLength(1);
    expect(() => loadPolicy(open(pc, join(pc.folder, 'work/shop')))).toThrow('did you mean "allow"');
  });
});

describe('a scope', () => {
  const files = {
    ...SAMPLE_PROJECTS,
    [`work/kurogane-shop/${POLICY}`]: 'schema_version: sumikeshi.v1\nown: { names: [青空] }',
  };

  test('has the members that are asked, each with its own settings', () => {
    const scope = loadScope(open(machine(files)), ['hibari-cms', 'kurogane-shop']);
    expect(scope.members.map(({ label, settings }) => [label, settings.names])).toEqual([
      ['[Project_A]', []],
      ['[Project_B]', ['青空']],
    ]);
    expect(thisProjectIn(scope)).toMatchObject({ current: true, name: 'app' });
  });

  test('gives the members that are not asked the next free labels', () => {
    const others = everyoneIn(loadScope(open(machine(files)), ['hibari-cms'])).filter(({ current }) => !current);
    expect(others.map(({ name, label }) => [name, label])).toEqual([
      ['hibari-cms', '[Project_A]'],
      ['kurogane-shop', '[Project_B]'],
    ]);
  });
});
