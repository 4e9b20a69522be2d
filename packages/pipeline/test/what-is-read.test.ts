import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { docx, git, gitRepository, pdf, pptx, writeFiles, xlsx } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { locateResult, openProject, readResult, search } from '../src/index.js';
import { reviewedGroup, SHOP } from './reviewed-group.js';
import { GROUP, policyOf, RULES, sampleGroup } from './sample-group.js';

const under = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`work/${folder}/${path}`, content]));
const notes = (...paths: string[]) => Object.fromEntries(paths.map((path, at) => [path, `# 棚卸 ${at}\n毎晩数える。`]));
const own = async (project, query = '棚卸', more = {}) => (await search(project, { query, limit: 50, ...more })).report;
const locations = async (project) => (await own(project)).results.map(({ location }) => location).sort();

describe('Markdown', () => {
  const READ = [
    '.specify/stock/plan.md',
    'README.md',
    'docs/NOTICE-board.md',
    'docs/vendor/choice.md',
    'docs/x.mdx',
    'lib/license-policy.md',
    'packages/build/README.md',
    '設計/vendor/a.md',
  ];
  const FOREIGN = [
    'node_modules/a/README.md',
    'vendor/a/README.md',
    'packages/web/dist/a.md',
    '.venv/a.md',
    'LICENSE.md',
    '.claude/skills/a/SKILL.md',
    '.cursor/commands/a.md',
  ];

  test("is read anywhere, less others' writing", async () => {
    const { project } = await sampleGroup({ files: under('app', notes(...READ, ...FOREIGN)) });
    expect(await locations(project)).toEqual(READ);
  });

  test.each([
    ['a repository', (root) => gitRepository(root)],
    ['a folder with no repository', () => undefined],
    ['a folder that the repository around it ignores', (root) => gitRepository(join(root, '..'))],
  ])('is not read where git ignores it in %s, but for the usual places and notes.include', async (name, setUp) => {
    const paths = ['.claude/memory/a.md', 'a.md', 'kept/a.md', 'scratch/a.md', 'web/b.local.md', 'mine/a.md'];
    const files = {
      ...under('app', {
        ...notes(...paths),
        '.gitignore': '.claude/\nscratch/\nkept/\n',
        'web/.gitignore': '*.local.md',
      }),
      'home/.config/git/ignore': 'mine/\n',
      ...(name.includes('around') && { 'work/.gitignore': '*' }),
    };
    const { project, pc } = await sampleGroup({ files, policy: 'notes: { include: [kept] }' });
    setUp(pc.root);
    symlinkSync(join(pc.root, 'scratch/a.md'), join(pc.root, 'link.md'));
    expect(await locations(project)).toEqual(paths.slice(0, 3));
  });

  test('is not read where only a folder further down ignores it, with no repository', async () => {
    const files = under('app', { ...notes('web/a.md', 'web/scratch/a.md'), 'web/.gitignore': 'scratch' });
    expect(await locations((await sampleGroup({ files })).project)).toEqual(['web/a.md']);
  });

  test('is read when git tracks it, whatever the patterns say', async () => {
    const { project, pc } = await sampleGroup({ files: under('app', { ...notes('設計/a.md'), '.gitignore': '*.md' }) });
    gitRepository(pc.root);
    git(pc.root, 'add', '--force', '設計/a.md');
    expect(await locations(project)).toEqual(['設計/a.md']);
  });

  test('is read only in the usual places when git is missing, and a weak search says so', async () => {
    const { pc } = await sampleGroup({ files: under('app', { ...notes('a.md'), '.git/': '' }) });
    const { results, warnings } = await own(openProject({ cwd: pc.root, home: pc.home, env: { PATH: pc.home } }));
    expect([results, warnings]).toEqual([[], [expect.stringMatching(/1 outside the usual places, since git/)]]);
  });

  test('is not read in a member, or a folder with its own policy or memory, that lies inside the project', async () => {
    const groups = `schema_version: cross-project-group.v1\ngroups: [{ name: ${GROUP}, members: [./clients/a] }]`;
    const { project, warnings } = await sampleGroup({
      files: under('app', {
        ...notes('clients/a/x.md', 'clients/b/x.md', 'clients/c/x.md', 'clients/c/.claude/memory/x.md', 'clients/x.md'),
        [`clients/b/${RULES}/sumikeshi.yaml`]: policyOf(''),
        [`${RULES}/cross-project-groups.yaml`]: groups,
      }),
    });
    expect(await locations(project)).toEqual(['clients/x.md']);
    writeFiles(project.root, { [`${RULES}/cross-project-groups.yaml`]: '{ broken' });
    expect(await locations(project)).toEqual([]);
    expect(warnings[0].message).toMatch(/no folder that might be a member/);
  });
});

test('a weak search says what was skipped, from a saved index too, and a good one does not', async () => {
  const { project, pc, env } = await sampleGroup({
    files: under(SHOP, {
      ...notes('a.md', 'scratch/a.md', 'terms/a.md', 'a.txt', 'LICENSE.md'),
      'open.md': '# 返品\n<private>\n週次。',
      'a.docx': docx(['返品']),
      '.gitignore': 'scratch',
      [`${RULES}/sumikeshi.yaml`]: policyOf('notes: { exclude: [terms] }'),
    }),
  });
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect((await own(project, '棚卸', { group: GROUP })).warnings).toEqual([]);
  const later = openProject({ cwd: pc.root, home: pc.home, env });
  expect((await own(later, '週次', { group: GROUP })).warnings).toEqual([
    expect.stringMatching(/^\[Project_A\]: skipped part of 1 file.*private tag is unclosed or stray/),
    '[Project_A]: 4 files not read (1 ignored by git; 1 under notes.exclude; 1 in Word, Excel, PowerPoint or PDF, shown only once reviewed; 1 in other formats, such as .txt or .xls)',
  ]);
});

