import { fromEnglish, inEnglish, joined, SETTING_FAULTS, TEMPLATE_FAULTS, type Message } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import { pageOf } from './pages/table.js';
import type { Template } from './template.js';

const MOST_PROBLEMS_SHOWN = 10;

function faultOf(issue: z.core.$ZodRawIssue): Message {
  if (issue.code !== 'invalid_type') return TEMPLATE_FAULTS.invalid;
  if (issue.input === undefined) return SETTING_FAULTS.missing;
  const faults: Readonly<Record<string, Message>> = {
    array: SETTING_FAULTS.notList,
    boolean: SETTING_FAULTS.notBoolean,
    object: TEMPLATE_FAULTS.notObject,
    string: TEMPLATE_FAULTS.notText,
  };
  return faults[issue.expected] ?? SETTING_FAULTS.notOfType(issue.expected);
}

/**
 * Throws `invalid-data` when the data does not fit a built-in page; any data fits a user's template. The message
 * gives paths and causes, never a value or an unknown key, so it is safe to call before redaction.
 */
export function checkData({ builtIn, forClient }: Template, data: unknown): void {
  if (builtIn === undefined) return;
  const { error } = pageOf(builtIn, forClient)
    .schema()
    .safeParse(data, { error: (issue) => inEnglish(faultOf(issue)) });
  if (error === undefined) return;
  const problems = error.issues
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, message }) =>
      SETTING_FAULTS.at(z.core.toDotPath(path) || TEMPLATE_FAULTS.data, fromEnglish(message)),
    );
  if (error.issues.length > problems.length) problems.push(TEMPLATE_FAULTS.more(error.issues.length - problems.length));
  throw SumikeshiError.of(
    'invalid-data',
    TEMPLATE_FAULTS.misfit(builtIn, joined(problems, TEMPLATE_FAULTS.betweenProblems)),
  );
}
