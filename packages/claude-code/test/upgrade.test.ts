import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '@sumikeshi/project';
import { applyChange } from '@sumikeshi/setup';
import { listFiles, machine, writeFiles, type Files } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { MATCHERS } from '../src/hooks/matchers.js';
import { checkClaudeCode, planClaudeCode } from '../src/index.js';

const SKILL = '.claude/skills/cross-project-search/SKILL.md';
const LOCAL = '.claude/settings.local.json';
const SHARED = '.claude/settings.json';

const skillText = (version: string) => `---\nallowed-tools: mcp__sumikeshi__search\n---\n\nSteps of ${version}.\n`;
const settingsWith = (...groups: object[]) => JSON.stringify({ hooks: { PreToolUse: groups } });
const handler = (more = {}) => ({
  type: 'command',
  command: 'node /old/dist/js/cli.js hook pre-tool-use || exit 2',
  ...more,
});

/** A project with these files, and a way to run `init --claude` and `doctor` in it from any version of sumikeshi. */
function user(files: Files = {}) {
  const host = machine();
  writeFiles(host.root, files);
  const project = openProject({ cwd: host.root, home: host.home, env: host.env });
  const install = (version: string) => {
    const folder = join(host.folder, 'sumikeshi');
    writeFiles(join(folder, 'dist'), {
      'js/cli.js': '',
      'js/mcp.js': '',
      'skills/cross-project-search/SKILL.md': skillText(version),
      'skills/harness-plan-brief/SKILL.md': skillText(version),
    });
    return { folder, node: process.execPath };
  };
  return {
    ...host,
    command: `node ${host.folder}/sumikeshi/dist/js/cli.js hook pre-tool-use || exit 2`,
    hooks: () => JSON.parse(host.read(LOCAL)).hooks.PreToolUse,
    backups: () => listFiles(host.root).filter((path) => path.endsWith('.bak')),
    async init(version = 'v2') {
      const plan = await planClaudeCode(project, install(version), { global: false, strict: false });
      for (const change of plan.changes) await applyChange(change);
      return plan;
    },
    faults: async (version = 'v2') =>
      (await checkClaudeCode(project, install(version)))
        .filter(({ status }) => status === 'warn' || status === 'fail')
        .map(({ message }) => message.en),
  };
}

describe('a skill', () => {
  test.each(['\n', '\r\n'])(
    'that is unedited, with %j line ends, is replaced by any later version',
    async (lineEnd) => {
      const pc = user();
      await pc.init('v1');
      writeFiles(pc.root, { [SKILL]: pc.read(SKILL).replaceAll('\n', lineEnd) });
      expect(await pc.faults('v1')).toEqual([]);
      expect(await pc.faults('v2')).toEqual(["the skills in .claude are an earlier version's"]);
      await pc.init('v2');
      expect(pc.read(SKILL)).toContain(skillText('v2'));
      expect([await pc.faults('v2'), pc.backups()]).toEqual([[], []]);
    },
  );

  test.each([
    ['above', (text: string) => text.replace('Steps', 'My steps')],
    ['below', (text: string) => `${text}Answer briefly.\n`],
  ])('that was edited %s its checksum stays', async (_, edit) => {
    const pc = user();
    await pc.init('v1');
    const edited = edit(pc.read(SKILL));
    writeFiles(pc.root, { [SKILL]: edited });
    await pc.init('v2');
    expect([pc.read(SKILL), pc.backups()]).toEqual([edited, []]);
  });

  test("that has today's text and no checksum gets one, so that later edits stay", async () => {
    const pc = user({ [SKILL]: skillText('v1') });
    await pc.init('v1');
    appendFileSync(join(pc.root, SKILL), 'Answer briefly.\n');
    await pc.init('v2');
    expect(pc.read(SKILL)).toMatch(/v1[^]*Answer briefly/);
    expect(pc.backups()).toEqual([]);
  });

  test('that has another text and no checksum is replaced once, after its bytes are saved under a free name', async () => {
    const old = Buffer.from(`\ufeff${skillText('v1')}短く答える。\r\n`, 'utf16le');
    const pc = user({ [SKILL]: old, [`${SKILL}.bak`]: 'My own copy.' });
    expect(await pc.faults()).toContain("the skills in .claude are an earlier version's");
    const { changes, nextSteps, privateFiles } = await pc.init();
    expect(changes[0].label).toBe(`${SKILL}.2.bak`);
    expect(privateFiles).toContain(changes[0]);
    expect(nextSteps[0]?.en).toContain(`${SKILL}.2.bak holds the earlier skill`);
    expect(readFileSync(join(pc.root, `${SKILL}.2.bak`))).toEqual(old);
    expect(pc.read(`${SKILL}.bak`)).toBe('My own copy.');
    expect(pc.read(SKILL)).toContain(skillText('v2'));
    expect((await pc.init()).changes.filter(({ outcome }) => outcome !== 'kept')).toEqual([]);
  });

  test("of the same name that does not use sumikeshi's tools stays, and is left to git", async () => {
    const pc = user({ [SKILL]: '---\nallowed-tools: Grep\n---\nMy own steps.' });
    const { privateFiles } = await pc.init();
    expect(pc.read(SKILL)).toMatch(/My own steps.$/);
    expect(privateFiles.map(({ label }) => label)).not.toContain(SKILL);
  });
});

