import * as z from 'zod';
import { field, printed } from '../expand.js';
import type { Typesetter } from '../typesetter.js';
import type { Words } from '../words.js';
import { each, type Page, type PageView } from './page.js';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `SearchReportData` is inferred from it.
function schema() {
  const text = z.string().nullish();
  const flag = z.boolean().nullish();
  const result = z.object({
    /** The current project's name, or a marker such as `[Project_A]`. */
    project: text,
    current: flag,
    title: text,
    /** An excerpt of Markdown. */
    snippet: z.string(),
    /** The header of a table, or the opening fence, that the snippet was cut from, and the start of the line that was cut. */
    snippet_before: text,
    /** The rest of the table's row that it ends in. */
    snippet_after: text,
    location: text,
    /** Where a document has it, such as `slide 3`. */
    place: text,
    date: text,
    /** The headings above it, outermost first. */
    headings: z.array(z.string()).nullish(),
    /** It is a decision record that no longer stands. */
    superseded: flag,
    /** For another project's result: whether its review has read it. */
    reviewed: flag,
  });
  return z.object({
    query: z.string(),
    /** Whether a group was searched, and not the current project alone. */
    cross_project: flag,
    /** ISO 8601. */
    generated_at: text,
    results: z.array(result),
    /** No result covers the query well. */
    weak_match: flag,
    warnings: z.array(z.string()).nullish(),
  });
}

/** What the `search-report` page shows. */
export type SearchReportData = z.input<ReturnType<typeof schema>>;

function view(data: unknown, set: Typesetter, words: Words): PageView {
  const crossProject = field(data, 'cross_project') === true;
  const results = each(field(data, 'results'), (get) => ({
    project: set.literal(get('project')),
    current: get('current') === true && crossProject,
    title: set.foundLine(get('title')) ?? set.literal(get('location')),
    snippet: set.snippet({
      snippet: printed(get('snippet')),
      snippet_before: printed(get('snippet_before')),
      snippet_after: printed(get('snippet_after')),
    }),
    location: set.literal(get('location')),
    place: set.literal(get('place')),
    date: set.time(get('date')),
    headings: [get('headings') ?? []].flat().flatMap((heading) => set.foundLine(heading) ?? []),
    superseded: get('superseded') === true,
    reviewed: get('reviewed') === true,
    unreviewed: get('reviewed') === false,
  }));
  return {
    kind: words.searchReport,
    subject: printed(field(data, 'query')),
    heading: set.literal(field(data, 'query')),
    facts: [
      { label: words.searched, value: set.literal(crossProject ? words.severalProjects : words.current) },
      { label: words.found, value: set.literal(results.length) },
    ],
    results,
    weakMatch: field(data, 'weak_match') === true && results.length > 0,
    warnings: set.lines(field(data, 'warnings')),
  };
}

export const searchReport: Page = { schema, view };
