import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import type { Template } from './template.js';

/** What the `search-report` page shows. */
export interface SearchReportData {
  query: string;
  /** Whether a group was searched, and not the current project alone. */
  cross_project?: boolean;
  /** ISO 8601. */
  generated_at: string;
  results: {
    /** The current project's name, or a marker such as `[Project_A]`. */
    project: string;
    current: boolean;
    title: string;
    /** An excerpt of Markdown. */
    snippet: string;
    location?: string;
    date?: string;
  }[];
  warnings: string[];
}

const MOST_PROBLEMS_SHOWN = 10;
const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  object: 'an object',
  string: 'text',
};

function schemaFor(page: NonNullable<Template['builtIn']>): z.ZodType {
  const text = z.string().nullish();
  const texts = z.array(z.string()).nullish();
  const label = z.union([z.string(), z.number()], 'must be text or a number').nullish();
  const listOf = (shape: z.ZodRawShape): z.ZodType => z.array(z.object(shape)).nullish();

  if (page === 'search-report') {
    const result = { project: text, current: z.boolean().nullish(), title: text, snippet: z.string() };
    const results = z.array(z.object({ ...result, location: text, date: text }));
    return z.object({
      query: z.string(),
      cross_project: z.boolean().nullish(),
      generated_at: text,
      results,
      warnings: texts,
    });
  }
  const percentage = 'must be a number from 0 to 100';
  return z.object({
    user_request: z.string(),
    my_understanding: text,
    options: listOf({ name: z.string(), summary: text, pros: texts, cons: texts }),
    risks: listOf({ kind: text, severity: text, description: z.string(), mitigation: text }),
    acceptance_criteria: listOf({ id: label, description: z.string(), verifiable_by: text }),
    confidence: z.number(percentage).min(0, percentage).max(100, percentage).nullish(),
    confidence_evidence: texts,
    related_decisions: listOf({ id: label, title: z.string(), relevance: text }),
    similar_past_plans: listOf({ archive_path: text, phase: label, outcome: text, relevance: text }),
    project: text,
    generated_at: text,
  });
}

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code !== 'invalid_type') return 'is not valid';
  return issue.input === undefined ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
}

/**
 * Throws `invalid-data` when the data does not fit a built-in page; any data fits a user's template. The message
 * gives paths and causes, never a value or an unknown key, so it is safe to call before redaction.
 */
export function checkData({ builtIn }: Template, data: unknown): void {
  if (builtIn === undefined) return;
  const { error } = schemaFor(builtIn).safeParse(data, { error: describeIssue });
  if (error === undefined) return;
  const problems = error.issues
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the data'} ${message}`);
  if (error.issues.length > problems.length) problems.push(`and ${error.issues.length - problems.length} more`);
  throw SumikeshiError.of('invalid-data', `the data does not fit the ${builtIn} page: ${problems.join('; ')}`);
}
