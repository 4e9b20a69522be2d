import { join } from 'node:path';
import { git, gitRepository, tempFolder, writeFiles } from '@sumikeshi/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readProvenance } from '../src/index.js';

const env = { PATH: process.env['PATH'] };
const NOTHING = { authors: [], remotes: [] };
const AOI = { name: '蓮見 葵', email: 'aoi@norai.example' };
const REN = { name: 'Ren Kusunoki', email: 'ren@tokiwa.example' };
const signature = ({ name, email }) => `${name} <${email}>`;
const repositoryOf = (author, files = {}) => gitRepository(tempFolder(files), { authors: [signature(author)] });

describe('a repository gives', () => {
  test('each of its authors once', async () => {
    const folder = gitRepository(tempFolder(), { authors: [AOI, REN, AOI].map(signature) });
    expect((await readProvenance(folder, { env })).authors).toEqual([AOI, REN]);
  });

  test('the author of a branch that is not checked out', async () => {
    const folder = repositoryOf(AOI);
    git(folder, 'switch', '--create', 'side');
    gitRepository(folder, { authors: [signature(REN)] });
    git(folder, 'switch', '-');
    expect((await readProvenance(folder, { env })).authors).toContainEqual(REN);
  });

  test.each([
    [`Co-authored-by: ${signature(REN)}`, REN],
    [`co-authored-by:${REN.name}<${REN.email}>`, REN],
    ['Co-Authored-By: 楠木 蓮', { name: '楠木 蓮', email: '' }],
  ])('the co-author in %j', async (trailer, author) => {
    const folder = gitRepository(tempFolder(), { authors: [signature(AOI)], message: `Work\n\n${trailer}` });
    expect((await readProvenance(folder, { env })).authors).toEqual([AOI, author]);
  });

  test('its authors in UTF-8, whatever its log is set to print', async () => {
    const folder = repositoryOf(AOI);
    git(folder, 'config', 'i18n.logOutputEncoding', 'Shift_JIS');
    expect((await readProvenance(folder, { env })).authors).toEqual([AOI]);
  });

  test('its remotes, even before the first commit', async () => {
    const remotes = ['git@github.com:norai-corp/shop.git', '/mnt/Shared Drive/shop.git'];
    const folder = gitRepository(tempFolder(), { remotes });
    git(folder, 'remote', 'set-url', '--push', 'remote0', 'https://git.tokiwa.example/shop');
    expect(await readProvenance(folder, { env })).toEqual({
      authors: [],
      remotes: [remotes[0], 'https://git.tokiwa.example/shop', remotes[1]],
    });
  });

  test('its facts to a folder inside it, by an absolute or a relative path', async () => {
    const inner = join(repositoryOf(AOI, { 'apps/web/': '' }), 'apps/web');
    const before = process.cwd();
    onTestFinished(() => process.chdir(before));
    process.chdir(inner);
    expect((await readProvenance(inner, { env })).authors).toEqual([AOI]);
    expect((await readProvenance('.', { env })).authors).toEqual([AOI]);
  });

  test("its own facts inside another repository's hook", async () => {
    const other = repositoryOf(REN);
    const inHook = { ...env, GIT_DIR: join(other, '.git'), GIT_WORK_TREE: other };
    expect((await readProvenance(repositoryOf(AOI), { env: inHook })).authors).toEqual([AOI]);
  });
});

describe('there is nothing to learn', () => {
  test('outside a repository', async () => {
    expect(await readProvenance(tempFolder(), { env })).toEqual(NOTHING);
  });

  test('from an empty repository', async () => {
    expect(await readProvenance(gitRepository(tempFolder()), { env })).toEqual(NOTHING);
  });

  test('from a worktree whose repository is gone', async () => {
    const folder = tempFolder({ '.git': `gitdir: ${join(tempFolder(), 'gone')}\n` });
    expect(await readProvenance(folder, { env })).toEqual(NOTHING);
  });

  test('without git', async () => {
    expect(await readProvenance(repositoryOf(AOI), { env: { PATH: tempFolder() } })).toEqual(NOTHING);
  });
});

test('a damaged repository fails with a message that holds no path', async () => {
  const folder = gitRepository(join(tempFolder({ 'norai-shop/': '' }), 'norai-shop'));
  writeFiles(folder, { '.git/config': '[norai' });
  await expect(readProvenance(folder, { env })).rejects.toMatchObject({
    code: 'git-failed',
    message: 'the repository cannot be read (git failed)',
    detail: folder,
  });
});

test('a branch that leads nowhere costs no author', async () => {
  const folder = repositoryOf(AOI);
  writeFiles(folder, {
    '.git/refs/heads/lost': `${'1'.repeat(40)}\n`,
    '.git/refs/heads/main 2': '',
    '.git/refs/desktop.ini': '[x]',
  });
  expect((await readProvenance(folder, { env })).authors).toEqual([AOI]);
});
