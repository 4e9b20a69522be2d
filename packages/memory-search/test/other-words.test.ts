import { tempFolder, type Files } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { filesSource } from '../src/index.js';

async function find(files: Files, query: string, more = {}) {
  const notes = Object.entries(files).map(([name, text]) => [`.claude/memory/${name}`, text]);
  const projects = [{ name: 'p', root: tempFolder(Object.fromEntries(notes)) }];
  const reading = await filesSource({ home: tempFolder(), env: {} }).read({ query, projects, ...more });
  const { matches, weak } = reading.best(5);
  return { hits: matches.map(({ hit }) => hit), titles: matches.map(({ hit }) => hit.title), weak };
}

const titles = async (query: string, note: string, more = {}) => (await find({ 'a.md': note }, query, more)).titles;

describe('another word for the same thing', () => {
  it.each([
    ['authentication', '認証を見直す'],
    ['在庫', 'We count the inventory at night.'],
    ['invoices', '請求書は月末に出す'],
    ['ログオン', 'ログインを省く'],
    ['値段', '価格は税込で持つ'],
    ['i18n', '多言語対応はしない'],
    ['database', 'DB は分ける'],
    ['売上', '売り上げを集める'],
    ['売り上げ', '売上を集める'],
    ['見積', '見積もりを出す'],
    ['引越', '引っ越しは春'],
    ['cicd', 'CI/CD を組む'],
    ['みかん', 'ミカンの等級'],
    ['メール', 'めーるで送る'],
    ['ケース', 'このケースは除く'],
    ['ポスグレ', 'PostgreSQL にする'],
    ['Terraform', 'テラフォームで作る'],
    ['nextjs', 'Next.js にする'],
    ['Next.js', 'nextjs にする'],
    ['time zone', 'Store the timezone.'],
    ['べき等 設計', '冪等にする'],
    ['遅い', '低速な回線'],
    ['捨てる', '古い行は破棄する'],
  ])('finds %s in %j', async (query, text) => {
    expect(await titles(query, `# 題\n${text}`)).toEqual(['題']);
  });

  it.each([
    ['Unity', 'unit_price'],
    ['station', 'state'],
    ['リファクタリング', 'リングを買う'],
    ['削除', '列を追加する'],
    ['予約', '契約を結ぶ'],
    ['請求', '要求を並べる'],
  ])('does not find %s in %j', async (query, text) => {
    expect(await titles(query, `# 題\n${text}`)).toEqual([]);
  });

  it.each([
    ['ログイン', '三'],
    ['サインイン', '一'],
  ])('puts the typed word %s first, however common it is', async (query, first) => {
    const note = '# 一\nサインインを省く\n# 三\nログインを省く。\n# 四\nログインは画面の右の上の隅に置くことにしておく';
    expect((await titles(query, note))[0]).toBe(first);
  });

  it('ranks other wordings together with the query', async () => {
    const note = '# 一\nOutbox を置く\n# 二\n二重書き込みは Outbox で防ぐ\n# 三\n配色';
    expect(await titles('二重書き込み', note)).toEqual(['二']);
    expect(await titles('二重書き込み', note, { also: ['outbox'] })).toEqual(['二', '一']);
  });
});

describe('what is searched beside the text', () => {
  it.each([
    ['a.md', '---\ntags:\n  - webauthn\n---\n# 題\n本文'],
    ['a.md', '---\naliases: [WebAuthn, 生体]\n---\n# 題\n本文'],
    ['0004-webauthn.md', '# 題\n本文'],
  ])('finds a word of the front matter or of the name of %s', async (name, text) => {
    expect((await find({ [name]: text }, 'webauthn')).hits).toMatchObject([{ title: '題', text: '本文' }]);
  });

  it('gives the headings above a hit, outermost first', async () => {
    const { hits } = await find({ 'a.md': '# 外\n## 脇\n一\n## 中\n### 内\n配色' }, '配色');
    expect(hits).toMatchObject([{ title: '内', headings: ['外', '中'] }]);
  });
});

