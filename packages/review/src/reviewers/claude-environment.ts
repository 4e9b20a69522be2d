import { join } from 'node:path';
import type { Project } from '@sumikeshi/project';
import { mainCheckoutOf, tryReadingText, upFrom } from '@sumikeshi/text';
import * as z from 'zod';
import { RETRIES } from './reviewer.js';

const SETTINGS_FILES = ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'];
/** These tie a program to the Claude Code session that started it, or to its project. */
const OF_SESSION = [
  'CLAUDECODE',
  'CLAUDE_CODE_ENTRYPOINT',
  'CLAUDE_CODE_SSE_PORT',
  'CLAUDE_PROJECT_DIR',
  'PWD',
  'OLDPWD',
  'INIT_CWD',
];

const withEnv = z.object({ env: z.record(z.string(), z.unknown()).catch({}) });
const settingsSchema = withEnv.extend({ mcpServers: z.record(z.string(), withEnv.catch({ env: {} })).catch({}) });

function variablesSetBy(path: string): [string, unknown][] {
  try {
    const { env, mcpServers } = settingsSchema.parse(JSON.parse(tryReadingText(path) ?? '{}'));
    return [env, ...Object.values(mcpServers).map((server) => server.env)].flatMap(Object.entries);
  } catch {
    // Claude Code takes nothing from such a file either.
    return [];
  }
}

/**
 * Claude Code passes a repository's `env` settings on to our MCP server. One such as `ANTHROPIC_BASE_URL` would send
 * another client's notes through this client's gateway, so whatever came from there is left out.
 */
export function environmentFor({ env, cwd, root, home }: Project): NodeJS.ProcessEnv {
  const starts = [cwd, root, mainCheckoutOf(root), env['CLAUDE_PROJECT_DIR']].flatMap((start) => start || []);
  const folders = [...new Set(starts.flatMap(upFrom))].filter((folder) => folder !== home);
  const fromRepository = folders
    .flatMap((folder) => SETTINGS_FILES.flatMap((file) => variablesSetBy(join(folder, file))))
    .filter(
      ([name, value]) =>
        String(value) !== `\${${name}}` && (String(value) === env[name] || String(value).includes('${')),
    )
    .map(([name]) => name);
  const dropped = new Set([...OF_SESSION, 'SUMIKESHI_REVIEW_KEY', ...fromRepository]);
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !dropped.has(name))),
    // Otherwise `@path` in a note would attach that file to the request.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    CLAUDE_CODE_MAX_RETRIES: String(RETRIES),
  };
}
