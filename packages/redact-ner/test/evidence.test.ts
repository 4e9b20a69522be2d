import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import type { JudgeOptions, ProjectFacts } from '../src/index.js';
import { detector } from './redact.js';

/** Judges a text as one of the first project's. */
function judged(text: string, facts: ProjectFacts[], options: JudgeOptions = {}) {
  const projects = facts.map((each) => detector.study(each));
  const { spans, kept } = detector.judge([text], { projects, origins: [projects[0]], ...options })[0]!;
  return {
    shown: applySpans(text, spans),
    reasons: spans.map(({ reason }) => reason),
    kept: kept.map(({ reason }) => reason),
  };
}

describe('a name that is sure anywhere in a project is hidden however bare', () => {
  it.each<[string, ProjectFacts, string, string]>([
    ['an honorific', { texts: ['つばめさんに確認した'] }, 'つばめの案を採る', 'つばめ'],
    ['a legal form', { texts: ['株式会社あおぞらと契約'] }, 'あおぞらの都合で延期', 'あおぞら'],
    ['an attendee list', { texts: ['出席: 田中、鈴木、walrus'] }, 'walrus will retry', 'walrus'],
    ['an introduction', { texts: ['コードネームは「Lantern」'] }, 'Lantern ships in May', 'Lantern'],
    ['an introduction', { texts: ['基幹「棚守」と連携'] }, '残高は棚守が正', '棚守'],
    ['an introduction', { texts: ['名称は「はこまる」です'] }, '伝票をはこまるで見る', 'はこまる'],
    ['a declared short form', { texts: ['柊木運輸株式会社(以下HRG)'] }, 'ask hrg_admin', 'hrg'],
    ['a reading that is also a word', { texts: ['柊木運輸株式会社と契約'] }, 'ヒイラギの倉庫', 'ヒイラギ'],
    ['a commit author', { authors: [{ name: 'walrus' }] }, 'walrus will retry', 'walrus'],
    ['a remote', { remotes: ['git@github.com:bluewren/shop.git'] }, 'use bluewren_db', 'bluewren'],
    ['a package scope', { scopes: ['bluewren'] }, 'use bluewren_db', 'bluewren'],
    ['a ticket key', { texts: ['ZBS-481 で対応'] }, 'ZBS の棚卸し', 'ZBS'],
  ])('%s: %j', (_, facts, text, name) => {
    expect(judged(text, [facts]).shown).toBe(text.replace(name, '[Entity]'));
    // The tagger might have guessed it, but only evidence makes it sure.
    const project = detector.study(facts);
    const start = text.indexOf(name);
    expect(detector.findSure(text, { projects: [project], origins: [project] })).toEqual([
      { start, end: start + name.length },
    ]);
  });

  it('even when thousands of cues come before it', () => {
    const others = Array.from({ length: 3100 }, (_, at) => `項目「項目${at}」`);
    expect(judged('つばめの案を採る', [{ texts: [...others, 'つばめさんに確認した'] }]).shown).toBe(
      '[Entity]の案を採る',
    );
  });

  it('and the reason says which evidence decided', () => {
    expect(judged('walrus will retry', [{ authors: [{ name: 'walrus' }] }]).reasons).toEqual(['commit-author']);
  });
});

it("a sure name that is an ordinary word stays in another project's text, and a coined one does not", () => {
  const other = { texts: ['コードネームは「Lantern」'], scopes: ['bluewren'] };
  expect(judged('a lantern for bluewren_db', [{}, other]).shown).toBe('a lantern for [Entity]_db');
});

it('a word that the tagger is certain of in another note is hidden where it reads as a word', () => {
  const text = '止めると朝日へ流れる';
  expect(judged(text, [{ texts: ['競合の朝日フーズが値下げした', text] }]).shown).toBe('止めると[Entity]へ流れる');
});

