import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitRepository, SAMPLE_PROJECTS, xlsx, zip, type Machine } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const LANG = 'ja_JP.UTF-8';
const BINARY = Buffer.from(Array.from({ length: 512 }, (_, at) => at * 37));
const LOG = '.claude/state/audit/cross-project-search.jsonl';
const APPEND = `audit append --group G --members a --query-hash ${'0'.repeat(64)} --dict-count 1 --ner-count 2 --passed-final-scan true`;

const inJapanese = (pc: Machine, line: string, input = '') => pc.run(line.split(' '), { input, env: { LANG } });

/** The runs of three English words or more, outside commands. */
function englishIn(text: string): string[] {
  return text.replace(/`[^`]*`|sumikeshi [ -~]*/g, '').match(/\b[a-z]{2,}(?: [a-z]{2,}){2,}/gi) ?? [];
}

describe('a usage error', () => {
  test.each([
    ['serch', "不明なコマンドです: 'serch'\n（search のことですか？）"],
    ['search', "引数 'query' を指定してください"],
    ['search a --limt', "不明なオプションです: '--limt'\n（--limit のことですか？）"],
    ['search a --fort', '（--format, --from, --out のどれかですか？）'],
    ['search -ノライ商事', 'ハイフンで始まるテキストの前には -- を置いてください。\n'],
    ['search a --limit', "オプション '--limit <n>' の値を指定してください"],
    ['search a --limit x', "'x' は指定できません。0 以上の整数を指定してください。"],
    ["search a --format it's", "'it's' は指定できません。text, json, html のいずれかを指定してください。"],
    ['show a --whole --where', "'--where' と '--whole' は同時に指定できません"],
    ['audit report', "オプション '--out <file>' を指定してください"],
    ['doctor a b', "'doctor' に渡せるのは 0 個ですが、2 個あります。"],
    ['redact a --input b', 'ERROR: FILE、--input、--stdin は、どれか一つだけ指定してください'],
  ])('in `%s` is Japanese', async (line, words) => {
    const { status, stdout, stderr } = await inJapanese(machine(), line);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
    expect(englishIn(stderr)).toEqual([]);
    expect(stderr).not.toContain('ノライ');
  });
});

test('doctor is Japanese, in columns', async () => {
  const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/.mcp.json': '{' });
  const { status, stdout } = await inJapanese(pc, 'doctor');
  expect(status).toBe(1);
  expect(stdout).toContain('  正常  グループ 1、この案件: メモ 1 件\n');
  expect(stdout).toMatch(/^ {2}異常 {2}\.mcp\.json.*\n {8}対処: そのファイルを修正してください。$/m);
  expect(englishIn(stdout)).toEqual([]);
  expect(stdout).not.toMatch(/kurogane|hibari|Tools/);
});

test('check says in Japanese where a name is, and still masks it', async () => {
  const book = xlsx([{ name: '見積', rows: [['金額']], comments: { B4: 'ノライ商事の単価' } }]);
  const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/a.zip': zip({ 'NoraiCorp.xlsx': book, 'b.7z': BINARY }) });
  const { status, stdout, stderr } = await inJapanese(pc, 'check a.zip');
  expect(status).toBe(1);
  expect(stdout).toContain('a.zip: listed-name （***.xlsx の名前）\n');
  expect(stdout).toContain('a.zip: listed-name （***.xlsx: シート 1 のコメント、セル B4）\n');
  expect(stderr).toMatch(
    /^ERROR: a\.zip: b\.7z: 壊れているか.*check\.ignore に追加してください。\n.*検出は 2 件です。/,
  );
  expect(englishIn(stdout + stderr)).toEqual([]);
  expect(stdout + stderr).not.toMatch(/Norai|ノライ/);
});

test('audit is Japanese', async () => {
  const pc = machine();
  await inJapanese(pc, APPEND);
  appendFileSync(join(pc.root, LOG), '{\n');
  const [list, verify] = [await inJapanese(pc, 'audit list'), await inJapanese(pc, 'audit verify')];
  expect(list.stdout).toContain('  通過  000000000000  辞書 1 + NER 2  G (a)');
  expect(list.stderr).toMatch(/^WARNING: 壊れた 1 行を読み飛ばしました。/);
  expect([verify.status, verify.stdout]).toEqual([1, expect.stringMatching(/^正常な行 1、壊れた行 1\n封印: /)]);
  expect(verify.stderr).toMatch(/^2 行目: /);
  expect(englishIn(verify.stdout + verify.stderr)).toEqual([]);
});

test('explain is Japanese', async () => {
  const { stdout } = await inJapanese(machine(SAMPLE_PROJECTS), 'explain', 'NoraiCorp と a@norai.co.jp');
  expect(stdout).toContain('    辞書から外して、どこでも残すには: sumikeshi dict remove client-001');
  expect(stdout).toContain('    コマンドでは残せません: 連絡先は常に伏せます。');
  expect(englishIn(stdout)).toEqual([]);
});

describe('the locale does not change', () => {
  test.each([
    'check --format json',
    'check --format sarif',
    'explain --format json',
    'search 認証 --format json',
    'audit list --format json',
    'audit list --format csv',
    'redact --layers dict',
  ])('the result or the exit code of `%s`', async (line) => {
    const pc = machine({ ...SAMPLE_PROJECTS, 'work/app/b.7z': BINARY });
    await inJapanese(pc, APPEND);
    const input = 'NoraiCorp と a@norai.co.jp';
    const { status, stdout } = await pc.run(line.split(' '), { input });
    expect(stdout).not.toBe('');
    expect(await inJapanese(pc, line, input)).toMatchObject({ status, stdout });
  });

  test('a `detected:` line', async () => {
    const { status, stderr } = await inJapanese(machine(SAMPLE_PROJECTS), 'scan', 'NoraiCorp');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^detected: dictionary-name at line 1, column 1\. A listed name[ -~]*\n {2}辞書/),
    ]);
  });

  test("the footer or the tokenizer's warning", async () => {
    const pc = machine(SAMPLE_PROJECTS);
    const search = (env: object) =>
      pc.run(['search', '認証', '-g', 'Tools'], { env: { CCH_NER_DISABLE_TOKENIZER: '1', ...env } });
    const [english, japanese] = [await search({}), await search({ LANG })];
    expect(japanese.stdout).toMatch(/^グループ内の「認証」の検索結果: 3 件\n/);
    expect(japanese.stdout).toContain(/^redacted: dict \d 件 \+ NER \d 件$/m.exec(english.stdout)![0]);
    expect(japanese.stderr).toContain(/^WARNING: tokenizer unavailable.*$/m.exec(english.stderr)![0]);
  });

  test("a hook's failure, which the model reads", async () => {
    const pc = machine();
    const english = await pc.run(['hook', 'pre-tool-use'], { input: '{' });
    expect(english.status).toBe(2);
    expect(await inJapanese(pc, 'hook pre-tool-use', '{')).toEqual(english);
  });
});

test('a stopped turn is explained to the user in Japanese, and to the model in English', async () => {
  const pc = machine(SAMPLE_PROJECTS);
  const event = { cwd: pc.root, tool_calls: [{ tool_response: pc.read('.claude/rules/client-redaction.yaml') }] };
  const { stdout } = await inJapanese(pc, 'hook post-tool-batch', JSON.stringify(event));
  expect(JSON.parse(stdout)).toEqual({
    continue: false,
    stopReason: expect.stringMatching(/^sumikeshi stopped this turn/),
    systemMessage: expect.stringMatching(/^sumikeshi がこのターンを止めました/),
  });
});

test.each([
  [LANG, '検査できません'],
  ['jam_JM', 'cannot be checked'],
])('under %s, a git hook that cannot find sumikeshi says %s', async (locale, words) => {
  const pc = machine();
  gitRepository(pc.root);
  await pc.run(['init', '--git-hooks']);
  const launcher = pc.read('.git/info/sumikeshi-check').replace(/^cli=.*/m, `cli=${join(pc.folder, 'gone.js')}`);
  const env = { ...pc.env, LANG: locale };
  expect(() => execFileSync('sh', ['-c', launcher], { env, stdio: 'pipe' })).toThrow(
    new RegExp(`^sumikeshi: .*${words}`, 'm'),
  );
});
