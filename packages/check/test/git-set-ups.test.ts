import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inspect } from 'node:util';
import { openProject } from '@sumikeshi/project';
import { docx, git } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { check } from '../src/index.js';
import { placesOf, workplace, type Workplace } from './workplace.js';

const NAMED = '// kagerou-wms から流用\n';
const ALL = { commits: '--all' };
const NONE = '0'.repeat(40);
const hashOf = ({ root }: Workplace, name: string) =>
  execFileSync('git', ['rev-parse', name], { cwd: root, env: { PATH: process.env['PATH'] }, encoding: 'utf8' }).trim();
const refsOf = ({ findings }) => findings.map(({ ref, where, path }) => `${ref ?? path} ${where}`);

describe('a file in Git LFS', () => {
  function withLfs(): Workplace {
    const place = workplace({ '.gitattributes': '*.docx filter=lfs -text\n' });
    git(place.root, 'lfs', 'install', '--local');
    return place;
  }

  it.each([[undefined], ['../../../store']])('is read in the index and in commits, stored in %s', async (storage) => {
    const place = withLfs();
    if (storage) git(place.root, 'config', 'lfs.storage', storage);
    place.commit({ 'a.docx': docx(['Takeda']) });
    place.write({ 'a.docx': docx(['Takeda', '丸菱運輸']) });
    git(place.root, 'add', '--all');
    expect(existsSync(join(place.root, '.git', storage ?? 'lfs', 'objects'))).toBe(true);
    expect(placesOf((await check(place.project, { staged: true })).findings)).toEqual(['a.docx:1:1 丸菱運輸']);
    expect(placesOf((await check(place.project, ALL)).findings)).toEqual(['a.docx:1:1 Takeda']);
  });

  it('does not pass when it has not been downloaded', async () => {
    const place = withLfs();
    place.commit({ 'a.docx': docx(['a']), 'b.docx': docx(['b']) });
    // This git has no LFS filter set up, so it checks out the pointers.
    git(place.folder, 'clone', place.root, 'work/clone');
    const project = openProject({ ...place.project, cwd: join(place.folder, 'work/clone') });
    for (const request of [{}, ALL])
      expect(await check(project, request)).toMatchObject({
        passed: false,
        unread: [{ message: expect.stringContaining('git lfs fetch') }],
        skipped: { unread: 2 },
      });
  });
});

describe('all branches and tags', () => {
  it('are checked by name, message and tagger, with the commits that only they have', async () => {
    const place = workplace();
    place.commit({});
    git(place.root, 'tag', '--annotate', '--message', '納品\n\n丸菱運輸版と同じ', 'inner');
    git(place.root, '-c', 'user.email=aoi@marubishi.example', 'tag', '--annotate', '--message', 'Again', 'v1', 'inner');
    git(place.root, 'tag', '--delete', 'inner');
    git(place.root, 'checkout', '-b', 'port/kagerou-wms');
    place.commit({ 'a.ts': NAMED });
    git(place.root, 'checkout', '-');
    expect((await check(place.project, { commits: 'HEAD' })).passed).toBe(true);
    const report = await check(place.project, ALL);
    expect(refsOf(report)).toEqual([
      'refs/heads/port/*** ref',
      'refs/tags/v1 tagger',
      'refs/tags/v1 message',
      'a.ts content',
    ]);
    expect(report.findings[2]).toMatchObject({ line: 3 });
    expect(inspect(report, { depth: 9 })).not.toMatch(/kagerou|丸菱|marubishi/);
  });

  it('include the first name of a renamed tag, notes, and a commit on no branch', async () => {
    const place = workplace();
    place.commit({});
    git(place.root, 'tag', '--annotate', '--message', 'One', 'MBL-1');
    git(place.root, 'tag', 'v1', 'MBL-1');
    git(place.root, 'tag', '--delete', 'MBL-1');
    git(place.root, 'notes', 'add', '--message', 'Takeda');
    git(place.root, 'checkout', '--detach');
    place.commit({ 'a.ts': NAMED });
    const words = (await check(place.project, ALL)).findings.map((each) => each.reveal());
    expect(words.sort()).toEqual(['MBL', 'Takeda', 'kagerou-wms']);
  });

  it('do not pass with a tag on a lone file, and pass when there are none', async () => {
    const place = workplace();
    expect((await check(place.project, ALL)).passed).toBe(true);
    place.commit({ 'a.ts': 'a' });
    git(place.root, 'tag', 'file', 'HEAD:a.ts');
    expect((await check(place.project, ALL)).unread).toMatchObject([{ message: expect.stringContaining('no commit') }]);
  });
});

