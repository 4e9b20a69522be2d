import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gitRepository, listFiles, SAMPLE_DICTIONARY, tempCache } from '@sumikeshi/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { hideInReview, openProject, readResult, search } from '../src/index.js';
import { CMS, product, reviewedGroup, SHOP } from './reviewed-group.js';
import { GROUP, policyOf, RULES } from './sample-group.js';

const NOTE = '棚卸は火花で回す。db_zelvano_2 を消す。札は 77x41、入口は Tr4x9Lm2Qp、代は3万円。佐伯さんが見る。';
const DICTIONARY = `work/app/${RULES}/client-redaction.yaml`;
const withClient = (name: string) =>
  SAMPLE_DICTIONARY.replace('people:', `  - { rule_id: added, name: ${name}, replace_with: "[Client_Z]" }\npeople:`);

afterEach(() => vi.unstubAllGlobals());

/** Each search is a run of its own, with nothing held in memory. */
async function shopWith(notes: Record<string, string> = { 棚卸: NOTE }, setup = {}) {
  const group = await reviewedGroup({ notes: { [SHOP]: notes }, ...setup });
  const cache = tempCache();
  const open = (env = {}) =>
    openProject({ cwd: group.pc.root, home: group.pc.home, env: { ...group.env, XDG_CACHE_HOME: cache, ...env } });
  const files = () => listFiles(join(cache, 'sumikeshi')).filter((file) => file.includes('/verdicts/'));
  async function report(query = '棚卸', env = {}) {
    // Nothing is saved while a note is so new that it might yet change unseen.
    await setTimeout(80);
    return (await search(open(env), { query, group: GROUP })).report;
  }
  return {
    ...group,
    openHere: open,
    files,
    report,
    snippet: async (env = {}) => (await report('棚卸', env)).results[0]!.snippet,
    /** The tokenizer and the tagger cannot start without WebAssembly. */
    async withoutDetector(work = report) {
      vi.stubGlobal('WebAssembly', undefined);
      return work().finally(() => vi.unstubAllGlobals());
    },
    afresh(query?: string) {
      files().forEach((file) => rmSync(file));
      return report(query);
    },
  };
}

describe('a search that has been made before', () => {
  test.each(['files', 'harness-mem'])('needs neither the tokenizer nor the tagger, with %s', async (source) => {
    const group = await shopWith(undefined, { source });
    const first = await group.report();
    expect(first.results[0]!.snippet).toContain('[Entity]さん');
    expect(await group.withoutDetector()).toEqual(first);
    await expect(group.withoutDetector(() => group.report('棚卸 札'))).rejects.toThrow('WebAssembly');
  });

  test('hides in a new query the names that its saved hits have', async () => {
    const group = await shopWith({ 棚卸: '棚卸は光さんが見る。' });
    await group.report();
    const fromSaved = await group.report('棚卸 光');
    expect(fromSaved.query).toBe('棚卸 [Entity]');
    expect(await group.afresh('棚卸 光')).toEqual(fromSaved);
  });

  test('numbers its names for each output', async () => {
    const notes = { 棚卸: '棚卸は佐伯さん。', 返品: '返品は楢崎さん。' };
    const group = await shopWith(notes, { policy: 'ner: { numbered: true }' });
    await group.report('棚卸');
    await group.report('返品');
    const { results } = await group.report('棚卸 返品');
    expect(results.map(({ snippet }) => /\d/.exec(snippet)![0])).toEqual(['1', '2']);
  });

  test('reads a whole note as it would afresh', async () => {
    const group = await shopWith({ 棚卸: `${NOTE}\n## 返品\n佐伯に聞く。` });
    const [{ id }] = (await group.report()).results;
    const read = async () => (await readResult(group.openHere(), { id, group: GROUP, whole: true })).report;
    const first = await read();
    expect(first.text).toContain('[Entity]に聞く');
    expect(await group.withoutDetector(read)).toEqual(first);
  });
});

