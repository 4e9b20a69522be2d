import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, git, gitRepository, SAMPLE_PROJECTS, writeFiles, type Files, type Machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine } from './as-installed.js';

const SETTINGS = 'work/app/.claude/settings.json';
const PLUGIN = 'home/.claude/plugins/cache/market/harness';
const RAW_WARNING = /warn {2}a Plan Brief skill under \S+ calls harness_mem_search for other projects/g;
/** The harness's skill names the tool and the group on different lines, among rules that forbid other things. */
const RAW_SKILL = `# 計画の概要
既定では他の案件を絶対に探さない。
--cross-project-group があれば、組の案件ごとに一度ずつ次を呼ぶ。

    mcp__harness__harness_mem_search(project: 案件の名前)
`;

const hookSettings = (command: string) => JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ command }] }] } });
const servers = (script: string) => ({ mcpServers: { sumikeshi: { command: 'node', args: [script] } } });
const withFiles = (files: Files = {}) => machine({ ...SAMPLE_PROJECTS, ...files });

/** The exit code, and the Claude Code part of the report. */
async function doctor(host: Machine, ...flags: string[]) {
  const { status, stdout } = await host.run(['doctor', ...flags], { env: { CCH_NER_DISABLE_TOKENIZER: '1' } });
  expect(stdout).toContain('\nClaude Code\n');
  return { status, report: stdout.split('\nClaude Code\n')[1].split('\n\n')[0] };
}

test('warns of each missing part, and finds nothing wrong after `init --claude`', async () => {
  const host = withFiles();
  const before = await doctor(host);
  expect(before.status).toBe(0);
  expect(before.report.match(/warn .*\n *fix: Run `sumikeshi init --claude`/g)).toHaveLength(7);
  await host.run(['init', '--claude']);
  expect((await doctor(host)).report.split('\n')).toEqual([
    '  ok    MCP server: in .mcp.json',
    '  ok    hook: in .claude/settings.local.json',
    '  ok    deny rules cover the rule files and the audit log',
    expect.stringMatching(/^ {2}note {2}`claude --restricted` loads neither these rules nor the hooks/),
    '        fix: With that flag, add --settings .claude/settings.local.json.',
    '  ok    skills are installed',
  ]);
});

test('finds a set-up in the home folder, and a server of user or local scope', async () => {
  const host = withFiles();
  await host.run(['init', '--claude', '--global']);
  for (const settings of [servers(CLI), { projects: { [host.root]: servers(CLI), '/other': 1 } }]) {
    writeFiles(host.home, { '.claude.json': JSON.stringify(settings) });
    expect((await doctor(host)).report).toMatch(
      /ok +MCP server: in ~\/.claude.json\n +ok +hook: in ~\/.claude\/.*\n +ok /,
    );
  }
});

test('fails when the server has moved, and shows the path only with --show', async () => {
  const host = withFiles({ 'work/app/.mcp.json': JSON.stringify(servers('/gone/kurogane/dist/js/mcp.js')) });
  const { status, report } = await doctor(host);
  expect(status).toBe(1);
  expect(report).toContain('fail  .mcp.json runs a sumikeshi that is no longer there');
  expect(report).not.toContain('kurogane');
  expect((await doctor(host, '--show')).report).toContain('/gone/kurogane/dist/js/mcp.js');
});

test.each([
  ['tools', 'tools/dist/js/cli.js'],
  ['私の 道具', `"$CLAUDE_PROJECT_DIR"/'私の 道具/dist/js/cli.js'`],
  [`it's "$5"`, String.raw`'it'\''s "$5"/dist/js/cli.js'`],
])("tells whether the hook's script under %s is still there", async (folder, script) => {
  const host = withFiles({ [SETTINGS]: hookSettings(`node ${script} hook pre-tool-use`) });
  expect((await doctor(host)).report).toMatch(/fail {2}the hook .* denies nothing/);
  writeFiles(host.root, { [`${folder}/dist/js/cli.js`]: '' });
  expect((await doctor(host)).report).toContain('ok    hook');
});

