import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const sample = (files = {}) =>
  machine({
    ...SAMPLE_PROJECTS,
    'work/app/templates/html/memo.html.template': '<body><p>{{text}}</p></body>',
    ...files,
  });
const RENDER = ['render', '--template', 'memo', '--data', '-', '--out', 'page.html'];
const data = (text) => ({ input: JSON.stringify({ text }) });

describe('scan', () => {
  test('a finding gives its rule, line and column, and its word only with --show', async () => {
    const input = '<p>ok</p>\n<p>Norai<b>Corp</b></p>';
    const { status, stdout, stderr } = await sample().run(['scan', '-'], { input });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^detected: dictionary-name at line 2, column 4\. /);
    expect(stderr).not.toContain('Norai');
    expect((await sample().run(['scan', '-', '--show'], { input })).stderr).toContain('"NoraiCorp"');
  });

  test('a comment is chrome in a page, but not in a text file', async () => {
    const pc = sample({
      ...STRICT_KATAKANA,
      'work/app/a.html': '<!-- プロジェクト -->',
      'work/app/a.md': '<!-- プロジェクト -->',
    });
    const { status, stderr } = await pc.run(['scan', 'a.html', 'a.md']);
    expect([status, stderr.match(/detected: .*? at/g)]).toEqual([1, ['detected: katakana-run in a.md at']]);
  });

  test('--allow-common-words passes ordinary words and no others', async () => {
    const scan = async (input) => (await sample().run(['scan', '--allow-common-words'], { input })).status;
    expect([await scan('セッションログ'), await scan('ゾヌヴェリカ')]).toEqual([0, 1]);
  });
});

describe('render', () => {
  test('without redaction, values are only escaped', async () => {
    const pc = sample();
    expect((await pc.run(RENDER, data('NoraiCorp <b>'))).status).toBe(0);
    expect(pc.read('page.html')).toBe('<body><p>NoraiCorp &lt;b&gt;</p></body>\n');
  });

  test('--with-redaction hides names and adds the footer, but logs nothing', async () => {
    const pc = sample();
    await pc.run([...RENDER, '--with-redaction'], data('NoraiCorp の佐藤さん'));
    expect(pc.read('page.html')).toMatch(/\[Client_A\] の\[Entity\]さん.*redacted: dict 1 件 \+ NER 1 件/);
    expect(pc.auditLines()).toEqual([]);
  });

  test.each([
    ['--query', ['--query', 'q'], { user_request: 'r' }, 'q'],
    ['user_request', [], { user_request: 'r' }, 'r'],
    ['the data', [], { text: 't' }, '{"text":"t"}'],
  ])('with a group, the audit line hashes %s', async (_, flags, value, hashed) => {
    const pc = sample();
    await pc.run([...RENDER, '--cross-project-group', 'Tools', ...flags], { input: JSON.stringify(value) });
    expect(pc.auditLines()).toMatchObject([{ group_name: 'Tools', query_hash: pc.hashOf(hashed) }]);
  });

  test("a group's members are hidden too", async () => {
    const pc = sample();
    await pc.run([...RENDER, '--cross-project-group', 'Tools'], data('Hibari CMS と同じ'));
    expect(pc.read('page.html')).toContain('[Project_B] と同じ');
  });

  test("the scripts' audit flags imply redaction, and a blocked page logs false", async () => {
    const pc = sample({ 'work/app/page.html': 'old' });
    const audit = ['--audit-group', 'G', '--audit-members', 'p1, p2', '--audit-query-hash', 'a'.repeat(64)];
    const { status, stderr } = await pc.run([...RENDER, ...audit], data('NoraiCorp <private>x</private>'));
    expect([status, pc.read('page.html')]).toEqual([1, 'old']);
    expect(stderr).toMatch(/detected: private-tag in text at[^]*Layer 3 final scan detected residue/);
    expect(pc.auditLines()).toMatchObject([{ member_projects: ['p1', 'p2'], output_passed_final_scan: false }]);
  });

  test('a listed name in the template itself blocks the page', async () => {
    const pc = sample({ 'work/app/templates/html/memo.html.template': '<!-- for NoraiCorp -->{{text}}' });
    expect(await pc.run([...RENDER, '--with-redaction'], data('a'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('dictionary-name'),
    });
  });

  test.each([
    ['a missing template', 3, ['--template', 'gone'], '{}'],
    ['missing data', 3, ['--data', 'gone.json'], '{}'],
    ['invalid JSON', 4, [], '{"text": NoraiCorp'],
    ['a missing dictionary', 1, ['--with-redaction', '--client-dict', 'gone.yaml'], '{}'],
    ['data that does not fit a built-in page', 1, ['--template', 'plan-brief'], '{}'],
    ['data nested past the limit', 1, [], `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
    ['half of the audit flags', 2, ['--audit-group', 'G'], '{}'],
    ['a raw query as the hash', 2, ['--audit-group', 'G', '--audit-query-hash', 'NoraiCorp'], '{}'],
  ])('%s is exit %i, one message and no page', async (_, status, flags, input) => {
    const pc = sample();
    const outcome = await pc.run([...RENDER, ...flags], { input });
    expect(outcome).toMatchObject({ status, stderr: expect.stringMatching(/^ERROR: .*\n$/) });
    expect([outcome.stderr.includes('Norai'), existsSync(join(pc.root, 'page.html'))]).toEqual([false, false]);
  });
});
