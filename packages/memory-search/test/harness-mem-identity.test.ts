import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fakeHarnessMem, git, gitRepository, tempFolder, writeFiles, type Files } from '@sumikeshi/testing';
import { harnessMemSource, localIdentity, type Project } from '../src/index.js';

const WEB = 'clients/aoba/web';
const FAR = 'far/away/norai/web';
const REFUSED = { texts: [], problems: [{ code: 'harness-mem-shared-name', failed: true }] };

/** A home folder with the current project in it, and an empty server. */
async function setUp(
  files: Files = {},
  { members = [] as string[], projectRoots = ['..'], current = WEB, readsById = false } = {},
) {
  const home = tempFolder({ [`${WEB}/`]: '', ...files });
  const at = (path: string) => join(home, path);
  const server = await fakeHarnessMem({ readsById });
  const source = harnessMemSource({ env: server.env });
  const here = { name: 'web', root: at(current), current: true };
  return {
    at,
    server,
    here,
    member: (path: string): Project => ({ name: `~/${path}`, root: at(path) }),
    byHook: (path: string, content: string) => server.recordByHook(at(path), { title: '認証', content }),
    byPath: (path: string, content: string) => server.records.push({ project: at(path), title: '認証', content }),
    store: (project: string, content: string) => server.records.push({ project, title: '認証', content }),
    openInClaudeCode: (path: string) =>
      writeFiles(home, { [`.claude/projects/${at(path).replace(/[^a-zA-Z0-9]/g, '-')}/`]: '' }),
    addWorktree(main: string, path: string) {
      git(gitRepository(at(main), { authors: ['Dev <dev@localhost>'] }), 'worktree', 'add', '--detach', at(path));
    },
    async search(projects: Project[] = [here]) {
      const surroundings = () => ({ root: here.root, home, projectRoots, members });
      const { hits, problems } = await source.search({ query: '認証', projects, limit: 10, surroundings });
      return { texts: hits.map(({ text }) => text).sort(), problems };
    },
  };
}

describe("records that the hooks stored under a folder's name", () => {
  it.each(['the current project', 'a member written as a path'])('are found for %s', async (who) => {
    const { server, here, member, byHook, byPath, search } = await setUp({ 'src/shop/': '' });
    const [folder, project] = who === 'the current project' ? [WEB, here] : ['src/shop', member('src/shop')];
    byHook(folder, 'hook');
    byPath(folder, 'path');
    expect(await search([project])).toEqual({ texts: ['hook', 'path'], problems: [] });
    server.restart();
    expect(await search([project])).toEqual({ texts: ['hook', 'path'], problems: [] });
  });

  it("are found as soon as a project's first one is stored", async () => {
    const { byHook, search } = await setUp();
    expect(await search()).toEqual({ texts: [], problems: [] });
    byHook(WEB, 'hook');
    expect(await search()).toEqual({ texts: ['hook'], problems: [] });
  });

  it("are found under the git root's name from a folder inside it, but not for a member there", async () => {
    const { member, byHook, search } = await setUp({ 'clients/aoba/.git/': '', 'mono/.git/': '', 'mono/shop/': '' });
    byHook(WEB, 'ours');
    byHook('mono', 'theirs');
    expect(await search()).toEqual({ texts: ['ours'], problems: [] });
    expect(await search([member('mono/shop')])).toMatchObject({ texts: [], problems: [{ code: 'member-not-found' }] });
  });

  it('are not given to a path that is neither here nor on the server', async () => {
    const { byHook, search } = await setUp({ 'src/shop/': '' });
    byHook('src/shop', 'hook');
    expect((await search([{ name: '/mistyped/shop' }])).problems).toMatchObject([{ code: 'member-not-found' }]);
  });

  it.each(['server-error', 'malformed'] as const)('are not silently missed when the list fails: %s', async (kind) => {
    const { server, byHook, search } = await setUp();
    byHook(WEB, 'hook');
    server.faults.push({ kind, onList: true });
    expect(await search()).toMatchObject({ texts: [], problems: [{ failed: true }] });
  });
});

it('finds a project in a dot-folder, which the list leaves out', async () => {
  const { here, member, byHook, byPath, search } = await setUp({ '.dotfiles/': '' }, { current: '.dotfiles' });
  byPath('.dotfiles', 'path');
  expect(await search([member('.dotfiles')])).toEqual({ texts: ['path'], problems: [] });
  byHook('.dotfiles', 'hook');
  for (const project of [here, member('.dotfiles')]) {
    expect(await search([project])).toEqual({ texts: ['hook', 'path'], problems: [] });
  }
});

