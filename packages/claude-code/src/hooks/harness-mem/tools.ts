import { SHARED_STORES } from '../matchers.js';

/** What a call needs before it may run. */
export type CallRule =
  | 'nothing'
  /** `project` is this project. */
  | 'project'
  /** `project` or `cwd` is this project. */
  | 'project-or-folder'
  /** Whatever project or folder it names is this project. */
  | 'no-other-folder'
  /** `session_id` is this session, or one that a reply has shown to be this project's. */
  | 'known-session'
  /** `session_id` is this session. */
  | 'this-session'
  | 'denied';

/** What a reply needs before Claude may see it. */
export type ReplyRule =
  /** It passes if the call asked only for this project, and the reply names no other. */
  | 'scoped'
  /** It repeats what Claude sent, so it passes unless it names another project. */
  | 'echo'
  /** Each record must say that it is this project's. */
  | 'by-record'
  /** A timeline's records name no project, so the record that it was asked for must be known as this project's. */
  | 'by-centre'
  /** Only whether the call worked is shown. */
  | 'outcome'
  /** It passes unchecked. */
  | 'unread';

export interface ToolRules {
  readonly call: CallRule;
  readonly reply: ReplyRule;
}

const DENIED: ToolRules = { call: 'denied', reply: 'outcome' };

function each(prefix: string, names: readonly string[], rules: ToolRules): [string, ToolRules][] {
  return names.map((name) => [prefix + name, rules]);
}

const RULES = new Map<string, ToolRules>([
  ...each('mem_', ['search', 'search_facets', 'resume_pack', 'sessions_list', 'export'], {
    call: 'project',
    reply: 'scoped',
  }),
  ...each('mem_', ['get_observations', 'verify'], { call: 'nothing', reply: 'by-record' }),
  ['mem_timeline', { call: 'nothing', reply: 'by-centre' }],
  // The server ignores `project` for these two, and uses only the session.
  ['mem_session_thread', { call: 'known-session', reply: 'by-record' }],
  ['mem_finalize_session', { call: 'this-session', reply: 'scoped' }],
  ...each('mem_', ['record_checkpoint', 'record_event', 'bulk_add', 'ingest'], { call: 'nothing', reply: 'echo' }),
  // The health report holds the folder of whichever project started the daemon.
  ...each('mem_', ['health', 'delete_observation', 'bulk_delete', 'add_relation', 'share_to_team'], {
    call: 'nothing',
    reply: 'outcome',
  }),
  ...each('mem_', ['lease_acquire', 'signal_read'], { call: 'project-or-folder', reply: 'scoped' }),
  ['mem_signal_send', { call: 'no-other-folder', reply: 'echo' }],
  ...each('mem_', ['lease_release', 'lease_renew', 'signal_ack'], { call: 'nothing', reply: 'outcome' }),
  ...each('work_', ['query', 'update'], { call: 'project-or-folder', reply: 'scoped' }),
  // These read the Plans.md of any folder that they are given.
  ...each('', ['status', 'workflow_plan', 'workflow_work', 'workflow_review'], {
    call: 'no-other-folder',
    reply: 'unread',
  }),
  ['cb_status', { call: 'nothing', reply: 'unread' }],
]);

/** Undefined for a tool that needs no check. An unknown tool that could read a shared store is denied. */
export function rulesOf(toolName: string): ToolRules | undefined {
  const name = /^(?:.*__)?harness_(.+)$/.exec(toolName)?.[1];
  if (name === undefined) return undefined;
  return RULES.get(name) ?? (new RegExp(`^${SHARED_STORES}`).test(name) ? DENIED : undefined);
}
