import type { Machine } from '@sumikeshi/testing';
import { expect } from 'vitest';
import { postToolUse, preToolUse } from '../src/index.js';

export interface EventOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** Runs a hook on an event as Claude Code sends it, and gives its `hookSpecificOutput`, or undefined if it says nothing. */
export async function runHook(
  host: Machine,
  hook: 'pre-tool-use' | 'post-tool-use',
  event: object,
  { cwd = host.root, env }: EventOptions = {},
): Promise<Record<string, unknown> | undefined> {
  const read = () => Promise.resolve(JSON.stringify({ session_id: 'now', cwd, ...event }));
  const input = { cwd: host.folder, home: host.home, env: { ...host.env, CLAUDE_PROJECT_DIR: cwd, ...env }, read };
  return (await (hook === 'pre-tool-use' ? preToolUse : postToolUse)(input)) as Record<string, unknown> | undefined;
}

/** The reason why a call is denied, or undefined if it is let through. */
export async function denial(
  host: Machine,
  tool_name: string,
  tool_input: unknown,
  options?: EventOptions,
): Promise<string | undefined> {
  const output = await runHook(host, 'pre-tool-use', { tool_name, tool_input }, options);
  if (output === undefined) return undefined;
  expect(output).toMatchObject({ hookEventName: 'PreToolUse', permissionDecision: 'deny' });
  return output['permissionDecisionReason'] as string;
}
