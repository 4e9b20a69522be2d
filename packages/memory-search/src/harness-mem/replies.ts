import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { serverFailure } from './failures.js';

// A parsed object holds only the fields named here. The others carry names too, and unrelated prompts.
const outcome = z.object({ ok: z.boolean() });
const record = z.object({
  // A record with no id can still be a result, though it cannot be found again.
  id: z.string().catch(() => randomUUID()),
  project: z.string(),
  title: z.string().nullish(),
  content: z.string(),
  created_at: z.string().optional().catch(undefined),
  privacy_tags: z.array(z.string()).nullish(),
  temporal_state: z.string().optional().catch(undefined),
});
const recordList = z.object({
  items: z.array(record.optional().catch(undefined)),
  meta: z
    .object({
      degradation: z.array(z.string()).nullish(),
      next_cursor: z.string().nullish().catch(undefined),
      retrieval_enabled: z.boolean().nullish(),
    })
    .nullish(),
});
const projectList = z.object({
  items: z.array(z.object({ canonical_project: z.string(), member_projects: z.array(z.string()) })),
});

export type ServerRecord = z.infer<typeof record>;
export type ListedProject = z.infer<typeof projectList>['items'][number];

export interface RecordList {
  /** Undefined stands for an item that is not a record. */
  readonly records: readonly (ServerRecord | undefined)[];
  readonly keywordsOnly: boolean;
  /** Where a feed goes on, if it does. */
  readonly cursor: string | undefined;
}

function parse<T>(schema: z.ZodType<T>, json: unknown): T {
  // The server reports an internal error with status 200.
  const ok = outcome.safeParse(json).data?.ok;
  if (ok === false) throw serverFailure('failed');
  const parsed = schema.safeParse(json);
  if (ok === undefined || !parsed.success) throw serverFailure('bad-reply');
  return parsed.data;
}

export function parseRecordList(json: unknown): RecordList {
  const { items, meta } = parse(recordList, json);
  if (meta?.retrieval_enabled === false) throw serverFailure('retrieval-off');
  const degradation = meta?.degradation ?? [];
  if (degradation.includes('in_process_degraded')) throw serverFailure('last-resort');
  return {
    records: items,
    keywordsOnly: degradation.includes('safe_lexical_fallback'),
    cursor: meta?.next_cursor || undefined,
  };
}

export function parseProjectList(json: unknown): ListedProject[] {
  return parse(projectList, json).items;
}
