import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_DICTIONARY, writeFiles, type Files } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { createRedactor, createScanner, readResult, render, search } from '../src/index.js';
import { GROUP, RULES, sampleGroup } from './sample-group.js';

const FILE = `${RULES}/client-redaction.yaml`;
const EMPTY = 'schema_version: client-redaction.v1\nclients: []\n';
const WARNING = expect.stringMatching(/^every dictionary is empty.*dict add/);
const SEARCH = { query: '配色', group: GROUP };
const BRIEF = { template: 'plan-brief', data: { user_request: '配色' } };

const withEmptyDictionary = (files: Files = {}) => sampleGroup({ files: { [`work/app/${FILE}`]: EMPTY, ...files } });

test("a group's search, read and render each warn once when every dictionary is empty", async () => {
  const { project, warnings } = await withEmptyDictionary({
    [`home/${FILE}`]: EMPTY,
    [`work/hibari-cms/${FILE}`]: EMPTY,
  });
  const { report, html } = await search(project, { ...SEARCH, html: true });
  const read = await readResult(project, { id: report.results[0].id, group: GROUP });
  const page = await render(project, { ...BRIEF, group: GROUP });
  const audit = { group: GROUP, members: ['app'], queryHash: 'a'.repeat(64) };
  const audited = await render(project, { ...BRIEF, audit });
  for (const output of [report, read.report, page, audited]) expect(output.warnings).toEqual([WARNING]);
  expect(html.match(/辞書がすべて空/g)).toHaveLength(1);
  expect(warnings.map(({ code }) => code)).toEqual(Array(4).fill('empty-dictionary'));
});

test.each(['work/app', 'home', 'work/hibari-cms'])('a name added in %s ends the warning', async (folder) => {
  const { pc, project } = await withEmptyDictionary();
  expect((await search(project, SEARCH)).report.warnings).toEqual([WARNING]);
  writeFiles(pc.folder, { [`${folder}/${FILE}`]: SAMPLE_DICTIONARY });
  expect((await search(project, SEARCH)).report.warnings).toEqual([]);
});

test('having no dictionary file at all is one warning, not two', async () => {
  const { pc, project, warnings } = await withEmptyDictionary();
  rmSync(join(pc.root, FILE));
  await search(project, SEARCH);
  expect(warnings.map(({ code }) => code)).toEqual(['no-dictionary']);
});

test('what draws on no other project does not warn', async () => {
  const { project, warnings } = await withEmptyDictionary();
  await search(project, { query: '配色' });
  await render(project, { ...BRIEF, redact: true });
  await createRedactor(project);
  createScanner(project);
  expect(warnings).toEqual([]);
});

test('the audit line is the same as without the warning', async () => {
  const [empty, listed] = [await withEmptyDictionary(), await sampleGroup({})];
  for (const { project } of [empty, listed]) await search(project, SEARCH);
  expect(empty.pc.auditLines()).toEqual([
    { ...listed.pc.auditLines()[0], timestamp: expect.any(String), query_hash: empty.pc.hashOf(SEARCH.query) },
  ]);
});

test("a member named like a word of the warning does not block the search's page", async () => {
  const members = ['app', 'claude-code-harness', 'sumikeshi', 'scripts', 'shell', 'dict'];
  const groups = { schema_version: 'cross-project-group.v1', groups: [{ name: GROUP, members }] };
  const { project } = await withEmptyDictionary({
    [`work/app/${RULES}/cross-project-groups.yaml`]: JSON.stringify(groups),
    'work/claude-code-harness/CLAUDE.md': '# 配色\n赤にする。\n',
    'work/sumikeshi/CLAUDE.md': '# 配色\n黒にする。\n',
  });
  expect((await search(project, { ...SEARCH, html: true })).html).toContain('辞書がすべて空');
});
