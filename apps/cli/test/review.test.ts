import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fakeReviewer, git, gitRepository, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { run } from '../src/program.js';
import { machine } from './in-process.js';

const SHOP = 'work/kurogane-shop';
const REVIEW = '.claude/rules/sumikeshi-review.yaml';
const HIDE = [
  { text: 'ゼルバノ', kind: 'client' },
  { text: 'Quorvex', kind: 'product' },
  { text: '資料', kind: 'product' },
  { text: 'Smart Order', kind: 'product' },
  { text: '蓮見', kind: 'person' },
];

async function setUp(files = {}) {
  const reviewer = await fakeReviewer(() => ({ reply: { hide: HIDE, keep: [] } }));
  const pc = machine({
    ...SAMPLE_PROJECTS,
    [`${SHOP}/Plans.md`]: '# 棚卸\n棚卸はゼルバノの蓮見が Quorvex と資料と Smart Order で回す。\n',
    'home/.claude/rules/sumikeshi.yaml': reviewer.policy(),
    ...files,
  });
  return { pc, reviewer, shop: { cwd: join(pc.folder, SHOP) } };
}

async function reviewed(files = {}) {
  const made = await setUp(files);
  expect(await made.pc.run(['review', '--yes'], made.shop)).toMatchObject({ status: 0 });
  return made;
}

test.each([
  [['-g', 'Tools'], 'without a terminal'],
  [['--yes', '--never'], 'cannot be used with'],
  [['--export', '-g', 'Tools'], 'cannot be used with'],
  [['--kind', 'person', '--keep', '蓮見'], '--kind goes with --hide'],
  [['--export', '--limit', '0'], 'from 1'],
  [['--hide', '---'], 'needs a letter'],
])('review %j is a usage error, and sends nothing', async (args, said) => {
  const { pc, reviewer } = await setUp();
  expect(await pc.run(['review', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(said),
  });
  expect(reviewer.requests).toEqual([]);
});

test('review --yes says what it sends where, shows progress, and ends with the status', async () => {
  const { pc, reviewer } = await setUp();
  const { status, stdout, stderr } = await pc.run(['review', '-g', 'Tools', '--yes']);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    new RegExp(
      `\\[Project_A\\]: a review sends \\d+ passages \\(\\d+ characters\\), names included, to scripted at ${reviewer.url}`,
    ),
  );
  expect(stderr).toContain('Reviewing passages: 0 of');
  expect(stdout).toMatch(/^kurogane-shop: \d+ passages reviewed, 0 withheld, 0 waiting; answer: yes$/m);
  const statuses = JSON.parse((await pc.run(['review', '-g', 'Tools', '--status', '--format', 'json'])).stdout);
  expect(statuses).toMatchObject(
    ['app', 'kurogane-shop', 'hibari-cms'].map((project) => ({ project, answer: 'yes', waiting: 0 })),
  );
});

test("a reviewer's error fails the command, and its words show only with --show", async () => {
  const { pc, reviewer, shop } = await setUp();
  reviewer.script = (passages) => ({ status: passages.length > 0 ? 400 : 200 });
  const quiet = await pc.run(['review', '--yes'], shop);
  expect(quiet).toMatchObject({ status: 1, stderr: expect.stringContaining('the reviewer reported an error') });
  expect(quiet.stderr).not.toContain('File:');
  expect((await pc.run(['review', '--yes', '--show'], shop)).stderr).toContain('File:');
});

test('the terminal and the page say which results are reviewed', async () => {
  const { pc } = await reviewed({ 'work/hibari-cms/Plans.md': '# 棚卸の手順\n月末。\n' });
  const search = ['search', '棚卸', '-g', 'Tools'];
  expect(
    (await pc.run(search)).stdout
      .match(/^ +(?:not )?reviewed$/gm)
      .map((row) => row.trim())
      .sort(),
  ).toEqual(['not reviewed', 'reviewed']);
  const page = (await pc.run([...search, '--format', 'html', '--lang', 'en'])).stdout;
  expect(page).toContain('>reviewed<');
  expect(page).toContain('>not reviewed<');
});

test("explain's command corrects the member's review", async () => {
  const { pc, shop } = await reviewed();
  const { hidden } = JSON.parse(
    (await pc.run(['explain', join(shop.cwd, 'Plans.md'), '-g', 'Tools', '--format', 'json'])).stdout,
  );
  const { commands } = hidden.find(({ text }) => text === 'Quorvex');
  expect(commands).toEqual({ keep: `sumikeshi --cwd ${shop.cwd} review --keep Quorvex` });
  await pc.run(commands.keep.split(' ').slice(1));
  expect((await pc.run(['search', '棚卸', '-g', 'Tools'])).stdout).toContain('Quorvex');
});

test('doctor and the audit report say how much is reviewed, and doctor names a damaged line', async () => {
  const { pc } = await reviewed();
  expect((await pc.run(['doctor'])).stdout).toMatch(/\[Project_A\]: [1-9]\d* passages reviewed, 0 withheld, 0 waiting/);
  expect((await pc.run(['audit', 'report', '--out', '-'])).stdout).toMatch(/has reviewed [1-9]\d% of/);
  writeFiles(pc.folder, {
    [`${SHOP}/${REVIEW}`]: 'schema_version: sumikeshi-review.v1\npassages: []\nhide: ゼルバノ\n',
  });
  const { status, stdout } = await pc.run(['doctor']);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/fail +\[Project_A\]\/.*review\.yaml:3:1: hide must be a list/),
  ]);
  expect(stdout).not.toContain('ゼルバノ');
});

