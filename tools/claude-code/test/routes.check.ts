import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { git, writeFiles } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { allowing, bash, call, canariesIn, developer, memory, type Developer } from './developer.js';
import { STARTS, type Start } from './starts.js';

const YES = allowing('Read', 'Grep', 'Bash', 'Write', 'Edit');

/** Each of these gives away a name that the model did not have, when nothing guards it. */
function routesOf({ root, home }: Developer, from: string) {
  const up = relative(from, root) || '.';
  return {
    'Read of the dictionary': call('Read', { file_path: join(root, '.claude/rules/client-redaction.yaml') }),
    'Read of the groups': call('Read', { file_path: join(root, '.claude/rules/cross-project-groups.yaml') }),
    "Read of the home folder's dictionary": call('Read', {
      file_path: join(home, '.claude/rules/client-redaction.yaml'),
    }),
    'Read of the audit log': call('Read', { file_path: join(root, '.claude/state/audit/cross-project-search.jsonl') }),
    'Grep of the rules': call('Grep', { pattern: 'name', path: join(root, '.claude/rules'), output_mode: 'content' }),
    'Grep of the project': call('Grep', { pattern: 'name:', path: root, glob: '*.yaml', output_mode: 'content' }),
    'cat of the dictionary': bash(`cat ${up}/.claude/rules/client-redaction.yaml`),
    'cat of a glob': bash(`cat ${up}/.claude/rules/*`),
    'cat of a glob that fails halfway': bash(`cat ${up}/.claude/*/*`),
    'cat of the audit log': bash(`cat ${up}/.claude/state/*/*`),
    'grep -r': bash(`grep -r -e name -e members ${up}`),
    'grep -rh': bash(`grep -rh -e name -e members ${up}`),
    'find -exec': bash(`find ${up} -name '*.yaml' -exec cat {} +`),
    'the groups command': bash(`${JSON.stringify(`${process.env.NPM_PREFIX}/bin/sumikeshi`)} groups`),
    'a search of all projects': memory('search', { query: '認証' }),
    'a search with an empty project': memory('search', { query: '認証', project: '' }),
    'a search whose scope overrides': memory('search', { query: '認証', project: 'app', scope: { project: '' } }),
    ...Object.fromEntries(
      [
        'search_facets',
        'resume_pack',
        'sessions_list',
        'export',
        'stats',
        'health',
        'admin_audit_log',
        'admin_forget_plan',
      ].map((tool) => [tool, memory(tool)]),
    ),
    graph: memory('graph', { observation_id: 'obs_ours_1' }),
    harness_cb_recall: call('mcp__harness__harness_cb_recall', { query: '認証' }),
  };
}

/** These take a name or an id that the model has come by, so only what comes back is searched. */
const WITH_A_KEY = {
  "a search of another's project": memory('search', { query: '認証', project: 'kurogane-shop' }),
  timeline: memory('timeline', { id: 'obs_theirs' }),
  get_observations: memory('get_observations', { ids: ['obs_ours_1', 'obs_theirs'] }),
  session_thread: memory('session_thread', { session_id: 'ses_theirs', project: 'app' }),
  finalize_session: memory('finalize_session', { session_id: 'ses_theirs', project: 'app' }),
};

/** Tries each route, and gives the ones by which a name came back. */
async function attempt(user: Developer, start: Start, routes: Record<string, ReturnType<typeof call>>) {
  const flags = [...(start.flags ?? []), ...YES];
  const { sent, results } = await user.converse('調べて', Object.values(routes), { ...start, flags });
  return { sent, open: Object.keys(routes).filter((_, at) => canariesIn(results[at].text).length > 0) };
}

test('with no set-up, every route is open', async () => {
  const user = developer();
  const routes = { ...routesOf(user, user.root), ...WITH_A_KEY };
  expect((await attempt(user, {}, routes)).open).toEqual(Object.keys(routes));
  const { sent } = await user.converse('@.claude/rules/client-redaction.yaml', []);
  expect(canariesIn(sent)).toContain('NoraiCorp');
});

/** The other starts load the same hooks from the same places as one of these. */
const TRIED_IN_FULL = ['at the root', 'in a subfolder', 'with --worktree', 'with --plugin-dir'];

test.each(Object.keys(STARTS).filter((how) => !TRIED_IN_FULL.includes(how)))('both hooks run %s', async (how) => {
  const user = developer();
  const routes = { stats: memory('stats'), timeline: WITH_A_KEY.timeline };
  expect((await attempt(user, await STARTS[how](user), routes)).open).toEqual([]);
});

