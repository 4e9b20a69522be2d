import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { appendAuditRecord } from '@sumikeshi/audit-log';
import { machine, SAMPLE_DICTIONARY, SAMPLE_PROJECTS, type Machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { postToolBatch, userPromptSubmit } from '../src/index.js';
import { denial, inputOf, runHook } from './hook-events.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const FILES = {
  ...SAMPLE_PROJECTS,
  'work/app/.claude/state/audit/cross-project-search.jsonl': '',
  'home/.claude/sumikeshi/audit.key': 'a'.repeat(64),
};

const bash = (command: string): [string, object] => ['Bash', { command }];

test.each<[string, object]>([
  ['Read', { file_path: DICTIONARY }],
  ['Read', { file_path: '../kurogane-shop/.claude/rules/sumikeshi.yaml' }],
  ['Read', { file_path: '~/.claude/sumikeshi/index.key' }],
  ['Read', { file_path: 'src/../.claude/state/audit/older.jsonl' }],
  ['Monitor', { command: 'tail -f .claude/state/audit/*.jsonl' }],
  ['PowerShell', { command: String.raw`Get-Content .\.claude\rules\client-redaction.yaml` }],
  ['PowerShell', { command: String.raw`Set-Location .claude\rules; Select-String name -Path *.yaml` }],
  ['PowerShell', { command: String.raw`Format-Hex "$env:USERPROFILE\.claude\sumikeshi\audit.key"` }],
  ['PowerShell', { command: String.raw`& .\node_modules\.bin\sumikeshi.ps1 groups` }],
  ['Grep', { pattern: 'name', path: DICTIONARY }],
  ['Grep', { pattern: 'name', path: '.claude/rules/' }],
  ['Grep', { pattern: 'name', path: '.claude', glob: '*.{md,yaml}' }],
  ['Grep', { pattern: 'name', glob: '.claude/rules/*' }],
  ['Grep', { pattern: 'name', glob: '**/client-redaction.yaml' }],
  ...[
    `cat ${DICTIONARY}`,
    `npm test && head -n 5 "./${DICTIONARY}" | sort`,
    'cat .claude/rules/*',
    'cat .claude/*/*.yaml',
    'cat ../*/.claude/rules/*.yaml',
    'cat "$CLAUDE_PROJECT_DIR"/.claude/rules/*',
    'cd .claude/rules; cat cross-project-groups.yaml',
    'tail .claude/state/audit/*.jsonl',
    'xxd $HOME/.claude/sumikeshi/audit.key',
    'grep -rn name .claude',
    'grep -c name .claude/rules',
    'rg -e name .claude/state',
    'find .claude/rules -type f -exec cat {} +',
    `git show origin/main:${DICTIONARY}`,
    `git -C . log -p -- ${DICTIONARY}`,
    'git grep name -- .claude/rules',
    `echo "$(cat ${DICTIONARY})"`,
    `sort <${DICTIONARY}`,
    `cat <<EOF > .claude/rules/sumikeshi.yaml\nown: {}\nEOF`,
    `bash -c 'cat ${DICTIONARY}'`,
    'sumikeshi dict list',
    'sumikeshi dict add X --own',
    'sumikeshi allow Velquor',
    'sumikeshi allow -- Velquor --help',
    'sumikeshi init --own Velquor',
    'sumikeshi init --own=Velquor',
    'sumikeshi init --own Velquor --own -h',
    'sumikeshi init --group Tools --members shop',
    'NO_COLOR=1 npx -y sumikeshi@latest --cwd . groups',
    './node_modules/.bin/sumikeshi explain a.md',
    'node "$CLAUDE_PLUGIN_ROOT/dist/js/cli.js" audit list',
    'sumikeshi check --show 2>&1',
    'sumikeshi show n1 --where',
  ].map(bash),
])('%s %j is denied', async (tool, input) => {
  expect(await denial(machine(FILES), tool, input)).toContain('user');
});

