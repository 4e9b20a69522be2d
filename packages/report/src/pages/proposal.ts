// A Plan Brief as its client gets it. It is not among the named pages, since only `pageForClient` may lead to it.
import * as z from 'zod';
import { field } from '../expand.js';
import type { Typesetter } from '../typesetter.js';
import type { Words } from '../words.js';
import { each, type Page, type PageView } from './page.js';
import { planBrief, planShape } from './plan-brief.js';

function schema(): z.ZodType {
  const text = z.string().nullish();
  const option = { estimate: text, recommended: z.boolean().nullish() };
  return z.object({ ...planShape(option), prepared_for: text, prepared_by: text });
}

function view(data: unknown, set: Typesetter, words: Words): PageView {
  const brief = planBrief.view(data, set, { ...words, severities: words.proposal.severities });
  const offers = each(field(data, 'options'), (get) => ({
    estimate: set.text(get('estimate')),
    recommended: get('recommended') === true,
  }));
  return {
    ...brief,
    kind: words.proposal.kind,
    reader: set.literal(field(data, 'prepared_for')),
    writer: set.literal(field(data, 'prepared_by')),
    date: set.day(field(data, 'generated_at'), words.language),
    project: set.literal(field(data, 'project')),
    options: (brief['options'] as object[]).map((option, at) => ({ ...option, ...offers[at], number: at + 1 })),
  };
}

export const proposal: Page = { schema, view };
