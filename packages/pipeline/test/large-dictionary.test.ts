import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, machine, SAMPLE_DICTIONARY } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { addNames, createRedactor, loadDictionary, openProject } from '../src/index.js';

const FILE = 'work/app/.claude/rules/client-redaction.yaml';
const NAMES = ['楢崎フードサービス', 'Starlamp', ...Array.from({ length: 700 }, (_, at) => `Zelvano${at}Works`)];
const LARGE = SAMPLE_DICTIONARY.replace(
  'people:',
  `${NAMES.map((name, at) => `  - rule_id: c${at}\n    name: ${name}\n    replace_with: "[Client_${at}]"\n`).join('')}people:`,
);
const TEXT =
  'Zelvano12Works を見た。楢崎フードサービスの件。bucket は narasaki-logs と nrsk-dev で、スターランプも使う。';
const HIDDEN = '[Client_14] を見た。[Client_0]の件。bucket は [Entity]-logs と [Entity]-dev で、[Entity]も使う。';

function withDictionary(yaml = LARGE) {
  const pc = machine({ [FILE]: yaml });
  const cache = join(pc.home, '.cache/sumikeshi');
  // Each is a run of its own, with nothing held in memory.
  const open = () => openProject({ cwd: pc.root, home: pc.home, env: {} });
  return {
    pc,
    open,
    cached: () => listFiles(cache).filter((file) => file.includes('dictionaries')),
    redact: async (text = TEXT) => (await createRedactor(open())).redact(text).text,
  };
}

describe('a large dictionary', () => {
  it('hides names, short forms and readings alike when it is compiled and when it is fetched', async () => {
    const { redact, cached } = withDictionary();
    expect(await redact()).toBe(HIDDEN);
    const stamps = () => cached().map((file) => statSync(file).mtimeMs);
    const first = stamps();
    expect([await redact(), stamps()]).toEqual([HIDDEN, first]);
    expect(first).not.toEqual([]);
  });

  it('has only the names around an edit compiled again', async () => {
    const { pc, redact, cached } = withDictionary();
    await redact();
    const before = cached().length;
    writeFileSync(join(pc.folder, FILE), LARGE.replace('Zelvano350Works', '柊木運輸'));
    expect(await redact(`${TEXT}柊木運輸は hiiragi-db。`)).toBe(`${HIDDEN}[Client_352]は [Entity]-db。`);
    // One part of the names, and one of their forms.
    expect([cached().length - before, before > 6]).toEqual([2, true]);
  });

  it('is cached for its owner alone, with no name in the clear', async () => {
    const { redact, cached } = withDictionary();
    await redact();
    for (const file of cached()) {
      const bytes = readFileSync(file);
      const has = (word: string) => bytes.includes(word) || bytes.includes(word, 0, 'utf16le');
      expect([statSync(file).mode & 0o777, ['Zelvano', 'zelvano', '楢崎フード', 'Client_'].filter(has)]).toEqual([
        0o600,
        [],
      ]);
    }
    expect(cached()).not.toEqual([]);
  });

  it('costs only time when its cache is damaged, swapped about or without its key', async () => {
    const { pc, redact, cached } = withDictionary();
    await redact();
    const contents = cached().map((file) => readFileSync(file));
    const spoil = (at: number) =>
      [contents.at(at - 1)!, contents[at]!.subarray(0, 9), contents[at]!.with(50, contents[at]![50]! ^ 1)][at % 3]!;
    cached().forEach((file, at) => writeFileSync(file, spoil(at)));
    expect(await redact()).toBe(HIDDEN);
    rmSync(join(pc.home, '.claude/sumikeshi/index.key'));
    expect(await redact()).toBe(HIDDEN);
  });

  it('is read again after an edit that keeps its size', () => {
    const { pc, open } = withDictionary();
    expect(loadDictionary(open()).findSpans('Starlimp')).toEqual([]);
    writeFileSync(join(pc.folder, FILE), LARGE.replace('Starlamp', 'Starlimp'));
    expect(loadDictionary(open()).findSpans('Starlimp')).toHaveLength(1);
  });

  it('reads the same after names are added, from the cache as from the file', async () => {
    const { open, cached } = withDictionary();
    await addNames(open(), [
      { type: 'domain', name: 'kurogane.example' },
      { type: 'client', name: '黒金商会' },
      { type: 'client', name: 'Starlamp', aliases: ['星灯'] },
    ]);
    const { entries } = loadDictionary(open());
    cached().forEach((file) => rmSync(file));
    expect(entries).toEqual(loadDictionary(open()).entries);
    expect(entries).toHaveLength(NAMES.length + 4);
  });
});

it('caches nothing of a small dictionary', async () => {
  const { redact, cached } = withDictionary(SAMPLE_DICTIONARY);
  expect([await redact('NoraiCorp'), cached()]).toEqual(['[Client_A]', []]);
});
