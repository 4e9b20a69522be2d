import { machine, SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './in-process.js';
import { DICTIONARY, dictionaryFile, GROUPS, groupsFile, NO_TOKENIZER } from './settings.js';

/** No token is shorter than a byte, so this is also a bound on tokens. */
const MOST_BYTES = 20_000;
const SEARCH = { query: '認証', cross_project_group: 'Tools', limit: 20 };
const bytesOf = (reply: unknown) => Buffer.byteLength(JSON.stringify(reply));
const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));
const notes = (section: (at: number) => string) => ({
  ...SAMPLE_PROJECTS,
  'work/hibari-cms/Plans.md': times(30, section).join('\n\n'),
});

test.each([
  ['rare kanji', '龘'],
  ['characters that JSON escapes', '龘"'],
])('20 long results of %s are cut down to whole results, with a warning', async (_, filler) => {
  const long = filler.repeat(400);
  const host = machine(notes((at) => `# 認証 ${at} ${long}\n認証 ${at} ${long}`));
  const found = await (await connect(host, NO_TOKENIZER)).call('search', { ...SEARCH, query: `認証 ${long}` });
  expect(bytesOf(found)).toBeLessThanOrEqual(MOST_BYTES);
  expect(found.results.length).toBeGreaterThan(3);
  expect(found.warnings[0]).toContain(`The last ${20 - found.results.length} of the results are left out`);
});

test('a snippet or title is never cut inside a marker or a surrogate pair', async () => {
  const text = (at: number) => `${'NoraiCorp𠮷[REDACTED_EMAIL]🎉'.repeat(30)}${'.'.repeat(at)}`;
  const host = machine(
    notes((at) => `# ${at}${'.'.repeat(at)}${text(at)}\n${text(at)}認証${'.'.repeat(at)}${text(at)}`),
  );
  const { results } = await (await connect(host)).call('search', SEARCH);
  expect(results.filter(({ snippet }) => snippet.includes('…')).length).toBeGreaterThan(10);
  for (const shown of results.flatMap(({ title, snippet }) => [title, snippet])) {
    expect(shown.isWellFormed()).toBe(true);
    expect(shown.replace(/\[\w+\]/g, '')).not.toMatch(/[[\]]|Norai|Corp|EMAIL|REDACTED/);
  }
});

test("many members' warnings do not crowd out the one about the tokenizer", async () => {
  const members = ['app', ...times(90, (at) => `gone${at}`)];
  const host = machine({ ...SAMPLE_PROJECTS, [GROUPS]: groupsFile({ Tools: members }) });
  const { warnings } = await (await connect(host, NO_TOKENIZER)).call('search', SEARCH);
  expect(warnings).toHaveLength(11);
  expect(warnings[0]).toBe('81 more warnings are left out.');
  expect(warnings.at(-1)).toContain('tokenizer unavailable');
});

test('a long list of groups is cut down, and says by how many', async () => {
  const groups = Object.fromEntries(times(150, (at) => [`${at}${'龘'.repeat(190)}`, []]));
  const host = machine({ ...SAMPLE_PROJECTS, [GROUPS]: groupsFile(groups) });
  const listed = await (await connect(host, NO_TOKENIZER)).call('list_groups');
  expect(bytesOf(listed)).toBeLessThanOrEqual(MOST_BYTES);
  expect(listed.groups.length).toBeGreaterThan(20);
  expect(listed.warnings).toContain(`${150 - listed.groups.length} more groups are left out.`);
});

test('a long text is redacted whole, and one that its markers would swell is refused', async () => {
  const { call, fail } = await connect(machine({ [DICTIONARY]: dictionaryFile('甲乙') }));
  for (const text of ['認証を見直す期限だ。'.repeat(600), 'review the login flow.\n '.repeat(750)]) {
    expect((await call('redact_text', { text })).text).toBe(text);
  }
  expect(await fail('redact_text', { text: 'a'.repeat(18_001) })).toMatch(/18000/);
  expect(await fail('redact_text', { text: '甲乙、'.repeat(1666) })).toMatch(/^reply-too-large: .*half as much/);
});

test('errors stay short, however much is wrong', async () => {
  const { fail } = await connect(machine({ ...SAMPLE_PROJECTS, ...STRICT_KATAKANA }));
  const data = { user_request: '認証', ['b'.repeat(9000)]: 'プロジェクト', more: times(499, () => 'プロジェクト') };
  const blocked = await fail('render_report', { template: 'plan-brief', data, cross_project_group: 'Tools' });
  expect(blocked).toContain('and 480 more');
  expect(bytesOf(blocked)).toBeLessThanOrEqual(MOST_BYTES);
  const unknown = Object.fromEntries(times(500, (at) => [`${at}`.repeat(100), 1]));
  expect(bytesOf(await fail('search', { query: '認証', ...unknown }))).toBeLessThan(500);
});
