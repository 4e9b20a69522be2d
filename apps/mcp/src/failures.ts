import { BlockedError, SumikeshiError, type ErrorCode } from '@sumikeshi/pipeline';
import { PAGE_NAMES } from '@sumikeshi/report';
import { PAGE_SHAPES } from './schemas.js';

const ASK_FOR_DOCTOR = 'Ask the user to run `sumikeshi doctor` in their own terminal.';
const RULE_FILE = "A rule file of this project, of the home folder or of a group's member";
const UNREADABLE = `${RULE_FILE} cannot be read, so there is no output. ${ASK_FOR_DOCTOR}`;
const INVALID = `${RULE_FILE} is invalid, so there is no output. ${ASK_FOR_DOCTOR}`;
const UNEXPECTED = `The call failed, and there is no output. ${ASK_FOR_DOCTOR}`;
const ASK_FOR_CWD =
  "Ask the user to put `--cwd` and the project's full path in this server's arguments, in the client's MCP settings, and to restart it.";

/** One member's failure, or a missing tokenizer, is a warning. It explains a failure of the call that comes after it. */
const CAUSES = {
  'harness-mem-bad-reply': 'The reply was not one of harness-mem. The address may be wrong.',
  'harness-mem-busy': 'harness-mem is busy or warming up. Try once more shortly.',
  'harness-mem-disconnected': 'harness-mem closed the connection. Try once more.',
  'harness-mem-failed': 'harness-mem reported an error, which is in its own log.',
  'harness-mem-last-resort': 'harness-mem could not search. Try once more shortly.',
  'harness-mem-rate-limited': "harness-mem's requests for this minute are used up. Try again in a minute.",
  'harness-mem-redirected': 'harness-mem redirects. HARNESS_MEM_REMOTE_URL must be its final address.',
  'harness-mem-reply-too-large': "harness-mem's reply was too large.",
  'harness-mem-retrieval-off':
    'harness-mem has retrieval switched off, so it gives no records. Ask the user to restart it with HARNESS_MEM_ENABLE_RETRIEVAL=true, or to set source: files in sumikeshi.yaml.',
  'harness-mem-shared-name':
    'harness-mem stores two projects under one folder name, so neither is read. Ask the user to set source: files in sumikeshi.yaml, or to give each of them a repository folder with a new name. `sumikeshi doctor` names them.',
  'harness-mem-timeout': 'harness-mem did not answer in time. Try once more.',
  'harness-mem-unauthorized': 'harness-mem refused the token in HARNESS_MEM_REMOTE_TOKEN or HARNESS_MEM_ADMIN_TOKEN.',
  'member-ambiguous': "A member's name fits two projects, and must be written as a path in the groups file.",
  'member-not-found': 'A member was not found. The groups file or project_roots may be out of date.',
  'member-unreadable': "A member's folder cannot be read.",
  'member-unusable': "A member's path is one that harness-mem cannot be asked for.",
  'ner-unavailable': 'The tokenizer is unavailable, so unlisted names are not being hidden. Tell the user.',
  'invalid-reply': "The reviewer's reply was not valid. Try once more.",
  'reply-cut': "The reviewer's reply was cut short. Ask the user to give its model a longer context.",
  'reviewer-failed':
    'The reviewer reported an error. The user can see it with `sumikeshi review` in their own terminal.',
  'reviewer-logged-out': 'The reviewer refused the login. Ask the user to log in, or to set SUMIKESHI_REVIEW_KEY.',
  'reviewer-missing': 'The reviewer cannot be reached. Ask the user to start its server, or to put `claude` on PATH.',
  'reviewer-rate-limited': "The reviewer's rate or usage limit was reached. Try again later.",
  'reviewer-timeout': 'The reviewer did not answer in time. Try once more.',
} satisfies Partial<Record<ErrorCode | 'ner-unavailable', string>>;

/** `blocked` is explained by its findings. The others come only from commands that the server does not have. */
type WithoutAdvice =
  | 'blocked'
  | 'dictionary-not-editable'
  | 'invalid-json'
  | 'invalid-settings'
  | 'invalid-spreadsheet'
  | 'temporary-install';

