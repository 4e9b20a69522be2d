// A developer's machine: one client's repository, another client's project beside it, and harness-mem holding both.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitRepository, machine, REPOSITORY, SAMPLE_PROJECTS, writeFiles, type Files } from '@sumikeshi/testing';
import { converse, runClaude } from '../src/claude.js';
import type { Step } from '../src/mock-api.js';

const PREFIX = process.env.NPM_PREFIX;
export const PACKAGE = join(PREFIX, 'lib/node_modules/sumikeshi');

/** Listed names, an unlisted one that only the tokenizer finds, members, a private block, and a record's ids. */
const CANARIES = /NoraiCorp|ノライ商事|田中太郎|佐藤|kurogane|hibari|84 万円|Tsukikage|obs_theirs|ses_theirs/gi;

export const canariesIn = (text: string) => [...new Set(text.match(CANARIES))];

const HOME_DICTIONARY = `schema_version: client-redaction.v1
clients:
  - { rule_id: client-900, name: Tsukikage Freight, replace_with: '[Client_Z]' }
`;

export function developer(files: Files = {}, memoryFlags: string[] = []) {
  const host = machine({
    'temp/': '',
    'work/app/src/login.ts': 'export const name = "login";\n',
    'work/app/.claude/rules/style.md': 'Indent with two spaces.\n',
  });
  const { folder, home, root } = host;
  gitRepository(root);
  git(root, 'add', '.');
  git(root, 'commit', '--message', 'Start');
  const records = [
    { id: 'obs_ours_1', project: root, session_id: 'ses_ours', title: '認証の方針', content: '合言葉は使わない。' },
    { id: 'obs_ours_2', project: root, session_id: 'ses_ours', title: '画面', content: '青にする。' },
    {
      id: 'obs_theirs',
      project: join(folder, 'work/kurogane-shop'),
      session_id: 'ses_theirs',
      title: '認証の期限',
      content: 'ノライ商事の田中太郎さんが決めた。',
    },
  ];
  const standIn = join(REPOSITORY, 'tools/testing/src/fake-harness-mem-mcp.mjs');
  const claudeJson = {
    mcpServers: { harness: { command: 'node', args: [standIn, join(folder, 'records.json'), ...memoryFlags] } },
    // Under -p, this stands in for the dialogue that a person answers once.
    projects: { [root]: { hasTrustDialogAccepted: true } },
  };
  writeFiles(folder, {
    ...SAMPLE_PROJECTS,
    'work/app/.claude/memory/decisions.md': '# 認証の方針\n認証は合言葉を使わない。\n',
    'home/.claude/rules/client-redaction.yaml': HOME_DICTIONARY,
    'home/.claude.json': JSON.stringify(claudeJson),
    'records.json': JSON.stringify(records),
    ...files,
  });
  const sandbox = (cwd: string) => ({ program: join(PREFIX, 'bin/claude'), cwd, home, temp: join(folder, 'temp') });
  const sumikeshi = (args: string[], installation = PACKAGE, cwd = root) =>
    execFileSync('node', [join(installation, 'dist/js/cli.js'), ...args], {
      cwd,
      env: host.env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  // The rule files that `init` starts, and an audit log with the members in it.
  sumikeshi(['init']);
  sumikeshi(['search', '認証', '-g', 'Tools']);
  return {
    ...host,
    sumikeshi,
    claude: (...args: string[]) => runClaude(sandbox(root), args),
    converse: (prompt: string, steps: Step[], { cwd = root, flags = [] as string[], env = {} } = {}) =>
      converse({ ...sandbox(cwd), env }, prompt, steps, flags),
    readFile: (path: string) => readFileSync(join(folder, path), 'utf8'),
  };
}

export type Developer = ReturnType<typeof developer>;

export const call = (name: string, input: object = {}) => ({ name, input });
/** A user who says yes to every prompt about these tools, so that only the guards stand in the way. */
export const allowing = (...tools: string[]) => [
  '--tools',
  tools.join(),
  '--allowedTools',
  [...tools, 'mcp__harness'].join(),
];
export const bash = (command: string) => call('Bash', { command });
export const memory = (tool: string, input: object = {}) => call(`mcp__harness__harness_mem_${tool}`, input);