describe.each([false, true])('a project that the list leaves out (the server has a feed: %s)', (readsById) => {
  it.each(['shadow-shop', 'Shadow-Shop'])('is found in a folder named %s, however it is asked for', async (name) => {
    const current = `src/${name}`;
    const { server, here, member, byHook, byPath, search } = await setUp(
      { [`${current}/`]: '' },
      { current, readsById },
    );
    const expectFound = async (texts: string[]) => {
      for (const project of [here, member(current), { name, root: here.root }, { name }]) {
        expect(await search([project]), project.name).toEqual({ texts, problems: [] });
      }
    };
    byHook(current, 'hook');
    await expectFound(['hook']);
    byPath(current, 'path');
    await expectFound(['hook', 'path']);
    server.restart();
    await expectFound(['hook', 'path']);
  });

  it.each(['/srv/.tools/shop', '/shadow-shop', 'C:\\Users\\dev\\.tools\\shop', '\\\\nas\\share\\.tools\\shop'])(
    "is found at %s on another machine, without its namesake's records",
    async (name) => {
      const { store, search } = await setUp({}, { readsById });
      store(name, 'path');
      store('shop', 'ノライ商事');
      expect(await search([{ name }])).toEqual({ texts: ['path'], problems: [] });
    },
  );

  it('is refused when another folder has its name', async () => {
    const [ours, theirs] = ['clients/aoba/shadow-web', 'clients/norai/shadow-web'];
    const pc = await setUp({ [`${ours}/`]: '', [`${theirs}/.git/`]: '' }, { current: ours, readsById });
    pc.byHook(theirs, 'ノライ商事');
    for (const project of [pc.here, pc.member(ours)]) expect(await pc.search([project])).toMatchObject(REFUSED);
  });

  it('is not given the records of an unlisted path that the server takes its name for', async () => {
    const current = 'src/shadow-shop';
    const { server, here, member, store, search } = await setUp({ [`${current}/`]: '' }, { current, readsById });
    store('/srv/.norai/shadow-shop', 'ノライ商事');
    server.restart();
    for (const project of [here, member(current), { name: 'shadow-shop' }]) {
      expect(await search([project])).toMatchObject({ texts: [], problems: { length: 1 } });
    }
  });
});

it.each(['shadow-shpo', '/srv/.tools/shpo'])('reports %s as not found when its feed is empty', async (name) => {
  const { store, search } = await setUp({}, { readsById: true });
  store('shadow-shop', 'hook');
  expect((await search([{ name }])).problems).toMatchObject([{ code: 'member-not-found', failed: true }]);
});

it('refuses a project named unknown, where the server files records of any project', async () => {
  const current = 'src/unknown';
  const { at, server, here, member, byPath, store, search } = await setUp({ [`${current}/`]: '' }, { current });
  store('unknown', 'ノライ商事');
  expect(await search([{ name: 'Unknown' }])).toMatchObject(REFUSED);
  byPath(current, 'ours');
  server.restart();
  for (const project of [here, member(current)]) expect(await search([project])).toMatchObject(REFUSED);
  expect(localIdentity({ root: here.root, home: at(''), projectRoots: [], members: [] }, {}).isShared()).toBe(true);
});

describe('a member written as a Windows path', () => {
  it.each([
    ['C:\\src\\app', 'C:/src/app'],
    ['C:\\src\\app\\', 'C:/src/app'],
    ['C:\\src/app', 'C:/src/app'],
    ['C:\\\\src\\\\app', 'C:/src/app'],
    ['c:\\SRC\\App', 'C:/src/app'],
    ['C:\\src\\other\\..\\app\\.', 'C:/src/app'],
    ['\\\\?\\C:\\src\\app', 'C:/src/app'],
    ['C:\\src\\app', '//?/C:/src/app'],
    ['\\\\NAS\\Share\\app', '//nas/share/app'],
    ['\\\\?\\UNC\\nas\\share\\app', '//nas/share/app'],
    ['\\\\wsl$\\Ubuntu\\src\\app', '//wsl$/Ubuntu/src/app'],
  ])("%s is found under %s, with its hooks' records", async (name, stored) => {
    const { store, search } = await setUp({}, { members: [name] });
    store(stored, 'path');
    store('app', 'hook');
    expect(await search([{ name }])).toEqual({ texts: ['hook', 'path'], problems: [] });
  });

  it('is found under each spelling that the server has, as is its name', async () => {
    const { store, search } = await setUp();
    store('C:\\src\\app', 'terminal');
    store('c:\\src\\app', 'editor');
    for (const name of ['C:\\src\\app', 'app']) {
      expect(await search([{ name }])).toEqual({ texts: ['editor', 'terminal'], problems: [] });
    }
  });

  it.each([
    ['D:\\src\\app', 'C:/src/app'],
    ['C:\\src\\app', '/src/app'],
    ['\\\\nas\\share\\app', '/nas/share/app'],
    ['\\\\wsl$\\Ubuntu\\a\\app', '//wsl$/Ubuntu/A/app'],
    ['/src/a\\app', '/src/a/app'],
  ])('%s is not taken for %s', async (name, stored) => {
    const { store, search } = await setUp();
    store(stored, 'ノライ商事');
    expect(await search([{ name }])).toMatchObject({ texts: [], problems: [{ code: 'member-not-found' }] });
  });

  it('is refused when another drive has a folder of its name', async () => {
    const { store, search } = await setUp();
    store('C:\\src\\app', 'ours');
    store('D:\\src\\app', 'ノライ商事');
    expect(await search([{ name: 'C:\\src\\app' }])).toMatchObject(REFUSED);
  });
});

