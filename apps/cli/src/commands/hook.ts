import { realpathSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { mainCheckoutOf } from '@sumikeshi/memory-search';
import { openProject, parseJson } from '@sumikeshi/pipeline';
import type { Command } from 'commander';
import * as z from 'zod';
import { reportFailure, usageError } from '../failure.js';
import { readInput, STDIN } from '../input.js';
import { subcommand } from '../options.js';
import type { Session } from '../session.js';
import { GUARDED_TOOLS } from '../setup/claude-code.js';

/** Claude Code stops a tool call on this exit code, and carries on after any other failure. */
const BLOCKING_EXIT = 2;

const REASON =
  "harness-mem may be asked about this project only: other projects' records hold other clients' names, unredacted. " +
  "For this project, pass its absolute root as `project`. For other projects, call sumikeshi's `search` tool " +
  '(mcp__sumikeshi__search) with the `cross_project_group` that the user named. If they named none, ask them. ' +
  'Look for no other way to those records.';

const eventSchema = z.object({ tool_name: z.string(), tool_input: z.unknown(), cwd: z.string().optional() });
// `scope.project` overrides `project`, but not every version of the server knows it, so it is never enough alone.
const searchSchema = z.object({
  project: z.string(),
  strict_project: z.literal(true).optional(),
  scope: z.object({ project: z.string().optional() }).optional(),
});

function namesProject(project: string, roots: readonly string[]): boolean {
  // The harness's own skills ask by the folder's name.
  if (!isAbsolute(project)) {
    return project !== '' && roots.some((root) => basename(root).normalize() === project.normalize());
  }
  try {
    return roots.includes(realpathSync(project));
  } catch {
    return false;
  }
}

async function preToolUse(session: Session): Promise<void> {
  const event = eventSchema.safeParse(
    parseJson(await readInput(session, { file: STDIN }), { label: 'the hook input' }),
  ).data;
  if (event === undefined) throw usageError('the hook input is not a PreToolUse event');
  if (!new RegExp(`(?:^|__)${GUARDED_TOOLS}`).test(event.tool_name)) return;

  const { cwd, home, env } = session.host;
  const { root } = openProject({ cwd, home, startIn: session.flags.cwd ?? (env['CLAUDE_PROJECT_DIR'] || event.cwd) });
  const roots = [root, mainCheckoutOf(root) ?? root];
  const asked = searchSchema.safeParse(event.tool_input).data;
  // Saying nothing leaves the call to the user's own permission rules.
  if (asked && namesProject(asked.project, roots) && namesProject(asked.scope?.project ?? asked.project, roots)) return;
  const decision = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: REASON };
  await session.printLines([JSON.stringify({ hookSpecificOutput: decision })]);
}

export function addHook(program: Command, session: Session): void {
  const example = 'hook pre-tool-use < event.json';
  const hook = subcommand(program, 'hook', 'hooks for Claude Code, which `init --claude` installs', example);
  subcommand(hook, 'pre-tool-use', 'deny a harness_mem_search of another project, or of all projects', example).action(
    () =>
      preToolUse(session).catch((error: unknown) => {
        reportFailure(session, error);
        session.exitCode = BLOCKING_EXIT;
      }),
  );
}
