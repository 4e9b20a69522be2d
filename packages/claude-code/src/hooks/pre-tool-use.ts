import { projectOf, readEvent, type HookInput, type ToolEvent } from './event.js';
import { judgeCall } from './harness-mem/calls.js';
import { rulesOf } from './harness-mem/tools.js';
import { READING_TOOLS, WRITING_TOOLS } from './matchers.js';
import { judgeRead } from './reads/judge-read.js';
import { judgeWrite } from './writes/judge-write.js';

async function reasonToDeny(input: HookInput, event: ToolEvent): Promise<string | undefined> {
  if (WRITING_TOOLS.includes(event.tool_name)) return judgeWrite(projectOf(input, event), event);
  if (READING_TOOLS.includes(event.tool_name)) return judgeRead(projectOf(input, event), event);
  const rules = rulesOf(event.tool_name);
  return rules && judgeCall(projectOf(input, event), event, rules.call);
}

/**
 * The output that denies a call, or undefined to leave it to the user's permission rules.
 * It throws when the call cannot be judged, and the caller must then block the call.
 */
export async function preToolUse(input: HookInput): Promise<object | undefined> {
  const reason = await reasonToDeny(input, await readEvent(input));
  if (reason === undefined) return undefined;
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  };
}
