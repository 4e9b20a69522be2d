import { CLAUDE_SET_UP, localeLanguage } from '@sumikeshi/messages';
import * as z from 'zod';
import { parseEvent, projectOf, type HookInput } from './event.js';
import { hasPrivateLine } from './reads/quoted-lines.js';

const batchSchema = z.object({
  tool_calls: z.array(z.object({ tool_response: z.unknown().optional() })),
  cwd: z.string().optional(),
});

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/**
 * The output that ends the turn before its results are sent, or undefined to go on. It sees what `postToolUse` cannot
 * rewrite: a command that failed, and any other tool. It throws when it cannot tell, and the caller must then block.
 */
export async function postToolBatch(input: HookInput): Promise<object | undefined> {
  const event = await parseEvent(input, batchSchema, "tools' results");
  const results = event.tool_calls.flatMap(({ tool_response }) => stringsIn(tool_response));
  if (!hasPrivateLine(projectOf(input, event), results)) return undefined;
  // The first stays in the conversation, where the model reads it. Under `-p`, Claude Code prints only the second.
  const stopped = CLAUDE_SET_UP.turnStopped;
  return { continue: false, stopReason: stopped.en, systemMessage: stopped[localeLanguage(input.env ?? {})] };
}
