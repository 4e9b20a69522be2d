import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { startMockApi, type Step, type ToolResult } from './mock-api.js';

/** Where Claude Code runs. It gets no variable of this machine's but PATH. */
export interface Sandbox {
  readonly program: string;
  readonly cwd: string;
  readonly home: string;
  readonly temp: string;
  /** Instead of this machine's PATH. */
  readonly path?: string;
  /** More variables, such as the one that switches a tool on. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface Conversation {
  /** All that was sent to the model. */
  readonly sent: string;
  /** All that was sent to it by reviews, which are conversations of their own. */
  readonly reviews: readonly string[];
  readonly results: readonly ToolResult[];
  /** What the session had loaded when it began. */
  readonly loaded: {
    readonly cwd: string;
    readonly tools: readonly string[];
    readonly skills: readonly string[];
    readonly mcp_servers: readonly { readonly name: string; readonly status: string }[];
  };
}

/** The turn ended before the model had taken all its steps. */
export class TurnEnded extends Error {
  constructor(
    steps: number,
    /** All that was sent to the model, and all that the user was shown. */
    readonly sent: string,
    readonly printed: string,
  ) {
    super(`the turn ended after ${steps} steps`);
  }
}

/** Runs one command of the sandbox's program, and gives what it printed. */
export async function runClaude(sandbox: Sandbox, args: readonly string[], api?: string): Promise<string> {
  if (Object.keys(networkInterfaces()).join() !== 'lo') {
    throw new Error('Claude Code is run only where there is no network but loopback. Use `npm run test:claude`.');
  }
  const env = {
    PATH: sandbox.path ?? process.env['PATH'],
    HOME: sandbox.home,
    TMPDIR: sandbox.temp,
    ANTHROPIC_API_KEY: 'made-up',
    ANTHROPIC_BASE_URL: api,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ...sandbox.env,
  };
  const child = spawn(sandbox.program, args, { cwd: sandbox.cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new Error(`claude exited with ${String(status)}\n${stderr}\n${stdout.slice(-2000)}`);
  return stdout;
}

/** Types one prompt, and lets the scripted model take its steps. */
export async function converse(
  sandbox: Sandbox,
  prompt: string,
  steps: readonly Step[],
  flags: readonly string[] = [],
  review?: object,
): Promise<Conversation> {
  const api = await startMockApi(steps, review);
  try {
    const args = ['-p', prompt, '--output-format', 'stream-json', '--verbose', ...flags];
    const printed = await runClaude(sandbox, args, api.url);
    if (api.results.length < steps.length) throw new TurnEnded(api.results.length, api.requests.join('\n'), printed);
    const lines = printed.split('\n');
    const loaded = JSON.parse(lines.find((line) => line.includes('"subtype":"init"'))!) as Conversation['loaded'];
    return { sent: api.requests.join('\n'), reviews: api.reviews, results: api.results, loaded };
  } finally {
    api.close();
  }
}
