import { CLAUDE_SET_UP, localeLanguage } from '@sumikeshi/messages';
import * as z from 'zod';
import { parseEvent, projectOf, type HookInput } from './event.js';
import { hasPrivateLine } from './reads/quoted-lines.js';

const promptSchema = z.object({ prompt: z.string(), cwd: z.string().optional() });

const ESCAPED: Readonly<Record<string, string>> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** A notification is XML, and the first and last lines of the output share a line with a tag. */
function printedIn(notification: string): string {
  return notification.replace(/<[^<>]*>/g, '\n').replace(/&\w+;/g, (escape) => ESCAPED[escape] ?? escape);
}

/**
 * The output that drops a background task's notification, or undefined to let it through. Claude Code hands Monitor's
 * lines to the model as a prompt, which a hook cannot rewrite. It throws when it cannot tell, and the caller must then block.
 */
export async function userPromptSubmit(input: HookInput): Promise<object | undefined> {
  const event = await parseEvent(input, promptSchema, 'a prompt');
  // What the user types is theirs to send.
  if (!event.prompt.includes('<task-notification>')) return undefined;
  if (!hasPrivateLine(projectOf(input, event), [printedIn(event.prompt)])) return undefined;
  // Only the user sees why a prompt was blocked.
  return { decision: 'block', reason: CLAUDE_SET_UP.notificationDropped[localeLanguage(input.env ?? {})] };
}
