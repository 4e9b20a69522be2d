import { dirname, isAbsolute } from 'node:path';
import type { LocalIdentity } from '@sumikeshi/memory-search';
import type { Project } from '@sumikeshi/project';
import { isWithin } from '@sumikeshi/text';
import * as z from 'zod';
import { forOtherProjects } from '../advice.js';
import type { ToolEvent } from '../event.js';
import { identityOf, sharedNameReason } from './identity.js';
import { isKnown } from './known-ids.js';
import type { CallRule } from './tools.js';

const WHY =
  "harness-mem may be asked about this project only: other projects' records hold other clients' names, unredacted.";
const REMEDIES: Readonly<Record<Exclude<CallRule, 'nothing'>, string>> = {
  project: 'For this project, pass its absolute root as `project`.',
  'project-or-folder': 'For this project, pass its absolute root as `project`.',
  'no-other-folder': "For this project, give no project or folder but this one's.",
  'known-session': 'For this project, pass a `session_id` that harness_mem_sessions_list has listed for it.',
  'this-session': 'Only the current session can be finalized from here. To save a summary, record a checkpoint.',
  denied: 'This tool cannot be kept to one project. For this one, use harness_mem_search.',
};

const argumentsSchema = z.object({
  project: z.string().optional(),
  strict_project: z.literal(true).optional(),
  scope: z.object({ project: z.string().optional() }).optional(),
  cwd: z.string().optional(),
  plans_path: z.string().optional(),
  session_id: z.unknown().optional(),
});

/** Whether a call's arguments meet its tool's rule. */
export function keepsToProject(project: Project, { owns }: LocalIdentity, event: ToolEvent, rule: CallRule): boolean {
  if (rule === 'nothing') return true;
  const asked = argumentsSchema.safeParse(event.tool_input).data;
  if (asked === undefined || rule === 'denied') return false;
  const names = [asked.project, asked.scope?.project].filter((name) => name !== undefined);
  const folders = [asked.cwd, asked.plans_path && dirname(asked.plans_path)].filter((path) => path !== undefined);
  const isOurFolder = (path: string): boolean => isAbsolute(path) && (owns(path) || isWithin(project.root, path));
  if (!names.every(owns) || !folders.every(isOurFolder)) return false;
  const session = typeof asked.session_id === 'string' ? asked.session_id : '';
  const isThisSession = session !== '' && session === event.session_id;
  switch (rule) {
    // `scope.project` alone is not enough, since some versions of the server ignore it and search every project.
    case 'project':
      return asked.project !== undefined;
    case 'project-or-folder':
      return (asked.project ?? asked.cwd) !== undefined;
    case 'no-other-folder':
      return true;
    case 'known-session':
      return isThisSession || isKnown(project, `session:${session}`);
    case 'this-session':
      return isThisSession;
  }
}

/** Why a call to harness-mem is denied, if it is. */
export function judgeCall(project: Project, event: ToolEvent, call: CallRule): string | undefined {
  if (call === 'nothing') return undefined;
  const identity = identityOf(project);
  if (!keepsToProject(project, identity, event, call)) return `${WHY} ${REMEDIES[call]} ${forOtherProjects(project)}`;
  const readsRecords = call !== 'no-other-folder' && call !== 'this-session';
  return readsRecords && identity.isShared() ? sharedNameReason(project) : undefined;
}
