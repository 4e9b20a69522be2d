import type { Command } from '@commander-js/extra-typings';
import { postToolUse, preToolUse } from '@sumikeshi/claude-code';
import { applyChange, planWorktreeHooks } from '@sumikeshi/setup';
import { reportFailure } from '../failure.js';
import { readInput, STDIN } from '../input.js';
import { subcommand } from '../options.js';
import type { Session } from '../session.js';

/** Claude Code stops a tool call on this exit code, and carries on after any other failure. */
const BLOCKING_EXIT = 2;

async function runHook(session: Session, hook: typeof preToolUse): Promise<void> {
  const { cwd, home, env } = session.host;
  const read = (): Promise<string> => readInput(session, STDIN);
  try {
    const hookSpecificOutput = await hook({ cwd, home, env, startIn: session.flags.cwd, read });
    if (hookSpecificOutput !== undefined) await session.printLines([JSON.stringify({ hookSpecificOutput })]);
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
  subcommand(hook, 'pre-tool-use', "deny a tool call that would read or write another client's names", example).action(
    () => runHook(session, preToolUse),
  );
  subcommand(
    hook,
    'post-tool-use',
    "withhold other projects' records and the rule files' lines from a tool's reply",
    'hook post-tool-use < event.json',
  ).action(() => runHook(session, postToolUse));
}
