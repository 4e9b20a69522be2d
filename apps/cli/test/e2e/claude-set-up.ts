import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listFiles, REPOSITORY, type Machine } from '@sumikeshi/testing';
import { expect, onTestFinished } from 'vitest';

export const INIT = ['init', '--claude'];
export const LOCAL = 'work/app/.claude/settings.local.json';
export const SHARED = 'work/app/.claude/settings.json';
export const SERVERS = 'work/app/.mcp.json';
export const PLAN_BRIEF = 'skills/harness-plan-brief/SKILL.md';

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
export const snapshot = ({ folder }: Machine) => listFiles(folder).map((path) => [path, readFileSync(path, 'utf8')]);

/** Expects a skill to be today's text, followed by its checksum. */
export function expectSkill(claudeFolder: string, skill: string) {
  const [text, checksum] = readFileSync(join(claudeFolder, skill), 'utf8').split('\n<!-- sumikeshi checksum: ');
  expect(text).toBe(readFileSync(join(REPOSITORY, '.claude', skill), 'utf8'));
  expect(checksum).toMatch(/^[0-9a-f]{16} -->\n$/);
}

/** A copy of the built package, and a way to run it. */
export function install(host: Machine, folder: string) {
  for (const part of ['dist/js', 'dist/skills', 'package.json']) {
    cpSync(join(REPOSITORY, part), join(folder, part), { recursive: true });
  }
  return (args: string[], cwd = host.root) =>
    spawnSync(process.execPath, [join(folder, 'dist/js/cli.js'), ...args], { cwd, env: host.env, encoding: 'utf8' });
}

/** Runs the hook as Claude Code does: through a shell, from wherever the session has got to. */
export function runHook(host: Machine, settings: string, root: string) {
  const { matcher, hooks } = readJson(settings).hooks.PreToolUse.at(-1);
  for (const name of ['search', 'search_facets', 'resume_pack', 'sessions_list', 'export', 'stats']) {
    expect(`mcp__harness__harness_mem_${name}`).toMatch(new RegExp(`^${matcher}$`));
  }
  expect('mcp__sumikeshi__search').not.toMatch(new RegExp(matcher));
  const input = JSON.stringify({ tool_name: 'mcp__harness__harness_mem_search', tool_input: { query: '認証' } });
  const env = { ...host.env, CLAUDE_PROJECT_DIR: root };
  return spawnSync('sh', ['-c', hooks[0].command], { input, env, cwd: host.home, encoding: 'utf8' });
}

export function expectHookDenies(host: Machine, settings: string, root: string) {
  const { stdout, stderr } = runHook(host, settings, root);
  expect(stdout, stderr).toContain('"permissionDecision":"deny"');
}

export async function expectServes(host: Machine, { command, args }, cwd: string) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, cwd, env: host.env }));
  expect((await client.listTools()).tools).toHaveLength(6);
  // Left running, it would start to index while the test compares files.
  await client.close();
}

/** Both are started away from the root, as they are when Claude Code is. */
export async function expectBothRun(host: Machine, root = host.root) {
  expectHookDenies(host, join(root, '.claude/settings.local.json'), root);
  await expectServes(host, readJson(root, '.mcp.json').mcpServers.sumikeshi, join(root, '.claude'));
}
