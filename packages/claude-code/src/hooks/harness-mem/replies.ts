import type { Project } from '@sumikeshi/project';
import { forOtherProjects } from '../advice.js';
import type { ToolEvent } from '../event.js';
import { keepsToProject } from './calls.js';
import { isObject, projectsClaimedBy } from './claims.js';
import { identityOf, sharedNameReason } from './identity.js';
import { isKnown, remember, type Id } from './known-ids.js';
import type { ReplyRule, ToolRules } from './tools.js';

/** What Claude gets in place of a reply. Nothing else is copied, since `meta` repeats records' text and projects. */
export interface Replacement {
  readonly ok?: boolean;
  readonly items: readonly unknown[];
  readonly withheld: string;
}

type Owner = 'ours' | 'other' | 'unsaid';

const NOT_OURS = "sumikeshi withheld what is another project's, or could not be shown to be this project's.";
const ONLY_OUTCOME = 'The call was made. sumikeshi shows only whether it worked, as the rest can name other projects.';
const HINTS: Readonly<Partial<Record<ReplyRule, string>>> = {
  'by-centre':
    "A timeline does not say whose it is. If the record is this project's, fetch it with " +
    'harness_mem_get_observations, then ask for its timeline again.',
  echo: "The call was made, but not for this project. Pass this project's absolute root as `project`.",
};

function idsOf(item: unknown): Id[] {
  if (!isObject(item)) return [];
  const session = (isObject(item['meta']) ? item['meta'] : item)['session_id'];
  return [
    ...(typeof item['id'] === 'string' ? [`record:${item['id']}` as const] : []),
    ...(typeof session === 'string' ? [`session:${session}` as const] : []),
  ];
}

function hasKnownCentre(project: Project, items: readonly unknown[], { tool_input: input }: ToolEvent): boolean {
  const id = isObject(input) ? input['id'] : undefined;
  const isThere = items.some((item) => isObject(item) && item['id'] === id);
  return typeof id === 'string' && isThere && isKnown(project, `record:${id}`);
}

/** What to show in place of a reply, or undefined if all of it is this project's. */
export function screenReply(
  project: Project,
  event: ToolEvent,
  rules: ToolRules,
  reply: unknown,
): Replacement | undefined {
  const outcome = isObject(reply) && typeof reply['ok'] === 'boolean' ? { ok: reply['ok'] } : {};
  const only = (items: readonly unknown[], withheld: string): Replacement => ({ ...outcome, items, withheld });
  const notice = [NOT_OURS, HINTS[rules.reply], forOtherProjects(project)].filter(Boolean).join(' ');
  if (rules.reply === 'outcome') return only([], ONLY_OUTCOME);
  if (!isObject(reply)) return only([], notice);
  const identity = identityOf(project);
  if (rules.reply !== 'echo' && identity.isShared()) return only([], sharedNameReason(project));

  const ownerOf = (part: unknown): Owner => {
    const claimed = [...new Set(projectsClaimedBy(part))];
    if (claimed.length === 0) return 'unsaid';
    return claimed.every((name) => typeof name === 'string' && identity.owns(name)) ? 'ours' : 'other';
  };
  const items: readonly unknown[] = Array.isArray(reply['items']) ? reply['items'] : [];
  const owners = items.map(ownerOf);
  const namesNoOther = ownerOf(reply) !== 'other';
  // The hook before the call may not have run, so its arguments are judged again.
  const isAllOurs =
    namesNoOther &&
    (rules.reply === 'by-centre'
      ? hasKnownCentre(project, items, event)
      : rules.reply !== 'by-record' && keepsToProject(project, identity, event, rules.call));
  const kept = items.filter((_, at) => isAllOurs || owners[at] === 'ours');
  // Claude can add a record to any session, so the reply to that call does not show that the session is this project's.
  const proven = kept.flatMap(idsOf).filter((id) => rules.reply !== 'echo' || id.startsWith('record:'));
  if (rules.reply !== 'echo' || !owners.includes('unsaid')) remember(project, proven);

  const isAllProven = namesNoOther && Array.isArray(reply['items']) && kept.length === items.length;
  const isScoped = rules.reply === 'scoped' || rules.reply === 'echo';
  return (isScoped ? isAllOurs : isAllProven) ? undefined : only(kept, notice);
}
