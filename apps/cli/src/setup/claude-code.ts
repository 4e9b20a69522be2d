import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson, type Project } from '@sumikeshi/pipeline';
import { readTextFile, SumikeshiError } from '@sumikeshi/text';
import { applyEdits, modify } from 'jsonc-parser';
import * as z from 'zod';
import { shellWord } from '../shell-word.js';
import { createUnlessTaken, isTaken, type Change } from './changes.js';
import { isTemporaryCopy, PACKAGE_ROOT, pathWithin } from './installation.js';

export const SKILLS = ['harness-plan-brief', 'cross-project-search'];
export const SERVER_NAME = 'sumikeshi';
const HOOK_ARGUMENTS = 'hook pre-tool-use';

// Only the parts that set-up reads or extends. Everything else in these files is the user's.
export const serversSchema = z.object({
  mcpServers: z
    .record(z.string(), z.object({ command: z.string().optional(), args: z.array(z.string()).optional() }))
    .optional(),
});
const hookGroup = z.object({ hooks: z.array(z.object({ command: z.string().optional() })).optional() });
export const settingsSchema = z.object({ hooks: z.object({ PreToolUse: z.array(hookGroup).optional() }).optional() });

export function claudeFolder({ home, env }: Project): string {
  return env['CLAUDE_CONFIG_DIR'] || join(home, '.claude');
}

/** A settings file's text and the parts of it that matter here. A missing or empty one reads as `{}`. */
export function readSettings<T>(path: string, label: string, schema: z.ZodType<T>): { text: string; value: T } {
  const written = isTaken(path) ? readTextFile(path, { label }) : '';
  const text = written.trim() === '' ? '{}\n' : written;
  const { data } = schema.safeParse(parseJson(text, { label }));
  if (data === undefined)
    throw new SumikeshiError('invalid-settings', `${label}: this is not the shape that Claude Code reads`);
  return { text, value: data };
}

export function hookCommandIn({ hooks }: z.output<typeof settingsSchema>): string | undefined {
  const commands = (hooks?.PreToolUse ?? []).flatMap((group) => group.hooks ?? []).map(({ command = '' }) => command);
  return commands.find((command) => command.includes(HOOK_ARGUMENTS) && /sumikeshi|dist\/js\/cli\.js/.test(command));
}

/** Edits the text in place, so that the user's order and layout stay. */
function insert(path: string, label: string, text: string, place: (string | number)[], value: unknown): Change {
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  const content = applyEdits(text, modify(text, place, value, { formattingOptions }));
  return { path, label, content, outcome: isTaken(path) ? 'updated' : 'created' };
}

function planServer({ root }: Project): Change {
  const label = '.mcp.json';
  const path = join(root, label);
  const { text, value } = readSettings(path, label, serversSchema);
  if (value.mcpServers?.[SERVER_NAME] !== undefined) return { path, label, outcome: 'kept' };
  const script = pathWithin(root, 'dist/js/mcp.js') ?? join(PACKAGE_ROOT, 'dist/js/mcp.js');
  return insert(path, label, text, ['mcpServers', SERVER_NAME], { type: 'stdio', command: 'node', args: [script] });
}

function planHook(path: string, label: string, script: string): Change {
  const { text, value } = readSettings(path, label, settingsSchema);
  if (hookCommandIn(value) !== undefined) return { path, label, outcome: 'kept' };
  const hook = {
    matcher: 'mcp__.*__harness_mem_search.*',
    hooks: [{ type: 'command', command: `node ${script} ${HOOK_ARGUMENTS}` }],
  };
  return insert(path, label, text, ['hooks', 'PreToolUse', -1], hook);
}

/** What registers the server for every project. Claude Code keeps that list in a file of its own. */
export function userServerCommand(): string {
  return `claude mcp add --scope user ${SERVER_NAME} -- node ${shellWord(join(PACKAGE_ROOT, 'dist/js/mcp.js'))}`;
}

/** The skills, the hook and, for a project, the MCP server. Nothing that is there is replaced. */
export function planClaudeCode(project: Project, global: boolean): Change[] {
  if (isTemporaryCopy()) {
    throw new SumikeshiError(
      'temporary-install',
      'npx keeps no lasting copy for Claude Code to run. Install sumikeshi first.',
    );
  }
  const [folder, prefix] = global ? [claudeFolder(project), '~/.claude'] : [join(project.root, '.claude'), '.claude'];
  const within = global ? undefined : pathWithin(project.root, 'dist/js/cli.js');
  const script =
    within === undefined
      ? shellWord(join(PACKAGE_ROOT, 'dist/js/cli.js'))
      : `"$CLAUDE_PROJECT_DIR"/${shellWord(within)}`;
  const skills = SKILLS.map((name) => `skills/${name}/SKILL.md`).map((file) =>
    createUnlessTaken(join(folder, file), `${prefix}/${file}`, readFileSync(join(PACKAGE_ROOT, 'dist', file), 'utf8')),
  );
  const hook = planHook(join(folder, 'settings.json'), `${prefix}/settings.json`, script);
  return [...skills, hook, ...(global ? [] : [planServer(project)])];
}
