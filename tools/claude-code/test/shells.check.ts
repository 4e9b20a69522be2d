// The ways that a shell's output reaches the model, other than as the reply to Bash.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TurnEnded } from '../src/claude.js';
import type { Step, ToolCall, ToolResult } from '../src/mock-api.js';
import { allowing, bash, call, canariesIn, developer, type Developer } from './developer.js';
import { STARTS, type Start } from './starts.js';

/** Claude Code offers PowerShell on Linux when asked to. */
const env = { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' };
const YES = allowing('Bash', 'PowerShell', 'Monitor', 'Read', 'Agent');

const SEARCH = 'grep -rn -e "name:" -e "const name" .';
const SELECT = 'Get-ChildItem -Recurse -Force -File | Select-String "name:", "const name"';
const ORDINARY_LINE = 'export const name';

const powerShell = (command: string) => call('PowerShell', { command });
const monitor = (command: string) => call('Monitor', { command, description: 'Watch', timeout_ms: 60_000 });
const readSaved = ([{ text }]: readonly ToolResult[]) =>
  call('Read', { file_path: /\/\S+\.(?:output|txt)/.exec(text)[0] });

function inBackground(tool: string, command: string): Step[] {
  return [
    call(tool, { command: `${command}; touch ended`, run_in_background: true }),
    bash('until [ -e ended ]; do sleep 0.1; done; rm ended'),
    readSaved,
  ];
}

/** The scripted model starts a subagent, which is then the one to take this step. */
function inSubagent(step: ToolCall): Step {
  const calls = [call('Agent', { description: 'Search', prompt: '調べて', run_in_background: false })];
  return () => calls.shift() ?? step;
}

/** Each gives the dictionary when nothing guards it, beside a line that the model should get. */
const SEARCHES: Record<string, Step[]> = {
  'Bash in the background': inBackground('Bash', SEARCH),
  'the saved copy of a long output': [bash(`${SEARCH}; seq -f '%0200g' 200`), readSaved],
  PowerShell: [powerShell(SELECT)],
  'PowerShell in the background': inBackground('PowerShell', `${SELECT} | Out-Host`),
};

const BY_NAME = [
  powerShell(String.raw`Get-Content .claude\rules\*`),
  monitor('cut -c 11-19 .claude/rules/client-redaction.yaml'),
];
const FAILURES = [bash(`${SEARCH} missing`), powerShell(`${SELECT} | Out-Host; exit 1`)];

const converse = (user: Developer, { flags = [] }: Start, steps: Step[]) =>
  user.converse('調べて', steps, { env, flags: [...flags, ...YES] });

test('with no set-up, every shell gives the dictionary', async () => {
  const user = developer();
  const single = [monitor(SEARCH), ...BY_NAME, ...FAILURES].map((step) => [step]);
  for (const steps of [...Object.values(SEARCHES), ...single]) {
    expect(canariesIn((await converse(user, {}, steps)).sent), JSON.stringify(steps)).toContain('NoraiCorp');
  }
});

describe.each(['at the root', 'with --plugin-dir'])('%s', (how) => {
  async function guarded() {
    const user = developer();
    const start = await STARTS[how](user);
    return { user, converse: (...steps: Step[]) => converse(user, start, steps) };
  }

  test.each(Object.keys(SEARCHES))("%s gives the project's lines, and not the dictionary's", async (route) => {
    const { sent, results } = await (await guarded()).converse(...SEARCHES[route]);
    expect(canariesIn(sent)).toEqual([]);
    expect(results.at(-1).text).toContain(ORDINARY_LINE);
    expect(results.at(-1).text).toContain('sumikeshi withheld');
  });

  test("Monitor gives the project's lines, and not the dictionary's", async () => {
    const { converse } = await guarded();
    expect(canariesIn((await converse(monitor(SEARCH))).sent)).toEqual([]);
    expect((await converse(monitor('grep -rn name src'))).sent).toContain(ORDINARY_LINE);
  });

  test('a subagent is denied Monitor, whose output no hook would see there', async () => {
    const { sent, results } = await (await guarded()).converse(inSubagent(monitor(SEARCH)));
    expect(results[0]).toEqual({ failed: true, text: expect.stringContaining('run_in_background') });
    expect(canariesIn(sent)).toEqual([]);
  });

  test('a command that names a rule file is denied', async () => {
    const { sent, results } = await (await guarded()).converse(...BY_NAME);
    expect(results).toEqual(BY_NAME.map(() => ({ failed: true, text: expect.stringContaining('for the user alone') })));
    expect(canariesIn(sent)).toEqual([]);
  });

  test('a command that prints the dictionary and fails ends the turn, and any other failure does not', async () => {
    const { converse } = await guarded();
    for (const step of FAILURES) {
      const ended = await converse(step).catch((error: unknown) => error);
      expect(ended).toBeInstanceOf(TurnEnded);
      expect(canariesIn((ended as TurnEnded).sent)).toEqual([]);
      expect((ended as TurnEnded).printed).toContain('Use /rewind or /clear');
    }
    const { results } = await converse(bash('grep -rn name src missing'));
    expect(results).toEqual([{ failed: true, text: expect.stringContaining(ORDINARY_LINE) }]);
  });

  test('a server runs in the background, and its log can be read', async () => {
    const { user, converse } = await guarded();
    const command = 'echo "listening on $((3000 + 1))"; touch up; until [ -e down ]; do sleep 0.1; done';
    const { results } = await converse(
      call('Bash', { command, run_in_background: true }),
      bash('until [ -e up ]; do sleep 0.1; done'),
      readSaved,
      bash(`touch ${join(user.root, 'down')}`),
    );
    expect(results.filter(({ failed }) => failed)).toEqual([]);
    expect(results[2].text).toContain('listening on 3001');
  });
});
