import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Project } from '@sumikeshi/pipeline';
import * as z from 'zod';
import {
  claudeFolders,
  hookCommandIn,
  readSettings,
  SERVER_NAME,
  serversSchema,
  settingsSchema,
  SKILLS,
  within,
} from '../setup/claude-code.js';
import { RAW_SKILL_FAULT, rawPlanBriefSkills } from '../setup/plan-brief-skills.js';
import { attempt, fail, ok, warn, type Check } from './check.js';

const INSTALL = 'Run `sumikeshi init --claude`, if you use Claude Code.';
const REINSTALL = 'Delete that entry, and run `sumikeshi init --claude` again.';

function checkServer({ root, home, env }: Project): Check[] {
  const shared = { path: join(root, '.mcp.json'), label: '.mcp.json' };
  const own = { path: join(env['CLAUDE_CONFIG_DIR'] || home, '.claude.json'), label: '~/.claude.json' };
  const ownSchema = serversSchema.extend({ projects: z.object({ [root]: serversSchema.optional() }).optional() });
  const user = readSettings(own, ownSchema).value;
  // Claude Code takes the first of its local, project and user scopes that has the name.
  const scopes = [
    [own.label, user.projects?.[root]],
    [shared.label, readSettings(shared, serversSchema).value],
    [own.label, user],
  ] as const;
  for (const [label, scope] of scopes) {
    const server = scope?.mcpServers?.[SERVER_NAME];
    if (server === undefined) continue;
    const script = server.args?.find((argument) => argument.endsWith('.js') && !argument.includes('${'));
    if (script === undefined || existsSync(resolve(root, script))) return [ok(`MCP server: in ${label}`)];
    return [fail(`${label} runs a sumikeshi that is no longer there`, REINSTALL, script)];
  }
  return [warn('the MCP server is not set up', INSTALL)];
}

/** The script in a command as `init` writes it. Any other command is the user's own, and is not judged. */
function scriptOf(command: string): string | undefined {
  const { bare, quoted } =
    /^node (?:"\$CLAUDE_PROJECT_DIR"\/)?(?:(?<bare>[^\s'"$~\\]+)|'(?<quoted>(?:[^']|'\\'')+)') hook /.exec(command)
      ?.groups ?? {};
  return bare ?? quoted?.replaceAll(String.raw`'\''`, "'");
}

function checkHook(project: Project): Check[] {
  const folders = claudeFolders(project);
  // For one setting, the first of these that has it wins. Hooks add up.
  const files = [
    within(folders.project, 'settings.local.json'),
    within(folders.project, 'settings.json'),
    within(folders.user, 'settings.json'),
  ].map((file) => ({ label: file.label, settings: readSettings(file, settingsSchema).value }));

  const hooks = files.flatMap(({ label, settings }) => {
    const command = hookCommandIn(settings);
    if (command === undefined) return [];
    const script = scriptOf(command);
    if (script === undefined || existsSync(resolve(project.root, script))) return ok(`hook: in ${label}`);
    return fail(
      `the hook in ${label} runs a sumikeshi that is no longer there, so it denies nothing`,
      REINSTALL,
      script,
    );
  });
  if (hooks.length === 0) return [warn('the hook that denies a direct harness_mem_search is not set up', INSTALL)];

  const switched = files.find(({ settings }) => settings.disableAllHooks !== undefined);
  if (switched?.settings.disableAllHooks !== true) return hooks;
  return [warn(`${switched.label} sets disableAllHooks, so the hook denies nothing`, 'Remove that setting.')];
}

function checkSkills(project: Project): Check[] {
  const folders = Object.values(claudeFolders(project));
  const raw = folders.map(({ path, label }) => ({ label, paths: rawPlanBriefSkills(path) }));
  const missing = SKILLS.filter((name) =>
    folders
      .map(({ path }) => join(path, 'skills', name, 'SKILL.md'))
      // The harness's skill of the same name is not ours.
      .every((skill) => !existsSync(skill) || raw.some(({ paths }) => paths.includes(skill))),
  );
  return [
    missing.length === 0 ? ok('skills are installed') : warn(`skills not installed: ${missing.join(', ')}`, INSTALL),
    ...raw
      .filter(({ paths }) => paths.length > 0)
      .map(({ label, paths }) =>
        warn(
          `a Plan Brief skill under ${label} ${RAW_SKILL_FAULT}`,
          "Remove it and run `sumikeshi init --claude`. If it is a plugin's, type /harness-plan-brief with no plugin prefix, and keep the hook on.",
          paths.join('\n'),
        ),
      ),
  ];
}

export async function checkClaudeCode(project: Project): Promise<Check[]> {
  const checks = [checkServer, checkHook, checkSkills].map((look) =>
    attempt('Correct that file.', () => look(project)),
  );
  return (await Promise.all(checks)).flat();
}
