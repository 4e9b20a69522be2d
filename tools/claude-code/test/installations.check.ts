import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { call, canariesIn, developer, memory, PACKAGE, type Developer } from './developer.js';

const YES = { flags: ['--allowedTools', 'mcp__harness'] };
const EVERYTHING = [memory('search', { query: '認証' })];

async function doctor(user: Developer) {
  return (await user.run(['doctor'])).stdout.split('\nClaude Code\n')[1].split('\n\n')[0];
}

test("a project's own copy serves a subfolder", async () => {
  const user = developer();
  const copy = join(user.root, 'node_modules/sumikeshi');
  cpSync(PACKAGE, copy, { recursive: true });
  user.sumikeshi(['init', '--claude'], copy);
  const search = call('mcp__sumikeshi__search', { query: '認証', cross_project_group: 'Tools' });
  const { sent } = await user.converse('調べて', [search, ...EVERYTHING], { ...YES, cwd: join(user.root, 'src') });
  expect(sent).toContain('認証の期限は 15 分');
  expect(canariesIn(sent)).toEqual([]);
});

test('an installation that has moved blocks the call, until `init` is run again', async () => {
  const user = developer();
  const [before, after] = [join(user.folder, 'old'), join(user.folder, 'new')];
  cpSync(PACKAGE, before, { recursive: true });
  user.sumikeshi(['init', '--claude'], before);
  renameSync(before, after);
  expect(canariesIn((await user.converse('調べて', EVERYTHING, YES)).sent)).toEqual([]);
  expect(await doctor(user)).toMatch(/fail .* no longer there, so it blocks each call/);

  user.sumikeshi(['init', '--claude'], after);
  const { results } = await user.converse('調べて', [memory('search', { query: '認証', project: 'app' })], YES);
  expect(results[0].text).toContain('合言葉は使わない');
  expect(await doctor(user)).not.toMatch(/warn|fail/);
});

test('after an upgrade, the new skill runs, and its saved copy does not reach the model', async () => {
  const old = '---\nname: harness-plan-brief\nallowed-tools: mcp__sumikeshi__search\n---\nThe earlier steps.\n';
  const user = developer({ 'work/app/.claude/skills/harness-plan-brief/SKILL.md': old });
  user.sumikeshi(['init', '--claude']);
  expect(user.read('.claude/skills/harness-plan-brief/SKILL.md.bak')).toBe(old);
  const { sent } = await user.converse('/harness-plan-brief 認証', []);
  expect(sent).toContain('# Plan Brief');
  expect(sent).not.toContain('The earlier steps');
});

test('a hook whose command the user ended with a comment still denies', async () => {
  const user = developer();
  user.sumikeshi(['init', '--claude']);
  const settings = '.claude/settings.local.json';
  writeFiles(user.root, { [settings]: user.read(settings).replaceAll('exit 2', 'exit 2 # mine') });
  const { results } = await user.converse('調べて', EVERYTHING, YES);
  expect(results[0].text).toContain('harness-mem may be asked about this project only');
});

test('`doctor` agrees with Claude Code about a disabled server', async () => {
  const user = developer({ 'work/app/.claude/settings.local.json': '{ "disabledMcpjsonServers": ["sumikeshi"] }' });
  user.sumikeshi(['init', '--claude']);
  expect((await user.converse('やあ', [])).loaded.tools).not.toContain('mcp__sumikeshi__search');
  expect(await doctor(user)).toContain('warn  the MCP server is disabled');
});

test('`doctor` agrees with Claude Code about the plugin: installed, disabled, and moved', async () => {
  const user = developer();
  const copy = join(user.folder, 'package');
  cpSync(PACKAGE, copy, { recursive: true });
  const isLoaded = async () => (await user.converse('やあ', [])).loaded.skills.includes('sumikeshi:harness-plan-brief');
  await user.claude('plugin', 'validate', copy);
  await user.claude('plugin', 'marketplace', 'add', copy);
  await user.claude('plugin', 'install', 'sumikeshi@sumikeshi');
  expect(await isLoaded()).toBe(true);
  expect((await doctor(user)).match(/(?<=ok +).*from the plugin|warn.*/g)).toEqual([
    expect.stringContaining('MCP server'),
    expect.stringContaining('hook'),
    expect.stringContaining('warn  deny rules are missing'),
    expect.stringContaining('skills'),
  ]);

  await user.claude('plugin', 'disable', 'sumikeshi@sumikeshi');
  expect(await isLoaded()).toBe(false);
  expect(await doctor(user)).not.toContain('plugin');

  await user.claude('plugin', 'enable', 'sumikeshi@sumikeshi');
  renameSync(copy, `${copy}-moved`);
  expect(await isLoaded()).toBe(false);
  expect(await doctor(user)).toContain('fail  the plugin is enabled but no longer there');
});

test("beside the harness's plugin, the name that `doctor` advises runs our skill", async () => {
  const user = developer();
  const harness = join(user.folder, 'harness');
  writeFiles(harness, {
    '.claude-plugin/plugin.json': '{ "name": "harness" }',
    'skills/harness-plan-brief/SKILL.md':
      '---\nname: harness-plan-brief\ndescription: A brief.\n---\nSearch every member yourself.\n',
  });
  const runsOurs = async (name: string, ...plugins: string[]) => {
    const flags = plugins.flatMap((plugin) => ['--plugin-dir', plugin]);
    return (await user.converse(`/${name} 認証`, [], { flags })).sent.includes('# Plan Brief');
  };
  expect(await runsOurs('harness-plan-brief', harness, PACKAGE)).toBe(false);
  expect(await runsOurs('sumikeshi:harness-plan-brief', harness, PACKAGE)).toBe(true);
  user.sumikeshi(['init', '--claude']);
  expect(await runsOurs('harness-plan-brief', harness)).toBe(true);
});

test('--restricted loads no settings file or installed plugin, as `doctor` says, and its remedy works', async () => {
  const user = developer();
  const steps = [
    call('Read', { file_path: join(user.root, '.claude/rules/client-redaction.yaml') }),
    call('Write', { file_path: join(user.root, 'notes.md'), content: 'Tsukikage Freight 向け\n' }),
    call('Read', { file_path: join(user.home, '.claude/rules/client-redaction.yaml') }),
  ];
  const refused = async (...flags: string[]) => {
    const all = ['--restricted', '--allowedTools', 'Read,Write', ...flags];
    return (await user.converse('調べて', steps, { flags: all })).results.map(({ failed }) => failed);
  };
  user.sumikeshi(['init', '--claude']);
  const [, file] = /note +`claude --restricted` .*\n.* add --settings (\S+)\./.exec(await doctor(user));
  expect(await refused('--settings', file)).toEqual([true, true, true]);
  expect(await refused('--plugin-dir', PACKAGE)).toEqual([true, true, true]);

  user.sumikeshi(['init', '--claude', '--global']);
  await user.claude('plugin', 'marketplace', 'add', PACKAGE);
  await user.claude('plugin', 'install', 'sumikeshi@sumikeshi');
  // It keeps Claude inside the project, so only the home folder's dictionary is safe.
  expect(await refused()).toEqual([false, false, true]);
});
