import { parseJson } from '@sumikeshi/config-file';
import { asMessage } from '@sumikeshi/messages';
import { openProject, type Project, type ProjectOptions } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';

const eventSchema = z.object({
  tool_name: z.string(),
  tool_input: z.unknown().optional(),
  tool_response: z.unknown().optional(),
  /** Given only in a subagent. */
  agent_id: z.string().optional(),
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

/** `about` completes the error's message. */
export async function parseEvent<T>({ read }: HookInput, schema: z.ZodType<T>, about: string): Promise<T> {
  const event = schema.safeParse(parseJson(await read(), { label: 'the hook input' })).data;
  if (event !== undefined) return event;
  throw SumikeshiError.of('invalid-request', asMessage(`the hook input is not an event about ${about}`));
}

export function readEvent(input: HookInput): Promise<ToolEvent> {
  return parseEvent(input, eventSchema, 'a tool call');
}

/** The project that the session started in, even if Claude has changed folder since. Its `cwd` is where Claude is now. */
export function projectOf({ cwd, home, env, startIn }: HookInput, event: Pick<ToolEvent, 'cwd'>): Project {
  startIn ??= env?.['CLAUDE_PROJECT_DIR'] || event.cwd;
  return { ...openProject({ cwd, home, env, startIn }), cwd: event.cwd ?? cwd };
}
