import * as z from 'zod';
import { ASK_FOR_DOCTOR } from './advice.js';
import { projectOf, readEvent, type HookInput, type ToolEvent } from './event.js';
import { screenReply, type Replacement } from './harness-mem/replies.js';
import { rulesOf } from './harness-mem/tools.js';
import { PRINTING_TOOLS } from './matchers.js';
import { quotedLineRemover } from './reads/quoted-lines.js';

const UNCHECKED: Replacement = {
  items: [],
  withheld: `The call was made, but sumikeshi could not check its reply, and withheld it. ${ASK_FOR_DOCTOR}`,
};

/** An MCP reply is a JSON string when it has structured content. Otherwise it is a list of blocks, of which harness-mem sends one. */
const replyTextSchema = z.union([
  z.string(),
  z.tuple([z.object({ type: z.literal('text'), text: z.string() })]).transform(([{ text }]) => text),
]);

/** The output of a shell or Grep, or the `file` in Read's. Claude Code shows the original unless the replacement keeps the other fields too. */
const printedSchema = z.looseObject({
  stdout: z.string().optional(),
  stderr: z.string().optional(),
  content: z.string().optional(),
});

const readSchema = z.looseObject({ file: z.unknown() });

function screenPrinted(input: HookInput, event: ToolEvent, printed: unknown): object | undefined {
  const output = printedSchema.parse(printed);
  const fields = printedSchema.keyof().options.filter((field) => output[field]);
  let screened: [string, string][];
  try {
    const remove = quotedLineRemover(projectOf(input, event), { numbered: event.tool_name === 'Read' });
    screened = fields.map((field) => [field, remove(output[field]!)]);
  } catch {
    screened = fields.map((field) => [field, UNCHECKED.withheld]);
  }
  return screened.every(([field, text]) => text === output[field])
    ? undefined
    : { ...output, ...Object.fromEntries(screened) };
}

/** Claude Code also shows the original of an MCP reply when the replacement has another shape. */
function asReply(event: ToolEvent | undefined, replacement: Replacement): unknown {
  const text = JSON.stringify(replacement);
  return typeof event?.tool_response === 'string' ? text : [{ type: 'text', text }];
}

function replacementFor(input: HookInput, event: ToolEvent): unknown {
  if (event.tool_name === 'Read') {
    const reply = readSchema.parse(event.tool_response);
    const file = screenPrinted(input, event, reply.file);
    return file && { ...reply, file };
  }
  if (PRINTING_TOOLS.includes(event.tool_name)) return screenPrinted(input, event, event.tool_response);
  const rules = rulesOf(event.tool_name);
  if (rules === undefined || rules.reply === 'unread') return undefined;
  const text = replyTextSchema.parse(event.tool_response);
  // Plain text does not say which project it is from. As an empty object, it passes only if the call asked for this one.
  const reply: unknown = /^\s*[[{]/.test(text) ? JSON.parse(text) : {};
  const replacement = screenReply(projectOf(input, event), event, rules, reply);
  return replacement && asReply(event, replacement);
}

/**
 * The output that replaces a tool's reply, or undefined to let it through. Claude Code shows the original
 * when this hook fails, so it never throws: it withholds a reply that it cannot check.
 */
export async function postToolUse(input: HookInput): Promise<object | undefined> {
  let event: ToolEvent | undefined;
  let updatedToolOutput: unknown;
  try {
    event = await readEvent(input);
    updatedToolOutput = replacementFor(input, event);
  } catch {
    updatedToolOutput = asReply(event, UNCHECKED);
  }
  if (updatedToolOutput === undefined) return undefined;
  return { hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput } };
}
