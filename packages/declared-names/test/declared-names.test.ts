import { loadScope, openProject } from '@sumikeshi/project';
import { machine, SAMPLE_PROJECTS, writeFiles } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { loadDeclaredNames } from '../src/index.js';

const ownNames = (folder, ...names) => ({
  [`work/${folder}/.claude/rules/sumikeshi.yaml`]: `schema_version: sumikeshi.v1\nown: { names: ${JSON.stringify(names)} }`,
});
const found = (names, text) => names.findSpans(text).map(({ start, end }) => text.slice(start, end));

function open(files) {
  const pc = machine({ ...SAMPLE_PROJECTS, ...files });
  const project = openProject({ cwd: pc.root, home: pc.home, env: pc.env });
  return { pc, load: () => loadDeclaredNames(loadScope(project)) };
}

test('the list is divided between this project and everyone else, though no group is asked', () => {
  const { all, own, others } = open({ ...ownNames('app', '青空'), ...ownNames('hibari-cms', '若葉') }).load();
  const text = '青空、若葉、NoraiCorp、kurogane-shop';
  expect(found(all, text)).toEqual(['青空', '若葉', 'NoraiCorp', 'kurogane-shop']);
  expect(found(own, text)).toEqual(['青空']);
  expect(found(others, text)).toEqual(['若葉', 'NoraiCorp', 'kurogane-shop']);
});

test("the list is compiled again only when a member's file has changed", () => {
  const { pc, load } = open(ownNames('hibari-cms', '若葉'));
  expect(load()).toBe(load());
  writeFiles(pc.folder, ownNames('hibari-cms', '青空'));
  expect(found(load().all, '青空と若葉')).toEqual(['青空']);
});

test('the digest differs whenever a name, a marker or an owner does', () => {
  const dictionary = (name, marker) => ({
    'work/app/.claude/rules/client-redaction.yaml': `schema_version: client-redaction.v1
clients: [{ rule_id: a, name: ${name}, replace_with: ${marker} }]`,
  });
  const { pc, load } = open({});
  const digestWith = (files) => (writeFiles(pc.folder, files), load().digest);
  const edits = [dictionary('若葉', 'X'), dictionary('青空', 'X'), dictionary('青空', 'Y'), ownNames('app', '青空')];
  const digests = [...edits, ownNames('hibari-cms', '青空')].map(digestWith);
  expect(new Set(digests).size).toBe(5);
  digestWith(edits[0]);
  expect(digestWith(edits[2])).toBe(digests.at(-1));
});

test.each([
  ['株式会社ライン', 'オンライン', false],
  ['株式会社ライン', 'ビルドパイプラインエラー', false],
  ['株式会社ライン', 'ライングループ', true],
  ['ヒバリ', 'ヒバリー', true],
  ['Sunrise', 'Sunrises', true],
  ['Sun', 'Sunlight', false],
  ['Sun', 'SunKit', true],
  ['青空', '青空市場', true],
])('the own name %s is found in %s: %s', (name, text, isFound) => {
  expect(found(open(ownNames('hibari-cms', name)).load().all, text)).toHaveLength(isFound ? 1 : 0);
});