describe('two projects in folders of one name', () => {
  it.each([
    ['another group', FAR, { members: [`~/${FAR}`] }],
    ['another group, in another case', 'far/away/norai/Web', { members: ['~/far/away/norai/Web'] }],
    ['project_roots', FAR, { projectRoots: ['..', '~/far/away/norai'] }],
    ['the same layout', 'clients/norai/web', {}],
  ])('are refused, before and after the server merges them, when known from %s', async (_, other, options) => {
    const { at, server, byHook, byPath, search } = await setUp({ [`${other}/.git/`]: '' }, options);
    byHook(other, 'ノライ商事');
    expect(await search()).toMatchObject(REFUSED);
    byPath(WEB, 'ours');
    server.restart();
    const { problems } = await search();
    expect(problems).toMatchObject([{ ...REFUSED.problems[0], detail: `${at(WEB)}, ${at(other)}` }]);
    expect(problems[0]!.message).not.toMatch(/web|aoba|norai/);
    expect(server.searches).toEqual([]);
  });

  it.each([FAR, `${FAR}/src`, '案件/野良井/web'])('are refused when Claude Code was run in %s', async (opened) => {
    const { byHook, openInClaudeCode, search } = await setUp({ [`${FAR}/.git/`]: '', [`${opened}/`]: '' });
    byHook(opened, 'ノライ商事');
    openInClaudeCode(opened);
    expect(await search()).toMatchObject(REFUSED);
  });

  it("are refused when the server has moved the name's records to the other's path", async () => {
    const { server, member, byHook, byPath, search } = await setUp();
    byHook(WEB, 'ours');
    byPath('gone/web', 'ノライ商事');
    server.restart();
    expect(await search()).toMatchObject(REFUSED);
    expect(await search([member(WEB)])).toMatchObject(REFUSED);
  });

  it('are both refused in one group, whose other members still answer', async () => {
    const { here, member, byHook, search } = await setUp({ [`${FAR}/`]: '', 'src/shop/': '' });
    byHook(FAR, 'ノライ商事');
    byHook('src/shop', 'shop');
    expect(await search([here, member(FAR), member('src/shop')])).toMatchObject({
      texts: ['shop'],
      problems: [0, 1].map((project) => ({ ...REFUSED.problems[0], project })),
    });
  });

  it('are refused for a member that has no folder, though one folder of its name is no conflict', async () => {
    const { byHook, openInClaudeCode, search } = await setUp({ 'x/y/shop/': '', 'z/shop/': '' });
    byHook('z/shop', 'shop');
    openInClaudeCode('z/shop');
    expect(await search([{ name: 'shop' }])).toEqual({ texts: ['shop'], problems: [] });
    openInClaudeCode('x/y/shop');
    expect(await search([{ name: 'shop' }])).toMatchObject(REFUSED);
  });

  it('include two members in one repository, which the server stores as one', async () => {
    const { byHook, search } = await setUp({ 'clients/.git/': '', 'clients/norai/': '' }, { members: ['../../norai'] });
    byHook('clients/norai', 'ノライ商事');
    expect(await search()).toMatchObject(REFUSED);
  });
});

describe('no conflict', () => {
  it('comes of the worktrees of one repository', async () => {
    const current = 'clients/fix/web-fix';
    const pc = await setUp({}, { current, members: [`~/${WEB}`, '~/clients/review/web'] });
    pc.addWorktree(WEB, current);
    pc.addWorktree(WEB, 'clients/review/web');
    pc.openInClaudeCode('clients/review/web');
    pc.byHook(current, 'fix');
    pc.byHook(WEB, 'main');
    pc.byPath(WEB, 'path');
    pc.byPath('clients/review/web', 'review');
    expect(await pc.search()).toEqual({ texts: ['fix', 'main', 'path', 'review'], problems: [] });
    const byName = { name: 'web', root: pc.at(WEB) };
    expect(await pc.search([byName])).toEqual({ texts: ['main', 'path', 'review'], problems: [] });
  });

  it('comes of a folder inside another repository, a longer name, or a folder that is no project', async () => {
    const { byHook, openInClaudeCode, search } = await setUp({
      'clients/mono/.git/': '',
      'clients/mono/web/.claude/': '',
      'clients/aoba/my-web/.git/': '',
      'clients/photos/web/': '',
    });
    for (const other of ['clients/mono/web', 'clients/aoba/my-web']) {
      byHook(other, 'theirs');
      openInClaudeCode(other);
    }
    byHook(WEB, 'ours');
    expect(await search()).toEqual({ texts: ['ours'], problems: [] });
  });

  it('comes of an old path that links to the project', async () => {
    const { at, byPath, search } = await setUp();
    byPath('web', 'old');
    expect(await search()).toMatchObject(REFUSED);
    symlinkSync(at(WEB), at('web'));
    expect(await search()).toEqual({ texts: ['old'], problems: [] });
  });
});
