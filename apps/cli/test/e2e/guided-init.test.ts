import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GUIDE, DICT, PROMPTS, type Language, type Message } from '@sumikeshi/messages';
import { CLI, git, machine, REPOSITORY } from '@sumikeshi/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { conversation, KEYS } from '../conversation.js';

const OTHERS = ['invoice-cli', 'noraicorp', 'tsukimori-clinic'];
const THEIR_NAMES = /norai|ノライ|月守|tsukimori|星積|invoice-cli|[高髙]瀬|大久保|桐生|メディカノワ/i;
const LOCALES = { en: 'en_US.UTF-8', ja: 'ja_JP.UTF-8' };

/** Runs `init` in a copy of the examples with an empty home folder, on the pseudo-terminal that `script` makes. */
function onTerminal(language: Language, prepare: (examples: string) => void = () => undefined) {
  const pc = machine();
  const examples = join(pc.folder, 'examples');
  cpSync(join(REPOSITORY, 'examples'), examples, { recursive: true });
  prepare(examples);
  const cwd = join(examples, 'my-app');
  const env = { ...pc.env, LANG: LOCALES[language], TERM: 'xterm', NODE: process.execPath, CLI };
  const command = 'stty cols 200 rows 40; exec "$NODE" "$CLI" init';
  const child = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], { cwd, env });
  onTestFinished(() => void child.kill());
  const user = conversation(child.stdin, child.stdout);
  return {
    ...user,
    pc,
    cwd,
    keyboard: child.stdin,
    status: once(child, 'close').then(([status]) => status),
    answer: (question: Message, keys?: string) => user.answer(question[language], keys),
  };
}

/** The search found other projects' notes and names none of them, and the client's page can be made. */
async function expectSearchAndPage(user: ReturnType<typeof onTerminal>, language: Language) {
  expect(await user.status).toBe(0);
  const results = user.screen().split(GUIDE.askQuery[language]).at(-1);
  expect(results).toMatch(/\[Project_[A-C]\] · [^]*redacted: dict [^]*--for-client/);
  expect(results).not.toMatch(THEIR_NAMES);
  const flags = ['--template', 'plan-brief', '--data', '../client-brief.json', '--for-client'];
  const page = join(user.pc.folder, 'proposal.html');
  expect(await user.pc.run(['render', ...flags, '--out', page], { cwd: user.cwd })).toMatchObject({ status: 0 });
  const html = readFileSync(page, 'utf8');
  expect(html).toContain('こもれび音楽教室');
  expect(html).not.toMatch(THEIR_NAMES);
}

// Other systems' `script` has other flags, and cannot be typed at through a pipe.
describe.runIf(process.platform === 'linux')('on a real terminal', () => {
  test.each(['en', 'ja'] as const)('a user with no settings is led to a search, in %s', async (language) => {
    const user = onTerminal(language, (examples) => {
      for (const project of ['my-app', ...OTHERS])
        rmSync(join(examples, project, '.claude/rules'), { recursive: true });
      git(join(examples, 'my-app'), 'init', '-q');
      git(join(examples, 'my-app'), 'add', '.');
      git(join(examples, 'my-app'), 'commit', '-qm', 'Start');
    });
    await user.answer(GUIDE.askGroup);
    await user.answer(GUIDE.askProjects, 'a');
    await user.answer(GUIDE.askPath);
    await user.answer(GUIDE.askOwn, 'こもれび音楽教室');
    await user.answer(DICT.askNames);
    await user.answer(GUIDE.askOtherClient('invoice-cli'), '株式会社星積印刷');
    await user.answer(GUIDE.askOtherClient('noraicorp'), 'NoraiCorp');
    await user.answer(GUIDE.askOtherClient('tsukimori-clinic'));
    for (const question of [GUIDE.askReview, GUIDE.askClaude, GUIDE.askGitHooks, GUIDE.askQuery])
      await user.answer(question);
    await expectSearchAndPage(user, language);
    expect(user.screen()).toContain('/harness-plan-brief "…" --cross-project-group PersonalTools --for-client');
    expect(user.screen()).toContain(PROMPTS.tickKeys[language]);
    if (language === 'ja') expect(user.screen()).not.toMatch(/\b(?:the|to|is|of|and|navigate)\b/);
    expect(readFileSync(join(user.pc.home, '.claude/rules/client-redaction.yaml'), 'utf8')).toMatch(/月守[^]*星積/);
    git(user.cwd, 'add', '.');
    expect(() => git(user.cwd, 'diff', '--cached', '--quiet')).not.toThrow();
  });

  test('in the examples as they come, Enter at every question leads to a search', async () => {
    const user = onTerminal('en');
    const clients = ['noraicorp', 'tsukimori-clinic', 'invoice-cli'].map((name) => GUIDE.askOtherClient(name));
    const first = [GUIDE.askGroup, GUIDE.askProjects, GUIDE.askPath, GUIDE.askMoreOwn, DICT.askNames];
    for (const question of [...first, ...clients, GUIDE.askReview, GUIDE.askClaude, GUIDE.askQuery])
      await user.answer(question);
    await expectSearchAndPage(user, 'en');
  });

  test.each(['interrupt', 'end'] as const)('the %s key stops it, and it says so', async (key) => {
    const user = onTerminal('en');
    await user.see(GUIDE.askGroup.en);
    user.keyboard.write(KEYS[key]);
    expect(await user.status).toBe(1);
    expect(user.screen().trimEnd()).toMatch(/\nStopped\. Nothing was written\.$/);
  });
});
