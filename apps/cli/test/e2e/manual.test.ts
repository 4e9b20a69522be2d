import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, git, gitRepository, machine, REPOSITORY, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';

const READMES = ['README.md', 'README.ja.md'];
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
  expect(lines.length).toBeGreaterThan(page === 'docs/audit.md' ? 2 : 5);
  let id;
  for (const line of lines) {
    // `review` asks on a terminal, which its own tests cover.
    const outcome = shell(line.replace(' ID ', ` ${id} `).replace(/ review -g \w+$/, '$& --never'));
    expect({ line, ...outcome }).toMatchObject({ line, status: 0 });
    id = /\bid (\w+)/.exec(outcome.stdout)?.[1] ?? id;
  }
}

describe.each(READMES)('%s', (page) => {
  test('its before turns into its after', () => {
    const [before, after] = blocks(page, 'text')[0]
      .split('\n')
      .map((line) => line.replace(/^\w+ +/, ''));
    expect(examples().shell(`sumikeshi redact --input '${before}'`).stdout).toBe(after);
  });

  test('its commands take a user with no rule files to a first report, and leave nothing to commit', () => {
    const pc = examples();
    rmSync(join(pc.root, '.claude/rules'), { recursive: true });
    git(gitRepository(pc.root), 'add', '.');
    git(pc.root, 'commit', '--message', 'Start');
    runCommands(pc, page);
    expect(pc.shell('git status --porcelain')).toMatchObject({ status: 0, stdout: '' });
    const report = readFileSync(join(pc.home, 'report.html'), 'utf8');
    expect(report).toContain('[Client_A]');
    expect(report).not.toMatch(/norai|ノライ|髙瀬|高瀬|84 万円/i);
  });
});

test('the commands on the command-line and audit pages run', () => {
  const pc = examples();
  pc.shell('sumikeshi search 認証 --cross-project-group PersonalTools --out report.html');
  runCommands(pc, 'docs/cli.md');
  runCommands(pc, 'docs/audit.md');
});

test.each(['docs/configuration.md', 'docs/configuration.ja.md'])('the rule files in %s load', async (page) => {
  const names = ['cross-project-groups.yaml', 'client-redaction.yaml', 'sumikeshi.yaml'];
  const pc = machine();
  writeFiles(
    join(pc.root, '.claude/rules'),
    Object.fromEntries(blocks(page, 'yaml').map((text, at) => [names[at], text])),
  );
  const { stdout } = await pc.run(['explain', '--input', '㈱ノライ', '--cross-project-group', 'PersonalTools']);
  expect(stdout).toContain('㈱ノライ → [Client_A]');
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

test('every link between pages leads to a file', () => {
  const docs = readdirSync(join(REPOSITORY, 'docs')).filter((name) => name.endsWith('.md'));
  const broken = [...READMES, ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    [
      ...read(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]+)/g),
    ]
      .filter(([, target]) => !existsSync(join(REPOSITORY, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
