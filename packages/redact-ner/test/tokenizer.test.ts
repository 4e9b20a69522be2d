import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { listFiles, tempFolder } from '@sumikeshi/testing';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DICTIONARY_CHECKSUM } from '../src/tokenizer/dictionary-cache.js';
import { COUNT_MASK, MOST_WORDS_AT_A_PLACE, ROOT, WINDOW } from '../src/tokenizer/dimensions.js';
import { findKuromojiFolder } from '../src/tokenizer/kuromoji-files.js';
import { Lattice } from '../src/tokenizer/lattice.js';
import { UNKNOWN_ENTRY } from '../src/tokenizer/dimensions.js';
import { loadTokenizer } from '../src/tokenizer/tokenizer.js';
import { unpackDictionary } from '../src/tokenizer/unpack.js';
import { describeTokens, loadStockKuromoji } from './stock-kuromoji.js';

const { tokenizer } = await loadTokenizer();

function surfaces(text: string): string[] {
  const { count, offsets } = tokenizer.tokenize(text);
  return Array.from({ length: count }, (_, index) => text.slice(offsets[index], offsets[index + 1]));
}

const PHRASES = `
  田中さん 山田太郎 株式会社 ノライ商事 東京都 渋谷区 先方 向け の は が を に と で から について
  認証基盤 見直した 決めなかった 走れば 高くて 読もう お願いします でしょう すもももももも とても
  セッションログ サーバー ヴァイオリン ー ・ 二千二十六年 一 3.14 100円 React snake_case Ωμέγα привет é
  、 。 「 」 ( ) ! … ※ 〒 々 한글 ㈱ ﾃｽﾄ Ａ
`
  .trim()
  .split(/\s+/);

const unitIn = (first: string, last: string) =>
  fc.integer({ min: first.charCodeAt(0), max: last.charCodeAt(0) }).map((unit) => String.fromCharCode(unit));

describe('beside stock kuromoji', () => {
  let stock;
  beforeAll(async () => {
    stock = await loadStockKuromoji();
  });

  test('words, grammar and costs are the same on any text that it handles', () => {
    const piece = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...PHRASES, ' ', '\n', 'と🎉と') },
      { weight: 3, arbitrary: unitIn('ぁ', 'ー') },
      unitIn('一', '龥'),
      unitIn('\x01', '~'),
      unitIn('\x01', '\ud7ff'),
      unitIn('\ue000', '\uffff'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const text = pieces.join('');
        expect(describeTokens(tokenizer, text)).toEqual(stock(text));
      }),
      { numRuns: 1500 },
    );
  });

  test('a clause too long to search at once is still split in the same way', () => {
    const words = fc.sample(fc.constantFrom(...PHRASES.filter((phrase) => !/[、。]/.test(phrase))), WINDOW / 2);
    const text = words.join('');
    expect(text.length).toBeGreaterThan(WINDOW);
    expect(describeTokens(tokenizer, text)).toEqual(stock(text));
  });
});

describe('where stock kuromoji fails', () => {
  test.each(['🎉🎉', '🇯🇵', '👨‍👩‍👧', '\0', '\ud83c', '\udf89', '。。、、'])(
    'a name after %j is found in its place',
    (before) => {
      const { offsets, tags, entries } = tokenizer.tokenize(`${before}田中さん`);
      const index = offsets.indexOf(before.length);
      expect(offsets[index + 1]).toBe(before.length + 2);
      expect(tokenizer.tags[tags[index]].pos).toBe('名詞,固有名詞,人名,姓');
      expect(entries[index]).not.toBe(UNKNOWN_ENTRY);
    },
  );

  test('the tokens of any string tile it', () => {
    const piece = fc.oneof(unitIn('\0', '\uffff'), fc.constantFrom(...PHRASES, '\0', '🎉', '\ud83c'));
    fc.assert(
      fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
        const words = surfaces(pieces.join(''));
        expect(words.join('')).toBe(pieces.join(''));
        expect(words).not.toContain('');
      }),
    );
  });

  test.each(['ア', 'あ', 'a', '上', ' ', '🎉'])('a name is found after 200,000 of %j', (letter) => {
    const text = `x${letter.repeat(200_000)}と田中さん`;
    const words = surfaces(text);
    expect(words.slice(-2)).toEqual(['田中', 'さん']);
    expect(words.join('')).toBe(text);
    expect(words.every((word) => word.isWellFormed())).toBe(true);
  });
});

test('an empty text has no tokens', () => {
  expect(tokenizer.tokenize('')).toMatchObject({ count: 0, offsets: Int32Array.of(0) });
});

test('a later call leaves earlier tokens as they were', () => {
  const tokens = tokenizer.tokenize('田中さん');
  const copy = structuredClone(tokens);
  tokenizer.tokenize('別の文を読む');
  expect(tokens).toEqual(copy);
});

