import type { Project } from '@sumikeshi/project';
import { TOOL_PREFIXES } from '../setup/names.js';

export const ASK_FOR_DOCTOR = 'Ask the user to run `sumikeshi doctor` in their own terminal.';

export const PRIVATE_FILE_REASON =
  "sumikeshi's rule files, audit log and keys are for the user alone, since they can reveal other clients. " +
  'If one must be read or changed, ask the user to do it. Look for no other way to them.';

export function searchTool({ env }: Project): string {
  return `sumikeshi's \`search\` tool (${TOOL_PREFIXES[env['CLAUDE_PLUGIN_ROOT'] ? 'inPlugin' : 'plain']}search)`;
}

export function forOtherProjects(project: Project): string {
  return (
    `For other projects, call ${searchTool(project)} with the \`cross_project_group\` that the user named. ` +
    'If they named none, ask them. Look for no other way to those records.'
  );
}