describe('a superseded record', () => {
  const STANDS = '# 0009 通知を替える\n\nStatus: Accepted, supersedes 0002\n\nこれからの配信は別の仕組みにする。';

  it.each([
    '---\nstatus: superseded\n---\n# 配信\n配信は自前。',
    '---\nsuperseded_by: 0009\n---\n# 配信\n配信は自前。',
    '# 配信\n\n* **Status:** Deprecated\n\n配信は自前。',
    '# 配信\n\n## Status\n\nSuperseded by [0009](0009.md)\n\n## Decision\n\n配信は自前。',
    '# 配信\n\n| 状態 | 0009 により置き換え |\n\n配信は自前。',
    '# 配信（廃止）\n配信は自前。',
    '# 配信\n| Date | Status |\n|---|---|\n| 2024-01-01 | Superseded |\n\n配信は自前。',
    '# 配信\n> This ADR has been superseded by ADR-0009.',
    '# 配信\n> この決定は ADR-0009 により置き換えられました。',
    '配信\n====\n\nStatus\n------\n\n<!-- pick one -->\n2024-01-01 Accepted\n2024-05-01 Superseded by 0009',
    '# 配信\n## 1. ステータス (Status)\n- [ ] 承認済み\n- [x] 廃止',
    `# 配信\n## Context\n${'長い経緯。'.repeat(200)}\n## Status\nDeprecated`,
    '# ADR-2 配信\n# Date\n2024-01-01\n# Status\nSuperseded\n# Decision\n配信は自前。',
  ])('is marked, and comes after the one that stands: %j', async (old) => {
    const { hits } = await find({ '0002.md': old, '0009.md': STANDS }, '配信');
    expect(hits.map(({ location, superseded }) => [location.slice(-7), superseded])).toEqual([
      ['0009.md', undefined],
      ['0002.md', true],
    ]);
  });

  it('is marked in all its sections, wherever the status stands', async () => {
    const note = '# 旧案\n## 試算\n配信は安い。\n## Status\nSuperseded\n## 手順\n配信は自前。';
    expect((await find({ 'a.md': note }, '配信')).hits.map(({ superseded }) => superseded)).toEqual([true, true]);
  });

  it.each([
    '# 配信\n\nStatus: Accepted\n\n旧い配信は廃止する。',
    '# 配信\nステータス: 廃止予定',
    '# 配信\nStatus: accepted <!-- proposed | superseded by ADR-0005 -->',
    '# 配信\n| Status | Superseded by |\n|---|---|\n| Accepted | - |',
    '# 配信\n| 名前 | 状態 |\n|---|---|\n| 旧 | 廃止 |\n| 新 | 有効 |',
    '---\nstatus: accepted\nsuperseded_by: なし\n---\n# 配信\n自前。',
    '# 配信\nステータス: 承認済み（ADR-0002 はこの ADR で置き換え）',
    '# 配信\nStatus: Accepted (ADR-0003 is superseded by this one)',
    '# 配信\n## 状態\n- [ ] 廃止\n- [x] 承認済み',
    '# 旧配信（廃止）の移行方針\n移す。',
  ])('is not %j', async (text) => {
    expect((await find({ 'a.md': text }, '配信')).hits.map(({ superseded }) => superseded)).toEqual([undefined]);
  });
});

describe('dates', () => {
  const NOTE = '# 2026-03-31 配色\n赤\n# 2026-04-01 配色\n青\n# 2026-04-02 配色\n緑\n# 配色\n白';

  it.each([
    [{ since: '2026-04-01' }, ['青', '緑']],
    [{ until: '2026-04-01' }, ['赤', '青']],
    [{ since: '2026-04-01', until: '2026-04-01' }, ['青']],
  ])('%j takes in the days named, and nothing undated', async (period, texts) => {
    expect((await find({ 'a.md': NOTE }, '配色', period)).hits.map(({ text }) => text)).toEqual(texts);
  });
});

describe('a weak match', () => {
  const FILES = { 'a.md': '# 配色\n背景は白にする。\n# 帳票\n余白を広くする。' };

  it('is one that lacks most of the words, and is still given', async () => {
    expect(await find(FILES, '宇宙船 燃料 配色')).toMatchObject({ titles: ['配色'], weak: true });
    expect(await find(FILES, '宇宙船')).toMatchObject({ titles: [], weak: true });
  });

  it('is not one that has the words of any one wording', async () => {
    expect((await find(FILES, '背景の配色はどうしたっけ')).weak).toBe(false);
    expect((await find({ 'a.md': '# ログイン\n省く。' }, 'sign in')).weak).toBe(false);
    expect((await find(FILES, '宇宙船 燃料', { also: ['帳票 余白'] })).weak).toBe(false);
  });
});
