import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCommonKatakana, isCommonWord } from '../src/vocabulary/vocabulary.js';

const COMMON_KATAKANA = {
  words: 'プロジェクト リファクタリング サービス インターネット コンクリート レストラン',
  compounds: 'セッションログ サブエージェント コミットログ デプロイパイプライン エラーログメッセージ キャッシュキー',
  'other spellings':
    'サーバ ユーザインタフェイス ヴァリデーション ミドルウエア メモリーリーク フェイズ ウインドウ コンテナーイメージ',
  'public technologies': 'タイプスクリプト クーバネティス ギットハブアクション',
  'drawn lines': 'ーーーーー レビューーーー',
};

const OTHER_KATAKANA = {
  people: 'ヤマダタロウ スズキイチロウ タナカハナコ ジョンソン アレクサンダー マイケルスミス',
  places: 'カリフォルニア バルセロナ',
  'invented companies': 'ノライシステム ゼルビオン ミナモデザイン プロジェクトノライ',
  'common words with the ending of a company': 'クラウドワークス スタイルコーポレーション データホールディングス',
  'known names made of words': 'ホワイトフォード ブラックロック',
  'chains of short words': 'メモタグミス サブキーログ',
  'other scripts': 'project ぷろじぇくと プロジェクトA',
};

describe('a katakana run', () => {
  test.each(Object.entries(COMMON_KATAKANA))('is common: %s', (_, runs) => {
    expect(runs.split(' ').filter((run) => !isCommonKatakana(run))).toEqual([]);
  });

  test.each(Object.entries(OTHER_KATAKANA))('is not common: %s', (_, runs) => {
    expect(runs.split(' ').filter(isCommonKatakana)).toEqual([]);
  });

  test('is not common with a name anywhere among its words', () => {
    const words = fc.array(fc.constantFrom('ログ', 'データ', 'サーバー', 'プロジェクト'), { maxLength: 4 });
    fc.assert(
      fc.property(words, fc.constantFrom('ノライ', 'タナカ', 'スズキ', 'ホシノ'), words, (before, name, after) => {
        expect(isCommonKatakana([...before, name, ...after].join(''))).toBe(false);
      }),
    );
  });

  test('of a million letters is read to its end', () => {
    const run = 'セッション'.repeat(200_000);
    expect([isCommonKatakana(run), isCommonKatakana(`${run}ノライ`)]).toEqual([true, false]);
  });
});

describe("a project's name", () => {
  const ordinary =
    'api web docs frontend backend infra app dotfiles tools blog API Docs ｗｅｂ billing 社内 資料 ツール サーバ';
  test.each(ordinary.split(' '))('%s is an ordinary word', (name) => expect(isCommonWord(name)).toBe(true));

  const telling = [
    'norai',
    'tanaka',
    'taro',
    'smith',
    'amazon',
    'blue-ocean',
    'norai-api',
    '田中',
    '林',
    '東京',
    'ノライ',
    '',
  ];
  test.each(telling)('%j may be a name', (name) => expect(isCommonWord(name)).toBe(false));
});
