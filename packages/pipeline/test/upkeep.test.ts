import { machine, SAMPLE_DICTIONARY, SAMPLE_PROJECTS, STRICT_KATAKANA } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import * as sumikeshi from '../src/index.js';

function open(files = {}) {
  const { root, home, env } = machine({ ...SAMPLE_PROJECTS, ...files });
  return sumikeshi.openProject({ cwd: root, home, env });
}

const redact = async (project, text) =>
  (await sumikeshi.createRedactor(project, { layers: ['dict'] })).redact(text).text;

describe('a program, without either app', () => {
  test('suggests names, and adds them', async () => {
    const project = open();
    const suggestions = await sumikeshi.suggestNames(project, { group: 'Tools' });
    expect(suggestions).toMatchObject([{ name: '佐藤', type: 'person', projects: ['kurogane-shop'] }]);
    expect(await sumikeshi.addNames(project, suggestions, { global: true })).toMatchObject({
      additions: [{ outcome: 'added' }],
      label: '~/.claude/rules/client-redaction.yaml',
    });
    expect(await redact(project, '佐藤さん')).toBe('[Person_B]さん');
  });

  test('loses no name when it adds several at once', async () => {
    const project = open();
    const names = ['Alphax', 'Bravox', 'Carlyx', 'Deltax'];
    await Promise.all(names.map((name) => sumikeshi.addNames(project, [{ type: 'client', name }])));
    expect((await redact(project, names.join(' '))).split(' ').sort().join('')).toBe(
      '[Client_B][Client_C][Client_D][Client_E]',
    );
  });

  test('imports a sheet, whose people are then hidden under any title', async () => {
    const project = open();
    expect((await sumikeshi.importNames(project, '担当者,備考\n五十嵐調査役,窓口')).ignoredColumns).toEqual(['備考']);
    expect(await redact(project, '五十嵐さん')).toBe('[Person_B]さん');
  });

  test.each([
    ['五十嵐融資課長', '五十嵐'],
    ['五十嵐 審査部長代理', '五十嵐'],
    ['渉外課長 五十嵐', '五十嵐'],
    ['五十嵐 花子課長', '五十嵐 花子'],
    ['勅使河原部長', '勅使河原'],
    ['長谷川部長', '長谷川'],
  ])('imports %s as %s, whatever the department is called', async (cell, name) => {
    expect((await sumikeshi.importNames(open(), `担当者\n${cell}`)).additions).toMatchObject([{ entry: { name } }]);
  });

  test('explains a text', async () => {
    expect(await sumikeshi.explain(open(STRICT_KATAKANA), '前置き\nの NoraiCorp のプロジェクト')).toMatchObject({
      hidden: [{ text: 'NoraiCorp', line: 2, column: 3, reason: 'client-001' }],
      blocked: [{ text: 'プロジェクト', rule: 'katakana-run' }],
    });
  });

  test('filters and sums the audit log', async () => {
    const project = open();
    for (const query of ['認証', '配色']) await sumikeshi.search(project, { query, group: 'Tools' });
    const counts = [];
    for await (const { record } of sumikeshi.readAudit(project, { query: '配色' })) counts.push(record.redaction_count);
    expect(counts).toEqual([{ dict: 0, ner: 0 }]);
    expect(await sumikeshi.summariseAudit(project)).toMatchObject({ passed: 2, withheld: 0, damaged: 0 });
    expect(await sumikeshi.summariseAudit(project, { blocked: true })).toMatchObject({ passed: 0 });
  });

  test("lists the groups without one that has a client's name", async () => {
    const project = open({
      'work/app/.claude/rules/client-redaction.yaml': SAMPLE_DICTIONARY.replace('NoraiCorp', 'Empty'),
    });
    expect((await sumikeshi.listGroups(project)).groups).toEqual([
      { name: 'Tools', memberCount: 3 },
      { memberCount: 0 },
    ]);
  });

  test('is told of a source that does not exist', async () => {
    await expect(sumikeshi.search(open(), { query: 'a', source: 'notion' })).rejects.toThrow('files or harness-mem');
  });
});