describe('documents', () => {
  const DOCUMENTS = {
    'docs/議事録.docx': docx([{ heading: '棚卸の会' }, '毎晩数える。'], { comment: '裏の事情' }),
    'docs/画面一覧.xlsx': xlsx([
      { name: '控え', state: 'hidden', rows: [['棚卸は裏の事情']] },
      {
        name: '棚卸の表',
        rows: [
          ['用途', 'パスワード'],
          ['夜間', 'fern#lute27'],
        ],
      },
    ]),
    'plan.pptx': pptx([{ title: '表紙' }, { title: '棚卸の案', bullets: ['週次にする'], notes: '裏の事情' }]),
    'rules.pdf': pdf([['前書き。'], ['棚卸は朝に行う。']]),
  };
  const captions = (results) => results.map(({ location, title, place }) => [location, title, place]).sort();
  const ALL = [
    ['docs/画面一覧.xlsx', '棚卸の表', 'sheet 2'],
    ['docs/議事録.docx', '棚卸の会', undefined],
    ['plan.pptx', '棚卸の案', 'slide 2'],
    ['rules.pdf', 'rules', 'page 2'],
  ];

  test('of this project are searched and read, without what is out of sight', async () => {
    const { project } = await sampleGroup({ files: under('app', { ...DOCUMENTS, '~$plan.pptx': 'lock' }) });
    const { results, warnings } = await own(project);
    expect([captions(results), warnings]).toEqual([ALL, []]);
    expect((await own(project, '事情')).results).toEqual([]);
    const { id } = results.find(({ location }) => location === 'plan.pptx');
    expect((await readResult(project, { id, whole: true })).report.text).toBe('# 表紙\n\n# 棚卸の案\n\n- 週次にする');
    expect(await locateResult(project, { id })).toMatch(/plan\.pptx slide 2$/);
  });

  test('of another member are shown only once reviewed, and not after an edit', async () => {
    const group = await reviewedGroup({ files: under(SHOP, DOCUMENTS) });
    expect(await group.results('棚卸')).toEqual([]);
    await group.review({});
    const results = await group.results('棚卸');
    expect(captions(results)).toEqual(ALL);
    expect(JSON.stringify(results)).toContain('| 夜間 | [REDACTED_SECRET] |');
    group.write(under(SHOP, { 'rules.pdf': pdf([['前書き。'], ['棚卸は夜に行う。']]) }));
    expect(captions(await group.results('棚卸'))).toEqual(ALL.slice(0, 3));
    expect((await group.report('望遠鏡')).warnings).toEqual([
      expect.stringMatching(/only as far as they are reviewed/),
    ]);
    const { id } = results.find(({ location }) => location === 'rules.pdf');
    await expect(readResult(group.project, { id, group: GROUP })).rejects.toMatchObject({ code: 'result-not-found' });
  });

  test('of a member with a yes are reviewed as they come up', async () => {
    const group = await reviewedGroup({ files: under(SHOP, DOCUMENTS) });
    await group.answer('on-demand');
    expect((await group.results('週次')).map(({ place, reviewed }) => [place, reviewed])).toEqual([['slide 2', true]]);
    expect(group.sent()).not.toContain('裏の事情');
  });

  test.each([
    ["['**/*.pdf']", ['rules.pdf']],
    ["['**']", []],
  ])('of an unreviewed member, with include %s, are %j', async (include, shown) => {
    const { results } = await sampleGroup({ files: under(SHOP, DOCUMENTS), policy: `notes: { include: ${include} }` });
    expect((await results('棚卸')).map(({ location }) => location)).toEqual(shown);
  });

  test('lose a private block that runs over pages', async () => {
    const file = pdf([['棚卸は朝。', '<private>'], ['棚卸の裏。'], ['</private>', '棚卸は夜。']]);
    const { results } = await own((await sampleGroup({ files: under('app', { 'a.pdf': file }) })).project);
    expect(results.map(({ place, snippet }) => `${place} ${snippet}`).sort()).toEqual([
      'page 1 棚卸は朝。',
      'page 3 棚卸は夜。',
    ]);
  });

  test('that cannot be read are named in each search, until they are put right', async () => {
    const { project, pc, warnings } = await sampleGroup({
      files: under('app', {
        'locked.xlsx': Buffer.from('d0cf11e0a1b11ae1'.padEnd(2000, '0'), 'hex'),
        'cut.docx': docx(['棚卸']).subarray(0, 200),
        'scan.pdf': pdf([[]]),
      }),
    });
    await new Promise((resolve) => setTimeout(resolve, 100));
    await own(project, '配色');
    warnings.length = 0;
    await own(project, '配色');
    expect(warnings.map(({ code, detail }) => [code, detail])).toEqual([
      ['document-damaged', join(pc.root, 'cut.docx')],
      ['document-encrypted', join(pc.root, 'locked.xlsx')],
      ['document-without-text', join(pc.root, 'scan.pdf')],
    ]);
    writeFiles(pc.root, { 'cut.docx': docx(['棚卸']) });
    expect(await own(project)).toMatchObject({ results: [{ location: 'cut.docx' }], warnings: { length: 2 } });
  });
});
