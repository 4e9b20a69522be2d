import type { PageName } from '@sumikeshi/report';
import * as z from 'zod';

export const LONGEST_GROUP_NAME = 200;

export const groupArgument = z
  .string()
  .min(1)
  .max(LONGEST_GROUP_NAME)
  .optional()
  .describe('Only a group that the user named for this request. Never choose one yourself.');

/** What says which section, record or commit a text is. */
export const captionShape = {
  id: z.string(),
  project: z.string(),
  current: z.boolean(),
  title: z.string(),
  headings: z.array(z.string()),
  location: z.string().optional(),
  place: z.string().optional(),
  date: z.string().optional(),
  superseded: z.boolean().optional(),
  reviewed: z.boolean().optional(),
};

export const countSchema = z.object({ dict: z.number(), ner: z.number() });

const SHAPES: Record<PageName, string> = {
  'plan-brief':
    '{user_request, my_understanding?, options?: [{name, summary?, pros?: [text], cons?: [text]}], ' +
    'risks?: [{kind?, severity?: info|warn|critical, description, mitigation?}], ' +
    'acceptance_criteria?: [{id?, description, verifiable_by?}], confidence?: a number from 0 to 100, ' +
    'confidence_evidence?: [text], related_decisions?: [{id?, title, relevance?}], ' +
    'similar_past_plans?: [{archive_path?, phase?, outcome?, relevance?}], project?, ' +
    'audit_referenced_ids?: [the id of each result cited], audit_redaction_summary?: "dict N + NER N" from the search}, ' +
    'all text unless said. With a group, audit_search_scope and audit_log_path are filled in. For the client it also takes ' +
    'prepared_for, prepared_by, and in each option estimate and recommended: true',
  'search-report': 'what `search` returned',
};

export const PAGE_SHAPES = [
  ...Object.entries(SHAPES).map(([page, shape]) => `${page} takes ${shape}.`),
  'generated_at is filled in when it is left out.',
].join(' ');
