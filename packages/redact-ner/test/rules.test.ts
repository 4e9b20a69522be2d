import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import { detector } from './redact.js';

/** A detector of the caller's, which reports each place of a word. */
const reporting = (list: string, word: string, layer = 'ner') => ({
  report: (text: string) => ({
    [list]: [...text.matchAll(new RegExp(word, 'g'))].map(({ index }) => {
      return { start: index, end: index + word.length, layer, type: 'client', reason: list, marker: '[Client_A]' };
    }),
  }),
});

/** Each word that a detector found in one project's text, with the rule that decided it. */
function rulesIn(text: string, { about = {}, facts = {}, own = undefined, ...options } = {}) {
  const project = detector.study({ texts: [text], ...facts });
  const [{ spans, kept }] = detector.judge([text], {
    projects: [project],
    origins: [project],
    about: [about],
    own: own && { project, names: [], unlisted: false, ...own },
    ...options,
  });
  const wordOf = ({ start, end }) => text.slice(start, end);
  return [
    ...spans.map((each) => `hides ${wordOf(each)}: ${each.rule}`),
    ...kept.map((each) => `keeps ${wordOf(each)}: ${each.reason}`),
  ];
}

describe('the first rule that applies decides', () => {
  const SECRET = 'Xk39fLq2vB';
  const everyKeep = (word: string) => ({ allow: [word], about: { reviewKeeps: [word] } });

  it.each([
    ['a marker before a guess', '[Person_Tanaka]さんに聞く', {}, []],
    [
      'a credential before own, allow and the review',
      `password: ${SECRET}`,
      { ...everyKeep(SECRET), own: { unlisted: true } },
      [`hides ${SECRET}: credential`],
    ],
    [
      'own before a contact detail',
      'to aoi@norai.example',
      { own: { unlisted: true } },
      ['keeps aoi@norai.example: only-this-project'],
    ],
    [
      'own before a sure name',
      '蓮見さんに聞く',
      { own: { names: [{ name: '蓮見', type: 'person' }] } },
      ['keeps 蓮見: own-name'],
    ],
    [
      'a declared name before own.unlisted, allow and the review',
      '青空の件',
      {
        allow: ['青空'],
        own: { unlisted: true },
        about: { reviewKeeps: ['青空'], ...reporting('declared', '青空', 'dict') },
      },
      ['hides 青空: declared-name'],
    ],
    [
      'a contact detail before allow and the review',
      'to aoi@norai.example',
      everyKeep('aoi@norai.example'),
      ['hides aoi@norai.example: contact-detail'],
    ],
    [
      "the user's pattern before own.unlisted and allow",
      '番号 q1',
      { allow: ['q1'], own: { unlisted: true }, about: reporting('patterns', 'q1') },
      ['hides q1: user-pattern'],
    ],
    [
      'what the review hides before allow',
      '火花を止める',
      { allow: ['火花'], about: reporting('reviewed', '火花') },
      ['hides 火花: review-hides'],
    ],
    ['allow before an identifier', 'NORAI-142 を見る', { allow: ['NORAI-142'] }, ['keeps NORAI-142: allowed']],
    [
      'what the review keeps before a sure name',
      '蓮見さんに聞く',
      { about: { reviewKeeps: ['蓮見'] } },
      ['keeps 蓮見: review-keeps'],
    ],
    ['a sum', '保守は 30万円', { about: { amounts: true } }, ['hides 30万円: amount']],
    ['a sure name before public vocabulary', 'Stripe Inc. と契約', {}, ['hides Stripe Inc: sure-name']],
    [
      'a dependency before a guess',
      'Veltrano に移行する',
      { facts: { dependencies: ['veltrano'] } },
      ['keeps Veltrano: dependency'],
    ],
    ['public vocabulary before a guess', '厚労省の通知に従う', {}, ['keeps 厚労省: public-vocabulary']],
    ['a guess last', 'Veltrano に移行する', {}, ['hides Veltrano: guess']],
  ])('%s', (_, text, options, expected) => expect(rulesIn(text, options)).toEqual(expected));
});

describe('a passage', () => {
  const texts = ['株式会社カタログと契約', 'カタログを印刷する', 'カタログの件'];
  const shown = (passages) => detector.judge(texts, { passages }).map(({ spans }, at) => applySpans(texts[at], spans));

  it('is judged apart from the others, and a text that is in none is judged with them all', () => {
    expect(shown([{}, {}, undefined]).slice(1)).toEqual(['カタログを印刷する', '[Entity]の件']);
  });

  it('has one verdict on a name in all of its texts', () => {
    const passage = {};
    expect(shown([passage, passage, {}]).slice(1)).toEqual(['[Entity]を印刷する', 'カタログの件']);
  });
});
