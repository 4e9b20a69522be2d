import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { fakeReviewer, pdf, writeFiles, xlsx } from '@sumikeshi/testing';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { LIBRARIES, readManifest } from '../src/workspaces.js';
import { consumer, type Consumer } from './consumer.js';
import { moduleUsing, USES } from './library-uses.js';

const { folder, repository, tarballs } = inject('release');
const TARBALL = tarballs.sumikeshi.path;
const SEARCH = ['search', '認証', '--cross-project-group', 'Tools'];
const NAMES = /NoraiCorp|ノライ商事|田中|佐藤|kurogane|84 万円/;
const LOCAL_BIN = './node_modules/.bin';

async function searchOverMcp({ root, env }: Consumer, server: { command: string; args?: string[] }) {
  const client = new Client({ name: 'packaging-check', version: '0.0.0' });
  await client.connect(new StdioClientTransport({ ...server, cwd: root, env }));
  onTestFinished(() => client.close());
  const reply = await client.callTool({ name: 'search', arguments: { query: '認証', cross_project_group: 'Tools' } });
  return JSON.stringify(reply.structuredContent);
}

function expectRedacted(output: string) {
  expect(output).toContain('[Client_A]');
  expect(output).toContain('[Entity]');
  expect(output).not.toMatch(NAMES);
}

const prefix = mkdtempSync(join(folder, '全体 '));

describe.each([
  { from: 'the tarball', install: [TARBALL], bin: LOCAL_BIN },
  { from: 'a git URL', install: [`git+${pathToFileURL(repository)}`], bin: LOCAL_BIN },
  { from: 'the tarball, globally', install: ['--global', '--prefix', prefix, TARBALL], bin: join(prefix, 'bin') },
])('installed from $from', ({ install, bin }) => {
  let user: Consumer;
  const read = (path: string) => readFileSync(join(user.root, path), 'utf8');

  beforeAll(async () => {
    user = await consumer(...install);
  });

  it('prints its version', async () => {
    expect((await user.run([`${bin}/sumikeshi`, '--version'])).stdout).toBe(`${readManifest(repository).version}\n`);
  });

  it('searches a group, writes the page and logs it', async () => {
    const { stdout, stderr } = await user.run([`${bin}/sumikeshi`, ...SEARCH, '--out', 'report.html']);
    expect(stderr).toBe('wrote report.html\n');
    expectRedacted(stdout);
    expectRedacted(read('report.html'));
    expect(JSON.parse(read('.claude/state/audit/cross-project-search.jsonl')).output_passed_final_scan).toBe(true);
  });

  it('reads a Japanese PDF and a workbook', async () => {
    writeFileSync(join(user.root, 'rules.pdf'), pdf([['棚卸は朝に行う。']]));
    writeFileSync(join(user.root, 'stock.xlsx'), xlsx([{ name: '棚卸', rows: [['夜にも行う']] }]));
    const { stdout } = await user.run([`${bin}/sumikeshi`, 'search', '棚卸']);
    for (const text of ['棚卸は朝に行う。', '夜にも行う']) expect(stdout).toContain(text);
  });

  it("finds another member's PDF only after a review, and hides what the reviewer named", async () => {
    const reviewer = await fakeReviewer(() => ({ reply: { hide: [{ text: '火花', kind: 'product' }], keep: [] } }));
    writeFiles(user.env.HOME, { '.claude/rules/sumikeshi.yaml': reviewer.policy() });
    onTestFinished(() => rmSync(join(user.env.HOME, '.claude/rules/sumikeshi.yaml')));
    writeFiles(user.root, { '../kurogane-shop/minutes.pdf': pdf([['ノライ商事の返品は火花で受け付ける。']]) });
    const search = async () => (await user.run([`${bin}/sumikeshi`, 'search', '返品', '-g', 'Tools'])).stdout;

    expect(await search()).not.toContain('受け付ける');
    await user.run([`${bin}/sumikeshi`, 'review', '--yes', '--cwd', '../kurogane-shop']);
    const sent = reviewer.requests.map(({ body }) => body).join();
    expect(sent).toContain('火花で受け付ける');
    expect(sent).not.toContain('84 万円');
    const found = await search();
    expect(found).toContain('[Client_A]の返品は[Entity]で受け付ける。');
    expectRedacted(found);
  });

  it("makes a page for the client with this project's own price, and none that names another client", async () => {
    const render = [`${bin}/sumikeshi`, 'render', '--template', 'plan-brief', '--data', '-', '--for-client', '--out'];
    const brief = (text: string) => JSON.stringify({ user_request: '通知を送る', my_understanding: text });
    await user.run([...render, 'proposal.html'], brief('開発費 35万円で作ります。'));
    expect(read('proposal.html')).toContain('開発費 35万円');
    await expect(user.run([...render, 'blocked.html'], brief('ノライ商事と同じ方式です。'))).rejects.toThrow(
      /^detected: .*my_understanding/m,
    );
    expect(existsSync(join(user.root, 'blocked.html'))).toBe(false);
  });

  it('serves MCP', async () => {
    expectRedacted(await searchOverMcp(user, { command: `${bin}/sumikeshi-mcp` }));
  });

  it('sets up Claude Code with a server and a hook that run', async () => {
    await user.run([`${bin}/sumikeshi`, 'init', '--claude']);
    expect(read('.claude/skills/harness-plan-brief/SKILL.md')).toContain('render_report');
    expectRedacted(await searchOverMcp(user, JSON.parse(read('.mcp.json')).mcpServers.sumikeshi));

    const { command } = JSON.parse(read('.claude/settings.local.json')).hooks.PreToolUse[0].hooks[0];
    const call = { tool_name: 'mcp__harness__harness_mem_search', tool_input: { project: 'hibari-cms' } };
    const { stdout } = await user.run(['sh', '-c', command], JSON.stringify(call));
    expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe('deny');
  });

  // A project cannot import a global package.
  if (bin !== LOCAL_BIN) return;

  describe('a strict TypeScript project', () => {
    const specifierOf = (library: string) => (library === 'pipeline' ? 'sumikeshi' : `sumikeshi/${library}`);

    beforeAll(() =>
      user.compile(Object.fromEntries(LIBRARIES.map((name) => [name, moduleUsing(name, specifierOf(name))]))),
    );

    it.each(LIBRARIES)('uses %s with its real types', async (library) => {
      expect((await user.run(['node', `${library}.js`])).stdout).toBe(`${USES[library].prints}\n`);
    });

    it('catches the errors of every entry point as one class', async () => {
      const code = `import { SumikeshiError } from 'sumikeshi';
        import { findGroup } from 'sumikeshi/group-config';
        try { findGroup([], 'Tools'); } catch (error) { console.log(error instanceof SumikeshiError); }`;
      expect((await user.run(['node', '--input-type=module'], code)).stdout).toBe('true\n');
    });
  });
});

