import { spawnSync } from 'node:child_process';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText, readLines, SumikeshiError, type LineOptions } from '../src/index.js';

const NOTE = '# 決定\r\n黒金商会の上条さんと、ヒバリ企画へ伺う。\r\n';
const KANJI_ROWS = '会社名,別名\r\n嘉是,x\r\n嘉納,x\r\n光村,x\r\n夏丘,x\r\n';
const utf8 = (text: string) => Buffer.from(text);
const sjis = (text: string) => iconv.encode(text, 'cp932');

describe('decodeText', () => {
  it.each([
    ['utf-8', NOTE],
    ['utf-8', ''],
    ['utf-8', 'a\0b 黒金\n'],
    ['utf-8', '\x1b[1m黒金\x1b(B\x1b[m'],
    ['utf-8', '\x1b[1mplain\x1b(B\x1b[m'],
    ['utf-8', 'stray\0byte'],
    ['utf-8', 'a log\n\0\0\nafter a crash\n\0\0\0\n'],
    ['utf-16le', NOTE],
    ['utf-16be', NOTE],
    ['utf-16le', 'plain ASCII'],
    ['utf-16le', KANJI_ROWS],
    ['utf-16be', KANJI_ROWS],
    ['cp932', NOTE],
    ['cp932', '羽'],
    ['cp932', 'see Acme商会'],
    ['cp932', 'name: 竹田\n'],
    ['cp932', 'clients:\n  - name: ヒバリ\n  - name: ノライコーポレーション\n'],
    ['cp932', '髙﨑,德永'],
    ['cp932', '渡邊,齋藤'],
    ['cp932', '①㈱髙島～'],
    ['cp932', 'ｶ)ｸﾛｶﾞﾈｼｮｳｶｲ,ﾔﾏﾀﾞ ﾀﾛｳ\r\n'],
    ['cp932', '"名前","別名"\r\n"表ソ能","A型"\r\n'],
    ['cp932', '黒金\x1a\x1c\x7f'],
    ['euc-jp', NOTE],
    ['euc-jp', '羽'],
    ['euc-jp', '雲'],
    ['euc-jp', `会社名,氏名\n${'黒金商会,上条一郎\n雲雀企画,楠木花子\n'.repeat(20)}`],
    ['euc-jp', 'name: 黒金商会\nname: 巽\nname: 渡辺一郎\n'],
  ])('reads %s with no byte order mark: %j', (encoding, text) => {
    expect(decodeText(iconv.encode(text, encoding), 'f')).toBe(text);
  });

  it.each(['utf-8', 'utf-16le', 'utf-16be'])('drops the byte order mark of %s', (encoding) => {
    expect(decodeText(iconv.encode('黒金', encoding, { addBOM: true }), 'f')).toBe('黒金');
  });

  it.each([
    ['\x1b$BEDCf\x1b(B ok', '田中 ok'],
    ['\x1b(I@E6\x1b(B', 'ﾀﾅｶ'],
  ])('reads ISO-2022-JP: %j', (bytes, text) => {
    expect(decodeText(utf8(bytes), 'f')).toBe(text);
  });

  it.each([
    ['UTF-8 cut inside a character', utf8('a\n黒金商会').subarray(0, -1), 'f:2: the text is UTF-8 with damaged bytes'],
    ['a cut that leaves valid Shift_JIS', utf8('希件').subarray(0, -1), 'UTF-8 with damaged bytes'],
    ['a UTF-8 line in Shift_JIS', Buffer.concat([sjis(NOTE.repeat(20)), utf8('田中\n')]), 'mixes encodings'],
    [
      'UTF-16 appended to UTF-8',
      Buffer.concat([utf8('黒金商会の件\r\n'), Buffer.from(NOTE, 'utf16le')]),
      'mixes encodings',
    ],
    [
      'UTF-16 appended to ASCII',
      Buffer.concat([utf8('ask Hibari\r\n'), Buffer.from('ok\r\n', 'utf16le')]),
      'mixes encodings',
    ],
    ['Shift_JIS on a line of UTF-8', Buffer.concat([utf8('黒金さん '), sjis('会議です\n')]), 'mixes encodings'],
    [
      'UTF-8 appended to UTF-16',
      Buffer.concat([Buffer.from('a note\n', 'utf16le'), utf8('黒金商\n')]),
      'mixes encodings',
    ],
    [
      'Latin-1 appended to UTF-8',
      Buffer.concat([utf8('Zoë\n'), Buffer.from('Bäcker', 'latin1')]),
      'f:2: the text is UTF-8',
    ],
    ['damaged UTF-16', Buffer.from([0xff, 0xfe, 0x41, 0, 0x42]), 'damaged'],
    ['UTF-32', iconv.encode('黒金', 'utf-32le', { addBOM: true }), 'UTF-32'],
    ['UTF-32 with no mark', iconv.encode('name: 田中\n', 'utf-32le'), 'binary data'],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'), 'binary data'],
    ['Russian', iconv.encode('Иванович отвечает', 'windows-1251'), 'not UTF-8'],
  ])('refuses %s', (_, bytes, cause) => {
    expect(() => decodeText(bytes, 'f')).toThrow(cause);
  });

  it.each([
    ...[
      'Müller',
      'Société Générale',
      'Größe',
      'Françoise Noël',
      'Bäcker Sánchez',
      'SÁNCHEZ',
      'O’Brien',
      'Conceição',
      'São',
    ].map((text) => ['Windows-1252', text]),
    ...['김민준', '한빛상사', 'name: 새솔전자\n', '담당자와 회의를 했습니다.'].map((text) => ['EUC-KR', text]),
  ])('refuses %s by name: %j', (encoding, text) => {
    const message = `f: this looks like ${encoding}, which is not read. Save it as UTF-8.`;
    expect(() => decodeText(iconv.encode(text, encoding), 'f')).toThrow(message);
    expect(() => decodeText(iconv.encode(`${'# plain\n'.repeat(30_000)}${text}`, encoding), 'f')).toThrow(message);
  });

  it('reads a list of Japanese names rightly or not at all', () => {
    const name = fc.string({ unit: fc.constantFrom(...'黒金山川雲羽瑛淑祝渡邊齋藤郎子ひばりクロー'), minLength: 2 });
    const encoding = fc.constantFrom('cp932', 'euc-jp', 'utf-16le', 'utf-16be');
    const property = fc.property(fc.array(name, { minLength: 1 }), encoding, (names, as) => {
      const text = `name\r\n${names.join('\r\n')}\r\n`;
      expect([text, 'undecodable-text']).toContain(outcomeOf(iconv.encode(text, as)));
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('answers any bytes with text or with its own error', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => typeof outcomeOf(bytes) === 'string'),
      { numRuns: 1000 },
    );
  });
});

function outcomeOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, 'f');
  } catch (error) {
    if (error instanceof SumikeshiError) return error.code;
    throw error;
  }
}

