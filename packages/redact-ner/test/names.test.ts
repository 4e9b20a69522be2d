import { describe, expect, it } from 'vitest';
import { detector, redact } from './redact.js';

describe('hides', () => {
  it.each([
    ['a surname', '田中さんに確認する', '[Entity]さんに確認する'],
    ['a full name as one marker', '山田 太郎が承認した', '[Entity]が承認した'],
    ['variant kanji', '髙橋さんと山﨑部長', '[Entity]さんと[Entity]部長'],
    ['half-width kana', 'ｽｽﾞｷさんから連絡', '[Entity]さんから連絡'],
    ['a name in hiragana', '資料はみかさんが作る', '資料は[Entity]さんが作る'],
    ['a name straight after a word of time', '来週ひろみさんと話す', '来週[Entity]さんと話す'],
    ['a name after 明日, which is a given name too', '明日ひろみさんに聞く', '明日[Entity]さんに聞く'],
    ['a pet name', '検品の担当はのぶっち', '検品の担当は[Entity]'],
    ['two kana that are a word, with their honorific', '明日、やまさんが来る', '明日、[Entity]が来る'],
    ['a speaker in hiragana', 'もっちー: 直しました', '[Entity]: 直しました'],
    ['a firm and its person apart', '株式会社ゼルバノの柏原様に聞く', '[Entity]の[Entity]様に聞く'],
    ['a firm without the title after it', '株式会社ゼルバノ代表と会う', '[Entity]代表と会う'],
    ['the whole name before an honorific', 'ブルーヘロン商会様に納品', '[Entity]様に納品'],
    ['the rest of a list of people', '出席: 田中、鈴木、kumao、南', '出席: [Entity]、[Entity]、[Entity]、[Entity]'],
    ['a firm named in a word, by its dealings', 'サザンカとの契約を更新する', '[Entity]との契約を更新する'],
    ['a product where it is introduced', '予約アプリ「あさつゆ」を作る', '予約アプリ「[Entity]」を作る'],
    ['a working title without quotes', '仮称 しるべ', '仮称 [Entity]'],
    ['what each part is called', '集計は Osprey、配信は Ember と呼ぶ', '集計は [Entity]、配信は [Entity] と呼ぶ'],
    [
      'a short form that is declared',
      '柊木運輸株式会社(以下 HRG)。HRG が払う',
      '[Entity](以下 [Entity])。[Entity] が払う',
    ],
    ['a code name in lower case', 'コードネームは osprey です', 'コードネームは [Entity] です'],
    ['a place', '横浜で打ち合わせ', '[Entity]で打ち合わせ'],
    ['a company with its legal form', '株式会社ゼルバノと契約した', '[Entity]と契約した'],
    ['a company of ordinary words with a legal form', '株式会社ひだまりに納品', '[Entity]に納品'],
    ['the short legal form with its brackets', '(株)ゼルバノに請求', '[Entity]に請求'],
    ['the one-character legal form', '㈱ゼルバノに請求', '[Entity]に請求'],
    ['a company by its trade', '柊木運輸の配車システムを改修', '[Entity]の配車システムを改修'],
    ['a client before 向け', 'ゼルバノ向けの請求書を作成', '[Entity]向けの請求書を作成'],
    ['each attendee', '出席者: 佐伯、ナカムラ、John', '出席者: [Entity]、[Entity]、[Entity]'],
    ['romaji with an honorific', 'Ask Kuroiwa-san about the schema.', 'Ask [Entity]-san about the schema.'],
    ['English names', 'Helen Marsh from Veltrano Labs approved it.', '[Entity] from [Entity] approved it.'],
    ['a percent-encoded name', 'q=%E7%94%B0%E4%B8%AD', 'q=[Entity]'],
    [
      'the owners in a table',
      '| 作業 | 担当 |\n|---|---|\n| 移行 | 南 |\n| 検証 | 未定 |',
      '| 作業 | 担当 |\n|---|---|\n| 移行 | [Entity] |\n| 検証 | 未定 |',
    ],
  ])('%s', (_, text, expected) => {
    expect(redact(text)).toBe(expected);
  });
});

