import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import { pageOf } from './pages/table.js';
import type { Template } from './template.js';

const MOST_PROBLEMS_SHOWN = 10;
const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  object: 'an object',
  string: 'text',
};

function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code !== 'invalid_type') return 'is not valid';
  return issue.input === undefined ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
}

/**
 * Throws `invalid-data` when the data does not fit a built-in page; any data fits a user's template. The message
 * gives paths and causes, never a value or an unknown key, so it is safe to call before redaction.
 */
export function checkData({ builtIn, forClient }: Template, data: unknown): void {
  if (builtIn === undefined) return;
  const { error } = pageOf(builtIn, forClient).schema().safeParse(data, { error: describeIssue });
  if (error === undefined) return;
  const problems = error.issues
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the data'} ${message}`);
  if (error.issues.length > problems.length) problems.push(`and ${error.issues.length - problems.length} more`);
  throw SumikeshiError.of('invalid-data', `the data does not fit the ${builtIn} page: ${problems.join('; ')}`);
}
