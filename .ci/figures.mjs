// Holds the whole-project figures of docs/figures.md to their floors: node .ci/figures.mjs SHARED
/* global process */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { check, cli, finish, lastLineOf, mcp, shared } from './checks.mjs';

const FLOORS = {
  'projects/dev': {
    client: 96,
    person: 98,
    company: 97,
    product: 90,
    id: 92,
    secret: 89,
    amount: 95,
    keep: 96,
    clean: 88,
  },
  'projects/dev-2': { keep: 94, clean: 83 },
  'corpora/docs-dev.jsonl': { intact: 92.3 },
};
const WITH_REVIEWS = { clean: 99, keep: 99 };
const FEWEST_FIELD_CASES = 85;
const FIRST_SUGGESTIONS = 15;

function markedProjects() {
  const folder = join(shared, 'projects/dev');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => file.slice(0, -'.md'.length))
    .map((name) => ({
      name,
      ...JSON.parse(read(`${name}.json`)),
      notes: [read(`${name}.md`).replace(/⟦\w+:|[⟧⟪⟫]/g, '')],
    }));
}

function realProjects() {
  const rows = readFileSync(join(shared, 'corpora/docs-dev.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return [...new Set(rows.map(({ source }) => source))].map((source) => {
    const own = rows.filter((row) => row.source === source);
    const manifest = JSON.parse(own.find(({ path }) => path === 'package.json')?.text ?? '{}');
    const notes = own.filter(({ path }) => path !== 'package.json').map(({ text }) => text);
    return { name: source.split('/')[1], notes, dependencies: Object.keys(manifest.dependencies ?? {}) };
  });
}

/** What `dict suggest` offers for these projects as one group, with no dictionary. */
function suggestionsFor(projects) {
  const folder = mkdtempSync(join(tmpdir(), 'suggest-'));
  const env = { PATH: process.env.PATH, HOME: join(folder, 'home') };
  const run = (name, command, ...args) =>
    execFileSync(command, args, { cwd: join(folder, name), env, encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });
  const put = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  try {
    mkdirSync(env.HOME);
    for (const { name, notes = [], dependencies = [], remote, authors = [] } of [...projects, { name: 'current' }]) {
      put(
        `${name}/package.json`,
        JSON.stringify({ dependencies: Object.fromEntries(dependencies.map((each) => [each, '*'])) }),
      );
      notes.forEach((text, at) => put(`${name}/.claude/memory/note-${at}.md`, text));
      run(name, 'git', 'init');
      if (remote) run(name, 'git', 'remote', 'add', 'origin', remote);
      for (const author of authors) {
        run(
          name,
          'git',
          '-c',
          `user.name=${author.name}`,
          '-c',
          `user.email=${author.email}`,
          'commit',
          '--allow-empty',
          '-m',
          'update',
        );
      }
    }
    const members = projects.map(({ name }) => name).join();
    run('current', process.execPath, cli, 'init', '--global', '--group', 'All', '--members', members);
    return JSON.parse(
      run('current', process.execPath, cli, 'dict', 'suggest', '--cross-project-group', 'All', '--format', 'json'),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function checkSet(title, floors, ...args) {
  const figures = JSON.parse(lastLineOf('projects/score.mjs', cli, mcp, ...args));
  check(`${title}: unread ${figures.unread}`, figures.unread === 0);
  for (const [name, floor] of Object.entries(floors))
    check(`${title}: ${name} ${figures[name]} (≥ ${floor})`, figures[name] >= floor);
}

for (const [set, floors] of Object.entries(FLOORS)) checkSet(set, floors, join(shared, set));
for (const set of ['projects/dev', 'projects/dev-2'])
  checkSet(`${set}, reviewed`, WITH_REVIEWS, join(shared, set), '--reviews', join(shared, 'projects/reviews'));

const passed = parseInt(lastLineOf('cases/run.mjs', cli, join(shared, 'cases/field'), 'ner'));
check(`field cases for names: ${passed} right (≥ ${FEWEST_FIELD_CASES})`, passed >= FEWEST_FIELD_CASES);

const marked = markedProjects();
const suggestions = suggestionsFor([...marked, ...realProjects()]);
for (const { name, client } of marked) {
  const rank = suggestions.findIndex((each) => each.name === client) + 1;
  check(
    `the client of ${name} is suggestion ${rank} of ${suggestions.length} (≤ ${FIRST_SUGGESTIONS})`,
    rank > 0 && rank <= FIRST_SUGGESTIONS,
  );
}

finish();
