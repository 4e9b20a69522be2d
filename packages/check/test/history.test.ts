import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '@sumikeshi/project';
import { git } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { check, type CheckRequest } from '../src/index.js';
import { placesOf, workplace, type Workplace } from './workplace.js';

const NAMED = '// kagerou-wms から流用\n';
const LONG = Array.from({ length: 20 }, (_, line) => `line ${line}\n`).join('');
const STAGED = { staged: true };

async function found({ project }: Workplace, request: CheckRequest): Promise<string[]> {
  return placesOf((await check(project, request)).findings);
}

function staging(place: Workplace, files: Record<string, string>): Workplace {
  place.write(files);
  git(place.root, 'add', '--all');
  return place;
}

/** Stops in a merge of a branch that brings in a name. */
function merging(): Workplace {
  const place = workplace();
  place.commit({ 'a.ts': LONG });
  git(place.root, 'checkout', '-b', 'side');
  place.commit({ 'a.ts': LONG + NAMED, 'MBL.md': '' });
  git(place.root, 'checkout', '-');
  place.commit({ 'a.ts': `first\n${LONG}` });
  git(place.root, 'merge', '--no-commit', 'side');
  return place;
}

describe('staged changes', () => {
  it('are read from the index, before the first commit too', async () => {
    const place = staging(workplace(), { 'a.ts': NAMED, 'b.ts': '' });
    place.write({ 'a.ts': '', 'b.ts': NAMED });
    expect(await found(place, STAGED)).toEqual(['a.ts:1:4 kagerou-wms']);
    expect(await found(place, { ...STAGED, paths: ['b.ts'] })).toEqual([]);
  });

  it('count only what they add, through a rename too', async () => {
    const place = workplace();
    place.commit({ 'a.ts': NAMED + LONG, 'MBL/b.ts': 'b', 'MBL/c.ts': NAMED });
    git(place.root, 'mv', 'a.ts', 'marubishi.ts');
    git(place.root, 'rm', 'MBL/c.ts');
    staging(place, { 'marubishi.ts': `${NAMED + LONG}丸菱運輸\n`, 'MBL/b.ts': 'bb' });
    expect(await found(place, STAGED)).toEqual(['***.ts:path marubishi', '***.ts:22:1 丸菱運輸']);
  });

  it('count in a merge only what neither side had', async () => {
    const place = merging();
    expect(await found(place, STAGED)).toEqual([]);
    staging(place, { 'a.ts': `Takeda\n${LONG}${NAMED}` });
    expect(await found(place, STAGED)).toEqual(['a.ts:1:1 Takeda']);
  });

  it('do not pass while a conflict is open', async () => {
    const place = merging();
    place.commit({});
    git(place.root, 'checkout', 'side');
    place.commit({ 'a.ts': 'other\n' });
    git(place.root, 'checkout', '-');
    expect(() => git(place.root, 'merge', 'side')).toThrow();
    expect((await check(place.project, STAGED)).unread).toMatchObject([
      { message: expect.stringContaining('conflict') },
    ]);
  });

  it("skip a submodule's content", async () => {
    const place = workplace();
    git(place.root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},MBL`);
    expect(await check(place.project, STAGED)).toMatchObject({
      findings: [{ where: 'path' }],
      skipped: { repositories: 1 },
    });
  });
});

describe('commits', () => {
  it('show a name that a later commit removed, once, in the commit that added it', async () => {
    const place = workplace();
    place.commit({ 'old.ts': NAMED });
    place.commit({ 'a.ts': `a\n${NAMED}`, 'MBL.md': '' });
    place.commit({ 'a.ts': `b\n${NAMED}` }, 'Port it\n\n# from 丸菱運輸');
    git(place.root, 'rm', 'a.ts', 'MBL.md');
    git(place.root, 'commit', '--author', 'Aoi <aoi@marubishi.example>', '--message', 'Tidy');
    const { findings, checked } = await check(place.project, { commits: 'HEAD~3..' });
    expect(placesOf(findings)).toEqual([
      ':message 丸菱運輸',
      ':author marubishi',
      '***.md:path MBL',
      'a.ts:2:4 kagerou-wms',
    ]);
    expect(new Set(findings.map(({ commit }) => commit)).size).toBe(3);
    expect(checked.commits).toBe(3);
  });

  it('show what a merge itself added', async () => {
    const place = merging();
    place.commit({ 'a.ts': `Takeda\n${LONG}${NAMED}`, 'new.ts': 'MBL' });
    expect(await found(place, { commits: 'HEAD^!' })).toEqual(['a.ts:1:1 Takeda', 'new.ts:1:1 MBL']);
    expect(await found(place, { commits: 'HEAD' })).toHaveLength(4);
  });

  it('show the real committer, whatever .mailmap says', async () => {
    const place = workplace();
    staging(place, { '.mailmap': 'Someone <x@localhost> <x@localhost>\n' });
    git(
      place.root,
      '-c',
      'user.name=Takeda',
      '-c',
      'user.email=x@localhost',
      'commit',
      '--author=A <a@localhost>',
      '-m',
      'A',
    );
    expect(await found(place, { commits: 'HEAD' })).toEqual([':committer Takeda']);
  });

  it("are read as stored, without the repository's diff programs", async () => {
    const place = workplace();
    place.commit({ '.gitattributes': '* diff=mine\n', 'a.ts': NAMED });
    for (const key of ['diff.mine.textconv', 'diff.mine.command', 'diff.external'])
      git(place.root, 'config', key, 'touch ran');
    git(place.root, 'config', 'log.showRoot', 'false');
    expect(await found(place, { commits: 'HEAD' })).toEqual(['a.ts:1:4 kagerou-wms']);
    expect(existsSync(join(place.root, 'ran'))).toBe(false);
  });

  it.each(['--branches', '-1', '1'.repeat(40), 'kagerou-wms..HEAD', ''])(
    'are refused for the range %j',
    async (commits) => {
      const place = workplace();
      place.commit({});
      const failure = check(place.project, { commits });
      await expect(failure).rejects.toMatchObject({ code: 'invalid-request' });
      await expect(failure).rejects.not.toThrow('kagerou');
    },
  );

  it('are known to be incomplete in a shallow clone', async () => {
    const place = workplace();
    place.commit({ 'a.ts': NAMED });
    place.commit({ 'a.ts': '' });
    git(place.folder, 'clone', '--depth=1', `file://${place.root}`, 'work/shallow');
    await check(openProject({ ...place.project, cwd: join(place.folder, 'work/shallow') }), { commits: 'HEAD' });
    expect(place.warnings.map(({ code }) => code)).toEqual(['shallow-clone']);
  });
});

