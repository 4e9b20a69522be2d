import type { Machine } from '@sumikeshi/testing';
import { expect } from 'vitest';
import { postToolUse, preToolUse, type HookInput } from '../src/index.js';

export interface EventOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** An event as Claude Code sends it. */
export function inputOf(host: Machine, event: object, { cwd = host.root, env }: EventOptions = {}): HookInput {
  const read = () => Promise.resolve(JSON.stringify({ session_id: 'now', cwd, ...event }));
  return { cwd: host.folder, home: host.home, env: { ...host.env, CLAUDE_PROJECT_DIR: cwd, ...env }, read };
}

/** Runs a tool's hook, and gives its `hookSpecificOutput`, or undefined if it says nothing. */
export async function runHook(
  host: Machine,
  hook: 'pre-tool-use' | 'post-tool-use',
  event: object,
  options?: EventOptions,
): Promise<Record<string, unknown> | undefined> {
  const output = await (hook === 'pre-tool-use' ? preToolUse : postToolUse)(inputOf(host, event, options));
  return output && (output as { hookSpecificOutput: Record<string, unknown> }).hookSpecificOutput;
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
