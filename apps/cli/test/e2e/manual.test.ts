import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, git, gitRepository, machine, REPOSITORY, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';

const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

/** A copy of examples/, and a shell in its current project in which `sumikeshi` is the built CLI. */
function examples() {
  const pc = machine();
  const root = join(pc.folder, 'examples/my-app');
  const filter = (path) => !/\.claude\/state|report\.html/.test(path);
  cpSync(join(REPOSITORY, 'examples'), dirname(root), { recursive: true, filter });
  const options = { cwd: root, env: { ...pc.env, NODE: process.execPath, CLI }, encoding: 'utf8' as const };
  const shell = (line) => spawnSync('sh', ['-c', `sumikeshi() { "$NODE" "$CLI" "$@"; }; ${line}`], options);
  return { ...pc, root, options, shell };
}

function runCommands({ shell }, page) {
  const lines = blocks(page, 'sh').flatMap((code) => code.split('\n').filter((line) => line.startsWith('sumikeshi ')));
  expect(lines).not.toEqual([]);
  let id;
  for (const line of lines) {
    const outcome = shell(line.replace(' ID ', ` ${id} `));
    expect({ line, ...outcome }).toMatchObject({ line, status: 0 });
    id = /\bid (\w+)/.exec(outcome.stdout)?.[1] ?? id;
  }
}

test.each(['docs/protection.md', 'docs/protection.ja.md'])('the before in %s turns into its after', (page) => {
  const [before, after] = blocks(page, 'text')[0]
    .split('\n')
    .map((line) => line.replace(/^\w+ +/, ''));
  expect(examples().shell(`sumikeshi redact --input '${before}'`).stdout).toBe(after);
});

describe.each([
  ['README.md', 'en_US.UTF-8'],
  ['README.ja.md', 'ja_JP.UTF-8'],
])('%s', (page, locale) => {
  const [, trial, flags, proposal] = blocks(page, 'sh');

  function expectClientPage({ home, shell }, ...steps) {
    const script = ['set -e', `export LC_ALL=${locale}`, ...steps, proposal].join('\n');
    expect(shell(script)).toMatchObject({ status: 0 });
    const html = readFileSync(join(home, 'proposal.html'), 'utf8');
    expect(html).toMatch(/こもれび音楽教室[^]*ツバメ通信[^]*35万円/);
    expect(html).not.toMatch(/\[(Client|Project|Entity|REDACTED)|norai|ノライ|redacted:/i);
  }

  // Here `init` has no terminal. guided-init.test.ts answers its questions in the same examples.
  test("its trial leads from a clone to the client's page", () => {
    expectClientPage(examples(), 'cd ../..', trial);
  });

  test("its flags take a user with no rule files to a report and the client's page, and leave nothing to commit", () => {
    const pc = examples();
    rmSync(join(pc.root, '.claude/rules'), { recursive: true });
    git(gitRepository(pc.root), 'add', '.');
    git(pc.root, 'commit', '--message', 'Start');
    expectClientPage(pc, flags);
    expect(pc.shell('git status --porcelain')).toMatchObject({ status: 0, stdout: '' });
    const report = readFileSync(join(pc.home, 'report.html'), 'utf8');
    expect(report).toContain('[Client_A]');
    expect(report).not.toMatch(/norai|ノライ|髙瀬|高瀬|84 万円/i);
  });
});

test('the commands on the pages that need only the examples run', () => {
  const pc = examples();
  for (const page of ['search', 'configuration', 'configuration.ja', 'client-page', 'audit', 'reference'])
    runCommands(pc, `docs/${page}.md`);
});

test.each(['docs/configuration.md', 'docs/configuration.ja.md'])('the rule files in %s load', async (page) => {
  const [groups, dictionary] = blocks(page, 'yaml');
  const pc = machine();
  writeFiles(join(pc.root, '.claude/rules'), {
    'cross-project-groups.yaml': groups,
    'client-redaction.yaml': dictionary,
    'sumikeshi.yaml': blocks('docs/reference.md', 'yaml')[0],
  });
  const { stdout } = await pc.run(['explain', '--input', '㈱ﾉﾗｲ と norai_corp', '-g', 'PersonalTools']);
  expect(stdout).toContain('㈱ﾉﾗｲ → [Client_A]');
  expect(stdout).toContain('norai_corp → [Client_A]');
});

test('the programs on the library page print what their comments say', () => {
  const { root, options } = examples();
  writeFiles(root, { 'node_modules/': '' });
  symlinkSync(REPOSITORY, join(root, 'node_modules/sumikeshi'));
  const programs = blocks('docs/library.md', 'js');
  expect(programs).toHaveLength(2);
  for (const program of programs) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], options)
      .trimEnd()
      .split('\n');
    const promised = [...program.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
    expect(printed.slice(-promised.length)).toEqual(promised);
  }
});

const anchors = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual and the READMEs leads to a file, and to a heading that it has', () => {
  const within = (folder) => readdirSync(join(REPOSITORY, folder)).map((name) => `${folder}/${name}`);
  const readmes = ['packages', 'apps', 'tools'].flatMap(within).map((folder) => `${folder}/README.md`);
  const pages = [
    'README.md',
    'README.ja.md',
    'CONTRIBUTING.md',
    'examples/README.md',
    ...within('docs'),
    ...readmes,
  ].filter((page) => page.endsWith('.md') && existsSync(join(REPOSITORY, page)));
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ]
      .filter(([, file, anchor]) => {
        const target = file === '' ? page : join(dirname(page), file);
        return !existsSync(join(REPOSITORY, target)) || (anchor !== undefined && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
