import { join } from 'node:path';
import type { Project } from '@sumikeshi/project';
import * as z from 'zod';
import { PRIVATE_FILE_REASON } from '../advice.js';
import type { ToolEvent } from '../event.js';
import { SHELL_TOOLS } from '../matchers.js';
import { isPrivate } from '../private-files.js';
import { absolutePath } from '../typed-path.js';
import { privateUseBy } from './command-line.js';
import { searchOf } from './search-filter.js';

const REASONS = {
  file: `${PRIVATE_FILE_REASON} To search beside them, name the files that you want, such as *.md.`,
  subcommand:
    "This sumikeshi command can print other clients' names or change which are hidden, so it is for the user to run in their own terminal. " +
    'Ask them to, and not to paste its output here.',
  unscreened:
    "sumikeshi cannot screen Monitor's output in a subagent. Run the command with Bash's run_in_background, and Read its output file.",
} as const;

const text = z.string().optional().catch(undefined);
const inputSchema = z.object({ command: text, file_path: text, path: text, glob: text, type: text }).catch({});

function grepsPrivate(project: Project, { path = '.', glob, type }: z.infer<typeof inputSchema>): boolean {
  const folder = absolutePath(project, path);
  const globs = glob?.split(/\s+|,(?![^{]*\})/).filter(Boolean) ?? [];
  // A glob with no slash matches at any depth. One like `*.yaml` is an ordinary search, so its output is checked instead.
  const named = globs
    .filter((each) => !each.startsWith('!') && (each.includes('.claude/') || !/^(?:.*\/)?\*[^/]*$/.test(each)))
    .map((each) => (each.includes('.claude/') ? each : each.replace(/^(?:\*\*\/)?(?!.*\/)/, '.claude/**/')));
  return (
    isPrivate(project, folder, searchOf(globs, type === undefined ? [] : [type])) ||
    named.some((each) => isPrivate(project, join(folder, each)))
  );
}

/** Why a Read, a Grep or a shell's command is denied, if it is. */
export function judgeRead(project: Project, { tool_name, tool_input, agent_id }: ToolEvent): string | undefined {
  const input = inputSchema.parse(tool_input);
  // Claude Code runs no hook on the notifications that go to a subagent.
  if (tool_name === 'Monitor' && agent_id !== undefined && input.command !== undefined) return REASONS.unscreened;
  if (SHELL_TOOLS.includes(tool_name)) {
    const { command = '' } = input;
    // In PowerShell a backslash divides a path. Its words are otherwise split much as Bash's are.
    const use = privateUseBy(project, tool_name === 'PowerShell' ? command.replaceAll('\\', '/') : command);
    return use && REASONS[use];
  }
  if (tool_name === 'Grep') return grepsPrivate(project, input) ? REASONS.file : undefined;
  return isPrivate(project, absolutePath(project, input.file_path ?? '.')) ? PRIVATE_FILE_REASON : undefined;
}
