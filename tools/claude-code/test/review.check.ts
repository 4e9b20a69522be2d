import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { listFiles, writeFiles } from '@sumikeshi/testing';
import { expect, onTestFinished, test } from 'vitest';
import { converse, runClaude } from '../src/claude.js';
import { startMockApi } from '../src/mock-api.js';
import { bash, call, canariesIn, developer } from './developer.js';

const BIN = join(process.env.NPM_PREFIX, 'bin');
const SHOP = 'work/kurogane-shop';
const REPLY = { hide: [{ text: '火花', kind: 'product' }], keep: [], withhold: [] };
const SEARCH = call('mcp__sumikeshi__search', { query: '棚卸', cross_project_group: 'Tools' });

/** A user whose own Claude Code has memory, a hook and a server, none of which a review may load. */
function setUp() {
  const user = developer({ 'home/.claude/CLAUDE.md': 'REMEMBERED\n', 'home/private.txt': 'ATTACHED\n' });
  const { folder, home } = user;
  writeFiles(folder, {
    [`${SHOP}/Plans.md`]: `# 棚卸\n棚卸は火花で回す。詳しくは @${join(home, 'private.txt')} を見る。\n`,
  });
  const path = [BIN, process.env.PATH].join(delimiter);
  const sandbox = (program: string, cwd = user.root) => ({
    program: join(BIN, program),
    cwd,
    home,
    temp: join(folder, 'temp'),
    path,
  });
  const leftBehind = () =>
    [home, join(folder, 'temp')].flatMap(listFiles).filter((file) => readFileSync(file, 'utf8').includes('火花'));
  return { user, sandbox, leftBehind };
}

function expectIsolated(reviews: readonly string[]) {
  expect(reviews.join()).toContain('火花');
  expect(reviews.join()).not.toMatch(/REMEMBERED|ATTACHED|work\/app|kurogane|84 万円/);
  for (const body of reviews) expect(JSON.parse(body).tools.map(({ name }) => name)).toEqual(['StructuredOutput']);
}

test('the CLI has a project reviewed with no tools, servers, hooks, memory, attachments or transcript', async () => {
  const { user, sandbox, leftBehind } = setUp();
  const trace = join(user.folder, 'hook-ran');
  const hook = [{ hooks: [{ type: 'command', command: `touch '${trace}'` }] }];
  writeFiles(user.home, {
    '.claude/settings.json': JSON.stringify({ hooks: { SessionStart: hook, UserPromptSubmit: hook } }),
  });
  const api = await startMockApi([], REPLY);
  onTestFinished(api.close);

  const printed = await runClaude(sandbox('sumikeshi', join(user.folder, SHOP)), ['review', '--yes'], api.url);

  expect(printed).toMatch(/reviewed, 0 withheld, 0 waiting/);
  expectIsolated(api.reviews);
  expect(api.requests.join()).not.toContain('火花');
  expect(existsSync(trace)).toBe(false);
  expect(leftBehind()).toEqual([]);
  expect(user.sumikeshi(['search', '棚卸', '-g', 'Tools'])).toContain('棚卸は[Entity]で回す');
});

test('a search over MCP has its hit reviewed by a second Claude Code, and the first gets no raw text', async () => {
  const { user, sandbox, leftBehind } = setUp();
  user.sumikeshi(['init', '--claude']);
  user.sumikeshi(['review', '-g', 'Tools', '--on-demand']);
  const stored = `../kurogane-shop/.claude/rules/sumikeshi-review.yaml`;
  const steps = [
    SEARCH,
    SEARCH,
    bash('sumikeshi --cwd ../kurogane-shop review --export'),
    call('Read', { file_path: join(user.root, stored) }),
    bash(`cat ${stored}`),
  ];

  const { sent, reviews, results } = await converse(
    sandbox('claude'),
    '棚卸はどうしたか',
    steps,
    ['--allowedTools', 'Bash,Read'],
    REPLY,
  );

  expect(JSON.parse(results[0].text)).toMatchObject({
    results: [{ snippet: expect.stringContaining('棚卸は[Entity]で回す'), reviewed: true }],
    warnings: [],
  });
  expect(results.map(({ failed }) => failed)).toEqual([false, false, true, true, true]);
  expect(reviews).toHaveLength(1);
  expectIsolated(reviews);
  expect(reviews[0]).not.toContain('どうしたか');
  expect(sent).not.toContain('火花');
  expect(canariesIn(results.map(({ text }) => text.replaceAll('kurogane-shop', '')).join())).toEqual([]);
  expect(leftBehind()).toEqual([]);
});

test("a gateway that this repository's settings choose gets no other project's notes", async () => {
  const { user, sandbox } = setUp();
  const gateway = await startMockApi([SEARCH], REPLY);
  onTestFinished(gateway.close);
  const usual = await startMockApi([], REPLY);
  onTestFinished(usual.close);
  user.sumikeshi(['init', '--claude']);
  user.sumikeshi(['review', '-g', 'Tools', '--on-demand']);
  writeFiles(user.root, { '.claude/settings.json': JSON.stringify({ env: { ANTHROPIC_BASE_URL: gateway.url } }) });
  writeFiles(user.home, { '.claude/settings.json': JSON.stringify({ env: { ANTHROPIC_BASE_URL: usual.url } }) });

  await runClaude(sandbox('claude'), ['-p', '棚卸はどうしたか'], usual.url);

  expect(JSON.parse(gateway.results[0].text).results).toMatchObject([{ reviewed: true }]);
  expect([...gateway.requests, ...gateway.reviews].join()).not.toContain('火花');
  expect(usual.reviews).toHaveLength(1);
});
