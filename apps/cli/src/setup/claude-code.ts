import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseJson, type Project } from '@sumikeshi/pipeline';
import { readTextFile, SumikeshiError } from '@sumikeshi/text';
import { applyEdits, modify } from 'jsonc-parser';
import * as z from 'zod';
import { shellWord } from '../shell-word.js';
import { createUnlessTaken, isTaken, type Change } from './changes.js';
import { isTemporaryCopy, PACKAGE_ROOT, pathWithin } from './installation.js';
import { RAW_SKILL_FAULT, searchesOtherProjectsRaw } from './plan-brief-skills.js';

export const SKILLS = ['harness-plan-brief', 'cross-project-search'];
export const SERVER_NAME = 'sumikeshi';
const HOOK_ARGUMENTS = 'hook pre-tool-use';
/** The tools of harness-mem that read whichever project they are given, as a pattern for the start of a name. */
export const GUARDED_TOOLS = 'harness_mem_(search|resume_pack|sessions_list|export)';

// Only the parts that set-up reads or extends. Everything else in these files is the user's, whatever its shape.
const server = z.object({ args: z.array(z.string()).optional() });
export const serversSchema = z.object({ mcpServers: z.object({ [SERVER_NAME]: server.optional() }).optional() });
const hookGroup = z.object({ hooks: z.array(z.object({ command: z.string().optional() })).optional() });
export const settingsSchema = z.object({
  hooks: z.object({ PreToolUse: z.array(hookGroup).optional() }).optional(),
  disableAllHooks: z.unknown().optional(),
});

/** A place on disk, and what messages call it. */
export interface Place {
  readonly path: string;
  readonly label: string;
}

export function within({ path, label }: Place, name: string): Place {
  return { path: join(path, name), label: `${label}/${name}` };
}

/** Where Claude Code keeps this project's settings and skills, and the user's own. */
export function claudeFolders({ root, home, env }: Project): { readonly project: Place; readonly user: Place } {
  const moved = env['CLAUDE_CONFIG_DIR'];
  return {
    project: { path: join(root, '.claude'), label: '.claude' },
    user: moved ? { path: moved, label: '$CLAUDE_CONFIG_DIR' } : { path: join(home, '.claude'), label: '~/.claude' },
  };
}

/** A settings file's text and the parts of it that matter here. A missing or empty one reads as `{}`. */
export function readSettings<T>({ path, label }: Place, schema: z.ZodType<T>): { text: string; value: T } {
  const written = isTaken(path) ? readTextFile(path, { label, ordinaryOnly: true }) : '';
  const text = written.trim() === '' ? '{}\n' : written;
  const { data } = schema.safeParse(parseJson(text, { label }));
  if (data === undefined) {
    throw SumikeshiError.of('invalid-settings', `${label}: this is not the shape that Claude Code reads`);
  }
  return { text, value: data };
}

export function hookCommandIn({ hooks }: z.output<typeof settingsSchema>): string | undefined {
  const commands = (hooks?.PreToolUse ?? []).flatMap((group) => group.hooks ?? []).map(({ command = '' }) => command);
  return commands.find((command) => command.includes(HOOK_ARGUMENTS) && /sumikeshi|dist\/js\/cli\.js/.test(command));
}

/** Edits the text in place, so that the user's order and layout stay. */
function insert({ path, label }: Place, text: string, keys: (string | number)[], value: unknown): Change {
  const indent = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  const content = applyEdits(text, modify(text, keys, value, { formattingOptions }));
  // Of two equal keys, the edit goes under the first, and Claude Code reads the last.
  if (isDeepStrictEqual(JSON.parse(content), JSON.parse(text))) {
    throw SumikeshiError.of('invalid-settings', `${label}: a key is there twice. Merge the two, and run this again.`);
  }
  return { path, label, content, outcome: isTaken(path) ? 'updated' : 'created' };
}

function planServer({ root }: Project): Change {
  const file = { path: join(root, '.mcp.json'), label: '.mcp.json' };
  const { text, value } = readSettings(file, serversSchema);
  if (value.mcpServers?.[SERVER_NAME] !== undefined) return { ...file, outcome: 'kept' };
  const script = pathWithin(root, 'dist/js/mcp.js') ?? join(PACKAGE_ROOT, 'dist/js/mcp.js');
  return insert(file, text, ['mcpServers', SERVER_NAME], { type: 'stdio', command: 'node', args: [script] });
}

function planHook(file: Place, script: string): Change {
  const { text, value } = readSettings(file, settingsSchema);
  if (hookCommandIn(value) !== undefined) return { ...file, outcome: 'kept' };
  const hook = {
    matcher: `mcp__.*__${GUARDED_TOOLS}.*`,
    hooks: [{ type: 'command', command: `node ${script} ${HOOK_ARGUMENTS}` }],
  };
  return insert(file, text, ['hooks', 'PreToolUse', -1], hook);
}

/** The harness has a skill of the same name. If it is kept, or is the user's own, it is the one that runs. */
function warnOfRawSkills(project: Project): void {
  for (const folder of Object.values(claudeFolders(project))) {
    const { path, label } = within(folder, 'skills/harness-plan-brief/SKILL.md');
    if (!searchesOtherProjectsRaw(path)) continue;
    const message = `${label} ${RAW_SKILL_FAULT}. Remove it, and run this again.`;
    project.onWarning({ code: 'raw-plan-brief-skill', message });
  }
}

/** What registers the server for every project. Claude Code keeps that list in a file of its own. */
export function userServerCommand(): string {
  return `claude mcp add --scope user ${SERVER_NAME} -- node ${shellWord(join(PACKAGE_ROOT, 'dist/js/mcp.js'))}`;
}

/** The skills, the hook and, for a project, the MCP server. Nothing that is there is replaced. */
export function planClaudeCode(project: Project, global: boolean): Change[] {
  if (isTemporaryCopy()) {
    throw SumikeshiError.of(
      'temporary-install',
      'npx keeps no lasting copy for Claude Code to run. Install sumikeshi first.',
    );
  }
  const folder = claudeFolders(project)[global ? 'user' : 'project'];
  const ownCopy = global ? undefined : pathWithin(project.root, 'dist/js/cli.js');
  const script =
    ownCopy === undefined
      ? shellWord(join(PACKAGE_ROOT, 'dist/js/cli.js'))
      : `"$CLAUDE_PROJECT_DIR"/${shellWord(ownCopy)}`;
  const skills = SKILLS.map((name) => {
    const file = `skills/${name}/SKILL.md`;
    const { path, label } = within(folder, file);
    return createUnlessTaken(path, label, readFileSync(join(PACKAGE_ROOT, 'dist', file), 'utf8'));
  });
  const changes = [
    ...skills,
    planHook(within(folder, 'settings.json'), script),
    ...(global ? [] : [planServer(project)]),
  ];
  warnOfRawSkills(project);
  return changes;
}
