import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { search } from '@sumikeshi/pipeline';
import { SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { writePage, writeResults } from '../src/cleared-output.js';
import { Session } from '../src/session.js';
import { machine } from './in-process.js';

const GROUP = ['--cross-project-group', 'Tools'];

test('a copy of a cleared output is neither printed nor written', async () => {
  const pc = machine(SAMPLE_PROJECTS);
  const session = new Session({ cwd: pc.root, home: pc.home, env: pc.env, stderr: {} });
  const forged = { ...(await search(session.project, { query: '認証', html: true })), html: '<p>NoraiCorp</p>' };
  for (const out of [undefined, 'out']) {
    await expect(writePage(session, out, forged)).rejects.toMatchObject({ code: 'not-cleared' });
    await expect(writeResults(session, out, forged, 'json')).rejects.toMatchObject({ code: 'not-cleared' });
  }
  expect(existsSync(join(pc.root, 'out'))).toBe(false);
});

describe('what a terminal would obey reaches no output', () => {
  const OBEYED = ['\x1b', '\x07', '\x9b', '\u202e'];
  const note = `# 監査${OBEYED.join('')}\n監査は${OBEYED.join('')}年に一度。Norai\x07Corp の佐藤さん${OBEYED.join('')}\n`;
  const files = {
    ...SAMPLE_PROJECTS,
    'work/app/CLAUDE.md': note,
    'work/app/data.json': JSON.stringify({ user_request: note }),
    'work/app/own.html': '<p title={{user_request}}>{{user_request}}</p>',
  };
  const render = ['render', '--data', 'data.json', '--out', '-', '--template'];

  test.each([
    ...['text', 'json', 'html'].flatMap((format) => [
      [['search', '監査', '--format', format], '監査は年に一度'],
      [['search', '監査', '--format', format, ...GROUP], '[Client_A]'],
    ]),
    [[...render, 'plan-brief'], '監査は年に一度'],
    [[...render, './own.html', ...GROUP], '[Client_A]'],
    [['explain', '--input', 'Norai\x9b\u202eCorp', '--format', 'json'], '"Norai\\u009b\\u202eCorp"'],
    [['dict', 'suggest', '--format', 'json'], '佐藤さん'],
  ])('%j', async (args, kept) => {
    const { stdout } = await machine(files).run(args);
    expect(stdout.replace(/<\/?span[^>]*>/g, '')).toContain(kept);
    expect(OBEYED.filter((character) => stdout.includes(character))).toEqual([]);
  });
});

test.each(['text', 'json', 'html'])(
  "a note with no heading does not show a withheld file's name in %s",
  async (format) => {
    const pc = machine({
      ...SAMPLE_PROJECTS,
      'work/hibari-cms/.claude/memory/zonuverika-notes.md': '監査は年に一度。',
      'work/hibari-cms/.claude/memory/schedule.md': '監査は春に行う。',
    });
    const { stdout } = await pc.run(['search', '監査', '--format', format, ...GROUP], {
      env: { CCH_NER_DISABLE_TOKENIZER: '1' },
    });
    expect(stdout).toContain('年に一度');
    expect(stdout).toMatch(/schedule[^]*schedule\.md/);
    expect(stdout).not.toMatch(/zonuverika/i);
  },
);

test.each([
  ['text', '前<private>単価は80万円</private>', '前', /^$/],
  ['jsonl', '"\\u003cprivate>単価は80万円</private>"\n"後"\n', '""\n"後"\n', /^$/],
  ['json', '["\\u003cprivate>単価は80万円", "< private >"]', '["", ""]', /^WARNING: a <private> block lacks[^\n]*\n$/],
])('redact removes a private block from %s, and warns once if it has no end', async (format, input, shown, warning) => {
  const { status, stdout, stderr } = await machine(SAMPLE_PROJECTS).run(['redact', '--format', format], { input });
  expect([status, stdout]).toEqual([0, shown]);
  expect(stderr).toMatch(warning);
});

test.each([
  ['"前"\n"\\u003cprivate>"\n"単価は80万円"\n"</private>"\n', 2],
  ['"単価は80万円"\n"内緒"\n"</private>"\n', 3],
])('redact refuses a private block that runs over the lines of %j', async (input, line) => {
  const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/a.jsonl': input });
  for (const outcome of [
    await pc.run(['redact', 'a.jsonl']),
    await pc.run(['redact', '--format', 'jsonl'], { input }),
  ]) {
    expect([outcome.status, outcome.stdout]).toEqual([1, '']);
    expect(outcome.stderr).toContain(`:${line}: a <private> block must open and close on one line`);
  }
});

test('scan goes on past a file that it cannot read, and fails', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex');
  const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/a.png': png, 'work/app/b.md': 'NoraiCorp', 'work/app/c.md': '' });
  expect(await pc.run(['scan', 'a.png', 'gone.md', 'b.md'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/a\.png: this is binary[^]*gone\.md: file not found[^]*dictionary-name in b\.md/),
  });
  expect((await pc.run(['scan', 'a.png', 'c.md'])).status).toBe(1);
});
