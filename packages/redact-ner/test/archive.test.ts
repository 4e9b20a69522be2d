import { applySpans } from '@sumikeshi/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadNameDetector, type Evidence, type EvidenceDetector, type ProjectFacts } from '../src/index.js';
import { detector } from './redact.js';

/** An archive that gives no text beyond those it must, and lists those that it gave. */
function archiveOf(texts: readonly string[], { filing }: EvidenceDetector = detector) {
  const filed = texts.map((text, order) => ({ text, order, keys: filing.keysOf(text) }));
  const read: string[] = [];
  function* give(chosen: typeof filed) {
    for (const { text, order } of chosen) {
      read.push(text);
      yield { text, order };
    }
  }
  const archive: ProjectFacts['archive'] = {
    has: (key) => filed.some(({ keys }) => keys.has(key)),
    withAll: (all) => give(filed.filter(({ keys }) => all.every((key) => keys.has(key)))),
    oneOfEachKind(any, except) {
      const isFirst = (key: string, entry: (typeof filed)[number]) =>
        entry.keys.has(key) && filed.find(({ keys }) => keys.get(key) === entry.keys.get(key)) === entry;
      const wanted = [...any];
      return give(filed.filter((entry) => !except?.has(entry.order) && wanted.some((key) => isFirst(key, entry))));
    },
  };
  return { archive, read };
}

/** Each row has names that share a spelling, a start or a sound, and then the forms that people derive from them. */
const FAMILIES = [
  ['楢崎工務店 楢崎 楢崎フードサービス', 'ならさき ナラサキ narasaki_db NARASAKI nrsk-prod 楢崎フード 楢フ'],
  ['柊木運輸 柊木 柊木太郎 柊木花子', 'ヒイラギ HiiragiTariff hiiragi hrgu 太郎'],
  ['大津賀製菓 大津賀', 'オオツガ 「おおつが」 ohtsuga-prod otuga'],
  ['ゼルバノ ホテルゼルバノ ｾﾞﾙﾊﾞﾉ', 'zerubano_db ぜるばの myzerubanoprod Zelvano ゼルバノシステム'],
  ['Brightlink Bright-Link BRIGHTLINK Brightlinkworks', 'ブライトリンク bright_link brightlink Ｂｒｉｇｈｔｌｉｎｋ'],
  ['Veltrano Veltrano-Cloud Lantern', 'veltrano ベルトラノ VeltranoClient lantern'],
  ['とら くま ぽんた つばめ', 'ポンタ ponta tsubame トラ'],
  ['林 朝日 朝日フーズ walrus ZBS', 'はやし hayashi 林業 Walrus zbs'],
  ['Xk39fLq2vB Xk39-fLq2vB 4821-7730 48217730', 'xk39flq2vb 4821_7730 Xk39fLq2vBx'],
].map((row) => row.map((words) => words.split(' ')) as [string[], string[]]);
const CUES = [
  '@さんに確認した',
  '株式会社@と契約',
  '@ Inc. signed',
  '出席: 田中、鈴木、@',
  '## 出席者\n- 田中\n- @',
  '| 担当 | 期限 |\n|---|---|\n| @ | 明日 |',
  'コードネームは「@」',
  '製品名は「@」とする',
  '@: 直した',
  '@: 直した\n@: 戻した',
  '@-481 で対応',
  'password: @',
  '口座番号: @',
  '競合の@が値下げした',
];
const BARE = ['@の案を採る', '止めると@へ流れる', 'ask @ to retry', '@', '@ に移行する', 'https://@.example.jp/'];

const lineOf = (patterns: string[], words: string[]) =>
  fc.tuple(fc.constantFrom(...patterns), fc.constantFrom(...words)).map(([line, word]) => line.replaceAll('@', word));
const textOf = (line: fc.Arbitrary<string>) =>
  fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'));

const situations = fc.subarray(FAMILIES, { minLength: 1, maxLength: 2 }).chain((families) => {
  const names = families.flatMap(([own]) => own);
  const bare = lineOf(BARE, families.flat(2));
  const cued = lineOf(CUES, names);
  const project = fc.record({
    texts: fc.array(textOf(fc.oneof({ arbitrary: cued, weight: 3 }, bare)), { maxLength: 10, size: 'max' }),
    dependencies: fc.subarray(['veltrano', 'brightlink']),
  });
  return fc.record({
    projects: fc.array(project, { minLength: 1, maxLength: 4 }),
    asked: fc.array(textOf(bare), { minLength: 2, maxLength: 6 }),
    isOwn: fc.boolean(),
  });
});

