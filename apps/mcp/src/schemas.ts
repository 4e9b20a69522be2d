import type { PageName } from '@sumikeshi/report';
import * as z from 'zod';

export const LONGEST_GROUP_NAME = 200;

/** A tool's arguments. An unknown one is refused, since a misspelt group must not pass for no group. */
export function argumentsOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  // zod's own message would repeat every unknown key, however long.
  const unknown = `unknown argument. This tool takes: ${Object.keys(shape).join(', ') || 'none'}`;
  return z.strictObject(shape, { error: ({ code }) => (code === 'unrecognized_keys' ? unknown : undefined) });
}

export const groupArgument = z
  .string()
  .min(1)
  .max(LONGEST_GROUP_NAME)
  .optional()
  .describe('Only a group that the user named for this request. Never choose one yourself.');

export const countSchema = z
  .object({ dict: z.number(), ner: z.number() })
  .describe('How many names each detector hid.');

export const warningsSchema = z.array(z.string()).describe('Pass these on to the user.');

const SHAPES: Record<PageName, string> = {
  'plan-brief':
    '{user_request, my_understanding?, options?: [{name, summary?, pros?: [text], cons?: [text]}], ' +
    'risks?: [{kind?, severity?: info|warn|critical, description, mitigation?}], ' +
    'acceptance_criteria?: [{id?, description, verifiable_by?}], confidence?: a number from 0 to 100, ' +
    'confidence_evidence?: [text], related_decisions?: [{id?, title, relevance?}], ' +
    'similar_past_plans?: [{archive_path?, phase?, outcome?, relevance?}], project?}, all text unless said',
  'search-report': 'what `search` returned',
};

export const PAGE_SHAPES = [
  ...Object.entries(SHAPES).map(([page, shape]) => `${page} takes ${shape}.`),
  'generated_at is filled in when it is left out.',
].join(' ');