/** A thrown message can hold a path or what was asked for, so the model gets a fixed text for each code instead. */
const ADVICE = {
  'audit-key-unusable': `The key for the audit log cannot be used, so there is no output. ${ASK_FOR_DOCTOR}`,
  'audit-log-unreadable': `The audit log cannot be read. ${ASK_FOR_DOCTOR}`,
  'audit-log-unwritable': `The audit log cannot be written, so there is no output. ${ASK_FOR_DOCTOR}`,
  'blank-name': INVALID,
  'document-damaged':
    'An Office file or a PDF is damaged, or is not what its ending says. Ask the user to open it and save it again.',
  'document-unsupported': 'Ask the user to save the document as .docx, .xlsx, .pptx or PDF.',
  'document-encrypted':
    'An Office file or a PDF needs a password, or is in an old format. Ask the user for a copy in a current format, with no password.',
  'file-not-found': UNREADABLE,
  'file-too-large': UNREADABLE,
  'file-unreadable': UNREADABLE,
  'file-unwritable':
    'The page cannot be written. Ask the user to check that .claude/state/views/ is a folder, and that the disk has room.',
  'folder-not-found': `The project folder from --cwd, CLAUDE_PROJECT_DIR or the client's roots does not exist. ${ASK_FOR_CWD}`,
  'git-failed': `A git repository cannot be read, so its authors cannot be hidden, and there is no output. Try once more. ${ASK_FOR_DOCTOR}`,
  'group-not-found': 'group not found. Call list_groups, and ask the user which group they meant.',
  'harness-mem-bad-setting': `A HARNESS_MEM_ variable is not valid. ${ASK_FOR_DOCTOR}`,
  'harness-mem-unreachable':
    'harness-mem cannot be reached. Ask the user to start it, or to set source: files in sumikeshi.yaml.',
  'home-not-found':
    "The home folder is unknown, so its rule files cannot be read. Ask the user to set HOME in this server's environment, in the client's MCP settings.",
  'invalid-audit-entry': `The group's name or members cannot be logged, so there is no output. ${ASK_FOR_DOCTOR}`,
  'invalid-config': INVALID,
  'invalid-data': `The data does not fit the template. ${PAGE_SHAPES}`,
  'invalid-request':
    "The query is blank, since is later than until, or from is not the label of a project that is searched. Give a few key words, and for from, a result's project.",
  'invalid-template':
    'The template is not valid. Ask the user to try it with `sumikeshi render`, which names the line.',
  'limit-exceeded': 'The input is too large or too deeply nested. Send less at a time.',
  'model-damaged': "sumikeshi's own data files are damaged. Ask the user to install it again.",
  'ner-required': `The tokenizer is unavailable, and the policy requires it. ${ASK_FOR_DOCTOR}`,
  'no-member-answered': `No project could be searched. ${ASK_FOR_DOCTOR}`,
  'no-project': `This server does not know which project it is for. The home folder, / and system folders are not projects. ${ASK_FOR_CWD}`,
  'not-cleared': UNEXPECTED,
  'not-for-client': "A search report is made of the projects' notes, so it has no page for the client. Use plan-brief.",
  'page-not-found': 'The text has no such page. Start without page, and follow next_page.',
  'project-ambiguous': `The client has several projects open, and this server does not guess which is the current one. ${ASK_FOR_CWD}`,
  'query-too-long': 'The query is too long. Use a few words.',
  'reply-too-large': 'The reply would be too long. Send half as much at a time.',
  'result-not-found':
    "No result has this id. Its section may have been moved or rewritten, and another project's result needs the same cross_project_group as its search. Search again for a new id.",
  'review-damaged': `A project's stored review cannot be read, so there is no output. ${ASK_FOR_DOCTOR}`,
  'review-failed': `The result is not shown, since it could not be reviewed. ${ASK_FOR_DOCTOR}`,
  'state-not-ignored': `.claude/state/ cannot be kept out of git, so nothing is written there, and there is no output. The disk may be full. ${ASK_FOR_DOCTOR}`,
  'template-not-found': `template not found. Give a name, not a path: ${PAGE_NAMES.join(', ')}, or one in templates/html/.`,
  'undecodable-text': `${RULE_FILE} is in an unknown encoding. Ask the user to save it as UTF-8; \`sumikeshi doctor\` names it.`,
  'unexpanded-variable': `--cwd or CLAUDE_PROJECT_DIR starts with a variable, such as \${workspaceFolder}, that the client did not expand. ${ASK_FOR_CWD}`,
} satisfies Record<Exclude<ErrorCode, keyof typeof CAUSES | WithoutAdvice>, string>;

const TEXTS = new Map<string, string>(Object.entries({ ...CAUSES, ...ADVICE }));

const MOST_FINDINGS = 20;
const LONGEST_PATH = 200;

function describeBlock({ findings }: BlockedError): string {
  const all = new Set(
    findings.map(({ rule, path, line, column, remedy }) => {
      const at = ` at line ${line}, column ${column}`;
      const place = path === undefined ? `on the page${at}` : `in ${path}`.slice(0, LONGEST_PATH);
      // A field with several long words in it is still one thing to reword. What is another project's cannot be told by its look.
      const isUnseen = rule === 'other-project' || rule === 'quotation';
      return `detected: ${rule} ${place}${isUnseen ? at : ''}. ${remedy}`;
    }),
  );
  const lines = [...all].slice(0, MOST_FINDINGS);
  if (all.size > lines.length) lines.push(`and ${all.size - lines.length} more`);
  const hasKatakana = findings.some(({ rule }) => rule === 'katakana-run');
  return [
    'blocked: Layer 3 final scan detected residue, so there is no output.',
    ...lines,
    ...(hasKatakana ? ['A katakana run is five or more katakana in a row.'] : []),
    'If you wrote that text, reword it and try again. Otherwise tell the user the remedy: the rule files are theirs to change.',
  ].join('\n');
}

/** What the model is told of a failure. `warningCodes` are those of the warnings that the same call raised. */
export function describeFailure(error: unknown, warningCodes: ReadonlySet<string>): string {
  const code = error instanceof SumikeshiError ? error.code : 'unexpected';
  const summary = error instanceof BlockedError ? describeBlock(error) : `${code}: ${TEXTS.get(code) ?? UNEXPECTED}`;
  const causes = [...warningCodes].filter((heard) => heard in CAUSES).map((heard) => `${heard}: ${TEXTS.get(heard)}`);
  return [summary, ...causes].join('\n');
}