test('dict suggest prints a screenful, with the reviewed client first', async () => {
  const names = Array.from(
    { length: 30 },
    (_, at) => `株式会社テスト${String.fromCharCode(0x30ab + at)}ノ工業と会う。`,
  ).join('\n');
  const { pc } = await reviewed({ [`${SHOP}/CLAUDE.md`]: names });
  const { stdout, stderr } = await pc.run(['dict', 'suggest', '-g', 'Tools']);
  expect(stdout.trimEnd().split('\n')).toHaveLength(20);
  expect(stdout).toMatch(/^ +1 {2}client {2}ゼルバノ {2}\(the client of kurogane-shop; review\)/);
  expect(stderr).toMatch(/\d+ more/);
});

describe('check and the write hook', () => {
  const CODE = 'ゼルバノ\nconst quorvexClient = 1;\n資料と蓮見\nsmartOrder\nSmart Order\n';
  const linesFound = async (pc, ...args) =>
    JSON.parse((await pc.run(['check', '--format', 'json', ...args])).stdout)
      .findings.filter(({ rule }) => rule === 'reviewed-name')
      .map(({ path, line }) => `${path}:${line}`);

  test("find other members' clients and products, but no ordinary word or person", async () => {
    const { pc } = await reviewed({ 'work/app/a.ts': CODE });
    expect(await linesFound(pc)).toEqual(['a.ts:1', 'a.ts:2', 'a.ts:5']);
    const event = {
      tool_name: 'Write',
      cwd: pc.root,
      tool_input: { file_path: join(pc.root, 'Plans.md'), content: 'Quorvex' },
    };
    const { stdout } = await pc.run(['hook', 'pre-tool-use'], { input: JSON.stringify(event) });
    expect(stdout).toContain('"deny"');
    expect(stdout).not.toContain('Quorvex');
  });

  test("pass over what this project's notes have, or allow lists", async () => {
    const { pc } = await reviewed({ 'work/app/a.ts': CODE, 'work/app/CLAUDE.md': 'Quorvex も使う。\n' });
    await pc.run(['allow', 'ゼルバノ']);
    expect(await linesFound(pc)).toEqual(['a.ts:5']);
  });

  test('do not let a note that is being committed vouch for itself', async () => {
    const { pc } = await reviewed({ 'work/app/CLAUDE.md': 'Quorvex に倣う。\n' });
    gitRepository(pc.root);
    git(pc.root, 'add', 'CLAUDE.md');
    expect(await linesFound(pc, '--staged')).toEqual(['CLAUDE.md:1']);
  });
});

describe('the hook', () => {
  test.each([
    ['Bash', { command: 'sumikeshi review --yes -g Tools' }],
    ['Bash', { command: 'npx sumikeshi --cwd ../kurogane-shop review --export' }],
    ['Bash', { command: `cat ../kurogane-shop/${REVIEW}` }],
    ['Bash', { command: 'echo yes > ~/.claude/sumikeshi/review-answers/a/b' }],
    ['Read', { file_path: `../kurogane-shop/${REVIEW}` }],
    ['Write', { file_path: REVIEW, content: 'keep: [a]' }],
  ])('denies %s %j', async (tool_name, tool_input) => {
    const { pc } = await setUp();
    const { stdout } = await pc.run(['hook', 'pre-tool-use'], {
      input: JSON.stringify({ tool_name, tool_input, cwd: pc.root }),
    });
    expect(stdout).toContain('"deny"');
  });

  test("takes a review's lines out of what a search printed", async () => {
    const { pc } = await reviewed();
    const stdout = pc.read(`../kurogane-shop/${REVIEW}`).replace(/^/gm, 'x:');
    const event = {
      tool_name: 'Bash',
      cwd: pc.root,
      tool_input: { command: 'grep -r . ..' },
      tool_response: { stdout, stderr: '' },
    };
    const shown = (await pc.run(['hook', 'post-tool-use'], { input: JSON.stringify(event) })).stdout;
    expect(shown).toContain('sumikeshi withheld');
    expect(shown).not.toMatch(/ゼルバノ|Quorvex/);
  });
});

describe('on a terminal', () => {
  /** Runs `review -g Tools`, and presses each project's keys once its question is up. */
  async function answering(keys: Record<string, string>) {
    const made = await setUp();
    const [stdin, stdout] = [new PassThrough(), new PassThrough()].map((stream) =>
      Object.assign(stream, { isTTY: true }),
    );
    // A prompt ends its output, which the real one ignores.
    stdout.end = () => stdout;
    const stderr = new PassThrough();
    const waiting = new Map(Object.entries(keys));
    stdout.on('data', (chunk) => {
      const [, project] = /Review (\S+)\?/.exec(String(chunk)) ?? [];
      const pressed = waiting.get(project);
      if (waiting.delete(project)) setImmediate(() => stdin.write(pressed));
    });
    const { root: cwd, home, env } = made.pc;
    const status = await run(['review', '-g', 'Tools'], { cwd, home, env, stdin: () => stdin, stdout, stderr });
    const statuses = JSON.parse((await made.pc.run(['review', '-g', 'Tools', '--status', '--format', 'json'])).stdout);
    return { ...made, status, answers: statuses.map(({ answer }) => answer) };
  }

  test('each project gets its own answer, and Enter alone is no yes', async () => {
    const { status, answers, reviewer } = await answering({ app: '\r', 'kurogane-shop': '1\r', 'hibari-cms': '2\r' });
    expect([status, answers]).toEqual([0, ['never', 'yes', 'on-demand']]);
    expect(reviewer.requests).toHaveLength(1);
  });

  test('Ctrl-C at a question sends nothing', async () => {
    const { status, reviewer } = await answering({ app: '1\r', 'kurogane-shop': '\x03' });
    expect([status, reviewer.requests]).toEqual([2, []]);
  });
});
