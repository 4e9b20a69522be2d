import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { git, gitRepository, listFiles, machine, SAMPLE_PROJECTS, type Files } from '@sumikeshi/testing';
import { describe, expect, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { NO_TOKENIZER } from '../settings.js';
import { connect, SERVER } from './built-server.js';
import { NEWEST_PROTOCOL, OLDER_PROTOCOLS, rawClient } from './raw-client.js';

const NOTE = '# 認証\n合言葉は使わない。\n';
const GROUP_SEARCH = { query: '認証', cross_project_group: 'Tools' };
const EVERY_TOOL = {
  search: GROUP_SEARCH,
  read_result: { id: 'abc', cross_project_group: 'Tools' },
  list_groups: {},
  redact_text: { text: '佐藤さん' },
  render_report: { template: 'plan-brief', data: { user_request: '認証' } },
  audit_summary: {},
};

/** `app` has `.claude`, and `hibari-cms` is a plain folder. */
function projects(files: Files = {}) {
  const host = machine({ ...SAMPLE_PROJECTS, 'work/app/src/': '', 'home/CLAUDE.md': NOTE, ...files });
  const at = (path: string) => join(host.folder, path);
  return { host, at, uri: (path: string) => pathToFileURL(at(path)).href, plain: at('work/hibari-cms') };
}

describe('the command line', () => {
  test('--cwd wins over CLAUDE_PROJECT_DIR, which wins over the roots, which win over the working folder', async () => {
    const { host, at, uri, plain } = projects({ 'work/third/CLAUDE.md': NOTE });
    const env = { ...host.env, CLAUDE_PROJECT_DIR: at('work/kurogane-shop') };
    const setups = [{ args: ['--cwd', host.root], env }, { env }, {}, { roots: undefined }];
    const seen = [];
    for (const setup of setups) {
      const client = await rawClient(host, { cwd: plain, roots: [uri('work/third')], ...setup });
      seen.push({ project: await client.current(), state: client.state });
    }
    // The roots are asked for once by the call, and once, a moment after the start, for indexing.
    await vi.waitFor(
      () =>
        expect(seen.map(({ project, state }) => [project, state.timesAsked])).toEqual([
          ['app', 0],
          ['kurogane-shop', 0],
          ['third', 2],
          ['hibari-cms', 0],
        ]),
      30_000,
    );
  });

  test.each([
    [['--cwd=../work/app/src'], 'app'],
    [['--cwd', '~/blog'], 'blog'],
    [['--cwd', 'blog'], 'blog'],
    [['--cwd ~/blog'], 'blog'],
    [['--', '--cwd', '~/blog'], 'blog'],
    [['stdio', '--stdio', '-v', '-h', 'localhost', '--port=1', '--cwd', '~/blog'], 'blog'],
  ])('%j opens %s', async (args, project) => {
    const { host } = projects({ 'home/blog/CLAUDE.md': NOTE });
    expect(await (await rawClient(host, { args })).current()).toBe(project);
  });

  test.each([
    [['--cwd', '${workspaceFolder}'], 'unexpanded-variable'],
    [['--cwd', '%USERPROFILE%/app'], 'unexpanded-variable'],
    [['--cwd', '../kurogane-gone'], 'folder-not-found'],
    [['--cwd', '.claude/memory/decisions.md'], 'folder-not-found'],
    [['--cwd', ''], 'no-project'],
    [['--cwd'], 'no-project'],
  ])('%j fails with %s, and the working folder does not stand in', async (args, code) => {
    const { host } = projects({ 'work/app/${workspaceFolder}/': '' });
    const client = await rawClient(host, { args, cwd: host.root });
    expect(await client.current()).toBe(code);
    expect(client.state.written).not.toMatch(/kurogane|decisions\.md/);
  });

  test('--help and --version print, and exit', () => {
    const run = (flag: string) => execFileSync(process.execPath, [SERVER, flag], { encoding: 'utf8' });
    expect(run('--help')).toMatch(/^Usage: sumikeshi-mcp \[--cwd FOLDER\]/);
    expect(run('--version')).toBe(`${manifest.version}\n`);
  });
});

describe.each([...OLDER_PROTOCOLS, NEWEST_PROTOCOL])('on protocol %s', (protocol) => {
  test("the project follows the client's roots, and each call is logged in its own project", async () => {
    const { host, uri } = projects();
    const env = { ...host.env, ...NO_TOKENIZER };
    const client = await rawClient(host, { protocol, env, roots: [uri('work/app')] });
    expect(await client.call('search', GROUP_SEARCH)).toContain('[Project_A]');
    client.changeRoots([uri('work/hibari-cms')]);
    expect(await client.current()).toBe('hibari-cms');
    expect(await client.call('search', GROUP_SEARCH)).toMatch(/^group-not-found/);
    expect(host.auditLines()).toHaveLength(1);
  });
});

describe.each(['2025-11-25', NEWEST_PROTOCOL])('roots on protocol %s', (protocol) => {
  test('are read in every spelling, and two projects are never chosen between', async () => {
    const { host, at, uri, plain } = projects({ 'work/案件 ガイド#1/CLAUDE.md': NOTE });
    const japanese = '案件 ガイド#1';
    symlinkSync(host.root, at('link'));
    gitRepository(host.root, { authors: ['Ren <ren@example.com>'] });
    git(host.root, 'worktree', 'add', at('trees/branch'));
    const cases: [string[], string][] = [
      [[uri(`work/${japanese}`)], japanese],
      [[uri(`work/${japanese}`.normalize('NFD'))], japanese],
      [[`file://${at('work/案件 ガイド%231')}/`], japanese],
      [[`file://localhost${host.root}`], 'app'],
      [[host.root], 'app'],
      [[uri('work/app/.claude/memory/decisions.md')], 'app'],
      [['https://example.com/wiki', uri('home'), uri('work/app/src'), uri('link')], 'app'],
      [[uri('work/app'), uri('trees/branch')], 'app'],
      [[uri('work/hibari-cms'), uri('work/kurogane-shop')], 'project-ambiguous'],
      [[uri('work/app'), uri('work/kurogane-gone')], 'folder-not-found'],
      [['file:///kurogane%2Fshop'], 'folder-not-found'],
      [[uri('home')], 'no-project'],
    ];
    const client = await rawClient(host, { protocol, cwd: plain, roots: [] });
    for (const [roots, outcome] of cases) {
      // Some clients change their roots and send no notification.
      client.state.roots = roots;
      expect(await client.current(), roots.join()).toBe(outcome);
    }
    expect(client.state.written).not.toContain(host.folder);
    expect(client.state.written).not.toContain('kurogane-gone');
  });

  test('that are missing leave the working folder, unless the client has named others before', async () => {
    const { host, uri, plain } = projects();
    const client = await rawClient(host, { protocol, cwd: plain, roots: [] });
    const withoutRoots = async () => {
      const outcomes = new Set();
      for (const answer of [[], ['vscode-remote://box/app'], 'error', 'nonsense'] as const) {
        client.changeRoots(typeof answer === 'string' ? answer : [...answer]);
        outcomes.add(await client.current());
      }
      return [...outcomes];
    };
    expect(await withoutRoots()).toEqual(['hibari-cms']);
    client.changeRoots([uri('work/app')]);
    expect(await client.current()).toBe('app');
    expect(await withoutRoots()).toEqual(['no-project']);
    expect(client.state.written).not.toContain(host.folder);
  });

  test('that never come do not hang a call, and count once they do', async () => {
    const { host, uri, plain } = projects();
    const client = await rawClient(host, { protocol, cwd: plain, roots: 'silence' });
    expect(client.state.timesAsked).toBe(0);
    // On the newest protocol no answer is awaited: the client repeats its call without one.
    expect(await client.current()).toBe(protocol === NEWEST_PROTOCOL ? 'hibari-cms' : 'no-project');
    client.answerLate([uri('work/app')]);
    expect(await client.current()).toBe('app');
  });
});

test.each([
  ['an older protocol', {}],
  ['the newest protocol', { versionNegotiation: { mode: { pin: NEWEST_PROTOCOL } } }],
])("the official client's roots work on %s", async (_, options) => {
  const { host, uri } = projects();
  const launch = { cwd: host.home, client: { capabilities: { roots: { listChanged: true } }, ...options } };
  const { client, call } = await connect(host, { CLAUDE_PROJECT_DIR: '' }, [], launch);
  client.setRequestHandler('roots/list', () => ({ roots: [{ uri: uri('work/app') }] }));
  expect((await call('search', { query: '認証' })).results).toMatchObject([{ project: 'app' }]);
});

describe('without a project', () => {
  test.each(['--cwd', 'CLAUDE_PROJECT_DIR', 'roots', 'the working folder'])(
    'when %s gives the home folder, every tool fails with the remedy and writes nothing',
    async (route) => {
      const groups = SAMPLE_PROJECTS['work/app/.claude/rules/cross-project-groups.yaml'];
      const { host, at, uri } = projects({ 'home/.claude/rules/cross-project-groups.yaml': groups, 'home/.git/': '' });
      const env = { ...host.env, XDG_CACHE_HOME: at('cache') };
      const setup = {
        '--cwd': { args: ['--cwd', '~'] },
        CLAUDE_PROJECT_DIR: { env: { ...env, CLAUDE_PROJECT_DIR: host.home } },
        roots: { roots: [uri('home')] },
        'the working folder': { cwd: host.home },
      }[route];
      const before = listFiles(host.folder);
      const client = await rawClient(host, { cwd: host.root, env, ...setup });
      for (const [name, input] of Object.entries(EVERY_TOOL)) {
        expect(await client.call(name, input), name).toMatch(/^no-project: .*`--cwd`/);
      }
      expect(listFiles(host.folder)).toEqual(before);
      expect(client.state.written).not.toContain(host.folder);
    },
  );

  test('a working folder that has been deleted is an error, and no crash', async () => {
    const { host, at } = projects({ 'work/gone/': '' });
    const client = await rawClient(host, { cwd: at('work/gone') });
    rmSync(at('work/gone'), { recursive: true });
    expect(await client.current()).toBe('folder-not-found');
  });
});

describe('with hardly any variables', () => {
  /** Stands in for the system's record of the user, so that the real home folder is left alone. */
  function accountWith(home: string | undefined): string[] {
    const code = `import os from 'node:os';
      import { syncBuiltinESMExports } from 'node:module';
      const home = ${JSON.stringify(home)};
      os.userInfo = () => { if (home === undefined) throw new Error('no such user'); return { homedir: home }; };
      os.homedir = () => process.env.HOME ?? os.userInfo().homedir;
      syncBuiltinESMExports();`;
    return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
  }

  test.each([{}, { HOME: '' }, { HOME: '${userHome}' }])("with %j, the account's home folder is read", async (env) => {
    const dictionary = SAMPLE_PROJECTS['work/app/.claude/rules/client-redaction.yaml'];
    const { host, at } = projects({ 'home/.claude/rules/client-redaction.yaml': dictionary });
    rmSync(at('work/app/.claude/rules/client-redaction.yaml'));
    const setup = { env: { ...env, ...NO_TOKENIZER }, cwd: '/', args: ['--cwd', host.root] };
    const client = await rawClient(host, { ...setup, node: accountWith(host.home) });
    expect(await client.call('search', GROUP_SEARCH)).toContain('[Client_A]の[Person_A]');
    expect(host.auditLines()).toHaveLength(1);
  });

  test('with no home folder at all, nothing is searched without its dictionary', async () => {
    const { host } = projects();
    const client = await rawClient(host, { env: {}, cwd: host.root, node: accountWith(undefined) });
    expect(await client.call('search', GROUP_SEARCH)).toMatch(/^home-not-found: .*set HOME/);
    expect(host.auditLines()).toEqual([]);
  });
});
