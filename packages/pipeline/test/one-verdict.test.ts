import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@sumikeshi/testing';
import { applySpans } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allowWords,
  BlockedError,
  check,
  checkEdit,
  createRedactor,
  createScanner,
  explain,
  openProject,
  readResult,
  render,
  search,
} from '../src/index.js';
import { GROUP, policyOf, RULES, sampleGroup } from './sample-group.js';

const SHOP = 'work/kurogane-shop';
const NO_TOKENIZER = { CCH_NER_DISABLE_TOKENIZER: '1' };
const TOKENIZERS = [
  ['with', {}],
  ['without', NO_TOKENIZER],
] as const;

const ownNames = (folder: string, ...names: string[]) => ({
  [`${folder}/${RULES}/sumikeshi.yaml`]: policyOf(`own: { names: ${JSON.stringify(names)} }`),
});
const dictionary = (folder: string, name: string) => ({
  [`${folder}/${RULES}/client-redaction.yaml`]: `schema_version: client-redaction.v1\nclients: [{ rule_id: c, name: ${name}, replace_with: '[Client_Z]' }]\n`,
});
const OTHER_GROUP = {
  [`home/${RULES}/cross-project-groups.yaml`]:
    'schema_version: cross-project-group.v1\ngroups: [{ name: Old, members: [tokiwa-bank] }]\n',
};
const reopened = (pc, env) => openProject({ cwd: pc.root, home: pc.home, env: { ...pc.env, ...env } });

describe.each(TOKENIZERS)('%s the tokenizer', (_, env) => {
  test.each(['コスモス', '青空', 'ヒバリ', 'Sunrise'])(
    "a member's own name %s is hidden, and finds no note",
    async (name) => {
      const { pc } = await sampleGroup({
        notes: { 'kurogane-shop': { 請求: `${name}は支払いが遅い` }, 'hibari-cms': { 請求: `${name}と同じ` } },
        files: ownNames(SHOP, `株式会社${name}`),
      });
      const results = async (query) => (await search(reopened(pc, env), { query, group: GROUP })).report.results;
      expect((await results('請求')).map(({ snippet }) => snippet).sort()).toEqual([
        '[Entity]と同じ',
        '[Entity]は支払いが遅い',
      ]);
      expect(await results(name)).toEqual([]);
    },
  );

  test("a member's own name is hidden though another project's dictionary has it as a rule id", async () => {
    const { pc } = await sampleGroup({
      notes: { 'kurogane-shop': { 請求: 'c と sunrise の件' } },
      files: {
        ...ownNames(SHOP, 'sunrise', 'c'),
        ...dictionary(SHOP, '若葉'),
        [`work/hibari-cms/${RULES}/client-redaction.yaml`]:
          "schema_version: client-redaction.v1\nclients: [{ rule_id: sunrise, name: 朝日屋, replace_with: '[Client_Y]' }]\n",
      },
    });
    const { results } = (await search(reopened(pc, env), { query: '請求', group: GROUP })).report;
    expect(results.map(({ snippet }) => snippet)).toEqual(['c と [Entity] の件']);
  });

  test("this project's own name stays in its text, and is hidden in a member's", async () => {
    const { pc } = await sampleGroup({
      notes: { app: { 請求: '青空は月末' }, 'kurogane-shop': { 請求: '青空は翌月' } },
      policy: 'own: { names: [株式会社青空] }',
    });
    const { results } = (await search(reopened(pc, env), { query: '請求', group: GROUP })).report;
    expect(results.map(({ snippet }) => snippet).sort()).toEqual(['[Entity]は翌月', '青空は月末']);
  });

  test("a client that only another group's member declares is not taken for this project's own", async () => {
    const text = '青空と若葉と tokiwa-bank の件';
    const { pc } = await sampleGroup({
      notes: { app: { 請求: text } },
      policy: 'own: { unlisted: true }',
      files: {
        ...OTHER_GROUP,
        ...ownNames('work/tokiwa-bank', '株式会社青空'),
        ...dictionary('work/tokiwa-bank', '若葉'),
      },
    });
    const project = reopened(pc, env);
    const { results } = (await search(project, { query: '請求', group: GROUP })).report;
    expect(results.map(({ snippet }) => snippet)).toEqual(['[Entity]と[Client_Z]と [Project_C] の件']);
    const names = ['青空', '若葉', 'tokiwa-bank'];
    const revealed = (findings) => findings.map((finding) => finding.reveal());
    expect(revealed(createScanner(project).scan(text, { format: 'text' }))).toEqual(names);
    expect(revealed((await check(project, { paths: ['.claude/memory'] })).findings)).toEqual(names);
    expect(revealed(await checkEdit(project, { path: join(pc.root, 'a.md'), after: text }))).toEqual(names);
    for (const name of names) await expect(allowWords(project, [name])).rejects.toThrow('cannot be allowed');
  });
});

