import { describe, expect, it } from 'vitest';
import type { ProjectFacts } from '../src/index.js';
import { detector } from './redact.js';

/** The words of a text that a project with these facts is sure of. No guess is among them. */
function sureIn(text: string, facts: ProjectFacts): string[] {
  const project = detector.study(facts);
  return detector
    .findSure(text, { projects: [project], origins: [project] })
    .map(({ start, end }) => text.slice(start, end));
}

describe('one note makes a name sure in another', () => {
  it.each([
    ['鵜殿課長が承認した', '鵜殿'],
    ['鵜殿氏の意見', '鵜殿'],
    ['鵜殿くんに頼む', '鵜殿'],
    ['鵜殿先生に見てもらう', '鵜殿'],
    ['Ms. Quillfeather agreed', 'Quillfeather'],
    ['Thanks to Quillfeather-san', 'Quillfeather'],
    ['㈱トルベリアに納品', 'トルベリア'],
    ['トルベリア(株)に納品', 'トルベリア'],
    ['合同会社トルベリアに納品', 'トルベリア'],
    ['Torvelia GmbH signed', 'Torvelia'],
    ['Torvelia Co., Ltd. signed', 'Torvelia'],
    ['参加者: 田中、鵜殿、鈴木', '鵜殿'],
    ['Attendees: Alice, Quillfeather, Bob', 'Quillfeather'],
    ['| 作業 | 担当 |\n| --- | --- |\n| 設計 | 田中 |\n| 検品 | 鵜殿 |', '鵜殿'],
    ['田中: 直りましたか\n鵜殿: 直しました', '鵜殿'],
    ['新しい倉庫システム(通称「くらもり」)を作る', 'くらもり'],
    ['The codename is Torvelia.', 'Torvelia'],
  ])('%j', (note, name) => {
    const text = `次は ${name} の番`;
    expect(sureIn(text, { texts: ['次は誰の番か'] })).toEqual([]);
    expect(sureIn(text, { texts: [note] })).toEqual([name]);
  });
});

describe('what only looks like a cue makes no word sure', () => {
  it.each([
    ['皆さんに周知する', '皆'],
    ['担当者様に連絡する', '担当者'],
    ['画面仕様を決める', '画面'],
    ['たくさんの注文が来る', 'たく'],
    ['営業部長が承認する', '営業'],
    ['出席: 全員', '全員'],
    ['注意: 再起動が要る', '注意'],
    ['TODO: write the tests', 'TODO'],
    ['「キャンセル」を押す', 'キャンセル'],
    ['UTF-8 と SHA-256 を使う', 'SHA'],
  ])('%j', (note, word) => expect(sureIn(`次は ${word} の番`, { texts: [note] })).toEqual([]));
});

describe("a project's history", () => {
  it.each([
    'https://github.com/torvelia/shop.git',
    'ssh://git@gitlab.com/torvelia/web/shop.git',
    'https://deploy@bitbucket.org/torvelia/shop.git',
    'git@ssh.dev.azure.com:v3/torvelia/web/shop',
    'https://torvelia.backlog.jp/git/WEB/shop.git',
    'ssh://git@git.torvelia.co.jp:2222/shop.git',
  ])('gives the owner of the remote %s, and not its service or repository', (remote) => {
    const text = 'torvelia keeps shop on github, gitlab, bitbucket, azure or backlog';
    expect(sureIn(text, { remotes: [remote] })).toEqual(['torvelia']);
  });

  it('gives nothing for a remote that is a folder', () => {
    expect(sureIn('torvelia の件', { remotes: ['/srv/torvelia/shop.git', '../torvelia'] })).toEqual([]);
  });

  it("gives an author's names, login and company", () => {
    const authors = [{ name: 'Mira Quillfeather', email: 'mqfeather@mail.torvelia.co.jp' }];
    expect(sureIn('Quillfeather が mqfeather で torvelia に入る', { authors })).toEqual([
      'Quillfeather',
      'mqfeather',
      'torvelia',
    ]);
  });

  it('gives the login in a private GitHub address, and not GitHub', () => {
    const authors = [{ name: 'M', email: '1234567+mqfeather@users.noreply.github.com' }];
    expect(sureIn('mqfeather が github に上げる', { authors })).toEqual(['mqfeather']);
  });

  it('gives no scope that any project might have', () => {
    expect(sureIn('app と shared と torvelia', { scopes: ['app', 'shared', 'torvelia'] })).toEqual(['torvelia']);
  });
});

describe('a survey of a note', () => {
  const project = detector.study({ texts: ['柊木運輸株式会社と契約', '鵜殿さんに確認'] });
  const survey = (text: string, options = {}) =>
    detector
      .survey(text, project, options)
      .map(({ start, end, ...rest }) => ({ text: text.slice(start, end), ...rest }));

  it('gives each name with its type and what makes it sure', () => {
    expect(survey('柊木運輸株式会社の件は鵜殿が持つ')).toEqual([
      { text: '柊木運輸株式会社', name: '柊木運輸', type: 'org', evidence: 'legal-form', derived: false },
      { text: '鵜殿', name: '鵜殿', type: 'person', evidence: 'honorific', derived: false },
    ]);
  });

  it('counts a reading under its name, even inside a host', () => {
    expect(survey('接続先は db.hiiragi.co.jp')).toMatchObject([{ text: 'hiiragi', name: '柊木運輸', derived: true }]);
  });

  it('gives a guess without evidence', () => {
    expect(survey('競合の星積フーズが値下げした')).toMatchObject([{ name: '星積フーズ', evidence: undefined }]);
  });

  it('leaves out weak guesses, public words, markers and what is allowed', () => {
    expect(survey('Veltrano に移行する。厚労省の通知は [Person_Udono] と鵜殿が読む', { allow: ['鵜殿'] })).toEqual([]);
  });
});