test('does not call a hand-written hook command broken', async () => {
  const host = withFiles({ [SETTINGS]: hookSettings('node ~/sumikeshi/dist/js/cli.js hook pre-tool-use') });
  expect((await doctor(host)).report).toContain('ok    hook');
});

test('warns when hooks are switched off, unless a nearer file switches them on', async () => {
  const host = withFiles({ 'home/.claude/settings.json': '{"disableAllHooks": true}' });
  await host.run(['init', '--claude']);
  expect((await doctor(host)).report).toContain('warn  ~/.claude/settings.json sets disableAllHooks');
  writeFiles(host.root, { '.claude/settings.json': '{"disableAllHooks": false}' });
  expect((await doctor(host)).report).not.toContain('warn');
});

test('one invalid file, or a file where a folder should be, does not hide the other checks', async () => {
  const { status, report } = await doctor(withFiles({ 'work/app/.mcp.json': '{"a": }', 'home/.claude/plugins': '' }));
  expect(status).toBe(1);
  expect(report).toMatch(/fail {2}\.mcp\.json:1:7[^]*hook is not set up[^]*skills not installed/);
  expect((await doctor(withFiles({ [SETTINGS]: '{"a": }' }))).report).toMatch(
    /fail {2}\.claude\/settings\.json:1:7[^]*skills not installed/,
  );
});

test.each([
  'work/app/.claude/skills/harness-plan-brief/SKILL.md',
  'work/app/.claude/commands/plan-brief.md',
  'home/.claude/skills/harness-plan-brief/SKILL.md',
  `${PLUGIN}/4.9.0/skills/harness-plan-brief/SKILL.md`,
  'home/.claude/plugins/cache/market/plan-brief-kit/1.0.0/skills/plan-brief/SKILL.md',
])('warns of a Plan Brief skill at %s that searches other projects itself', async (path) => {
  const host = withFiles({ [path]: RAW_SKILL });
  const { report } = await doctor(host, '--show');
  expect(report.match(RAW_WARNING)).toHaveLength(1);
  expect(report).toContain(join(host.folder, path));
  expect(report).toContain('skills not installed: harness-plan-brief');
});

test("warns once for all of a plugin's versions, a linked one included", async () => {
  const skill = 'skills/harness-plan-brief/SKILL.md';
  const host = withFiles({ [`${PLUGIN}/1.0.0/${skill}`]: RAW_SKILL, [`checkout/${skill}`]: RAW_SKILL });
  symlinkSync(join(host.folder, 'checkout'), join(host.folder, PLUGIN, '2.0.0'));
  const { report } = await doctor(host, '--show');
  expect(report.match(RAW_WARNING)).toHaveLength(1);
  expect(report).toMatch(/1\.0\.0[^]*2\.0\.0/);
});

test('does not warn of a skill that keeps to its project, forbids the call, or is not installed', async () => {
  const host = withFiles({
    'home/.claude/skills/a-plan-brief/SKILL.md': 'Remember to call harness_mem_search for this project.',
    'home/.claude/skills/b-plan-brief/SKILL.md': '他のプロジェクトには harness_mem_search を使わない。',
    'home/.claude/plugins/marketplaces/market/skills/harness-plan-brief/SKILL.md': RAW_SKILL,
  });
  expect((await doctor(host)).report).not.toContain('a Plan Brief skill');
});

test("warns of the harness's accept skill, which searches other projects too", async () => {
  const host = withFiles({ [`${PLUGIN}/4.9.0/skills/harness-accept/SKILL.md`]: RAW_SKILL });
  expect((await doctor(host)).report).toMatch(/warn {2}an accept skill .* other projects.*\n.*--cross-project-group/);
});