test.each([
  ['a member', SHOP],
  ['this project', 'work/app'],
])('the short own name of %s leaves longer, ordinary words alone', async (_, folder) => {
  const ordinary = 'パイプラインとデータパイプラインとｵﾝﾗｲﾝとサンプルと DB_CONNECTION';
  const { project, snippets } = await sampleGroup({
    notes: { 'hibari-cms': { 請求: ordinary } },
    files: ownNames(folder, '株式会社ライン', 'サン', 'NEC'),
  });
  expect(await snippets('パイプライン')).toEqual([ordinary]);
  expect(createScanner(project).scan(ordinary, { format: 'text' })).toEqual([]);
  expect((await allowWords(project, ['パイプライン'])).changed).toEqual(['パイプライン']);
  const { text } = (await createRedactor(project, { layers: ['dict'] })).redact(
    'ライン、ラインシステム、サンプラン、NECsoft',
  );
  expect(text).toBe('[Entity]、[Entity]システム、[Entity]プラン、[Entity]soft');
});

test("a broken rule file of another group's member stops the search, since it may declare a name", async () => {
  const { results } = await sampleGroup({
    files: { ...OTHER_GROUP, [`work/tokiwa-bank/${RULES}/sumikeshi.yaml`]: 'own: [' },
  });
  await expect(results('配色')).rejects.toMatchObject({
    code: 'invalid-config',
    message: expect.not.stringContaining('tokiwa'),
  });
});

test('a number that markup splits is hidden by explain, redact, a page and a search alike', async () => {
  const [text, hidden] = ['電話は 03-12**34**-5678', '電話は [REDACTED_PHONE]'];
  const { project, snippets, rendered } = await sampleGroup({ notes: { 'kurogane-shop': { 請求: text } } });
  expect([
    applySpans(text, (await explain(project, text)).hidden),
    (await createRedactor(project)).redact(text).text,
    await rendered(text),
    ...(await snippets('請求')),
  ]).toEqual([hidden, hidden, hidden, hidden]);
});

test.each(['kurogane-shop', 'hibari-cms'])(
  'a guess in a note of %s is hidden where it is bare, in a search and in a read',
  async (member) => {
    const notes = { 'kurogane-shop': { 請求の置き場: 'zorvane_db に置く' } };
    notes[member] = { ...notes[member], 請求の窓口: 'We met with Zorvane about the rollout.' };
    const { project, results } = await sampleGroup({ notes });
    const { id, snippet } = (await results('請求')).find(({ title }) => title === '請求の置き場');
    expect([snippet, (await readResult(project, { id, group: GROUP })).report.text]).toEqual([
      '[Entity]_db に置く',
      '[Entity]_db に置く',
    ]);
  },
);

test.each(['\n', '\r\n', '\r'])('a value is known by its column when lines end in %j', async (lineEnd) => {
  const { project } = await sampleGroup({});
  const text = ['| 環境 | パスワード |', '|---|---|', '| 検証 | Momiji2031 |'].join(lineEnd);
  expect((await explain(project, text)).hidden).toMatchObject([
    { text: 'Momiji2031', rule: 'credential', line: 3, column: 8 },
  ]);
});

test('explain offers the word without the markup that splits it', async () => {
  const { project } = await sampleGroup({});
  const text = '佐**藤**さん';
  const [{ choices }] = (await explain(project, text, { choices: true })).hidden;
  expect(choices).toMatchObject({ word: '佐藤', keep: { allow: ['佐藤'] } });
  await allowWords(project, choices.keep.allow);
  expect((await explain(project, text)).hidden).toEqual([]);
});

test('explain names the rule that decided, and the note that made a name known', async () => {
  const { project } = await sampleGroup({
    files: { [`${SHOP}/.claude/memory/people.md`]: '# 窓口\nつばめさんに確認した' },
  });
  const { hidden } = await explain(project, 'tsubame_db <private>単価</private>', { group: GROUP });
  expect(hidden).toMatchObject([
    { text: 'tsubame', rule: 'sure-name', seenIn: { member: 'kurogane-shop', note: '.claude/memory/people.md' } },
    { text: '<private>単価</private>', rule: 'private-block', marker: '' },
  ]);
});