describe('a hook', () => {
  test('that was written before it saw every shell is widened, and `doctor` names what it misses until then', async () => {
    const group = (matcher: string, name: string) => [
      { matcher, hooks: [handler({ command: `node dist/js/cli.js hook ${name} || exit 2` })] },
    ];
    const hooks = {
      PreToolUse: group('^(Write|Edit|MultiEdit|NotebookEdit|Bash|mcp__.*__harness_.*)$', 'pre-tool-use'),
      PostToolUse: group('^(Grep|Bash|mcp__.*__harness_(mem|work|cb)_.*)$', 'post-tool-use'),
    };
    const pc = user({ [LOCAL]: JSON.stringify({ hooks }), 'dist/js/cli.js': '' });
    expect((await pc.faults()).filter((fault) => fault.includes('hook'))).toEqual([
      `the PreToolUse hook in ${LOCAL} does not see PowerShell, Monitor`,
      `the PostToolUse hook in ${LOCAL} does not see Read, PowerShell`,
      'the PostToolBatch hook is not set up, so the output of a command that fails is not screened',
      "the UserPromptSubmit hook is not set up, so Monitor's output is not screened",
    ]);
    await pc.init();
    expect(await pc.faults()).toEqual([]);
    expect(Object.values(JSON.parse(pc.read(LOCAL)).hooks).flat()).toHaveLength(4);
  });

  test.each([MATCHERS.beforeCall, `${MATCHERS.beforeCall}|^Read$`, '*', undefined])(
    'keeps the matcher %j, which misses no tool, and the keys that the user added',
    async (matcher) => {
      for (const file of [LOCAL, SHARED]) {
        const pc = user({ [file]: settingsWith({ matcher, hooks: [handler({ timeout: 5 })] }) });
        await pc.init();
        expect(pc.hooks()).toEqual([{ matcher, hooks: [handler({ command: pc.command, timeout: 5 })] }]);
        expect([await pc.faults(), pc.backups()]).toEqual([[], []]);
      }
    },
  );

  test.each([
    MATCHERS.beforeCall.replace('|NotebookEdit', ''),
    MATCHERS.beforeCall.replace('harness_', 'harness_mem_'),
    '(',
  ])(
    "with the matcher %j, which misses a tool, gets today's, after its file is saved for the owner alone",
    async (matcher) => {
      const settings = settingsWith({ matcher, hooks: [handler()] });
      const pc = user({ [LOCAL]: settings });
      const { nextSteps } = await pc.init();
      expect(pc.hooks()).toEqual([{ matcher: MATCHERS.beforeCall, hooks: [handler({ command: pc.command })] }]);
      expect(pc.read(`${LOCAL}.bak`)).toBe(settings);
      expect(statSync(join(pc.root, `${LOCAL}.bak`)).mode & 0o777).toBe(0o600);
      expect(nextSteps[0]?.en).toContain(`${LOCAL}.bak holds the earlier settings`);
    },
  );

  test.each([
    'sumikeshi hook pre-tool-use || exit 2',
    'node /old/dist/js/cli.js hook pre-tool-use || exit 2 # mine',
    'node /tools/my-sumikeshi.js hook pre-tool-use',
    'node "$CLAUDE_PROJECT_DIR"/node_modules/sumikeshi/dist/js/cli.js hook pre-tool-use || exit 2',
  ])("that runs `%s` is the user's, and stays with its matcher", async (command) => {
    const group = { matcher: 'Write', hooks: [handler({ command })] };
    const pc = user({ [LOCAL]: settingsWith(group) });
    await pc.init();
    expect([pc.hooks(), pc.backups()]).toEqual([[group], []]);
  });

  test("that is there several times becomes one, and the user's hooks beside it keep their matcher", async () => {
    const lint = { type: 'command', command: 'make lint' };
    const pc = user({
      [LOCAL]: settingsWith(
        { matcher: 'Bash', hooks: [handler(), handler()] },
        { matcher: 'Edit', hooks: [handler(), lint] },
        { matcher: 'Write', hooks: [handler()] },
      ),
    });
    await pc.init();
    expect(pc.hooks()).toEqual([
      { matcher: 'Edit', hooks: [lint] },
      { matcher: MATCHERS.beforeCall, hooks: [handler({ command: pc.command })] },
    ]);
    expect(pc.backups()).toHaveLength(1);
  });
});
