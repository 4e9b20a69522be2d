import { spawnSync } from 'node:child_process';
import { CLI, machine, SAMPLE_DICTIONARY, SAMPLE_PROJECTS, STRICT_KATAKANA, type Files } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { machine as inProcess } from '../in-process.js';

const DICTIONARY = '.claude/rules/client-redaction.yaml';
const policy = (text: string) => ({
  'work/app/.claude/rules/sumikeshi.yaml': `schema_version: sumikeshi.v1\n${text}\n`,
});
const listing = (name: string) => SAMPLE_DICTIONARY.replace('NoraiCorp', JSON.stringify(name));

function explaining(text: string, files: Files = {}, flags = ['-g', 'Tools']) {
  const pc = inProcess({ ...SAMPLE_PROJECTS, 'work/app/CLAUDE.md': text, ...files });
  const run = async (...more: string[]) => (await pc.run(['explain', 'CLAUDE.md', ...flags, ...more])).stdout;
  const options = { cwd: pc.root, env: { ...pc.env, NODE: process.execPath, CLI }, encoding: 'utf8' as const };
  return {
    printed: run,
    answer: async () => JSON.parse(await run('--format', 'json')),
    shell: (line: string) => spawnSync('sh', ['-c', `sumikeshi() { "$NODE" "$CLI" "$@"; }; ${line}`], options),
  };
}

const NOTHING = { hidden: [], blocked: [] };
const LISTED = { hidden: [{ layer: 'dict' }], blocked: [] };

test.each<[string, string, string, string, object, Files?, string[]?]>([
  ['a detected name', '鈴木さんに聞く', 'hidden', 'keep', NOTHING],
  ['a detected name', '鈴木さんに聞く', 'hidden', 'hide', { hidden: [{ layer: 'dict', type: 'person' }] }],
  ['a host', 'to db.sato.co.jp', 'hidden', 'keep', NOTHING],
  ['a sum', '費用は 84 万円', 'hidden', 'keep', NOTHING, policy('hide: { amounts: true }')],
  [
    'a name in both dictionaries',
    'NORAICORP の件',
    'hidden',
    'keep',
    NOTHING,
    { [`home/${DICTIONARY}`]: SAMPLE_DICTIONARY },
  ],
  ['a name with ㈱', '㈱星積印刷の件', 'hidden', 'keep', NOTHING, { [`home/${DICTIONARY}`]: listing('星積印刷') }],
  ['an alias', 'ﾉﾗｲ商事の件', 'hidden', 'keep', NOTHING],
  ['a name over two lines', 'Norai\nCorp の件', 'hidden', 'keep', NOTHING],
  [
    'a name that a shell would misread',
    "-O'Velq $x の件",
    'hidden',
    'keep',
    NOTHING,
    { 'work/app/my names.yaml': listing("-O'Velq $x") },
    ['--dict', 'my names.yaml'],
  ],
  ['a listed name', 'NoraiCorp の件', 'hidden', 'own', NOTHING],
  ['a kept word', 'zumi さんに聞く', 'kept', 'hide', LISTED, policy('own: { unlisted: true }')],
  ['a blocking word', 'このプロジェクト', 'blocked', 'keep', NOTHING, STRICT_KATAKANA],
  ['a blocking word', 'このプロジェクト', 'blocked', 'hide', LISTED, STRICT_KATAKANA],
])(
  'for %s in %j, which is %s, the printed %s command does as it says',
  async (_, text, state, kind, after, files, flags) => {
    const { printed, answer, shell } = explaining(text, files, flags);
    const command = (await answer())[state][0].commands[kind];
    expect(await printed()).toContain(`: ${command}\n`);
    expect({ command, ...shell(command) }).toMatchObject({ command, status: 0 });
    expect(await answer()).toMatchObject(after);
  },
);

test.each<[string, string, string, Files?]>([
  ['password: Xk29fjq0Lm', 'hidden', 'credential'],
  ['kurogane-shop と同じ', 'hidden', 'member of the group'],
  ['ORD-123456', 'hidden', 'hide.patterns', policy("hide: { patterns: ['ORD-\\d+'] }")],
  ['Velquor の件', 'hidden', "member's own dictionary", { [`work/hibari-cms/${DICTIONARY}`]: listing('Velquor') }],
  ['田中太郎に聞く', 'kept', 'own.names', policy('own: { names: [田中太郎] }')],
])('for %j it says that no command will do', async (text, state, why, files) => {
  const [word] = (await explaining(text, files).answer())[state];
  expect([word.commands, word.advice]).toEqual([{}, expect.stringMatching(`^No command .*${why}`)]);
});

test('the commands carry --cwd, so that they reach the same project', async () => {
  const pc = machine(SAMPLE_PROJECTS);
  const { stdout } = await pc.run(['explain', '--input', '鈴木さん', '--cwd', '../hibari-cms']);
  expect(stdout).toContain('To keep it: sumikeshi --cwd ../hibari-cms allow 鈴木\n');
});
