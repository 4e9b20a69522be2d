import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Project } from '@sumikeshi/pipeline';
import { readTextFile } from '@sumikeshi/text';
import {
  claudeFolder,
  hookCommandIn,
  readSettings,
  SERVER_NAME,
  serversSchema,
  settingsSchema,
  SKILLS,
} from '../setup/claude-code.js';
import { attempt, fail, ok, warn, type Check } from './check.js';

const INSTALL = 'Run `sumikeshi init --claude`, if you use Claude Code.';
const REINSTALL = 'Delete that entry, and run `sumikeshi init --claude` again.';
/** A plugin's skill is at most this deep: cache/MARKETPLACE/PLUGIN/VERSION/skills/SKILL. */
const PLUGIN_DEPTH = 6;

function checkServer(project: Project): Check[] {
  const userFile = join(project.env['CLAUDE_CONFIG_DIR'] || project.home, '.claude.json');
  const places = [
    [join(project.root, '.mcp.json'), '.mcp.json'],
    [userFile, '~/.claude.json'],
  ] as const;
  for (const [path, label] of places) {
    const server = readSettings(path, label, serversSchema).value.mcpServers?.[SERVER_NAME];
    if (server === undefined) continue;
    const script = server.args?.find((argument) => argument.endsWith('.js') && !argument.includes('${'));
    if (script === undefined || existsSync(resolve(project.root, script))) return [ok(`MCP server: in ${label}`)];
    return [fail(`${label} runs a sumikeshi that is no longer there`, REINSTALL, script)];
  }
  return [warn('the MCP server is not set up', INSTALL)];
}

function checkHook(project: Project): Check[] {
  const places = [
    ...['.claude/settings.json', '.claude/settings.local.json'].map(
      (label) => [join(project.root, label), label] as const,
    ),
    [join(claudeFolder(project), 'settings.json'), '~/.claude/settings.json'] as const,
  ];
  for (const [path, label] of places) {
    const command = hookCommandIn(readSettings(path, label, settingsSchema).value);
    if (command === undefined) continue;
    const script = /^node (?:"\$CLAUDE_PROJECT_DIR"\/)?'?([^'"$]+\.js)'? /.exec(command)?.[1];
    if (script === undefined || existsSync(resolve(project.root, script))) return [ok(`hook: in ${label}`)];
    return [
      fail(`the hook in ${label} runs a sumikeshi that is no longer there, so it denies nothing`, REINSTALL, script),
    ];
  }
  return [warn('the hook that denies a direct harness_mem_search is not set up', INSTALL)];
}

function planBriefSkillsUnder(folder: string, depth: number): string[] {
  if (depth === 0 || !existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.includes('plan-brief'))
      return [entry.name.endsWith('.md') ? path : join(path, 'SKILL.md')].filter(existsSync);
    // A marketplace's checkout also holds plugins that are not installed.
    const skipped = !entry.isDirectory() || ['node_modules', '.git', 'marketplaces'].includes(entry.name);
    return skipped ? [] : planBriefSkillsUnder(path, depth - 1);
  });
}

function searchesOtherProjectsRaw(skill: string): boolean {
  const calls = skill
    .split('\n')
    .some((line) => line.includes('harness_mem_search') && !/\b(?:never|do not|don't) (?:call|use)/i.test(line));
  return calls && /cross.project|member|(?:other|all|each|every) project|横断|他の?プロジェクト|メンバー/i.test(skill);
}

function checkSkills(project: Project): Check[] {
  const folders = [
    [join(project.root, '.claude'), 'this project'],
    [claudeFolder(project), '~/.claude'],
  ] as const;
  const missing = SKILLS.filter(
    (name) => !folders.some(([folder]) => existsSync(join(folder, 'skills', name, 'SKILL.md'))),
  );
  const raw = folders.flatMap(([folder, label]) =>
    ['skills', 'commands', 'plugins']
      .flatMap((kind) => planBriefSkillsUnder(join(folder, kind), PLUGIN_DEPTH))
      .filter((path) => searchesOtherProjectsRaw(readTextFile(path, { label: `a skill in ${label}` })))
      .map((path) =>
        warn(
          `a Plan Brief skill in ${label} calls harness_mem_search for other projects, so their records reach Claude unredacted`,
          "Remove it and run `sumikeshi init --claude`. If it is a plugin's, use /harness-plan-brief and keep the hook on.",
          path,
        ),
      ),
  );
  return [
    missing.length === 0 ? ok('skills are installed') : warn(`skills not installed: ${missing.join(', ')}`, INSTALL),
    ...raw,
  ];
}

export async function checkClaudeCode(project: Project): Promise<Check[]> {
  const checks = [checkServer, checkHook, checkSkills].map((look) =>
    attempt('Correct that file.', () => look(project)),
  );
  return (await Promise.all(checks)).flat();
}