describe('a push', () => {
  function published(): Workplace {
    const place = workplace();
    place.commit({ 'old.ts': NAMED });
    git(place.root, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    place.commit({ 'new.ts': NAMED });
    return place;
  }
  const push = (place: Workplace, remote: string, ref: string, theirs = NONE, ours = hashOf(place, 'HEAD')) =>
    check(place.project, { push: { remote, updates: `HEAD ${ours} refs/heads/${ref} ${theirs}\n` } });

  it('has only what that remote lacks', async () => {
    const place = published();
    expect(refsOf(await push(place, 'origin', 'main', hashOf(place, 'HEAD~')))).toEqual(['new.ts content']);
    expect(refsOf(await push(place, 'origin', 'main', '1'.repeat(40)))).toEqual(['new.ts content']);
    expect(refsOf(await push(place, 'origin', 'MBL'))).toEqual(['refs/heads/*** ref', 'new.ts content']);
    expect(refsOf(await push(place, 'client', 'main'))).toEqual(['old.ts content', 'new.ts content']);
  });

  it('has the whole history when the remote is no longer the one that git remembers', async () => {
    const place = published();
    expect(refsOf(await push(place, 'origin', 'main'))).toEqual(['old.ts content', 'new.ts content']);
    expect(place.warnings.map(({ code }) => code)).toEqual(['stale-remote']);
  });

  it('may delete a branch or send nothing, but is refused for other input', async () => {
    const place = published();
    expect((await push(place, 'origin', 'MBL', hashOf(place, 'HEAD'), NONE)).passed).toBe(true);
    expect((await check(place.project, { push: { remote: 'origin', updates: '\n' } })).passed).toBe(true);
    const wrong = check(place.project, { push: { remote: 'origin', updates: 'main\n' } });
    await expect(wrong).rejects.toMatchObject({ code: 'invalid-request' });
  });
});

describe('a partial clone', () => {
  function cloned(filter: string) {
    const place = workplace();
    const long = 'a line\n'.repeat(50);
    place.commit({ 'a.ts': long });
    git(place.root, 'mv', 'a.ts', 'b.ts');
    place.commit({ 'b.ts': `${long}b\n` });
    place.commit({ 'b.ts': long + NAMED });
    git(place.root, 'config', 'uploadpack.allowFilter', 'true');
    git(place.folder, 'clone', `--filter=${filter}`, `file://${place.root}`, 'work/clone');
    const root = join(place.folder, 'work/clone');
    const packs = () => readdirSync(join(root, '.git/objects/pack'));
    return { project: openProject({ ...place.project, cwd: root }), packs, before: packs() };
  }

  it('fetches nothing, is checked as far as it goes, and does not pass', async () => {
    const { project, packs, before } = cloned('blob:none');
    expect(await check(project, { commits: 'HEAD' })).toMatchObject({
      findings: [{ path: 'b.ts' }],
      unread: [{ message: expect.stringContaining('Check a full clone') }],
      skipped: { unread: 2 },
    });
    expect(packs()).toEqual(before);
  });

  it('is named as the cause when it lacks the folders too', async () => {
    const { project, packs, before } = cloned('tree:0');
    await expect(check(project, { commits: 'HEAD' })).rejects.toThrow('partial clone');
    expect(packs()).toEqual(before);
  });
});

it('GIT_DIR counts for the work tree that it is set for, and for no other folder', async () => {
  const place = workplace({ 'src/a.ts': NAMED }, {}, { repository: false });
  rmSync(join(place.root, '.claude'), { recursive: true });
  git(place.folder, 'init', '--bare', 'kept.git');
  git(place.root, '--git-dir=../../kept.git', '--work-tree=.', 'add', '--all');
  const env = { ...place.project.env, GIT_DIR: '../../../kept.git', GIT_WORK_TREE: '..' };
  const from = { ...place.project, env, cwd: join(place.root, 'src') };
  expect(placesOf((await check(openProject(from), { staged: true })).findings)).toEqual(['src/a.ts:1:4 kagerou-wms']);
  const elsewhere = openProject({ ...from, startIn: join(place.folder, 'work/kagerou-wms') });
  await expect(check(elsewhere, { staged: true })).rejects.toThrow('only in a git repository');
});

it('a program called git in the folder that is read is not run', async () => {
  const place = workplace({ git: '#!/bin/sh\n: > ran\n', 'a.ts': NAMED });
  chmodSync(join(place.root, 'git'), 0o755);
  // Windows looks in the working folder first, as these entries make any system do.
  const env = { ...place.project.env, PATH: ['.', '', process.env['PATH']].join(delimiter) };
  expect(placesOf((await check({ ...place.project, env })).findings)).toEqual(['a.ts:1:4 kagerou-wms']);
  expect(existsSync(join(place.root, 'ran'))).toBe(false);
});