describe.each(TOKENIZERS)('%s the tokenizer, for any notes', (_, env) => {
  /** Each is declared in another way, and most are ordinary words that no detector would guess. */
  const DECLARED = ['青空', 'コスモス', 'Sunrise', '若葉', 'NoraiCorp', 'tokiwa-bank', 'ヒバリ'];
  const files = {
    ...OTHER_GROUP,
    ...ownNames(SHOP, '株式会社青空', '株式会社コスモス'),
    ...dictionary('work/hibari-cms', 'ヒバリ'),
    ...ownNames('work/tokiwa-bank', 'Sunrise Inc.'),
    ...dictionary('work/tokiwa-bank', '若葉'),
  };
  const split = (name: string) => `${name[0]}**${name.slice(1)}**`;
  const SPELLINGS = [
    String,
    (name) => name.toUpperCase(),
    encodeURIComponent,
    split,
    (name) => `${name[0]}<private>x</private>${name.slice(1)}`,
  ];
  const UNLISTED = [
    'Zorvane',
    'zorvane',
    '柊木',
    'つばめ',
    '朝日',
    'ゼルバノ',
    '03-1234-5678',
    'Xk39fLq2vB',
    '30万円',
    'React',
  ];
  const LINES = [
    '@は支払いが遅い',
    '@さんに聞く',
    '競合の@が値下げ',
    'We met with @ today.',
    '`@_db` を消す',
    '- **@** の件',
    '| 担当 |\n|---|\n| @ |',
    'password: @',
    '「@」と呼ぶ',
  ];
  const word = fc.oneof(
    fc
      .tuple(fc.constantFrom(...DECLARED, ...UNLISTED), fc.constantFrom(...SPELLINGS))
      .map(([name, spell]) => spell(name)),
    fc.constantFrom(...UNLISTED),
  );
  const line = fc.tuple(fc.constantFrom(...LINES), word).map(([each, name]) => each.replace('@', () => name));
  const section = fc
    .tuple(word, fc.array(line, { minLength: 1, maxLength: 2 }))
    .map(([title, lines]) => `## 請求 ${title}\n${lines.join('\n\n')}\n`);
  const note = fc
    .array(section, { minLength: 1, maxLength: 3 })
    .map((sections) => sections.map((each, at) => `${each}\n${at} 件目。\n`).join(''));
  const FOLDERS = { app: 'work/app', '[Project_A]': SHOP, '[Project_B]': 'work/hibari-cms' };

  test('no declared name leaves by any output, and explain, a search and a read agree', async () => {
    const { pc } = await sampleGroup({ files, policy: `own: { unlisted: true }\nallow: ${JSON.stringify(DECLARED)}` });
    const project = reopened(pc, env);
    let compared = 0;
    const property = fc.asyncProperty(fc.tuple(note, note, note), word, async (notes, asked) => {
      const paths = Object.values(FOLDERS).map((folder) => `${folder}/CLAUDE.md`);
      writeFiles(pc.folder, Object.fromEntries(paths.map((path, at) => [path, notes[at]])));
      // Without the tokenizer, a long word in katakana blocks the output.
      const unlessBlocked = (output) =>
        output.catch((error) => (error instanceof BlockedError ? undefined : Promise.reject(error)));
      const request = { group: GROUP, query: '請求', also: [asked], limit: 20, html: true, columns: 80 };
      const found = await unlessBlocked(search(project, request));
      const data = { user_request: notes.join('\n').replaceAll(/<private>x<\/private>/g, '') };
      const outputs = [
        found,
        await unlessBlocked(search(project, { group: GROUP, query: asked })),
        await unlessBlocked(render(project, { template: 'plan-brief', data, group: GROUP })),
        (await createRedactor(project)).redact(notes.join('\n')).text,
      ];
      for (const { id, title, snippet, project: label } of found?.report.results ?? []) {
        const { report } = await readResult(project, { id, group: GROUP });
        expect([report.title, report.text]).toEqual([title, snippet]);
        const file = join(pc.folder, FOLDERS[label], 'CLAUDE.md');
        const text = readFileSync(file, 'utf8');
        const { hidden } = await explain(project, text, { group: GROUP, file });
        expect(applySpans(text, hidden)).toContain(`## ${title}\n${snippet}\n`);
        outputs.push(report, await unlessBlocked(readResult(project, { id, group: GROUP, whole: true })));
        compared++;
      }
      const shown = JSON.stringify(outputs).toLowerCase();
      const spellings = DECLARED.flatMap((name) => [name, encodeURIComponent(name), split(name)]);
      expect(spellings.filter((each) => shown.includes(each.toLowerCase()))).toEqual([]);
    });
    await fc.assert(property, { seed: 20, numRuns: 15 });
    expect(compared).toBeGreaterThan(40);
  });
});
