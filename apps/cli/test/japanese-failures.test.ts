import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PROJECTS } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine } from './in-process.js';

const RULES = 'work/app/.claude/rules';
const GROUPS = `${RULES}/cross-project-groups.yaml`;
const POLICY = `${RULES}/sumikeshi.yaml`;
const DICTIONARY = `${RULES}/client-redaction.yaml`;
const SEARCH = ['search', '認証', '-g', 'Tools'];
const JAPANESE = { LANG: 'ja_JP.UTF-8' };
const NAMES = /kurogane|hibari|Norai|ノライ|田中|佐藤/i;
/** Commands, keys and paths stay as they are, but no sentence has three English words in a row. */
const ENGLISH = /\b[a-z]+ [a-z]+ [a-z]+\b/;

const withMissingMember = { [GROUPS]: String(SAMPLE_PROJECTS[GROUPS]).replace('hibari-cms', 'hibari-gone') };
const policy = (text: string) => ({ [POLICY]: `schema_version: sumikeshi.v1\n${text}\n` });

async function inBoth(files, args: string[], { env = {}, input = '' } = {}) {
  const pc = machine({ ...SAMPLE_PROJECTS, ...files });
  const en = await pc.run(args, { env, input });
  return { en, ja: await pc.run(args, { env: { ...env, ...JAPANESE }, input }), pc };
}

test.each([
  [
    'bad YAML',
    { [DICTIONARY]: 'clients:\n\t- NoraiCorp\n' },
    SEARCH,
    'yaml:2:1: YAML として正しくありません: 字下げには',
  ],
  ['an unknown key', policy('NoraiCorp: 1'), SEARCH, 'sumikeshi.yaml:2:1: 不明なキーです'],
  ['a value of the wrong type', policy('allow: NoraiCorp'), SEARCH, 'allow: リストで書いてください'],
  ["a schema's own check", policy('hide: { patterns: [""] }'), SEARCH, 'hide.patterns[0]: 空にはできません'],
  ['a number out of range', policy('review: { wait_seconds: 0 }'), SEARCH, '0 より大きくしてください'],
  ['a missing member', withMissingMember, SEARCH, '[Project_B]: 案件のフォルダが見つかりません'],
  [
    'a damaged document',
    { 'work/app/docs/NoraiCorp.docx': 'not a zip' },
    ['search', '認証'],
    'この案件: 1 件のファイルまたはフォルダを読み飛ばしました: 壊れているか',
  ],
  [
    "a member's damaged review",
    { 'work/hibari-cms/.claude/rules/sumikeshi-review.yaml': 'hide: [' },
    SEARCH,
    '[Project_B]: レビューを読み込めないため',
  ],
  ['a folder for a file', {}, ['redact', '.claude'], '.claude: 読み込めません（フォルダです）'],
  [
    'bad JSON',
    { 'work/app/a.json': '{"a" 1}' },
    ['redact', 'a.json'],
    '1:6: JSON として正しくありません（コロンが必要です）',
  ],
  ['a listed name that is to be allowed', {}, ['allow', 'NoraiCorp'], 'この語かその一部が登録されています'],
])('%s is explained in Japanese, with no name and the same exit code', async (_, files, args, words) => {
  const { en, ja } = await inBoth(files, args);
  expect(ja.stderr).toContain(words);
  expect(ja.stderr).toMatch(/^(?:ERROR|WARNING): /);
  expect(ja.stderr.replace(/`.*?`/g, '')).not.toMatch(ENGLISH);
  expect(ja.stderr).not.toMatch(NAMES);
  expect(ja.status).toBe(en.status);
});

test('a finding has its English line, and its remedy follows in Japanese', async () => {
  const { en, ja } = await inBoth({}, ['scan', '-'], { input: '<p>NoraiCorp</p>' });
  const start = 'detected: dictionary-name at line 1, column 4. ';
  expect(en.stderr).toContain(`${start}A listed name`);
  expect(ja.stderr).toContain(`${en.stderr.split('\n')[0]}\n  辞書にある名前が残っています`);
  expect(ja.stderr).not.toMatch(NAMES);
  expect(ja.status).toBe(1);
});

test("the tokenizer's warning is the same in each language", async () => {
  const { ja } = await inBoth({}, ['redact', '--input', '確認'], { env: { CCH_NER_DISABLE_TOKENIZER: '1' } });
  expect(ja.stderr).toBe('WARNING: tokenizer unavailable, fail-open (disabled by CCH_NER_DISABLE_TOKENIZER)\n');
});

test('JSON and its warnings do not change with the locale', async () => {
  const { en, ja } = await inBoth(withMissingMember, [...SEARCH, '--format', 'json']);
  expect(JSON.parse(ja.stdout).warnings).toEqual([expect.stringContaining("the project's folder was not found")]);
  expect(ja.stdout).toBe(en.stdout);
});

test.each([
  ['ja', '案件のフォルダが見つかりません'],
  ['en', 'folder was not found'],
])('a page in %s has its warnings in that language, and passes a scan', async (language, words) => {
  const { pc } = await inBoth(withMissingMember, [...SEARCH, '--lang', language, '--out', 'page.html']);
  expect(readFileSync(join(pc.root, 'page.html'), 'utf8')).toContain(words);
  expect((await pc.run(['scan', 'page.html'])).status).toBe(0);
});
