import { execFile, type ExecFileException } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { findProgram, SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import { INSTRUCTIONS } from '../request/instructions.js';
import { replyJsonSchema } from '../request/reply.js';
import { environmentFor } from './claude-environment.js';
import { failure, failureFor, type Reviewer } from './reviewer.js';

/** No tools, servers, hooks, skills, memory or transcript. `--bare` is not used, since it ignores a subscription's login. */
const HEADLESS = [
  ...['-p', '--safe-mode', '--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence'],
  ...['--tools', '', '--permission-mode', 'dontAsk', '--setting-sources', 'user', '--output-format', 'json'],
];
const MOST_OUTPUT_BYTES = 32 * 1024 * 1024;

const resultSchema = z.object({
  type: z.literal('result').optional(),
  is_error: z.boolean().optional(),
  subtype: z.string().optional(),
  stop_reason: z.string().nullish(),
  api_error: z.string().nullish(),
  api_error_status: z.number().nullish(),
  result: z.string().optional(),
  structured_output: z.unknown().optional(),
});

function resultIn(stdout: string): z.output<typeof resultSchema> | undefined {
  try {
    // With `verbose` in the user's settings, the result is the last of a list of events.
    return resultSchema.parse([JSON.parse(stdout)].flat().at(-1));
  } catch {
    return undefined;
  }
}

function answerIn(error: ExecFileException | null, stdout: string, stderr: string): string {
  if (error?.name === 'AbortError') throw failure('reviewer-timeout');
  if (error?.code === 'ENOENT' || error?.code === 'EACCES') throw failure('reviewer-missing');
  const result = resultIn(stdout);
  const said = result?.result ?? (stderr || stdout);
  if (result === undefined) throw failure('reviewer-failed', said);
  if (result.api_error === 'no_credential') throw failure('reviewer-logged-out', said);
  if (result.api_error === 'max_output_tokens' || result.stop_reason === 'max_tokens') throw failure('reply-cut', said);
  if (result.subtype === 'error_max_structured_output_retries')
    throw SumikeshiError.of('invalid-reply', REVIEW_FAULTS.wrongShape);
  if (error !== null || result.is_error) throw failureFor(result.api_error_status, said);
  return result.structured_output === undefined ? said : JSON.stringify(result.structured_output);
}

/** The user's own Claude Code, run in an empty folder. The notes go on standard input, where no process list shows them. */
export function claudeReviewer(project: Project, model: string | undefined): Reviewer {
  const asked = ['--system-prompt', INSTRUCTIONS, '--json-schema', JSON.stringify(replyJsonSchema())];
  const args = [...HEADLESS, ...asked, ...(model === undefined ? [] : ['--model', model])];
  return {
    batchSize: 10_000,
    mostAtOnce: 5,
    async ask(passages, signal) {
      const program = findProgram('claude', project.env);
      if (program === undefined) throw failure('reviewer-missing');
      const cwd = await mkdtemp(join(tmpdir(), 'review-'));
      const options = { cwd, env: environmentFor(project), signal, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true };
      const outcome = await new Promise<Parameters<typeof answerIn>>((resolve) => {
        const child = execFile(program, args, options, (...ended) => resolve(ended));
        // A program that exits without reading closes the pipe, and its exit tells why.
        child.stdin!.on('error', () => undefined).end(passages);
      });
      await rm(cwd, { recursive: true, force: true }).catch(() => undefined);
      return answerIn(...outcome);
    },
  };
}