describe('leaves', () => {
  it.each([
    ['honorifics after ordinary words', 'お客様とユーザーさんに仕様を説明する。皆様も同様。'],
    ['business frames without a name', '管理者向けの画面は他社と同じ。担当: 未定'],
    ['public technology', 'React と AWS Lambda を使い、Claude にレビューさせて Slack に通知する'],
    ['public technology of several words', 'Google Analytics と Amazon S3 の設定'],
    ['English headings and sentences', '## Open Questions\nWe decided to cache the search index. Review it on Monday.'],
    ['code', 'const userService = new UserService(config);'],
    ['software words in which kuromoji sees names', 'コールバックでエンコードし、自社のクラスタに送る'],
    ['a weekday in brackets', '5/14(水)と 5/15(木)に実施'],
    ['cloud regions', '東京リージョン(ap-northeast-1)と japaneast に置く'],
    ['code with an at sign', '@types/node を入れ、Recall@10 を測り、icon@3x.png を置く'],
    ['parameters and criteria', 'max_tokens は AC-1 に従う'],
    ['a new word of software writing', 'ログインは LINE ログインとパスキーにする'],
    ['words that end as pet names do', 'あっちは後回し。きちんと、どっちも直す'],
    ['a label in hiragana', 'まとめ: 延期する\nやること: 告知'],
    ['the label of a button in quotes', 'ボタン「保存」を押すと状態が「確定」になる'],
    ['a term that is defined', 'これを冪等性と呼ぶ。注文管理(以下「本システム」)を作る'],
    ['a word that starts with a name of one kanji', '繁体字に訳す'],
    ['the era of a date', '平成30年度の資料'],
    ['a legal form on its own', '株式会社と合同会社の違い'],
  ])('%s', (_, text) => {
    expect(redact(text)).toBe(text);
  });
});

describe('an acronym', () => {
  it('stays when it is public', () => {
    expect(redact('CSVの件、先方から返事が来た')).toBe('CSVの件、先方から返事が来た');
  });
});

describe("survives kuromoji's faults", () => {
  it.each([
    ['two emoji', '🎉🎉'],
    ['a flag', '🇯🇵'],
    ['NUL', 'a\0。'],
    ['a lone surrogate', '\ud83d。'],
    ['repeated punctuation', '。。、、!!'],
    ['a long run with no punctuation', 'ア'.repeat(20_000) + 'を'],
  ])('a name after %s is found in its place', (_, before) => {
    const spans = detector.findSpans([`${before}田中さんに確認`])[0]!;
    expect(spans.at(-1)).toMatchObject({ start: before.length, end: before.length + 2 });
  });

  it('finds the last name of a very long line', () => {
    expect(redact(`${'設定を確認して'.repeat(20_000)}田中さんに送る`).slice(-13)).toBe('[Entity]さんに送る');
  });
});

describe('explains a span', () => {
  it.each([
    ['田中さん', 'person', 'proper-noun'],
    ['ゼルバノさんが退職した', 'person', 'honorific'],
    ['株式会社ゼルバノ', 'company', 'legal-form'],
  ])('%s is a %s by the rule %s', (text, type, reason) => {
    expect(detector.findSpans([text])[0]).toMatchObject([{ layer: 'ner', type, reason }]);
  });

  it("gives the tagger's score", () => {
    const [span] = detector.findSpans(['Reviewed by Helen Marsh.'])[0]!;
    expect(span).toMatchObject({ type: 'person', reason: 'tagger' });
    expect(span!.score).toBeGreaterThan(0.5);
    expect(span!.score).toBeLessThanOrEqual(1);
  });
});

it('hides a password again where the same output has it without its label', () => {
  expect(redact('password: heron7Blue\n\n古い heron7Blue は捨てる')).toBe(
    'password: [REDACTED_SECRET]\n\n古い [REDACTED_SECRET] は捨てる',
  );
});