test("beside the harness's plugin, advises the bare name for our skill, and the full one for our plugin's", async () => {
  const host = withFiles({ [`${PLUGIN}/4.9.0/skills/harness-plan-brief/SKILL.md`]: RAW_SKILL });
  expect((await doctor(host)).report).toContain('the bare /harness-plan-brief');
  writeFiles(host.home, {
    '.claude/settings.json': '{"enabledPlugins": {"sumikeshi@mine": true}}',
    '.claude/plugins/installed_plugins.json': '{"plugins": {"sumikeshi@mine": []}}',
  });
  expect((await doctor(host)).report).toMatch(/server: from the plugin[^]*Type \/sumikeshi:harness-plan-brief/);
  writeFiles(host.folder, { [SETTINGS]: '{"enabledPlugins": {"sumikeshi@mine": false}}' });
  expect((await doctor(host)).report).not.toContain('from the plugin');
});

test.each([
  ['work/app/.claude/settings.json', () => ({ disabledMcpjsonServers: ['sumikeshi'] })],
  ['home/.claude.json', (root) => ({ projects: { [root]: { disabledMcpjsonServers: ['sumikeshi'] } } })],
  ['home/.claude.json', (root) => ({ projects: { [root]: { disabledMcpServers: ['sumikeshi'] } } })],
])('warns of a server that %s disables', async (path, settings) => {
  const host = withFiles();
  await host.run(['init', '--claude']);
  writeFiles(host.folder, { [path]: JSON.stringify(settings(host.root)) });
  expect((await doctor(host)).report).toMatch(/^ {2}warn {2}the MCP server is disabled/);
});

test('finds a hook in args form, and tells when its script has gone', async () => {
  const hook = { command: 'node', args: ['${CLAUDE_PROJECT_DIR}/tools/dist/js/cli.js', 'hook', 'pre-tool-use'] };
  const host = withFiles({ [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks: [hook] }] } }) });
  expect((await doctor(host)).report).toMatch(/fail {2}the hook .* denies nothing/);
  writeFiles(host.root, { 'tools/dist/js/cli.js': '' });
  expect((await doctor(host)).report).toContain('ok    hook');
});

test('outside a repository, warns in a subfolder, where Claude Code would load no hook', async () => {
  const host = withFiles({ 'work/app/src/': '' });
  expect((await host.run(['init', '--claude'])).stderr).toContain('outside a git repository');
  const inSubfolder = async () => (await host.run(['doctor'], { cwd: join(host.root, 'src') })).stdout;
  expect(await inSubfolder()).toMatch(/warn .* not loaded in a subfolder\n.*--global/);
  gitRepository(host.root);
  expect(await inSubfolder()).not.toContain('not loaded in a subfolder');
});

test('warns of a path on this machine that git would commit', async () => {
  const host = withFiles();
  await host.run(['init', '--claude']);
  gitRepository(host.root);
  expect((await doctor(host)).report.match(/\S+(?= holds a path on this machine)/g)).toEqual([
    '.mcp.json',
    '.claude/settings.local.json',
  ]);
  await host.run(['init', '--claude']);
  expect((await doctor(host)).report).not.toContain('warn');
});

test.each(['work/CLAUDE.md', 'home/.claude/CLAUDE.md', 'home/.claude/rules/team/billing.md'])(
  'warns of a listed name in %s, which Claude Code sends unasked',
  async (path) => {
    const host = withFiles({ [path]: 'プロジェクトごとに請求する。' });
    expect((await doctor(host)).report).not.toContain('CLAUDE.md');
    writeFiles(host.folder, { [path]: 'ノライ商事には月末に請求する。' });
    const { report } = await doctor(host);
    expect(report).toContain("warn  a CLAUDE.md or rule outside the project has another client's name");
    expect(report).not.toContain('ノライ');
    expect((await doctor(host, '--show')).report).toContain(join(host.folder, path));
  },
);

test("a worktree has the main checkout's skills, unless it has some of its own", async () => {
  const host = withFiles();
  gitRepository(host.root, { authors: ['A <a@example.com>'] });
  await host.run(['init', '--claude']);
  git(host.root, 'worktree', 'add', '.claude/worktrees/fix');
  const worktree = join(host.root, '.claude/worktrees/fix');
  expect((await doctor(host, '--cwd', worktree)).report).not.toContain('warn');
  writeFiles(worktree, { '.claude/skills/deploy/SKILL.md': '' });
  expect((await doctor(host, '--cwd', worktree)).report).toContain('skills not installed');
});