it('half of a name at the edge of what is read around a cue is not learnt', () => {
  const study = (padding: number) => detector.study({ texts: [`柊木さん${'、'.repeat(padding)}佐藤さん`] });
  for (let padding = 30; padding < 40; padding++) {
    const project = study(padding);
    expect(detector.findSure('木を植える', { projects: [project], origins: [project] })).toEqual([]);
  }
});

it('robots and everyday accounts among the authors are nobody', () => {
  const authors = [{ name: 'dependabot[bot]' }, { name: 'admin', email: 'admin@gmail.com' }];
  const text = 'admin lets dependabot mail gmail';
  expect(judged(text, [{ authors }]).shown).toBe(text);
});

describe('a guess stays', () => {
  const text = 'Veltrano に移行する';

  it('when it is a dependency', () => {
    expect(judged(text, [{}]).shown).toBe('[Entity] に移行する');
    expect(judged(text, [{ dependencies: ['veltrano'] }])).toMatchObject({ shown: text, kept: ['dependency'] });
  });

  it.each(['厚労省の通知に従う', 'ベトナムで使う', '帳票は電帳法に合わせる'])('when it is public: %s', (sentence) => {
    expect(judged(sentence, [{}]).shown).toBe(sentence);
  });

  it('but a sure name never does', () => {
    const user = { texts: ['Veltrano Inc. と契約', text], dependencies: ['veltrano'] };
    expect(judged(text, [user, user, user]).shown).toBe('[Entity] に移行する');
  });
});

describe('the forms of a listed name', () => {
  const formsIn = (text: string, name: string, type = 'client') =>
    detector.findSure(text, { listed: [{ name, type }] }).map(({ start, end }) => text.slice(start, end));

  it.each([
    ['柊木運輸株式会社', '柊木の倉庫', '柊木'],
    ['大津賀製菓', 'オオツガの倉庫', 'オオツガ'],
    ['大津賀製菓', '「おおつが」の倉庫', 'おおつが'],
    ['柊木運輸株式会社', 'class HiiragiTariff', 'Hiiragi'],
    ['柊木運輸株式会社', 'HIIRAGI_API_URL', 'HIIRAGI'],
    ['大津賀製菓', 'ohtsuga-prod', 'ohtsuga'],
    ['大津賀製菓', 'otuga-prod', 'otuga'],
    ['楢崎工務店', 'nrsk-prod', 'nrsk'],
    ['楢崎電力', '楢電の請求', '楢電'],
    ['株式会社ゼルバノ', 'zerubano_db', 'zerubano'],
    ['ホテルゼルバノ', 'ゼルバノの予約', 'ゼルバノ'],
    ['Brightlink Inc.', 'ブライトリンクの請求', 'ブライトリンク'],
  ])('%s is found in %s', (name, text, form) => expect(formsIn(text, name)).toEqual([form]));

  it("a person's family name is found in romaji", () => {
    expect(formsIn('feature/hasumi-login', '蓮見 葵', 'person')).toEqual(['hasumi']);
  });

  it.each([
    ['中央システム株式会社', '中央に配置し、システムを止める'],
    ['株式会社データリンク', 'データを移し、リンクを直す'],
    ['Green Table LLC', 'a green cell in the table'],
    ['奥野信用組合', 'お子様の分も予約する'],
  ])('%s does not take the ordinary words of %s', (name, text) => expect(formsIn(text, name)).toEqual([]));
});

// A quadratic pattern would take many minutes on these, far past the runner's limit.
it.each(['さん', '株式会社', '「あ', '出席:', '担当: 田中、', 'あ: \n', 'っち', '銀行', 'Aa'])(
  'a name is still learnt after 200,000 characters of %j',
  (unit) => {
    const texts = [`${unit.repeat(200_000 / unit.length)}\n\nつばめさんに確認した`];
    expect(judged('つばめの案を採る', [{ texts }]).shown).toBe('[Entity]の案を採る');
  },
);
