import { describe, expect, it } from 'vitest';
import { loadNameDetector } from '../src/index.js';
import { detector } from './redact.js';

const KANJI = { 山: 'yama', 川: 'kawa', 森: 'mori', 島: 'shima', 松: 'matsu', 浜: 'hama', 鶴: 'tsuru' };
const TRIPLES = Object.keys(KANJI).flatMap((a, _, all) => all.flatMap((b) => all.map((c) => a + b + c)));
const readingOf = (triple: string) => `zerubano${[...triple].map((kanji) => KANJI[kanji]).join('')}`;

describe('hundreds of names that start alike', async () => {
  const inParts = await loadNameDetector({ cache: (_kind, _input, work) => structuredClone(work()) });
  // Every seventh is left out, so that its reading must not be found whole.
  const isListed = (at: number) => at % 7 !== 3;
  const listed = TRIPLES.filter((_, at) => isListed(at)).map((triple) => ({
    name: `ゼルバノ${triple}`,
    type: 'person',
  }));

  it.each([
    ['at hand', detector],
    ['cached in parts', inParts],
  ])('are each found by their reading when they are %s', (_, by) => {
    const isFound = (reading: string) =>
      by.findSure(reading, { listed }).some(({ start, end }) => end - start === reading.length);
    expect(TRIPLES.map(readingOf).map(isFound)).toEqual(TRIPLES.map((_, at) => isListed(at)));
  });

  it('give the same verdicts either way, by spelling and by short form', () => {
    const all = [
      { name: '楢崎フードサービス', aliases: ['Starlamp'], type: 'client' },
      ...listed,
      { name: '楢崎', type: 'person' },
    ];
    const texts = ['楢崎と楢崎フード、nrsk-dev、narasaki_db、スターランプ、ゼルバノ森島松の件'];
    const verdicts = detector.judge(texts, { listed: all });
    expect(inParts.judge(texts, { listed: all })).toEqual(verdicts);
    expect(verdicts[0]!.spans).toHaveLength(6);
  });
});
