import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '@sumikeshi/testing';
import { filesSource } from '../src/index.js';

async function titles(query: string, ...notes: string[]) {
  const projects = notes.map((note) => ({ name: 'p', root: tempFolder({ 'CLAUDE.md': note }) }));
  const { hits } = await filesSource({ home: tempFolder(), env: {} }).search({ query, projects, limit: 5 });
  return hits.map(({ title }) => title);
}

const DECISIONS = `
## 認証方式の決定
OAuth の PKCE を使う。トークンは OS のキーチェーンに入れる。
## CI の移行
GitHub Actions に移した。キャッシュで 3 分になった。
## 新しいロゴ
新しい配色を入れたいという要望があった。
## 管理画面
社内向けなので認証は省く。入力の検証はサーバーで行う。
## 秘密鍵の保管
KMS に置く。
## Retry policy
Failed jobs are retried three times, with a circuit breaker.
`;

describe('ranking', () => {
  it.each([
    ['認証', ['認証方式の決定', '管理画面']],
    ['新しいCIを入れたい', ['CI の移行']],
    ['以前、認証はどういう方法にしたんだっけ？', ['認証方式の決定', '管理画面']],
    ['鍵', ['秘密鍵の保管', '認証方式の決定']],
    ['how do we retry a job?', ['Retry policy']],
    ['ズンドコベロンチョ', []],
    ['ぬるぽがっ', []],
    ['xyzzy plugh', []],
    ['火星の天気を教えて', []],
    ['新しい宇宙船を入れたい', []],
    ['?!', []],
    ['', []],
  ])('answers %j with %j', async (query, expected) => {
    expect(await titles(query, DECISIONS)).toEqual(expected);
  });

  it.each([
    ['サーバー', 'サーバを増やす'],
    ['サーバ', 'ｻｰﾊﾞｰを増やす'],
    ['ユーザーインターフェース', 'ユーザインタフェイス'],
    ['バリデーション', 'ヴァリデーション'],
    ['ミドルウエア', 'ミドルウェア'],
    ['デプロイ', 'デプロイ'.normalize('NFD')],
    ['ログ', 'アクセスログを残す'],
    ['キー', 'API キーを回す'],
    ['セッションタイムアウト', 'タイムアウトは 30 分'],
    ['認証基盤', '認証を見直す'],
    ['二要素認証', '認証を見直す'],
    ['問い合わせ', '問合せ窓口'],
    ['ふりがなの入力', 'ふりがなを持つ'],
    ['ふりがな', '氏名のふりがなを持つ'],
    ['遅い', '起動が遅くなった'],
    ['ci', 'ＣＩを直す'],
    ['token', 'refreshToken'],
    ['refreshToken', 'REFRESH_TOKEN'],
    ['GitHub', 'github'],
    ['api', 'two APIs'],
    ['http', 'HTTPServer'],
    ['caching', 'the cache'],
    ['cache', 'cached pages'],
    ['logging', 'the logs'],
    ['log', 'logging'],
    ['policies', 'a policy'],
    ['migrate', 'migrations'],
    ['fixed', 'a fix'],
    ['auth', 'authentication'],
    ['postgres', 'PostgreSQL'],
    ['oauth', 'OAuth2'],
    ['C++', 'c++20'],
    ['S3', 'S3に置く'],
    ['İzmir', 'İzmir'],
    ['サーバー', 'サーバーー'],
    ['ログ', '方針ーログ'],
    ['인증', '인증을'],
  ])('finds %s in %j', async (query, text) => {
    expect(await titles(query, `# 題\n${text}`)).toEqual(['題']);
  });

  it.each([
    ['ログ', 'ブログとプログラムとログイン'],
    ['テスト', 'コンテスト'],
    ['ビル', 'ビール'],
    ['ci', 'decision circuit'],
    ['plan', 'planet'],
    ['note', 'not now'],
    ['string', 'str'],
    ['GitHub Actions', 'git を使う'],
    ['C#', 'C と C++'],
    ['S3', 'S30'],
    ['入れる', '入力'],
  ])('does not find %s in %j', async (query, text) => {
    expect(await titles(query, `# 題\n${text}`)).toEqual([]);
  });

  it('puts a section with all the words above those with one', async () => {
    const found = await titles('認証 キャッシュ', '# 一\n認証を直す\n# 二\nキャッシュを直す\n# 三\n認証のキャッシュ');
    expect(found[0]).toBe('三');
  });

  it('weighs a word by how rare it is in all the projects together', async () => {
    const common = ['# 一\n監視する', '# 二\n監視した\n# 三\n監視しよう\n# 四\n監視せよ'];
    expect((await titles('監視 通知', ...common, '# 五\n通知する'))[0]).toBe('五');
  });

  it('finds a subsection through the heading above it', async () => {
    expect(await titles('認証', '# 認証\n## 有効期限\n一時間')).toEqual(['有効期限']);
  });

  it('shows a section that two projects share once', async () => {
    expect(await titles('認証', '# 認証\n同じ 文', '# 認証\n同じ\n文', '# 認証\n違う文')).toHaveLength(2);
  });

  it('stops opening notes for a word that is hidden in all of them, and still finds the rest of the query', async () => {
    const sections = Array.from({ length: 1000 }, (_, at) => `# 題${at}\nKirameki の件`);
    const note = `${sections.join('\n')}\n# 余談\n${'長い話。'.repeat(200)}罫線`;
    const projects = [{ name: 'p', root: tempFolder({ 'CLAUDE.md': note }) }];
    const reading = await filesSource({ home: tempFolder(), env: {} }).read({ query: 'Kirameki 罫線', projects });
    let opened = 0;
    const screen = (text: string) => {
      opened++;
      return Array.from(text.matchAll(/Kirameki/g), ({ index }) => ({ start: index, end: index + 8 }));
    };
    expect(reading.best(5, [screen]).matches.map(({ hit }) => hit.title)).toEqual(['余談']);
    expect(opened).toBeLessThan(250);
  });

  it('refuses an overlong query without quoting it', async () => {
    await expect(titles('認'.repeat(10_001), '')).rejects.toMatchObject({
      code: 'query-too-long',
      message: expect.not.stringContaining('認'),
    });
  });

  it('finds any note by its own text, and takes no query for a pattern', async () => {
    const word = fc.constantFrom(
      'サーバー',
      'ヴ',
      'ェイ',
      'ー',
      '認証',
      '𠮷',
      'の',
      'Retries',
      'APIs',
      'c++',
      '(',
      '.*',
      ' ',
      'ß',
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: word, minLength: 1, maxLength: 4 }), async (text) => {
        expect(await titles(text, `# 題\n${text}`)).toHaveLength(/[^ー(.* ]/.test(text) ? 1 : 0);
      }),
    );
  });
});