// CI sets this to the `node` of the newest long-term release.
const { NEWEST_NODE } = process.env;

describe.runIf(NEWEST_NODE)('the tarball on the newest Node', () => {
  it('searches a group from the terminal and over MCP, with no warning from Node', async () => {
    const user = await consumer(TARBALL);
    const major = Number((await user.run([NEWEST_NODE, '-p', 'parseInt(process.versions.node)'])).stdout);
    expect(major).toBeGreaterThan(parseInt(process.versions.node));

    const { stdout, stderr } = await user.run([NEWEST_NODE, `${LOCAL_BIN}/sumikeshi`, ...SEARCH, '--out', 'page.html']);
    expect(stderr).toBe('wrote page.html\n');
    expectRedacted(stdout);
    expectRedacted(readFileSync(join(user.root, 'page.html'), 'utf8'));
    const line = readFileSync(join(user.root, '.claude/state/audit/cross-project-search.jsonl'), 'utf8');
    expect(JSON.parse(line).output_passed_final_scan).toBe(true);
    expectRedacted(await searchOverMcp(user, { command: NEWEST_NODE, args: [`${LOCAL_BIN}/sumikeshi-mcp`] }));
  });
});

describe('installed without kuromoji', () => {
  it('warns, and goes on hiding the listed names', async () => {
    const user = await consumer('--omit=optional', TARBALL);
    expect(existsSync(join(user.root, 'node_modules/kuromoji'))).toBe(false);
    const { stdout, stderr } = await user.run([`${LOCAL_BIN}/sumikeshi`, ...SEARCH]);
    expect(stderr).toMatch(/^WARNING: tokenizer unavailable, fail-open \(.+\)$/m);
    expect(stdout).toContain('[Client_A]の[Person_A]さんと佐藤さん');
    const line = readFileSync(join(user.root, '.claude/state/audit/cross-project-search.jsonl'), 'utf8');
    expect(JSON.parse(line).notes).toEqual(['ner_unavailable', 'keyed_hash']);
  });
});