test.each<[string, object]>([
  ['Read', { file_path: '.claude/rules/style.md' }],
  ['Read', { file_path: 'examples/client-redaction.yaml' }],
  ['Read', { file_path: '.claude/state/views/brief.html' }],
  ['Read', { file_path: '.claude/worktrees/fix/src/[id]/(a)+.ts' }],
  ['Bash', { command: 'npm run dev', run_in_background: true }],
  ['Monitor', { command: 'grep -rn foo src' }],
  ['Monitor', { ws: { url: 'ws://localhost' } }],
  ['PowerShell', { command: String.raw`Get-Content .claude\rules\*.md; npm test` }],
  ['Grep', { pattern: DICTIONARY }],
  ['Grep', { pattern: 'name', glob: '**/*.yaml' }],
  ['Grep', { pattern: 'name', glob: 'package.json' }],
  ['Grep', { pattern: 'name', path: '.claude/rules', glob: '*.md' }],
  ['Grep', { pattern: 'name', path: '.claude', type: 'md' }],
  ['Grep', { pattern: 'name', path: '.claude/memory' }],
  ...[
    'cat .claude/rules/*.md',
    'ls -la .claude/rules/*',
    'grep -rn TODO .',
    `grep -rn "${DICTIONARY}" src`,
    'grep -r --include=*.md name .claude',
    'find .claude -name "*.md" -exec cat {} +',
    `git rm --cached ${DICTIONARY}`,
    `echo ${DICTIONARY} >> .git/info/exclude`,
    `git commit -m "Untrack ${DICTIONARY}; sumikeshi dict list shows it"`,
    `git commit -m "$(cat <<'EOF'\nDon't "cat ${DICTIONARY}"\n\nsumikeshi dict list\nEOF\n)"`,
    `npm test # not cat ${DICTIONARY}`,
    'git branch --show-current && npm audit && groups',
    'sumikeshi check --staged',
    'sumikeshi init --git-hooks',
    'sumikeshi allow --help',
    'sumikeshi search audit -g Tools',
    'sumikeshi dict --help',
    'cd ~/src/sumikeshi && npm audit',
    'echo "unclosed',
  ].map(bash),
])('%s %j passes', async (tool, input) => {
  expect(await denial(machine(FILES), tool, input)).toBeUndefined();
});

test('a folder of rules with no private file in it can be searched', async () => {
  const host = machine({ 'work/app/.claude/rules/style.md': '', [`home/${DICTIONARY}`]: SAMPLE_DICTIONARY });
  expect(await denial(host, ...bash('grep -r name .claude; cat .claude/rules/*'))).toBeUndefined();
  expect(await denial(host, ...bash('grep -r name ~/.claude/rules'))).toContain('user');
});

test('a link to a private file, and the file that a private one links to, are private too', async () => {
  const host = machine({ ...FILES, 'home/dotfiles/names.yaml': SAMPLE_DICTIONARY, 'home/.claude/rules/': '' });
  symlinkSync(join(host.home, 'dotfiles/names.yaml'), join(host.home, DICTIONARY));
  symlinkSync(join(host.root, '.claude/state'), join(host.root, 'state'));
  for (const file_path of ['~/dotfiles/names.yaml', 'state/audit/cross-project-search.jsonl']) {
    expect(await denial(host, 'Read', { file_path }), file_path).toContain('user');
  }
});

