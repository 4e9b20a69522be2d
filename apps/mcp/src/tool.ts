import type { Project, ReviewWatch } from '@sumikeshi/pipeline';
import type * as z from 'zod';
import type { Result } from './reply.js';

/** What a client is told of a tool, and its work in the current project. */
export interface Tool<Input extends z.ZodRawShape = z.ZodRawShape> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Input;
  /** All but `warnings`, which every reply has. */
  readonly output: z.ZodRawShape;
  /** Whether a call with a group appends an audit line, which makes the tool neither read-only nor idempotent. */
  readonly isLogged?: boolean;
  run(project: Project, input: z.output<z.ZodObject<Input>>, watch: ReviewWatch): Promise<Result>;
}

/** Gives `run` the type of the tool's own arguments. */
export function defineTool<Input extends z.ZodRawShape>(tool: Tool<Input>): Tool<Input> {
  return tool;
}
