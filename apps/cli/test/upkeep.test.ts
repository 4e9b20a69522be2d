import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitRepository, SAMPLE_DICTIONARY, SAMPLE_PROJECTS, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const POLICY = '.claude/rules/sumikeshi.yaml';
const GROUPS = '.claude/rules/cross-project-groups.yaml';
const HOME = '../../home/';
const policy = (text: string) => `schema_version: sumikeshi.v1\n${text}\n`;
const groups = (members: string) =>
  `schema_version: cross-project-group.v1\ngroups: # mine\n  - name: Tools\n    members: [${members}] # in order\n`;
const OTHER_DICTIONARY = SAMPLE_DICTIONARY.replace('NoraiCorp', 'Velquor').replace('ノライ商事', 'ヴェルクオル');
const redact = async (pc: Machine, input: string) =>
  (await pc.run(['redact', '--layers', 'dict', '--input', input])).stdout;
const membersOf = async (pc: Machine) => JSON.parse((await pc.run(['groups', '--group', 'Tools'])).stdout);

describe('dict list', () => {
  const files = {
    ...SAMPLE_PROJECTS,
    [`home/${DICTIONARY}`]: OTHER_DICTIONARY,
    [`work/hibari-cms/${DICTIONARY}`]: SAMPLE_DICTIONARY.replace('NoraiCorp', 'Quillmar'),
  };

  test("shows both of the user's dictionaries, with the markers in force, and no member's", async () => {
    const { stdout } = await machine(files).run(['dict', 'list']);
    expect(stdout).toContain(
      `${DICTIONARY}: 2 entries\n  client  NoraiCorp (also ノライ商事) → [Client_A]  client-001\n`,
    );
    expect(stdout).toContain(`~/${DICTIONARY}: 2 entries\n  client  Velquor (also ヴェルクオル) → [Client_A_2]`);
    expect(stdout).not.toContain('Quillmar');
  });

  test('gives one dictionary as JSON', async () => {
    const [first, ...rest] = JSON.parse(
      (await machine(files).run(['dict', 'list', '--global', '--format', 'json'])).stdout,
    );
    expect([first, rest.length]).toEqual([
      {
        rule_id: 'client-001',
        type: 'client',
        name: 'Velquor',
        aliases: ['ヴェルクオル'],
        replace_with: '[Client_A_2]',
        file: `~/${DICTIONARY}`,
      },
      1,
    ]);
  });
});