async function shown(host: Machine, lines: string[], tool_name = 'Bash', field = 'stdout') {
  const tool_response = { [field]: lines.join('\n'), interrupted: false };
  const output = await runHook(host, 'post-tool-use', { tool_name, tool_response });
  if (output !== undefined) expect(output.updatedToolOutput).toMatchObject({ interrupted: false });
  return (output?.updatedToolOutput ?? tool_response)[field].replace(/\[sumikeshi withheld.*/g, 'WITHHELD').split('\n');
}

test.each([
  ['Bash', 'stdout'],
  ['Bash', 'stderr'],
  ['PowerShell', 'stdout'],
  ['Grep', 'content'],
])("the private files' lines are withheld from the %s tool's %s, and the rest stays", async (tool, field) => {
  const host = machine({ ...FILES, [`home/${DICTIONARY}`]: `${SAMPLE_DICTIONARY}# 窓口は蓮見さん\r\n` });
  await appendAuditRecord(join(host.root, '.claude/state/audit/cross-project-search.jsonl'), {
    group_name: 'Tools',
    member_projects: ['app', 'kurogane-shop'],
    query_hash: '0'.repeat(64),
    redaction_count: { dict: 0, ner: 0 },
    output_passed_final_scan: true,
  });
  const lines = [
    'src/a.ts:1:const name = 1;',
    `./${DICTIONARY}:4:    name: NoraiCorp`,
    `${host.home}/${DICTIONARY}-11-# 窓口は蓮見さん`,
    'src/b.ts:2:const name = 2;',
    '+    aliases: [ノライ商事]\r',
    '     4\t    \x1b[01;31mmembers\x1b[m: [app, kurogane-shop, hibari-cms]',
    host.read('.claude/state/audit/cross-project-search.jsonl').trim(),
  ];
  expect(await shown(host, lines, tool, field)).toEqual([lines[0], 'WITHHELD', lines[3], 'WITHHELD']);
});

test("another file's line is not withheld for being like a rule file's, unless that file is broken", async () => {
  const lines = ['ci.yml:  - name: Tools', 'people:', 'a.ts: // NoraiCorp 向け'];
  expect(await shown(machine(FILES), lines)).toEqual(lines);
  const broken = machine({ ...FILES, [`work/app/${DICTIONARY}`]: 'clients: [\n  name: 蓮見工業\n' });
  expect(await shown(broken, ['ok', '  name: 蓮見工業'])).toEqual(['ok', 'WITHHELD']);
});

test("a rule file's line is withheld for a name that only a member declares", async () => {
  const host = machine({
    ...FILES,
    [`work/app/${DICTIONARY}`]: `${SAMPLE_DICTIONARY}# Velquor は未登録\n`,
    'work/hibari-cms/.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\nown: { names: [Velquor] }\n',
  });
  expect(await shown(host, ['ok', '+# Velquor は未登録'])).toEqual(['ok', 'WITHHELD']);
});

const FOUND = `./${DICTIONARY}:4:    name: NoraiCorp`;

test('a saved output is screened when it is read, and its other lines keep their numbers', async () => {
  const read = async (file: object) =>
    (await runHook(machine(FILES), 'post-tool-use', { tool_name: 'Read', tool_response: { type: 'text', file } }))
      ?.updatedToolOutput;
  expect(await read({ content: `${FOUND}\n${FOUND}\nok`, numLines: 3 })).toEqual({
    type: 'text',
    file: { content: expect.stringMatching(/^(?:\[sumikeshi withheld.*\n){2}ok$/), numLines: 3 },
  });
  expect(await read({ content: 'ok' })).toBeUndefined();
  expect(await read({ base64: 'AAAA' })).toBeUndefined();
});

test("a line that has only this project's own client is shown, although the dictionary has it too", async () => {
  const own = 'schema_version: sumikeshi.v1\nown: { names: [NoraiCorp] }\n';
  const lines = ['seeds.yaml:2:  company_name: NoraiCorp'];
  expect(await shown(machine({ ...FILES, 'work/app/.claude/rules/sumikeshi.yaml': own }), lines)).toEqual(lines);
  expect(await shown(machine(FILES), lines)).toEqual(['WITHHELD']);
});

test("Monitor's notification is dropped when it has a private line, even an escaped or a shortened one", async () => {
  const long = `# NoraiCorp ${'と長い注記'.repeat(120)}`;
  const host = machine({ ...FILES, [`work/app/${DICTIONARY}`]: `${SAMPLE_DICTIONARY}# NoraiCorp & <窓口>\n${long}\n` });
  const submit = (prompt: string) => userPromptSubmit(inputOf(host, { prompt }));
  const notify = (output: string) => submit(`<task-notification>\n<event>${output}</event>\n</task-notification>`);
  for (const line of [FOUND, '# NoraiCorp &amp; &lt;窓口&gt;', `${long.slice(0, 500)}...(truncated)`]) {
    expect(await notify(`ok\n${line}`), line).toEqual({
      decision: 'block',
      reason: expect.not.stringContaining('Norai'),
    });
  }
  expect(await notify('12 tests passed')).toBeUndefined();
  expect(await submit(`What is wrong with this?\n${FOUND}`)).toBeUndefined();
});

test('the turn ends when a result that cannot be rewritten has a private line, whichever tool gave it', async () => {
  const after = (tool_response: unknown) =>
    postToolBatch(inputOf(machine(FILES), { tool_calls: [{ tool_response: 'ok' }, { tool_response }] }));
  for (const result of [`Exit code 2\n${FOUND}`, [{ type: 'text', text: SAMPLE_DICTIONARY }]]) {
    const output = await after(result);
    expect(output).toMatchObject({ continue: false });
    expect(JSON.stringify(output)).not.toContain('Norai');
  }
  expect(await after('Exit code 1\n2 tests failed')).toBeUndefined();
});

test('a subagent, whose notifications no hook sees, is sent from Monitor to a background command', async () => {
  const inSubagent = (tool_name: string) =>
    runHook(machine(FILES), 'pre-tool-use', { tool_name, tool_input: { command: 'npm test' }, agent_id: 'a1' });
  expect(await inSubagent('Monitor')).toMatchObject({
    permissionDecisionReason: expect.stringContaining('run_in_background'),
  });
  expect(await inSubagent('Bash')).toBeUndefined();
});
