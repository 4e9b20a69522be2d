import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import type { JudgeOptions } from '../src/index.js';
import { detector, redact } from './redact.js';

const shown = (texts: string[], options: JudgeOptions) =>
  detector.judge(texts, options).map(({ spans }, at) => applySpans(texts[at], spans));

describe('markup', () => {
  it.each([
    ['鵜**殿**さんに確認', /鵜|殿/],
    ['**つばめ**さんに確認', /つばめ/],
    ['株式会社 *ひだまり* に納品', /ひだまり/],
    ['宛先は mira\\_q@torvelia.example', /mira|_q|torvelia/],
    ['電話は 03-**5555**-0142', /5555|0142/],
  ])('hides no name from the detectors: %s', (text, name) => expect(redact(text)).not.toMatch(name));

  it('does not make a handle of code', () => {
    expect(redact('`@override` を付ける')).toBe('`@override` を付ける');
  });
});

describe('a wiki link', () => {
  it.each(['[[鵜殿さん|倉庫の人]] に聞く', '[[倉庫の人|株式会社トルベリア]] に聞く'])(
    'to a name hides its other name too: %s',
    (text) => expect(redact(text)).not.toMatch(/鵜殿|トルベリア|倉庫の人/),
  );

  it('keeps its other name when the page only mentions someone', () => {
    expect(redact('[[鵜殿さんと決めた在庫の数え方|棚卸の手順]]')).toBe(
      '[[[Entity]さんと決めた在庫の数え方|棚卸の手順]]',
    );
  });
});

describe("the reader's own names", () => {
  const ours = detector.study({ texts: ['株式会社トルベリアの鵜殿さんと蓮見さん'] });
  const theirs = detector.study({ texts: ['柊木運輸株式会社の蓮見さん'] });
  const names = [{ name: 'トルベリア', aliases: ['torvelia'], type: 'client' }];
  const from = (origin, text: string, own: object) =>
    shown([text], {
      projects: [ours, theirs],
      origins: [origin],
      own: { project: ours, names: [], unlisted: false, ...own },
    })[0];

  it("stay in its own text, and are hidden in another project's", () => {
    expect([ours, theirs].map((origin) => from(origin, 'トルベリアの倉庫', { names }))).toEqual([
      'トルベリアの倉庫',
      '[Entity]の倉庫',
    ]);
  });

  it("cover a host that is named after them, unless it has another client's name too", () => {
    expect(from(ours, 'db.torvelia.co.jp と hiiragi.torvelia.co.jp', { names })).toBe(
      'db.torvelia.co.jp と [REDACTED_HOST]',
    );
  });

  it('with `unlisted`, are those that no other project has', () => {
    expect(from(ours, '鵜殿さんと蓮見さん', { unlisted: true })).toBe('鵜殿さんと[Entity]さん');
    expect(from(theirs, '鵜殿さんと蓮見さん', { unlisted: true })).toBe('[Entity]さんと[Entity]さん');
  });
});

describe('a dependency', () => {
  const using = (dependency: string, text: string) => {
    const project = detector.study({ dependencies: [dependency] });
    return shown([text], { projects: [project], origins: [project] })[0];
  };

  it('stays when only one word of its name is taken for a name, and that word alone does not', () => {
    expect(using('zod', 'Veltrano-client に移行する')).not.toContain('Veltrano');
    expect(using('veltrano-client', 'Veltrano-client に移行する')).toBe('Veltrano-client に移行する');
    expect(using('veltrano-client', 'Veltrano に移行する')).toBe('[Entity] に移行する');
  });

  it('does not free a usual personal name', () => {
    expect(using('tanaka', 'Tanaka に確認する')).toBe('[Entity] に確認する');
  });

  it("of one project frees nothing in another's text", () => {
    const projects = [detector.study({ dependencies: ['veltrano'] }), detector.study({})];
    const text = 'Veltrano に移行する';
    expect(shown([text, text], { projects, origins: projects, passages: [{}, {}] })).toEqual([
      text,
      '[Entity] に移行する',
    ]);
  });
});

it('a password from the notes is hidden without its label, but not in a query, which would confirm a guess', () => {
  const project = detector.study({ texts: ['password: qz81-vv40-kd'] });
  const texts = ['qz81-vv40-kd で入る', 'qz81-vv40-kd'];
  const [result, query] = shown(texts, { projects: [project], origins: [project], queryAt: 1 });
  expect(result).not.toContain('qz81');
  expect(query).toBe('qz81-vv40-kd');
});

it('a ruling tells which note made its name known only when asked, since a path can be a name', () => {
  const project = detector.study({ texts: [{ text: 'つばめさんに確認した', place: 'docs/minutes.md' }] });
  const ruling = (options: JudgeOptions) =>
    detector.judge(['つばめの案を採る'], { projects: [project], origins: [project], ...options })[0].spans[0];
  expect(ruling({ seenIn: true })).toMatchObject({ reason: 'known-honorific', seenIn: { place: 'docs/minutes.md' } });
  expect(ruling({})).not.toHaveProperty('seenIn');
});

it('the items of a verdict tell what a review could keep from what it could not', () => {
  const text = 'Veltrano に移行する。柊木の宛先は mira@torvelia.example';
  const [{ items }] = detector.judge([text], { itemised: true, listed: [{ name: '柊木運輸', type: 'client' }] });
  const wordsWith = (isGuess: boolean) =>
    items.filter((item) => item.isGuess === isGuess).map(({ start, end }) => text.slice(start, end));
  expect(wordsWith(true)).toContain('Veltrano');
  expect(wordsWith(false).sort()).toEqual(['mira@torvelia.example', '柊木']);
});

it("a review cannot keep a declared name's short form", () => {
  const options = { listed: [{ name: '柊木運輸', type: 'client' }], about: [{ reviewKeeps: ['柊木', '鵜殿'] }] };
  expect(shown(['柊木の鵜殿さん'], options)).toEqual(['[Entity]の鵜殿さん']);
});

describe('saved verdicts', () => {
  const texts = ['鵜殿さんに確認', '蓮見さんと鵜殿さん'];
  function store() {
    const kept = new Map<string, string>();
    const worked: string[] = [];
    const saved = (kind, at, _beside, work) => {
      const key = `${kind} ${at}`;
      if (!kept.has(key)) {
        worked.push(key);
        kept.set(key, JSON.stringify(work()));
      }
      return JSON.parse(kept.get(key));
    };
    return { worked, options: { saved, passages: [{}, {}] } };
  }

  it('are plain data, and give the same again without the work', () => {
    const { worked, options } = store();
    const fresh = detector.judge(texts, { passages: options.passages });
    expect(detector.judge(texts, options)).toEqual(fresh);
    expect(worked.splice(0)).not.toEqual([]);
    expect(detector.judge(texts, options)).toEqual(fresh);
    expect(worked).toEqual([]);
  });

  it('are not used for numbered markers, which depend on the whole output', () => {
    const { options } = store();
    shown(texts, options);
    expect(shown(texts, { ...options, numbered: true })).toEqual([
      '[Entity_1]さんに確認',
      '[Entity_2]さんと[Entity_1]さん',
    ]);
  });
});
