import type { Warning } from '@sumikeshi/text';
import { hasPosition, type Shown } from './shown.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** What each rule finds, worded as the start of a sentence. */
const RULES: Readonly<Record<Shown['rule'], string>> = {
  'listed-name': 'A listed name',
  'member-name': 'The name of another of your projects',
  'part-of-name': "The first word of another client's or project's name",
  'reviewed-name': "A client or a product that another project's review names",
  'rule-file': 'A rule file that names other clients',
  'audit-log': 'The audit log',
};

/** SARIF reads braces in a message as placeholders, and brackets as links. */
function messageOf(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') };
}

function locationOf(finding: Shown): object {
  const { path, where, commit, line, column } = finding;
  if (path === undefined)
    return { logicalLocations: [{ name: where, fullyQualifiedName: `${commit ?? 'commit'}/${where}` }] };
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } };
}

function resultOf(finding: Shown): object {
  const { rule, where, path, commit, line, name, remedy } = finding;
  const place = [
    ...(where === 'content' ? [] : [`in the ${where}`]),
    ...(path === undefined && hasPosition(finding) ? [`at line ${line}`] : []),
    ...(commit === undefined ? [] : [`in commit ${commit}`]),
  ];
  const what = [RULES[rule], ...(name === undefined ? [] : [`(${name})`]), ...place].join(' ');
  return {
    ruleId: rule,
    level: 'error',
    message: messageOf(`${what}. ${remedy}`),
    locations: [locationOf(finding)],
    properties: { where, commit },
  };
}

/** A SARIF 2.1.0 log of one run of this version of sumikeshi. */
export function sarifOf(
  version: string,
  findings: readonly Shown[],
  errors: readonly Warning[],
  warnings: readonly Warning[],
): object {
  const notices = (level: string, all: readonly Warning[]): object[] =>
    all.map(({ code, message, detail }) => ({
      level,
      descriptor: { id: code },
      message: messageOf(detail === undefined ? message : `${message} (${detail})`),
    }));
  const rules = Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text: `${text}.` } }));
  const invocation = {
    executionSuccessful: errors.length === 0,
    toolExecutionNotifications: [...notices('error', errors), ...notices('warning', warnings)],
  };
  const run = {
    tool: { driver: { name: 'sumikeshi', version, rules } },
    columnKind: 'utf16CodeUnits',
    invocations: [invocation],
    results: findings.map(resultOf),
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}
