import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fakeReviewer, git, listFiles, type Files, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { run } from '../src/program.js';
import { conversation, KEYS } from './conversation.js';
import { machine } from './in-process.js';

const PROJECTS: Files = {
  'work/app/Plans.md': '# 配色\n青にする。\n',
  'work/hibari-cms/Plans.md': '# 認証の移行\n認証は、ひだまり堂の希望で来月に移す。\n',
  'work/kurogane-shop/Plans.md': `# 認証の期限\n${'認証の期限は株式会社タカネ工業と決めた。\n'.repeat(3)}`,
  'work/photos/cat.jpg': '',
};

/** Starts the command on streams that say that they are a terminal. */
function start(pc: Machine, { args = ['init'], cwd = pc.root, env = {} } = {}) {
  const [keyboard, display] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true }));
  // A prompt ends its output, which a real terminal ignores.
  display.setMaxListeners(0).end = () => display;
  const host = { cwd, home: pc.home, env: { ...pc.env, ...env }, stdin: () => keyboard };
  const status = run(args, { ...host, stdout: display, stderr: display });
  return { ...conversation(keyboard, display), keyboard, status };
}

const FIRST_RUN = [
  ['Name of the group', ''],
  ['Tick the other projects', 'a'],
  ['Path of a project', ''],
  ["This project's client (", '株式会社コマドリ'],
  ['Tick the names to hide', ''],
  ['Client of hibari-cms', 'ひだまり堂'],
  ['Client of kurogane-shop', ''],
  ['what may be sent?', ''],
  ['Set up Claude Code', 'n'],
  ['Search the group for', ''],
];

async function answering(pc: Machine, answers: string[][], options = {}) {
  const user = start(pc, options);
  for (const [question, keys] of answers) await user.answer(question, keys);
  return user;
}

/** Leaves at a question, so that a test need not answer the rest. */
async function leave(user: ReturnType<typeof start>, question: string) {
  await user.see(question);
  user.keyboard.write(KEYS.interrupt);
  return user.status;
}

const membersOf = async (pc: Machine, group = 'PersonalTools') =>
  JSON.parse((await pc.run(['groups', '--group', group])).stdout);