describe('the cache', () => {
  const SAMPLE = '田中さんが渋谷でReactを教えた。';

  async function expectToWork(options) {
    const loaded = await loadTokenizer(options);
    expect(describeTokens(loaded.tokenizer, SAMPLE)).toEqual(describeTokens(tokenizer, SAMPLE));
  }

  function expectOneSoundFile(cacheDir: string) {
    expect(listFiles(cacheDir).map((file) => crc32(readFileSync(file)))).toEqual([DICTIONARY_CHECKSUM]);
  }

  test('is written once, and then used in place of the packed files', async () => {
    const cacheDir = join(tempFolder(), 'not', 'yet');
    await expectToWork({ cacheDir });
    expectOneSoundFile(cacheDir);
    const [file] = listFiles(cacheDir);
    const { ino } = statSync(file);
    await expectToWork({ cacheDir, dictionaryDir: tempFolder() });
    expect(statSync(file).ino).toBe(ino);
  });

  test.each([
    ['emptied', () => ''],
    ['cut short', (bytes) => bytes.subarray(0, -1)],
    ['changed by one bit', (bytes) => bytes.fill(bytes[9_000_000] ^ 1, 9_000_000, 9_000_001)],
  ])('is mended when %s', async (_, damage) => {
    const cacheDir = tempFolder();
    await loadTokenizer({ cacheDir });
    const [file] = listFiles(cacheDir);
    writeFileSync(file, damage(readFileSync(file)));
    await expectToWork({ cacheDir });
    expectOneSoundFile(cacheDir);
  });

  test('is read only for the first text when it is lazy, and mended or refused if it then proves damaged', async () => {
    const cacheDir = tempFolder();
    await loadTokenizer({ cacheDir, lazy: true });
    const [file] = listFiles(cacheDir);
    const broken = await loadTokenizer({ cacheDir, dictionaryDir: tempFolder(), lazy: true });
    writeFileSync(file, readFileSync(file).fill(0, 9_000_000, 9_100_000));
    expect(() => broken.tokenizer.tokenize(SAMPLE)).toThrow('cannot be loaded. Reinstall');
    await expectToWork({ cacheDir, lazy: true });
    await vi.waitFor(() => expectOneSoundFile(cacheDir), 10_000);
  });

  test('is done without when it cannot be written', async () => {
    await expectToWork({ cacheDir: join(tempFolder({ file: 'in the way' }), 'file', 'cache') });
  });

  test('is left whole by first runs that race', async () => {
    const cacheDir = tempFolder();
    await Promise.all([1, 2, 3].map(() => expectToWork({ cacheDir })));
    expectOneSoundFile(cacheDir);
  });
});

describe('a broken installation gives a reason with no path in it', () => {
  const failure = { reason: 'the dictionary of kuromoji 0.1.2 cannot be loaded' };

  test('when the files are missing', async () => {
    expect(await loadTokenizer({ dictionaryDir: tempFolder() })).toEqual(failure);
  });

  test('when one is cut short', async () => {
    const dictionaryDir = tempFolder();
    const installed = findKuromojiFolder();
    for (const name of readdirSync(installed)) copyFileSync(join(installed, name), join(dictionaryDir, name));
    writeFileSync(join(dictionaryDir, 'cc.dat.gz'), readFileSync(join(installed, 'cc.dat.gz')).subarray(0, 1000));
    expect(await loadTokenizer({ dictionaryDir })).toEqual(failure);
  });
});

test('the lattice has room for all the words that can start at one place', () => {
  const lattice = new Lattice();
  unpackDictionary(findKuromojiFolder()!, lattice);
  const { trie, classWords } = lattice.dictionary;
  const [baseOf, parentOf] = [(node: number) => trie[node * 2]!, (node: number) => trie[node * 2 + 1]!];
  const wordsEndingAt = (node: number) => (parentOf(baseOf(node)) === node ? baseOf(baseOf(node)) & COUNT_MASK : 0);
  let mostKnown = 0;
  for (let leaf = 1; leaf < trie.length / 2; leaf++) {
    if (parentOf(leaf) <= ROOT || baseOf(parentOf(leaf)) !== leaf) continue;
    let onTheWay = 0;
    for (let node = parentOf(leaf); node !== ROOT; node = parentOf(node)) onTheWay += wordsEndingAt(node);
    mostKnown = Math.max(mostKnown, onTheWay);
  }
  expect(mostKnown).toBeGreaterThan(20);
  expect(mostKnown + Math.max(...classWords.map((range) => range & COUNT_MASK))).toBeLessThan(MOST_WORDS_AT_A_PLACE);
});
