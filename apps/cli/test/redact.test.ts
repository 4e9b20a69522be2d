import { readdirSync } from 'node:fs';
import { SAMPLE_DICTIONARY } from '@sumikeshi/testing';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { machine } from './in-process.js';

const DICTIONARY = 'work/app/.claude/rules/client-redaction.yaml';
const withDictionary = (files = {}) => machine({ [DICTIONARY]: SAMPLE_DICTIONARY, ...files });
const DICT_ONLY = ['--layers', 'dict'];
const ENCODINGS = {
  'UTF-8 with a BOM': (source) => iconv.encode(source, 'utf8', { addBOM: true }),
  'UTF-16LE': (source) => iconv.encode(source, 'utf16le', { addBOM: true }),
  'UTF-16BE': (source) => iconv.encode(source, 'utf16be', { addBOM: true }),
  Shift_JIS: (source) => iconv.encode(source, 'cp932'),
  'EUC-JP': (source) => iconv.encode(source, 'euc-jp'),
};

describe('text', () => {
  test('both detectors run by default, and each count goes to stderr', async () => {
    expect(await withDictionary().run(['redact', '--input', 'NoraiCorp の佐藤さんに確認'])).toEqual({
      status: 0,
      stdout: '[Client_A] の[Entity]さんに確認',
      stderr: 'redacted: 1 tokens\nredacted: 1 entities\n',
    });
  });

  test.each([
    ['dict', '[Client_A] の件は佐藤さんへ'],
    ['ner', 'invoice の件は[Entity]さんへ'],
  ])('--layers %s runs only that one', async (layers, expected) => {
    const pc = machine({ [DICTIONARY]: SAMPLE_DICTIONARY.replace('NoraiCorp', 'invoice') });
    const { stdout } = await pc.run(['redact', '--stdin', '--layers', layers], { input: 'invoice の件は佐藤さんへ' });
    expect(stdout).toBe(expected);
  });

  test('a file can be redacted in place', async () => {
    const pc = withDictionary({ 'work/app/議事 録.md': 'ノライ商事\r\n' });
    await pc.run(['redact', '議事 録.md', '--out', '議事 録.md', ...DICT_ONLY]);
    expect(pc.read('議事 録.md')).toBe('[Client_A]\r\n');
  });

  test.each(Object.entries(ENCODINGS))(
    'a text, its data and its dictionary in %s give the same as in UTF-8',
    async (_, encode) => {
      const pc = machine({
        [DICTIONARY]: encode(`# これは辞書です\n${SAMPLE_DICTIONARY}`.replaceAll('\n', '\r\n')),
        'work/app/a.md': encode('ノライ商事と決めた。\r\n'),
        'work/app/a.jsonl': encode('{"a":"ノライ商事と決めた"}\r\n{"b":"田中太郎"}\r\n'),
      });
      expect((await pc.run(['redact', 'a.md', ...DICT_ONLY])).stdout).toBe('[Client_A]と決めた。\r\n');
      expect((await pc.run(['redact', 'a.jsonl', ...DICT_ONLY])).stdout).toBe(
        '{"a":"[Client_A]と決めた"}\r\n{"b":"[Person_A]"}\r\n',
      );
    },
  );

  test('text that cannot be decoded is refused, and none of it comes out', async () => {
    const input = Buffer.concat([Buffer.from('ノライ商事と決めた'), Buffer.from([0xff, 0xfe, 0xfd])]);
    const { status, stdout, stderr } = await withDictionary().run(['redact', '-'], { input });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^ERROR: standard input: .*UTF-8/);
  });

  test('two inputs at once is a usage error', async () => {
    expect((await withDictionary().run(['redact', '--input', 'a', '--stdin'])).status).toBe(2);
  });
});

describe('dictionaries', () => {
  test('having none at the default path is a warning', async () => {
    expect(await machine().run(['redact', '--input', 'a', ...DICT_ONLY])).toMatchObject({
      status: 0,
      stdout: 'a',
      stderr: expect.stringMatching(/^WARNING: no dictionary/),
    });
  });

  test('one that was named and is missing is an error', async () => {
    const outcome = await withDictionary().run(['redact', '--input', 'a', '--dict', 'gone.yaml']);
    expect(outcome).toEqual({ status: 1, stdout: '', stderr: 'ERROR: gone.yaml: file not found\n' });
  });

  test('a misspelt key is an error with its line and a suggestion', async () => {
    const pc = machine({ [DICTIONARY]: SAMPLE_DICTIONARY.replace('clients:', 'client:') });
    expect(await pc.run(['redact', '--input', 'NoraiCorp'])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'ERROR: .claude/rules/client-redaction.yaml:2:1: unknown key "client"; did you mean "clients"?\n',
    });
  });
});

describe('JSON Lines', () => {
  const JSONL = ['redact', '-', '--format', 'jsonl', ...DICT_ONLY];

  test('blank lines, line ends and a last line with none all stay', async () => {
    const { stdout } = await withDictionary().run(JSONL, { input: '"NoraiCorp"\r\n\n  \n1.50\n{"a":null}' });
    expect(stdout).toBe('"[Client_A]"\r\n\n  \n1.50\n{"a":null}');
  });

  test('a bad line gives its number, quotes nothing, and leaves no partial output', async () => {
    const { status, stdout, stderr } = await withDictionary().run(JSONL, { input: '{"a":1}\n{"a": NoraiCorp}\n' });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^ERROR: standard input:2:7: invalid JSON \([a-z ]+\)\n$/);
  });

  test('a bad line at the end of a long file leaves no output, on stdout or at --out', async () => {
    const pc = withDictionary({
      'work/app/a.jsonl': `${'{"text":"0123456789"}\n'.repeat(100_000)}{`,
      'work/app/out': 'old',
    });
    expect(await pc.run(['redact', 'a.jsonl', ...DICT_ONLY])).toMatchObject({ status: 1, stdout: '' });
    await pc.run([...JSONL, '--out', 'out'], { input: pc.read('a.jsonl') });
    expect([pc.read('out'), readdirSync(pc.root).sort()]).toEqual(['old', ['.claude', 'a.jsonl', 'out']]);
  });
});

test('a Shift_JIS page comes out as UTF-8 that a browser reads rightly', async () => {
  const pc = withDictionary({
    'work/app/a.html': ENCODINGS.Shift_JIS('<meta charset="Shift_JIS"><p>ノライ商事との打ち合わせ'),
  });
  await pc.run(['redact', 'a.html', '--out', 'b.html', ...DICT_ONLY]);
  expect(pc.read('b.html')).toBe('\ufeff<meta charset="Shift_JIS"><p>[Client_A]との打ち合わせ');
});
