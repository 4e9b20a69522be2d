import type { Command } from '@commander-js/extra-typings';
import { postToolBatch, postToolUse, preToolUse, userPromptSubmit } from '@sumikeshi/claude-code';
import { applyChange, planWorktreeHooks } from '@sumikeshi/setup';
import { reportFailure } from '../failure.js';
import { readInput, STDIN } from '../input.js';
import { subcommand } from '../options.js';
import type { Session } from '../session.js';

/** Claude Code stops a tool call, a prompt or a turn on this exit code, and carries on after any other failure. */
const BLOCKING_EXIT = 2;

const HOOKS = [
  ['pre-tool-use', preToolUse, "deny a tool call that would read or write another client's names"],
  ['post-tool-use', postToolUse, "withhold other projects' records and the rule files' lines from a tool's reply"],
  ['post-tool-batch', postToolBatch, "stop a turn whose results still hold the rule files' lines"],
  ['user-prompt-submit', userPromptSubmit, "drop a background task's notification that holds the rule files' lines"],
] as const;

async function runHook(session: Session, hook: typeof preToolUse): Promise<void> {
  const { cwd, home, env } = session.host;
  // Claude Code hands a hook's failure to the model.
  session.language = 'en';
  const read = (): Promise<string> => readInput(session, STDIN);
  try {
    const output = await hook({ cwd, home, env, startIn: session.flags.cwd, read });
    if (output !== undefined) await session.printLines([JSON.stringify(output)]);
  } catch (error) {
    reportFailure(session, error);
    session.exitCode = BLOCKING_EXIT;
  }
}

export function addHook(program: Command, session: Session): void {
  const example = 'hook pre-tool-use < event.json';
  const hook = subcommand(program, 'hook', 'hooks for Claude Code and git, which `init` installs', example);
  subcommand(
    hook,
    'post-checkout',
    'give a new worktree the git hooks, where git does not',
    'hook post-checkout',
  ).action(async () => {
    for (const change of await planWorktreeHooks(session.project)) await applyChange(change);
  });
  for (const [name, run, description] of HOOKS) {
    subcommand(hook, name, description, `hook ${name} < event.json`).action(() => runHook(session, run));
  }
}