async function linesOf(bytes: Buffer, chunkSize: number, options?: LineOptions): Promise<string[]> {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, at) =>
    bytes.subarray(at * chunkSize, (at + 1) * chunkSize),
  );
  const lines: string[] = [];
  for await (const line of readLines(Readable.from(chunks), 'input', options)) lines.push(line);
  return lines;
}

it('plain UTF-8 loads no library', () => {
  const script = `import { createRequire } from 'node:module';
    const { decodeText } = await import(${JSON.stringify(new URL('../src/decoding/decode.ts', import.meta.url).href)});
    const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => /iconv|encoding-japanese/.test(path));
    console.log(decodeText(Buffer.from('黒金'), ''), loaded(), decodeText(Buffer.from([0x89, 0x48]), ''), loaded());`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--conditions=@sumikeshi/source', '--import', 'tsx', '--input-type=module', '-e', script],
    {
      env: {},
    },
  );
  expect([String(stdout), String(stderr)]).toEqual(['黒金 false 羽 true\n', '']);
});

describe('readLines', () => {
  const lines = ['{"a":"黒金さんの件"}\r\n', '\n', '{"b":"ひばり"}'];

  it.each(['utf-8', 'utf-16le', 'utf-16be', 'cp932', 'euc-jp'])('reads %s however it is cut up', async (encoding) => {
    for (const addBOM of [false, true]) {
      const bytes = iconv.encode(lines.join(''), encoding, { addBOM });
      for (const size of [1, 3, 7, 1000]) expect(await linesOf(bytes, size)).toEqual(lines);
    }
  });

  it('reads each line of a file that mixes encodings', async () => {
    const bytes = Buffer.concat([sjis('黒金さんの件\n'), utf8('田中\n'), utf8('Zoë\n')]);
    expect(await linesOf(bytes, 1000)).toEqual(['黒金さんの件\n', '田中\n', 'Zoë\n']);
  });

  it('names the line that cannot be read, or lets the caller stand in for it', async () => {
    const bytes = Buffer.from([0x61, 0x0a, 0xff, 0x0a, 0x62]);
    await expect(linesOf(bytes, 1000)).rejects.toThrow('input, line 2');
    expect(await linesOf(bytes, 1000, { onUndecodable: () => '?' })).toEqual(['a\n', '?', 'b']);
  });

  it('refuses a line that never ends', async () => {
    const mebibyte = 1 << 20;
    await expect(linesOf(Buffer.alloc(65 * mebibyte, 'a'), mebibyte)).rejects.toThrow('limit of 64 MiB');
  });
});
