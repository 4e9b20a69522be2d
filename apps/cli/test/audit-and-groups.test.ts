import { createHash } from 'node:crypto';
import { SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const LOG = 'work/app/.claude/state/audit/cross-project-search.jsonl';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const append = (changes = {}) => {
  const flags = {
    group: 'G',
    members: 'a,b',
    'query-hash': sha256('q'),
    'dict-count': '2',
    'ner-count': '1',
    'passed-final-scan': 'true',
    ...changes,
  };
  return [
    'audit',
    'append',
    ...Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, value])),
  ];
};
const line = (day, group, query, passed) =>
  `${JSON.stringify({
    schema_version: 'cross-project-audit.v1',
    timestamp: `2026-05-0${day}T12:00:00Z`,
    group_name: group,
    member_projects: ['a'],
    query_hash: sha256(query),
    redaction_count: { dict: day, ner: 0 },
    output_passed_final_scan: passed,
  })}\n`;

describe('audit append', () => {
  test('processes that append at once each leave a whole line', async () => {
    const pc = machine();
    await Promise.all(['1', '2', '3', '4', '5', '6'].map((count) => pc.run(append({ 'dict-count': count }))));
    expect(
      pc
        .auditLines()
        .map((each) => each.redaction_count.dict)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test.each([
    { group: undefined },
    { 'query-hash': 'raw zebra' },
    { 'dict-count': '-1' },
    { 'passed-final-scan': 'yes' },
  ])('%j is exit 2 and no line', async (changes) => {
    const pc = machine();
    const { status, stderr } = await pc.run(append(changes));
    expect([status, stderr.includes('zebra'), pc.auditLines()]).toEqual([2, false, []]);
  });

  test('a log that cannot be written is exit 3', async () => {
    expect((await machine({ 'work/app/file': '' }).run(append({ out: 'file/log.jsonl' }))).status).toBe(3);
  });
});

describe('reading the log', () => {
  const log = line(1, 'G', 'one', true) + line(2, 'H', 'two', false) + line(3, 'G', 'one', true);

  test.each([
    [[], [1, 2, 3]],
    [
      ['--query', 'one'],
      [1, 3],
    ],
    [['--group', 'H'], [2]],
    [['--blocked'], [2]],
    [
      ['--since', '2026-05-02'],
      [2, 3],
    ],
    [['--limit', '1'], [3]],
  ])('list %j gives lines %j', async (flags, days) => {
    const { stdout } = await machine({ [LOG]: log }).run(['audit', 'list', '--format', 'json', ...flags]);
    expect(JSON.parse(stdout).map((each) => each.redaction_count.dict)).toEqual(days);
  });

  test('verify passes a sound log, and names each damaged line of another without quoting it', async () => {
    expect(await machine({ [LOG]: log }).run(['audit', 'verify'])).toEqual({
      status: 0,
      stdout: '3 valid lines, 0 damaged\nseals: none yet (0 sealed, 3 unsealed)\n',
      stderr: '',
    });
    const pc = machine({
      [LOG]: `${log}${line(4, 'G', 'x', true).replace('{', '{"query":"zebra",')}{"group_name":"zebra`,
    });
    const { status, stdout, stderr } = await pc.run(['audit', 'verify']);
    expect([status, stdout]).toEqual([1, '3 valid lines, 2 damaged\nseals: none yet (0 sealed, 5 unsealed)\n']);
    expect(stderr).toMatch(/^line 4: .*\nline 5: .*\n$/);
    expect(stderr).not.toContain('zebra');
    expect((await pc.run(['audit', 'list'])).stderr).toContain('skipped 2 damaged lines');
  });
});

describe('groups', () => {
  const home = {
    'home/.claude/rules/cross-project-groups.yaml':
      'schema_version: cross-project-group.v1\ngroups: [{ name: Tools, members: [loses] }, { name: My Home, members: [x] }]',
  };

  test("the project's groups and the home folder's add up, and the project's win", async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...home });
    const all = JSON.parse((await pc.run(['groups'])).stdout);
    expect([all.schema_version, all.groups.map(({ name }) => name)]).toEqual([
      'cross-project-group.v1',
      ['Tools', 'Empty', 'My Home'],
    ]);
    expect((await pc.run(['groups', '--group', 'Tools'])).stdout).toBe('["app","kurogane-shop","hibari-cms"]\n');
  });

  test('--yaml names the only file to use', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, ...home });
    const only = ['groups', '--yaml', '../../home/.claude/rules/cross-project-groups.yaml'];
    expect(await pc.run([...only, '--group', 'Empty'])).toMatchObject({
      status: 1,
      stderr: 'ERROR: group not found: Empty\n',
    });
  });

  test('--cwd works before and after the command, and from a folder below the root', async () => {
    const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/src/deep/': '' });
    for (const args of [
      ['--cwd', 'work/app/src/deep', 'groups'],
      ['groups', '--cwd', 'work/app'],
    ]) {
      expect((await pc.run(args, { cwd: pc.folder })).stdout).toContain('Tools');
    }
  });
});

test('every command has help with an example', async () => {
  const pc = machine();
  const commands =
    'search,init,dict add,dict import,dict suggest,explain,doctor,groups,redact,scan,render,audit list,audit verify,audit append';
  for (const command of commands.split(',')) {
    const { status, stdout } = await pc.run([...command.split(' '), '--help']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(`Examples?:\n  sumikeshi ${command}`)]);
  }
});