describe('dict remove', () => {
  test.each(['NoraiCorp', '㈱ｎｏｒａｉｃｏｒｐ', 'client-001'])('%s removes the entry, once', async (name) => {
    const pc = machine({ [`work/app/${DICTIONARY}`]: `# ours\n${SAMPLE_DICTIONARY}` });
    const { stdout, stderr } = await pc.run(['dict', 'remove', name]);
    expect(stdout).toBe('removed: NoraiCorp (also ノライ商事) → [Client_A]  client-001\n');
    expect(stderr).not.toMatch(/WARNING|norai/i);
    const after = pc.read(DICTIONARY);
    expect(after).toMatch(/^# ours\n.*\nclients: \[\]\npeople:/);
    expect([(await pc.run(['dict', 'remove', name])).status, pc.read(DICTIONARY)]).toEqual([0, after]);
  });

  test('an alias goes by itself', async () => {
    const pc = machine(SAMPLE_PROJECTS);
    await pc.run(['dict', 'remove', 'ﾉﾗｲ商事']);
    expect(pc.read(DICTIONARY)).toBe(SAMPLE_DICTIONARY.replace('ノライ商事', ''));
  });

  test('a name that two entries have needs a rule id', async () => {
    const before = SAMPLE_DICTIONARY.replace('NoraiCorp', '株式会社トキワ').replace('田中太郎', 'トキワ合同会社');
    const pc = machine({ [`work/app/${DICTIONARY}`]: before });
    const { status, stderr } = await pc.run(['dict', 'remove', 'トキワ']);
    expect([status, stderr.includes('トキワ'), pc.read(DICTIONARY)]).toEqual([2, false, before]);
  });

  test.each([
    [`home/${DICTIONARY}`, SAMPLE_DICTIONARY, 'with --global'],
    [`work/hibari-cms/${DICTIONARY}`, SAMPLE_DICTIONARY, "a member's own dictionary"],
    [`work/hibari-cms/${POLICY}`, policy('own: { names: [NoraiCorp] }'), "a member's own.names"],
    [`work/hibari-cms/${DICTIONARY}`, 'clients: [', 'cannot be read'],
  ])('says when %s still hides the name, and leaves that file', async (path, text, warning) => {
    const pc = machine({ ...SAMPLE_PROJECTS, [path]: text });
    const { stderr } = await pc.run(['dict', 'remove', 'client-001']);
    expect(stderr).toContain(warning);
    expect(stderr).not.toMatch(/Norai|hibari/);
    expect(pc.read(`../../${path}`)).toBe(text);
  });

  test("an id in own.names does not come to mean the other dictionary's client", async () => {
    const own = policy('own:\n  names: [client-001] # ours');
    const pc = machine({ ...SAMPLE_PROJECTS, [`home/${DICTIONARY}`]: OTHER_DICTIONARY, [`work/app/${POLICY}`]: own });
    await pc.run(['dict', 'remove', 'NoraiCorp']);
    expect(pc.read(POLICY)).toBe(own.replace('client-001', '"NoraiCorp"'));
    expect((await pc.run(['scan', '--format', 'text', '-'], { input: 'Velquor' })).status).toBe(1);
  });

  test("a removed id is not given to a new client, since another project's own.names may hold it", async () => {
    const pc = machine({ [`home/${DICTIONARY}`]: SAMPLE_DICTIONARY });
    await pc.run(['dict', 'remove', 'NoraiCorp']);
    expect((await pc.run(['dict', 'add', 'Velquor'])).stdout).toContain('client-002');
    expect(await redact(pc, 'Velquor NoraiCorp')).toBe('[Client_A] NoraiCorp');
  });

  test('with no dictionary, it makes none', async () => {
    const pc = machine();
    expect([(await pc.run(['dict', 'remove', 'X'])).status, existsSync(join(pc.root, DICTIONARY))]).toEqual([0, false]);
  });
});

describe('allow', () => {
  test('quotes what YAML would misread, adds no word twice, and can be undone', async () => {
    const before = policy('allow:\n  - Zephyr # a wind').replaceAll('\n', '\r\n');
    const pc = machine({ [`work/app/${POLICY}`]: before });
    await pc.run(['allow', '--', 'ＺＥＰＨＹＲ', 'No', '-x: #1', 'no']);
    expect(pc.read(POLICY)).toBe(`${before}  - "No"\r\n  - "-x: #1"\r\n`);
    await pc.run(['allow', '--remove', '--', 'NO', '-x: #1', 'absent']);
    expect(pc.read(POLICY)).toBe(before);
  });

  const inherited = { [`home/${POLICY}`]: policy('allow: [Zephyr]'), [`work/app/${POLICY}`]: policy('# ours') };

  test("adds to the home folder's list when that is the only one", async () => {
    const pc = machine(inherited);
    await pc.run(['allow', 'Orvane']);
    expect([pc.read(HOME + POLICY), pc.read(POLICY)]).toEqual([policy('allow: [Zephyr, "Orvane"]'), policy('# ours')]);
  });

  test("--local starts a list that adds to the home folder's, and --remove takes a word off both", async () => {
    const pc = machine(inherited);
    const shown = async () => (await pc.run(['redact', '--input', 'Zephyrさんと Orvaneさん'])).stdout;
    await pc.run(['allow', 'Orvane', '--local']);
    expect([pc.read(POLICY), await shown()]).toEqual([policy('allow: ["Orvane"]\n# ours'), 'Zephyrさんと Orvaneさん']);
    await pc.run(['allow', 'Orvane', 'Zephyr', '--remove']);
    expect(await shown()).toBe('[Entity]さんと [Entity]さん');
  });

  test('--local --remove says when the home folder still allows the word', async () => {
    const pc = machine(inherited);
    expect((await pc.run(['allow', 'Zephyr', '--local', '--remove'])).stderr).toContain('still allowed');
    expect([pc.read(HOME + POLICY), pc.read(POLICY)]).toEqual([policy('allow: [Zephyr]'), policy('# ours')]);
  });

  test.each(['ノライ商事', 'NoraiCorp Portal', 'kurogane-shop', 'Quillmar', `ghp_${'a1B2'.repeat(9)}`, ' '])(
    'refuses %j, writes nothing and does not repeat it',
    async (word) => {
      const pc = machine({ ...SAMPLE_PROJECTS, [`work/hibari-cms/${POLICY}`]: policy('own: { names: [Quillmar] }') });
      const { status, stdout, stderr } = await pc.run(['allow', 'Zephyr', word]);
      expect([status, stdout, existsSync(join(pc.root, POLICY))]).toEqual([2, '', false]);
      expect(stderr).not.toMatch(/ノライ|Norai|kurogane|Quillmar|ghp_/);
    },
  );

  test('refuses an edit that an anchor would carry into own.names', async () => {
    const before = policy('allow: &both [a]\nown:\n  names: *both');
    const pc = machine({ [`work/app/${POLICY}`]: before });
    expect([(await pc.run(['allow', 'Zephyr'])).status, pc.read(POLICY)]).toEqual([1, before]);
  });

  test('commands that run at once lose no word', async () => {
    const pc = machine();
    const words = ['Aa', 'Bb', 'Cc', 'Dd'];
    await Promise.all(words.map((word) => pc.run(['allow', word])));
    expect(
      pc
        .read(POLICY)
        .match(/[A-D][a-d]/g)
        .sort(),
    ).toEqual(words);
  });
});

describe('groups add and remove', () => {
  const folders = { 'work/app/src/': '', 'work/shop/': '', 'work/cms/': '', 'home/blog/': '' };

  test('a folder is added once, however it is written, and a missing one is a warning', async () => {
    const pc = machine({ ...folders, [`work/app/${GROUPS}`]: groups('shop') });
    const { stderr } = await pc.run(['groups', 'add', 'Tools', '../shop/', 'cms', '../cms', '2024']);
    expect(pc.read(GROUPS)).toBe(groups('shop, "cms", "2024"'));
    expect(stderr).toContain('no folder was found for 1');
    expect(stderr).not.toMatch(/2024|cms|Tools/);
  });

  test("a path typed in a subfolder is written from the project's root", async () => {
    const pc = machine(folders);
    await pc.run(['groups', 'add', 'Tools', '..', '../../shop'], { cwd: join(pc.root, 'src') });
    expect(await membersOf(pc)).toEqual(['.', '../shop']);
  });

  test("the home folder's group is extended where it is, with paths that hold from any project", async () => {
    const other = groups('cms').replace('Tools', 'Other');
    const pc = machine({ ...folders, [`home/${GROUPS}`]: groups('shop'), [`work/app/${GROUPS}`]: other });
    await pc.run(['groups', 'add', 'Tools', '.', join(pc.home, 'blog')]);
    expect([await membersOf(pc), pc.read(GROUPS)]).toEqual([['shop', pc.root, '~/blog'], other]);
  });

  test('a member is removed by any path to it, with a warning when labels move', async () => {
    const pc = machine({ ...folders, [`work/app/${GROUPS}`]: groups('shop, cms, gone') });
    expect((await pc.run(['groups', 'remove', 'Tools', 'gone'])).stderr).not.toContain('labels');
    expect((await pc.run(['groups', 'remove', 'Tools', '../shop'])).stderr).toContain('labels');
    await pc.run(['groups', 'remove', 'Tools', 'cms']);
    expect([(await pc.run(['groups', 'remove', 'Tools', 'cms'])).status, pc.read(GROUPS)]).toEqual([0, groups('')]);
  });

  test("with a group in both files, it says which is in force, and never removes the home folder's unasked", async () => {
    const pc = machine({ ...folders, [`home/${GROUPS}`]: groups('shop'), [`work/app/${GROUPS}`]: groups('cms') });
    expect((await pc.run(['groups', 'add', 'Tools', 'app', '--global'])).stderr).toContain('no effect here');
    for (let run = 0; run < 2; run++)
      expect((await pc.run(['groups', 'remove', 'Tools'])).stderr).toContain('--global');
    expect(pc.read(GROUPS)).toBe('schema_version: cross-project-group.v1\ngroups: [] # mine\n');
    expect(await membersOf(pc)).toEqual(['shop', 'app']);
  });

  test('--yaml works on either side of the subcommand, and an unknown group is not named', async () => {
    const pc = machine(folders);
    await pc.run(['groups', '--yaml', 'g.yaml', 'add', 'Tools', 'shop']);
    const { status, stderr } = await pc.run(['groups', 'remove', 'Velquor', 'shop', '--yaml', 'g.yaml']);
    expect([status, stderr.includes('Velquor'), existsSync(join(pc.root, GROUPS))]).toEqual([1, false, false]);
    expect(pc.read('g.yaml')).toContain('groups:\n  - name: "Tools"\n    members: ["shop"]\n');
  });
});

describe("in a client's repository", () => {
  const status = (pc: Machine) =>
    execFileSync('git', ['status', '--porcelain'], { cwd: pc.root, env: pc.env, encoding: 'utf8' });

  test.each([
    'init',
    'init --own Velquor',
    'init --global --own Velquor',
    'dict add Velquor --own',
    'dict add Velquor --dict names.yaml',
    'allow Zephyr',
    'groups add Tools app',
  ])('%s leaves nothing for git to add, and says so', async (line) => {
    const pc = machine();
    gitRepository(pc.root);
    const { stdout, stderr } = await pc.run(line.split(' '));
    expect([status(pc), stdout + stderr]).toEqual(['', expect.stringContaining('.git/info/exclude')]);
  });

  test('a file that was there is not excluded, and a tracked list of names gets a warning', async () => {
    const pc = machine({ [`work/app/${POLICY}`]: policy(''), [`work/app/${GROUPS}`]: groups('') });
    git(gitRepository(pc.root), 'add', GROUPS);
    await pc.run(['allow', 'Zephyr']);
    expect((await pc.run(['groups', 'add', 'Tools', 'app'])).stderr).toContain('is tracked by git');
    expect(status(pc)).toContain(`?? ${POLICY}`);
  });
});
