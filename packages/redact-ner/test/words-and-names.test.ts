import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import type { JudgeOptions } from '../src/index.js';
import { detector } from './redact.js';

/** A text as it is shown from a project that also has another note. */
function shown(text: string, note = '', options: JudgeOptions = {}): string {
  const project = detector.study({ texts: [text, note] });
  return applySpans(text, detector.judge([text], { projects: [project], origins: [project], ...options })[0]!.spans);
}

const unmarked = (text: string): string => text.replace(/[⟦⟧]/g, '');
const redacted = (text: string): string => text.replace(/⟦[^⟧]*⟧/g, '[Entity]');

describe('in lower-case prose', () => {
  it.each([
    'apply feedback from ⟦hazel mbekwane⟧',
    'thanks to ⟦mark vandersloot⟧ for the repro',
    '⟦will kowalczyn⟧ said no',
    'met ⟦grace okafor⟧ and ⟦bill thistlewood⟧ today',
    "cc ⟦fiona o'dranessy⟧",
    'handed over to ⟦anneke van der meulen⟧',
    'heard back from ⟦cordelia finch⟧ yesterday',
    'pinged ⟦imogen castellanos⟧. nothing from ⟦imogen⟧ yet',
    'ask ⟦dave⟧ about it, since ⟦dave⟧ will know',
  ])('a name is hidden whole: %s', (text) => expect(shown(unmarked(text))).toBe(redacted(text)));

  it.each([
    'max idletime is 30, mark unparseable rows, grant createdb to app, will dedupe later',
    'use ruby sorbet with hugo modules and jenkins groovy',
    'talked to redis sentinel via envoy sidecar',
    'run cassandra nodetool repair',
  ])('tools and words stay: %s', (text) => expect(shown(text)).toBe(text));
});

describe('a listed name', () => {
  it.each([
    ['港湾物流会議2031', '⟦港湾物流会議⟧2032 の準備'],
    ['港湾物流会議 DX 2031', '⟦港湾物流会議⟧の準備'],
    ['スマート在庫ポータル v2.1', '⟦スマート在庫ポータル⟧を直す'],
    ['はこまる2', '⟦はこまる⟧3を使う'],
    ['Open Data Summit 2031', 'slides for the ⟦open data summit⟧, on open data'],
  ])('%s is hidden with another ending, or none', (name, text) => {
    expect(shown(unmarked(text), '', { listed: [{ name, type: 'client' }] })).toBe(redacted(text));
  });

  it.each([
    ['健康経営2031', '健康経営を進める'],
    ['Project 2031', 'the project is late'],
  ])('%s leaves a stem that anyone writes', (name, text) => {
    expect(shown(text, '', { listed: [{ name, type: 'client' }] })).toBe(text);
  });
});

describe('a name that is known from another note', () => {
  it.each([
    ['株式会社ルージョンと契約', 'インクルージョンを進める'],
    ['ジョンさんに確認した', '別のリージョンに複製する'],
    ['株式会社マルイベと契約', 'フォーマルイベントの準備'],
    ['株式会社定画と契約', '設定画面を直す'],
    ['Sentin Inc. signed', 'the sentinels restart'],
  ])('cuts no ordinary word: %s', (note, text) => expect(shown(text, note)).toBe(text));

  it('leaves the word that only its last letters reach into', () => {
    expect(shown('print zerubano labels', 'Zerubano Lab Inc. signed')).toMatch(/^print \[Entity\] labels$/);
  });

  it.each([
    ['株式会社ルージョンと契約', 'ルージョンデータを移す', 'ルージョン'],
    ['リンさんに確認した', 'リンチームに頼む', 'リン'],
    ['羊飼さんに確認した', '羊飼いわく、遅れる', '羊飼'],
    ['基幹「棚守」と連携', '棚守備考を読む', '守'],
    ['Sentin Inc. signed', 'restart sentinapi', 'sentin'],
  ])('is still hidden in a compound: %s', (note, text, name) => expect(shown(text, note)).not.toContain(name));
});

describe('a capital that a title or a sentence gives', () => {
  it.each(['# Chargebacks', 'Deliverables', '## 2. Rostering', '# Timesheets', 'Done. Upsells are paused.'])(
    'makes no name of an ordinary word: %s',
    (text) => expect(shown(text)).toBe(text),
  );

  it.each(['# Brightpath', '# Cloudlabs', '# Fairbanks'])('leaves a name hidden: %s', (text) => {
    expect(shown(text)).toBe('# [Entity]');
  });

  it('frees no word that the project is sure of as a name', () => {
    expect(shown('# Handovers', 'Handovers Inc. signed')).toBe('# [Entity]');
  });
});
