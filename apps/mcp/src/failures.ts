import { BlockedError, SumikeshiError } from '@sumikeshi/pipeline';

const ASK_FOR_DOCTOR = 'Ask the user to run `sumikeshi doctor` in their own terminal.';
const UNREADABLE = `A rule file cannot be read. ${ASK_FOR_DOCTOR}`;

export const PLAN_BRIEF_SHAPE =
  'plan-brief takes {user_request, my_understanding, options: [{name, summary, pros: [text], cons: [text]}], ' +
  'risks: [{kind, severity: info|warn|critical, description, mitigation}], acceptance_criteria: [{id, description, verifiable_by}], ' +
  'confidence: a number from 0 to 100, confidence_evidence: [text], related_decisions: [{id, title, relevance}], ' +
  'similar_past_plans: [{archive_path, phase, outcome, relevance}], project, generated_at}, all text unless said. ' +
  'search-report takes what `search` returned.';

/** A thrown message can hold a path or what was asked for, so a failure is told from its code alone. */
const ADVICE: Readonly<Record<string, string>> = {
  'audit-key-unusable': `The key for the audit log cannot be used, so there is no output. ${ASK_FOR_DOCTOR}`,
  'audit-log-unwritable': `The audit log cannot be written, so there is no output. ${ASK_FOR_DOCTOR}`,
  'file-not-found': UNREADABLE,
  'file-too-large': UNREADABLE,
  'file-unreadable': UNREADABLE,
  'file-unwritable': 'The page cannot be written under .claude/state/views/. The disk may be full or read-only.',
  'folder-not-found': 'The project folder does not exist. Check CLAUDE_PROJECT_DIR.',
  'group-not-found': 'group not found. Call list_groups, and ask the user which group they meant.',
  'harness-mem-bad-setting': `A HARNESS_MEM_ variable is not valid. ${ASK_FOR_DOCTOR}`,
  'harness-mem-unreachable':
    'harness-mem cannot be reached. Ask the user to start it, or to set source: files in sumikeshi.yaml.',
  'invalid-config': `A rule file is invalid, so nothing was done. ${ASK_FOR_DOCTOR}`,
  'invalid-data': `The data does not fit the template. ${PLAN_BRIEF_SHAPE}`,
  'invalid-request': 'An argument is empty or out of range.',
  'invalid-template':
    'The template is not valid. Ask the user to try it with `sumikeshi render`, which names the line.',
  'limit-exceeded': 'The input is too large or too deeply nested. Send less at a time.',
  'model-damaged': "sumikeshi's own data files are damaged. Ask the user to install it again.",
  'ner-required': `The tokenizer is unavailable, and the policy requires it. ${ASK_FOR_DOCTOR}`,
  'no-member-answered': `No project could be searched. ${ASK_FOR_DOCTOR}`,
  'query-too-long': 'The query is too long. Use a few words.',
  'template-not-found':
    'template not found. Give a name, not a path: plan-brief, search-report, or one in templates/html/.',
  'undecodable-text': UNREADABLE,
};

const MOST_FINDINGS = 20;

function describeBlock({ findings }: BlockedError): string {
  const lines = findings.slice(0, MOST_FINDINGS).map(({ rule, path, line, column, remedy }) => {
    const place = path === undefined ? `on the page at line ${line}, column ${column}` : `in ${path.slice(0, 200)}`;
    return `detected: ${rule} ${place}. ${remedy}`;
  });
  if (findings.length > lines.length) lines.push(`and ${findings.length - lines.length} more`);
  return [
    'blocked: Layer 3 final scan detected residue, so there is no output.',
    ...lines,
    'If you wrote that text, reword it and try again. Otherwise tell the user the remedy: the rule files are theirs to change.',
  ].join('\n');
}

export function describeFailure(error: unknown): string {
  if (error instanceof BlockedError) return describeBlock(error);
  const code = error instanceof SumikeshiError ? error.code : 'unexpected';
  return `${code}: ${ADVICE[code] ?? `The call failed, and there is no output. ${ASK_FOR_DOCTOR}`}`;
}