const settingsOf = (pc: Machine) =>
  listFiles(pc.folder)
    .filter((path) => !/\/state\/|\/sumikeshi\/(?:audit|anchors)|\.cache\//.test(path))
    .map((path) => [path, readFileSync(path, 'utf8')]);

describe('a first run', () => {
  test('puts the names in the home folder, and ends in a search that hides them', async () => {
    const pc = machine(PROJECTS);
    const user = await answering(pc, FIRST_RUN);
    expect(await user.status).toBe(0);
    expect(await membersOf(pc)).toEqual(['app', 'hibari-cms', 'kurogane-shop']);
    expect(JSON.parse((await pc.run(['dict', 'list', '--format', 'json'])).stdout)).toMatchObject([
      { name: '株式会社タカネ工業', file: '~/.claude/rules/client-redaction.yaml' },
      { name: 'ひだまり堂', file: '~/.claude/rules/client-redaction.yaml' },
    ]);
    expect(pc.read('.claude/rules/sumikeshi.yaml')).toContain('株式会社コマドリ');
    const [before, results] = user.screen().split('2 results for "認証"');
    expect(before).toContain('not a git repository');
    expect(results).toMatch(/\[Client_A\][^]*render --template plan-brief .*--for-client/);
    expect(results).not.toMatch(/タカネ|ひだまり|kurogane|hibari/);
    expect(pc.auditLines()).toHaveLength(1);
  });

  test('a second run shows what is set, and Enter changes no name or group', async () => {
    const pc = machine(PROJECTS);
    await (
      await answering(pc, FIRST_RUN)
    ).status;
    const before = settingsOf(pc);
    const questions = FIRST_RUN.map(([question, keys]) => [question, keys === 'n' ? keys : '']).toSpliced(3, 2, [
      'Another name for it',
    ]);
    const user = await answering(pc, questions);
    expect(await user.status).toBe(0);
    expect(user.screen()).toMatch(/Your groups: PersonalTools[^]*Set already: 株式会社コマドリ/);
    expect(user.screen()).toContain('Hidden already in hibari-cms: ひだまり堂');
    expect(settingsOf(pc)).toEqual(before);
  });

  test('after an interruption, Enter still lists the likely client and adds the guards', async () => {
    const pc = machine({ ...PROJECTS, 'work/app/Plans.md': `# 配色\n${'株式会社コマドリと青に決めた。\n'.repeat(3)}` });
    git(pc.root, 'init', '-q');
    const first = await answering(pc, FIRST_RUN.slice(0, 4));
    await leave(first, 'Tick the names to hide');
    expect(first.screen().split('Tick the names to hide').at(-1)).not.toContain('コマドリ');

    const questions = FIRST_RUN.map(([question]) => [question]).with(3, ['Another name for it']);
    const user = await answering(pc, questions.toSpliced(-2, 1, ['Set up Claude Code', 'n'], ['Add git hooks']));
    expect(await user.status).toBe(0);
    expect((await pc.run(['dict', 'list'])).stdout).toContain('株式会社タカネ工業');
    expect(user.screen()).toMatch(/Set up Claude Code[^\n]*\(Y\/n\)/);
    expect(existsSync(join(pc.root, '.git/hooks/pre-commit'))).toBe(true);
  });

  test('sets up the git hooks, leaves nothing to commit, and does not ask again', async () => {
    const pc = machine({ 'work/app/Plans.md': '# 配色\n青にする。\n' });
    git(pc.root, 'init', '-q');
    git(pc.root, 'add', '.');
    git(pc.root, 'commit', '-qm', 'Start');
    const opening = (own: string, name = '') => [['Name of'], ['Path of'], [own, name], ['may be sent?']];
    const guards = [['Set up Claude Code', 'n'], ['Add git hooks']];
    const user = await answering(pc, [...opening('client (', '株式会社コマドリ'), ...guards, ['Search the group']]);
    expect(await user.status).toBe(0);
    expect(user.screen()).toMatch(/No other project was found[^]*only this project[^]*1 result for "配色"/);
    expect(['.mcp.json', '.git/hooks/pre-commit'].map((path) => existsSync(join(pc.root, path)))).toEqual([
      false,
      true,
    ]);
    git(pc.root, 'add', '.');
    expect(() => git(pc.root, 'diff', '--cached', '--quiet')).not.toThrow();

    const again = await answering(pc, [...opening('Another name'), ['Set up Claude Code', 'n'], ['Search the group']]);
    expect(await again.status).toBe(0);
    expect(again.screen()).toContain('The git hooks are set up already.');
  });

  test('goes on when a step fails, and asks again when the search finds nothing', async () => {
    const pc = machine({ ...PROJECTS, 'work/app/.claude/settings.local.json': '{' });
    const rest = [['Set up Claude Code'], ['Search the group for', 'zzzz'], ['Enter to finish', '期限']];
    const user = await answering(pc, [...FIRST_RUN.slice(0, 8), ...rest]);
    expect(await user.status).toBe(1);
    expect(user.screen()).toMatch(/ERROR: .*settings\.local\.json[^]*1 result for "期限"/);
  });
});

describe('the group', () => {
  test('an unticked member is removed, and one whose folder is missing stays', async () => {
    const pc = machine(PROJECTS);
    await pc.run(['init', '--global', '--group', 'Work', '--members', 'hibari-cms,app,gone']);
    const user = await answering(pc, [['Name of'], ['Tick the other', ' '], ['Path of']]);
    await leave(user, 'client (');
    expect(user.screen()).toContain('gone (folder not found)');
    expect(await membersOf(pc, 'Work')).toEqual(['app', 'gone']);
  });

  test('a bad answer is asked again, and members in different places are found from each other', async () => {
    const pc = machine({ ...PROJECTS, 'home/old work/blog/Plans.md': '# 配色\n赤にする。\n' });
    const user = start(pc);
    await user.mistype('Name of', '--help', 'does not start with a dash');
    await user.answer('Name of', '仕事');
    await user.answer('Tick the other');
    await user.mistype('Path of', 'nowhere', 'no folder at that path');
    await user.mistype('Path of', '.', 'That is this project');
    await user.mistype('Path of', '..', 'holds this project');
    await user.mistype('Path of', '~', 'your home folder');
    await user.answer('Path of', String.raw`~/old\ work/blog`);
    await user.answer('Path of');
    await user.mistype('client (', 'y', 'two characters or more');
    await user.answer('client (', '株式会社コマドリ');
    await user.mistype('Client of', '(株)コマドリ', "That is this project's client");
    await user.answer('Client of');
    await user.mistype('may be sent?', 'maybe', 'Type y or n');
    await leave(user, 'may be sent?');
    expect(await membersOf(pc, '仕事')).toEqual([pc.root, '~/old work/blog']);
    const fromBlog = await pc.run(['search', '配色', '-g', '仕事'], { cwd: join(pc.home, 'old work/blog') });
    expect(fromBlog.stdout).toContain('2 results');
  });

  test("a folder's name cannot draw on the screen, and only projects are offered", async () => {
    const pc = machine({ ...PROJECTS, 'work/odd\x1b]0;title\x07\nname/README.md': '', 'work/.hidden/README.md': '' });
    const user = await answering(pc, [['Name of']]);
    await leave(user, 'submit');
    expect(user.screen()).toContain('odd]0;title name');
    expect(user.screen()).not.toMatch(/photos|\.hidden/);
  });
});

describe('the review', () => {
  async function atReview() {
    const reviewer = await fakeReviewer(() => ({ reply: { hide: [], keep: [] } }));
    const pc = machine({ ...PROJECTS, 'home/.claude/rules/sumikeshi.yaml': reviewer.policy() });
    const answers = async () =>
      JSON.parse((await pc.run(['review', '--status', '-g', 'PersonalTools', '--format', 'json'])).stdout).map(
        ({ answer }) => answer,
      );
    return { reviewer, answers, user: await answering(pc, FIRST_RUN.slice(0, 7)) };
  }

  test('Enter alone sends nothing and gives no answer', async () => {
    const { reviewer, answers, user } = await atReview();
    for (const [question, keys] of FIRST_RUN.slice(7)) await user.answer(question, keys);
    expect([await user.status, reviewer.requests]).toEqual([0, []]);
    expect(user.screen()).toMatch(/names included, to .* at http:/);
    expect(await answers()).toEqual(['not-asked', 'not-asked', 'not-asked']);
  });

  test('only the project with a yes is sent', async () => {
    const { reviewer, answers, user } = await atReview();
    await user.answer('may be sent?', 'ｙ');
    await user.answer('Review app?');
    await user.answer('Review hibari-cms?', '1');
    await user.answer('Review kurogane-shop?');
    await leave(user, 'Set up Claude Code');
    expect(await answers()).toEqual(['never', 'yes', 'never']);
    expect(reviewer.requests.flatMap(({ passages }) => passages)).toMatchObject([
      { text: expect.stringContaining('来月に移す') },
    ]);
  });
});

describe('leaving', () => {
  const WAYS = [
    (keyboard: PassThrough) => keyboard.write(KEYS.interrupt),
    (keyboard: PassThrough) => keyboard.write(KEYS.end),
    (keyboard: PassThrough) => keyboard.end(),
  ];

  test.each(FIRST_RUN.map(([question], at) => [question, at] as const))(
    'at "%s" says so, and what was saved works',
    async (question, at) => {
      const pc = machine(PROJECTS);
      const before = settingsOf(pc);
      const user = await answering(pc, FIRST_RUN.slice(0, at));
      await user.see(question);
      WAYS[at % WAYS.length](user.keyboard);
      expect(await user.status).toBe(1);
      expect(user.screen()).not.toContain('ERROR');
      expect(user.screen()).toContain(at < 3 ? 'Stopped. Nothing was written.' : 'What you had finished is saved');
      if (at < 3) expect(settingsOf(pc)).toEqual(before);
      else expect((await pc.run(['search', '認証', '-g', 'PersonalTools'])).stdout).toContain('2 results');
    },
  );
});

test('in the home folder or at the top, it says why it cannot go on', async () => {
  const pc = machine();
  for (const cwd of [pc.home, '/']) {
    const user = start(pc, { cwd });
    expect(await user.status).toBe(2);
    await user.see("Run it in a project's folder");
  }
  expect(listFiles(pc.home)).toEqual([]);
});

test('with a flag of its own, it asks nothing on a terminal either', async () => {
  const user = start(machine(), { args: ['init', '--global'] });
  expect(await user.status).toBe(0);
  await user.see('created ~/.claude/rules/sumikeshi.yaml');
});

test('the starter files differ between the languages only in their comments', async () => {
  const [english, japanese] = await Promise.all(
    ['C', 'ja_JP.UTF-8'].map(async (LANG) => {
      const pc = machine();
      await pc.run(['init', '--group', 'Tools', '--members', 'app'], { env: { LANG } });
      return listFiles(join(pc.root, '.claude/rules')).map((path) => readFileSync(path, 'utf8'));
    }),
  );
  // A setting that is commented out must work as well once it is taken in.
  const settings = (text: string) => text.match(/^(?:# )?[ -]*[a-z_]+:.*?(?= +#|$)/gm);
  expect(japanese.map(settings)).toEqual(english.map(settings));
  expect(japanese.map((text) => /^# .*ます/m.test(text))).toEqual([true, true, true]);
});
