import { parseJson } from '@sumikeshi/config-file';
import { openProject, type Project, type ProjectOptions } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';

const eventSchema = z.object({
  tool_name: z.string(),
  tool_input: z.unknown().optional(),
  tool_response: z.unknown().optional(),
  session_id: z.string().optional(),
  cwd: z.string().optional(),
});

/** What Claude Code tells a hook about one tool call. */
export type ToolEvent = z.infer<typeof eventSchema>;

/** Where a hook runs, and how it gets its event. It takes no `onWarning`, since what a hook prints can reach Claude. */
export interface HookInput extends Pick<ProjectOptions, 'cwd' | 'home' | 'env' | 'startIn'> {
  /** Gives the event as JSON text. The hook calls it, so that it can fail closed if reading fails. */
  readonly read: () => Promise<string>;
}

export async function readEvent({ read }: HookInput): Promise<ToolEvent> {
  const event = eventSchema.safeParse(parseJson(await read(), { label: 'the hook input' })).data;
  if (event !== undefined) return event;
  throw SumikeshiError.of('invalid-request', 'the hook input is not an event about a tool call');
}

/** The project that the session started in, even if Claude has changed folder since. Its `cwd` is where Claude is now. */
export function projectOf({ cwd, home, env, startIn }: HookInput, event: ToolEvent): Project {
  startIn ??= env?.['CLAUDE_PROJECT_DIR'] || event.cwd;
  return { ...openProject({ cwd, home, env, startIn }), cwd: event.cwd ?? cwd };
}