describe('a commit message', () => {
  const TEMPLATE = 'Fix\n\n# On branch kagerou-wms\n#\n';
  const SCISSORS = '# ------------------------ >8 ------------------------\n-丸菱運輸\n';
  const NO_EDITOR = { GIT_INDEX_FILE: '.git/index', GIT_EDITOR: ':' };

  it.each([
    ['its own text', `MBL\n${TEMPLATE}`, {}, [], 1],
    ["git's comments and the diff below the scissors", TEMPLATE + SCISSORS, {}, [], 0],
    ['a comment line when no editor ran', '#12 MBL\n', NO_EDITOR, [], 1],
    ['a whole template when no editor ran', TEMPLATE + SCISSORS, NO_EDITOR, [], 2],
    ['a comment line outside a hook and a template', '#12 MBL\n', {}, [], 1],
    ['comments that a setting keeps', TEMPLATE + SCISSORS, {}, ['commit.cleanup', 'scissors'], 1],
    ['comments that a setting strips', '#12 MBL\n', NO_EDITOR, ['commit.cleanup', 'strip'], 0],
    ['another comment sign', '#12 MBL\n; kagerou-wms\n;\n', {}, ['core.commentChar', ';'], 1],
    ['a comment sign that git chose', '#12 MBL\n; kagerou-wms\n;\n', {}, ['core.commentChar', 'auto'], 1],
  ])('is judged on %s', async (_, message, env, setting, count) => {
    const place = workplace({ message });
    if (setting.length > 0) git(place.root, 'config', ...setting);
    const project = { ...place.project, env: { ...place.project.env, ...env } };
    expect((await check(project, { messageFile: 'message' })).findings).toHaveLength(count);
  });

  it('fails when its file is missing', async () => {
    await expect(check(workplace().project, { messageFile: 'none' })).rejects.toMatchObject({
      code: 'file-unreadable',
    });
  });
});