function verdictsOn(text: string, projects: Evidence[], isOwn: boolean, by = detector) {
  const own = isOwn ? { project: projects[0]!, names: [], unlisted: true } : undefined;
  const options = { projects, origins: [projects[0]], own };
  const has = projects.map((project) => [text, text.slice(0, 1), text.slice(1, 4)].map((part) => project.has(part)));
  return { judged: by.judge([text], options), sure: by.findSure(text, options), has };
}

describe('notes in an archive', () => {
  it('give the verdicts that studying all of them gives, whatever was asked before', () => {
    const reasons = new Set<string>();
    const property = fc.property(situations, ({ projects, asked, isOwn }) => {
      const held = projects.map((facts) => detector.study(facts));
      const filed = projects.map(({ texts, ...rest }) =>
        detector.study({ ...rest, archive: archiveOf(texts).archive }),
      );
      for (const text of asked) {
        const expected = verdictsOn(text, held, isOwn);
        expect(verdictsOn(text, filed, isOwn)).toEqual(expected);
        for (const { reason } of expected.judged.flatMap(({ spans, kept }) => [...spans, ...kept])) reasons.add(reason);
      }
    });
    // A word that no cue makes sure, but that the tagger is certain of, is too rare to leave to chance.
    const guessed = { texts: ['walrus さんと Zorvane に聞く'], dependencies: [] };
    const example = { projects: [guessed], asked: ['getZorvaneId()'], isOwn: false };
    fc.assert(property, { seed: 10, numRuns: 300, examples: [[example]] });
    const known = ['honorific', 'legal-form', 'attendee', 'introduced', 'speaker', 'secret', 'id'];
    const others = ['form-of-known-legal-form', 'ticket-key', 'likely-elsewhere', 'only-this-project'];
    expect([...reasons]).toEqual(expect.arrayContaining([...known.map((each) => `known-${each}`), ...others]));
  });

  it('give those verdicts too once a long list of names has been studied and kept, and are then read once each', () => {
    const kana = [...'カキクケコサシスセソ'];
    const names = Array.from(
      { length: 600 },
      (_, at) => `ヌメロ${[...String(at + 1000)].map((digit) => kana[digit]).join('')}`,
    );
    const list = names.map((name) => `株式会社${name}`).join('\n');
    const property = fc.property(situations, ({ projects, asked, isOwn }) => {
      const texts = [...projects.flatMap((each) => each.texts), list];
      const { archive, read } = archiveOf(texts);
      const [held, filed] = [detector.study({ texts }), detector.study({ archive })];
      for (const text of [`${names[7]} と numerokikokikuke`, ...asked])
        expect(verdictsOn(text, [filed], isOwn)).toEqual(verdictsOn(text, [held], isOwn));
      read.length = 0;
      expect(detector.findSure(`${names[300]} に聞く`, { projects: [filed], origins: [filed] })).toHaveLength(1);
      expect(read).not.toContain(list);
    });
    fc.assert(property, { seed: 10, numRuns: 15 });
  });

  function shown(text: string, facts: ProjectFacts, by = detector) {
    const project = by.study(facts);
    return applySpans(text, by.judge([text], { projects: [project], origins: [project] })[0]!.spans);
  }

  it('are read only where they could bear on the text, and once for a name that many repeat', () => {
    const repeats = Array.from({ length: 20 }, (_, at) => `つばめさんに${at}件を確認した`);
    const { archive, read } = archiveOf(['株式会社ゼルバノと契約', ...repeats, '請求は月末に締める']);
    expect(shown('つばめの案を採る', { archive })).toBe('[Entity]の案を採る');
    expect(read).toEqual([repeats[0]]);
  });

  it('give a short form that a dependency shares with a product which is introduced after it', () => {
    const { archive } = archiveOf(['製品名は「Zorvex Cloud」とする', '製品名は「Zorvex Portal」とする']);
    const project = detector.study({ archive, dependencies: ['zorvex-cloud'] });
    expect(detector.findSure('Zorvex', { projects: [project], origins: [project] })).toEqual([{ start: 0, end: 6 }]);
  });

  it('hide a number both with and without its hyphen, if it has a label both ways', () => {
    const { archive } = archiveOf(['password: 4821-7730', 'password: 48217730']);
    expect(shown('4821-7730 か 48217730', { archive })).toBe('[REDACTED_SECRET] か [REDACTED_SECRET]');
  });

  it('give their credentials without a tokenizer, and are then filed under another version', async () => {
    const bare = await loadNameDetector({ env: { CCH_NER_DISABLE_TOKENIZER: '1' } });
    const { archive } = archiveOf(['password: Xk39fLq2vB'], bare);
    expect(shown('Xk39fLq2vB で入る', { archive }, bare)).toBe('[REDACTED_SECRET] で入る');
    expect(bare.filing.version).not.toBe(detector.filing.version);
  });
});