describe('a saved verdict is not used after', () => {
  const note = (member: string, text: string) => (group) =>
    group.write({ [`work/${member}/.claude/memory/new.md`]: `# 連絡\n${text}\n` });
  const file = (path: string, text: string) => (group) => group.write({ [path]: text });
  const policy = (folder: string, settings: string) => file(`${folder}/${RULES}/sumikeshi.yaml`, policyOf(settings));

  test.each([
    ['a note in that member', 'zelvano', note(SHOP, '株式会社ゼルバノと話した。')],
    ['a note in another member', 'zelvano', note(CMS, '株式会社ゼルバノと話した。')],
    ['a note in this project', 'zelvano', note('app', '株式会社ゼルバノと話した。')],
    ['a label for a value', 'Tr4x9Lm2Qp', note(CMS, 'password: Tr4x9Lm2Qp')],
    ['a new author', 'zelvano', (group) => gitRepository(group.folderOf(CMS), { authors: ['A B <ab@zelvano.jp>'] })],
    [
      'a new remote',
      'zelvano',
      (group) => gitRepository(group.folderOf(CMS), { remotes: ['git@github.com:zelvano/x'] }),
    ],
    ['a new manifest', 'zelvano', file(`work/${CMS}/package.json`, '{"name": "@zelvano/web"}')],
    ['a name in the dictionary', '火花', file(DICTIONARY, withClient('火花'))],
    ['a name whose reading is there', 'zelvano', file(DICTIONARY, withClient('ゼルバノ'))],
    ["a name in the home folder's dictionary", '火花', file(`home/${RULES}/client-redaction.yaml`, withClient('火花'))],
    ["a name in a member's dictionary", '火花', file(`work/${CMS}/${RULES}/client-redaction.yaml`, withClient('火花'))],
    ["a member's own name", '火花', policy(`work/${CMS}`, 'own: { names: [火花] }')],
    ['a pattern', '77x41', policy('work/app', "hide: { patterns: ['77x\\d+'] }")],
    ["a member's pattern", '77x41', policy(`work/${SHOP}`, "hide: { patterns: ['77x\\d+'] }")],
    ['its review', '火花', (group) => group.review({ hide: [product('火花')] })],
    ["a person's correction", '火花', (group) => hideInReview(group.open(SHOP), '火花')],
    ["another member's review", 'zelvano', (group) => hideInReview(group.open(CMS), 'zelvano')],
  ])('%s', async (_, word, change) => {
    const group = await shopWith();
    await group.report();
    expect(await group.withoutDetector(group.snippet)).toContain(word);
    await change(group);
    expect(await group.snippet()).not.toContain(word);
  });

  test.each([
    ['allow: [佐伯]', '佐伯'],
    ['hide: { amounts: false }', '3万円'],
  ])('`%s` is taken out', async (setting, word) => {
    const group = await shopWith(undefined, { policy: setting });
    expect(await group.snippet()).toContain(word);
    policy('work/app', '')(group);
    expect(await group.snippet()).not.toContain(word);
  });

  test('the tokenizer comes back', async () => {
    const group = await shopWith();
    expect(await group.snippet({ CCH_NER_DISABLE_TOKENIZER: '1' })).toContain('佐伯');
    expect(await group.snippet()).not.toContain('佐伯');
  });
});

describe('the file of verdicts', () => {
  test('is one for a group however often things change, for its owner alone, with nothing in the clear', async () => {
    const group = await shopWith();
    await group.report();
    group.write({ [DICTIONARY]: withClient('火花') });
    await group.report('棚卸 楢崎さん');
    expect(group.files()).toHaveLength(1);
    const bytes = readFileSync(group.files()[0]!);
    const has = (word: string) => bytes.includes(word) || bytes.includes(word, 0, 'utf16le');
    expect(['佐伯', '楢崎', 'Client_Z', 'honorific'].filter(has)).toEqual([]);
    expect(statSync(group.files()[0]!).mode & 0o777).toBe(0o600);
  });

  test('costs only time when it is damaged', async () => {
    const group = await shopWith();
    const first = await group.report();
    const bytes = readFileSync(group.files()[0]!);
    writeFileSync(group.files()[0]!, bytes.fill(bytes[100]! ^ 1, 100, 101));
    expect(await group.report()).toEqual(first);
    expect(await group.withoutDetector()).toEqual(first);
  });
});
