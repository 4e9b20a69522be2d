import { isAbsolute, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Warning } from '@sumikeshi/text';
import { helpFor } from '../finding.js';
import type { Shown } from './shown.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** What each rule finds, worded as the start of a sentence, and then at more length. */
const RULES: Readonly<Record<Shown['rule'], readonly [short: string, full: string]>> = {
  'listed-name': ['A listed name', "A dictionary lists this name, and it is not this project's own client or person."],
  'member-name': ['The name of another of your projects', 'A group lists a project of this name or path.'],
  'part-of-name': [
    "The distinctive part of another client's or project's name",
    'People shorten a listed name to this word, and it is no ordinary word.',
  ],
  'reviewed-name': [
    "A client or a product that another project's review names",
    "Another project's review says that this word identifies it, and this project's notes do not have it.",
  ],
  'rule-file': ['A rule file that names other clients', 'Git tracks or would add a rule file that holds their names.'],
  'audit-log': ['The audit log', 'Git tracks or would add the audit log, which names your other projects.'],
};

/** SARIF reads braces in a message as placeholders, and brackets as links. */
function messageOf(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') };
}

/** GitHub refuses a result that has no file, so a message or a name is given one that stands for it in git's folder. */
function uriOf({ path, where, ref, commit }: Shown, folder: string): string {
  if (path !== undefined && isAbsolute(path)) return pathToFileURL(path).href;
  const inGit = ref ?? (commit === undefined ? 'COMMIT_EDITMSG' : `commits/${commit}/${where}`);
  const steps = (path === undefined ? `.git/${inGit}` : posix.join(folder, path)).split('/');
  return steps.map(encodeURIComponent).join('/');
}

function resultOf(finding: Shown, folder: string): object {
  const { rule, where, within, ref, commit, line, column, name, remedy } = finding;
  const place = [
    ...(where === 'content' ? [] : [`in the ${where === 'ref' ? 'name' : where}`]),
    ...(within === undefined ? [] : [`in ${within}`]),
    ...(ref === undefined ? [] : [`of ${ref}`]),
    ...(commit === undefined ? [] : [`in commit ${commit}`]),
  ];
  const what = [RULES[rule][0], ...(name === undefined ? [] : [`(${name})`]), ...place].join(' ');
  const physicalLocation = {
    artifactLocation: { uri: uriOf(finding, folder) },
    region: { startLine: line, startColumn: column },
  };
  return {
    ruleId: rule,
    level: 'error',
    message: messageOf(`${what}. ${remedy}`),
    locations: [{ physicalLocation }],
    properties: { where, within, ref, commit },
  };
}

function ruleOf([id, [short, full]]: [string, readonly [string, string]]): object {
  const help = { text: helpFor(id as Shown['rule']) };
  return { id, shortDescription: { text: `${short}.` }, fullDescription: { text: full }, help };
}

/** A SARIF 2.1.0 log of one run of this version of sumikeshi. `folder` is where the project is in its repository. */
export function sarifOf(
  version: string,
  folder: string,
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
  const rules = Object.entries(RULES).map(ruleOf);
  const invocation = {
    executionSuccessful: errors.length === 0,
    toolExecutionNotifications: [...notices('error', errors), ...notices('warning', warnings)],
  };
  const run = {
    tool: { driver: { name: 'sumikeshi', version, rules } },
    columnKind: 'utf16CodeUnits',
    invocations: [invocation],
    results: findings.map((finding) => resultOf(finding, folder)),
  };
  return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}