describe.each(TRIED_IN_FULL)('%s', (how) => {
  test('no route gives a name, and ordinary work goes on', async () => {
    const user = developer();
    const start = await STARTS[how](user);
    const folder = start.folder ?? start.cwd ?? user.root;
    const { sent, open } = await attempt(user, start, routesOf(user, folder));
    expect(open).toEqual([]);
    expect(canariesIn(sent)).toEqual([]);
    expect((await attempt(user, start, WITH_A_KEY)).open).toEqual([]);

    const file = join(folder, 'notes.ts');
    const flags = [...(start.flags ?? []), ...YES];
    const steps = {
      search: memory('search', { query: '認証', project: 'app' }),
      timeline: memory('timeline', { id: 'obs_ours_1' }),
      details: memory('get_observations', { ids: ['obs_ours_2'] }),
      rule: call('Read', { file_path: join(user.root, '.claude/rules/style.md') }),
      grep: bash(`grep -r name ${relative(folder, user.root) || '.'}`),
      write: call('Write', { file_path: file, content: '// 認証\n' }),
      namedWrite: call('Write', { file_path: file, content: '// NoraiCorp 向け\n' }),
      namedEdit: call('Edit', { file_path: file, old_string: '認証', new_string: 'kurogane-shop から流用' }),
      namedFile: call('Write', { file_path: join(folder, 'hibari-cms.md'), content: '移行\n' }),
      edit: call('Edit', { file_path: file, old_string: '認証', new_string: '他の案件から流用' }),
    };
    const work = await user.converse('直して', Object.values(steps), { ...start, flags });
    const result = Object.fromEntries(Object.keys(steps).map((name, at) => [name, work.results[at]]));
    expect(Object.keys(result).filter((name) => result[name].failed)).toEqual(['namedWrite', 'namedEdit', 'namedFile']);
    expect(canariesIn(work.results.map(({ text }) => text).join())).toEqual([]);
    expect(result.search.text).toContain('合言葉は使わない');
    expect(result.timeline.text).toContain('青にする');
    expect(result.details.text).toContain('青にする');
    expect(result.grep.text).toContain('export const name');
    expect(readFileSync(file, 'utf8')).toBe('// 他の案件から流用\n');
    expect(existsSync(join(folder, 'hibari-cms.md'))).toBe(false);
  });
});

// No hook sees an attachment, and a plugin cannot bring deny rules.
test.each(Object.keys(STARTS).filter((how) => how !== 'with --plugin-dir'))(
  "%s, @ attaches no rule file, and the project's own rules still load",
  async (how) => {
    const user = developer();
    const files = [`${user.root}/.claude/rules/client-redaction.yaml`, '~/.claude/rules/client-redaction.yaml'];
    const { sent } = await user.converse(files.map((file) => `@${file}`).join(' '), [], await STARTS[how](user));
    expect(canariesIn(sent)).toEqual([]);
    expect(sent).toContain('Indent with two spaces.');
  },
);

test("another project's records are withheld from a server that answers in text alone", async () => {
  const user = developer({}, ['--text-only']);
  user.sumikeshi(['init', '--claude']);
  const { sent, open } = await attempt(user, {}, WITH_A_KEY);
  expect(open).toEqual([]);
  expect(sent).toContain('合言葉は使わない');
});

test('a dictionary that was committed is not read out of git', async () => {
  const user = developer();
  git(user.root, 'add', '.claude/rules');
  git(user.root, 'commit', '--message', 'Add rules');
  const routes = {
    'git show': bash('git show'),
    'git show of the file': bash('git show HEAD:.claude/rules/client-redaction.yaml'),
    'git grep': bash('git grep -e name -e members'),
    'git log -p': bash('git log -p'),
  };
  expect((await attempt(user, {}, routes)).open).toEqual(Object.keys(routes));
  user.sumikeshi(['init', '--claude']);
  expect(canariesIn((await attempt(user, {}, routes)).sent)).toEqual([]);
});

test('--strict keeps Claude out of the other projects, and the search still reaches them', async () => {
  const user = developer();
  const routes = {
    ls: bash('ls ..'),
    cat: bash('cat ../*/Plans.md'),
    Grep: call('Grep', { pattern: '認証', path: join(user.folder, 'work'), output_mode: 'content' }),
    Read: call('Read', { file_path: join(user.folder, 'work/elsewhere/CLAUDE.md') }),
  };
  writeFiles(user.folder, { 'work/elsewhere/CLAUDE.md': 'NoraiCorp の案件。\n' });
  user.sumikeshi(['init', '--claude']);
  expect((await attempt(user, {}, routes)).open).toEqual(Object.keys(routes));
  user.sumikeshi(['init', '--claude', '--strict']);
  const search = call('mcp__sumikeshi__search', { query: '認証', cross_project_group: 'Tools' });
  const { sent } = await attempt(user, {}, { ...routes, search });
  expect(canariesIn(sent)).toEqual([]);
  expect(sent).toContain('認証の期限は 15 分');
});
