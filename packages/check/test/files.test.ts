import { rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { openProject } from '@sumikeshi/project';
import { git, gitRepository } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { check } from '../src/index.js';
import { DICTIONARY, placesOf, POLICY, workplace } from './workplace.js';

const NAMED = '// kagerou-wms から流用\n';
const SHIFT_JIS_NAME = Buffer.from('8adb9548895e9741', 'hex');
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452ff', 'hex');
const bytes = (...parts: (string | Buffer)[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('the working files', () => {
  it('are those that git tracks or would add, with their paths', async () => {
    const place = workplace();
    place.commit({ 'src/a.ts': `a\r\n\r\n  ${NAMED}`, 'forced.log': NAMED });
    place.write({ '.gitignore': '*.log\n', 'b.log': NAMED, 'docs/marubishi-migration.md': '' });
    const report = await check(place.project);
    expect(placesOf(report.findings).sort()).toEqual([
      'docs/***-migration.md:path marubishi',
      'forced.log:1:4 kagerou-wms',
      'src/a.ts:3:6 kagerou-wms',
    ]);
    expect(report).toMatchObject({ passed: false, checked: { files: 5 } });
    expect(inspect(report, { depth: 9 })).not.toMatch(/kagerou|marubishi/);
  });

  it('leave out what check.ignore lists, and excused lines', async () => {
    const place = workplace({
      '.claude/rules/sumikeshi.yaml': `${POLICY}check: { ignore: ['*.lock', ./vendor/, 'docs/*-old.md'] }\n`,
      'a/b.lock': NAMED,
      'vendor/.x/a.ts': NAMED,
      'docs/marubishi-old.md': NAMED,
      'src/vendor/a.ts': `MBL # sumikeshi-ignore\n${NAMED}`,
    });
    const report = await check(place.project);
    expect(placesOf(report.findings)).toEqual(['src/vendor/a.ts:2:4 kagerou-wms']);
    expect(report.skipped.ignored).toBe(3);
  });

  it('count a rule file or the audit log as one finding', async () => {
    const { project } = workplace({
      '.claude/rules/client-redaction.yaml': DICTIONARY,
      '.claude/state/audit/cross-project-search.jsonl': '{"group_name":"Old"}\n{"group_name":"Old"}\n',
    });
    expect((await check(project)).findings).toMatchObject([
      { rule: 'rule-file', line: 4, remedy: expect.stringContaining('git rm --cached') },
      { rule: 'audit-log', line: 1 },
    ]);
  });

  it.each([
    ['UTF-16', Buffer.from('\ufeff// 丸菱運輸', 'utf16le'), []],
    ['UTF-16 with no mark', Buffer.from('// 丸菱運輸 ported from there\n', 'utf16le').swap16(), []],
    ['Shift_JIS', bytes('// ', SHIFT_JIS_NAME, '\n'), []],
    ['source with NULs in it', bytes('// 丸菱運輸 \0\0\0a\0'), []],
    ['Latin-1', Buffer.from('// Takeda, caf\xe9 \xa9\n', 'latin1'), ['undecodable-text']],
    ['damaged UTF-8', bytes('// 丸菱運輸の件 ', Buffer.from([0xff, 0x80]), '\n'), ['undecodable-text']],
    ['Shift_JIS within UTF-8', bytes('// ', SHIFT_JIS_NAME, '\nこれは日本語です\n'), ['undecodable-text']],
  ])('are read in %s', async (_, content, warnings) => {
    const place = workplace({ 'a.ts': content });
    const { findings, unread } = await check(place.project);
    expect({ findings, unread }).toMatchObject({ findings: [{ path: 'a.ts', line: 1, column: 4 }], unread: [] });
    expect(place.warnings.map(({ code }) => code)).toEqual(warnings);
  });

  describe.each([
    ['Windows-1252', 'Bäcker Sánchez', Buffer.from('Bäcker Sánchez', 'latin1')],
    ['Windows-1252 beyond Latin-1', 'Škoda Œuvre', Buffer.from('\x8akoda \x8cuvre', 'latin1')],
    ['EUC-KR', '한빛상사', Buffer.from('c7d1bafbbbf3bbe7', 'hex')],
    ['EUC-KR that passes for EUC-JP', '한빛', Buffer.from('c7d1bafb', 'hex')],
    ['EUC-JP that passes for EUC-KR', '講談社', Buffer.from('b9d6c3ccbcd2', 'hex')],
    ['half-width kana that pass for EUC-JP', 'ヒバリ', Buffer.from('cbcaded8', 'hex')],
  ])('in %s', (_, name, encoded) => {
    const dictionary = { 'home/.claude/rules/client-redaction.yaml': DICTIONARY.replace('Takeda', name) };

    it('do not pass with a listed name in them', async () => {
      const { project } = workplace({ 'a.ts': bytes('// ', encoded, '\n') }, dictionary);
      expect(await check(project)).toMatchObject({ passed: false, findings: [{ path: 'a.ts', line: 1, column: 4 }] });
    });

    it('do not pass with a listed name in their path', async () => {
      const { project, root } = workplace({}, dictionary);
      writeFileSync(bytes(`${root}/`, encoded, '.txt'), '');
      expect((await check(project)).findings).toMatchObject([{ path: '***.txt', where: 'path' }]);
    });
  });

  it('pass when a Latin-1 file names no one', async () => {
    expect((await check(workplace({ 'a.c': Buffer.from('caf\xe9 \xa9\n', 'latin1') }).project)).passed).toBe(true);
  });

  it('may be named in Shift_JIS', async () => {
    const place = workplace();
    writeFileSync(bytes(`${place.root}/`, SHIFT_JIS_NAME, '.txt'), NAMED);
    expect(placesOf((await check(place.project)).findings)).toEqual([
      '***.txt:path 丸菱運輸',
      '***.txt:1:4 kagerou-wms',
    ]);
  });

  it('are counted when they are skipped, and their paths are still checked', async () => {
    const place = workplace();
    place.commit({ 'gone.ts': NAMED });
    rmSync(join(place.root, 'gone.ts'));
    place.write({ 'MBL.png': bytes(PNG, NAMED), 'video.mp4': PNG, 'nested/a.ts': NAMED });
    truncateSync(join(place.root, 'video.mp4'), 2 ** 27);
    gitRepository(join(place.root, 'nested'));
    const report = await check(place.project);
    expect(placesOf(report.findings)).toEqual(['***.png:path MBL']);
    expect(report).toMatchObject({ unread: [], skipped: { binary: 2, absent: 1, repositories: 1 } });
  });

  it("include a link's target as text, and not what it leads to", async () => {
    const place = workplace({}, { 'work/kagerou-wms/secret.md': '丸菱運輸' });
    symlinkSync('../kagerou-wms/secret.md', join(place.root, 'link'));
    expect(placesOf((await check(place.project)).findings)).toEqual(['link:1:4 kagerou-wms']);
  });

  it('are still checked after one that cannot be read, which fails the check and is not named', async () => {
    const place = workplace({
      'MBL.sql': 'a'.repeat(9000),
      'wide.txt': Buffer.from('fffe000061000000', 'hex'),
      'z.ts': NAMED,
    });
    truncateSync(join(place.root, 'MBL.sql'), 2 ** 27);
    const { unread, findings } = await check(place.project);
    expect(unread.map(({ code, message }) => `${code} ${message.split(':')[0]}`)).toEqual([
      'file-too-large ***.sql',
      'undecodable-text wide.txt',
    ]);
    expect(placesOf(findings)).toContain('z.ts:1:4 kagerou-wms');
    expect(await check(place.project, { paths: ['wide.txt'] })).toMatchObject({ passed: false, findings: [] });
  });

  it('report progress to the end', async () => {
    const steps: string[] = [];
    await check(workplace({ a: '' }).project, { onProgress: (done, total) => steps.push(`${done}/${total}`) });
    expect(steps).toEqual(['0/2', '1/2', '2/2']);
  });
});

describe('paths that are asked for', () => {
  const files = { '.gitignore': 'out\n', 'src/a.ts': NAMED, 'src2/b.ts': NAMED, 'src/out/c.ts': NAMED };

  it('are from the working folder, and each file counts once', async () => {
    const place = workplace(files);
    const project = openProject({ ...place.project, cwd: join(place.root, 'src') });
    expect(placesOf((await check(project, { paths: ['.', 'a.ts'] })).findings)).toEqual(['src/a.ts:1:4 kagerou-wms']);
  });

  it('are read even when git ignores them', async () => {
    const { findings } = await check(workplace(files).project, { paths: ['src/out'] });
    expect(placesOf(findings)).toEqual(['src/out/c.ts:1:4 kagerou-wms']);
  });

  it('fail when missing, and are refused when outside', async () => {
    const { project } = workplace(files);
    expect(await check(project, { paths: ['MBL.ts', 'src2'] })).toMatchObject({
      unread: [{ message: '***.ts: file not found' }],
      findings: [{ path: 'src2/b.ts' }],
    });
    expect((await check(project, { paths: ['.', 'none.ts'] })).unread).toHaveLength(1);
    await expect(check(project, { paths: ['../kagerou-wms'] })).rejects.toMatchObject({ code: 'invalid-request' });
  });
});

describe('a project that is not a whole repository', () => {
  it('is walked when there is none, and has no staged changes', async () => {
    const { project } = workplace({ 'src/a.ts': NAMED, 'node_modules/b.js': NAMED }, {}, { repository: false });
    expect(placesOf((await check(project)).findings)).toEqual(['src/a.ts:1:4 kagerou-wms']);
    await expect(check(project, { staged: true })).rejects.toThrow('only in a git repository');
  });

  it('is walked, with a warning, when there is no git', async () => {
    const place = workplace({ 'a.ts': NAMED });
    const { findings } = await check({ ...place.project, env: { PATH: place.folder } });
    expect([...placesOf(findings), ...place.warnings.map(({ code }) => code)]).toEqual([
      'a.ts:1:4 kagerou-wms',
      'no-git',
    ]);
  });

  it('is the whole repository when started in a subfolder that has only a .claude folder', async () => {
    const place = workplace({ 'a.ts': `ノライ ${NAMED}`, 'web/.claude/skills/': '' });
    const { findings } = await check(openProject({ ...place.project, cwd: join(place.root, 'web') }));
    expect(placesOf(findings)).toEqual(['a.ts:1:8 kagerou-wms']);
  });

  it('is checked without its neighbours when it is a folder of one', async () => {
    const place = workplace({ 'a.ts': NAMED }, { 'work/kagerou-wms/b.ts': NAMED }, { repository: false });
    git(gitRepository(join(place.folder, 'work')), 'add', '--all');
    const staged = await check(place.project, { staged: true });
    git(place.root, 'commit', '--message', 'Start');
    for (const { findings } of [staged, await check(place.project), await check(place.project, { commits: 'HEAD' })])
      expect(placesOf(findings)).toEqual(['a.ts:1:4 kagerou-wms']);
  });
});
