import { join } from 'node:path';
import { openProject } from '@sumikeshi/project';
import { git } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { check, checkEdit } from '../src/index.js';
import { DICTIONARY, groupsOf, POLICY, workplace, type Workplace } from './workplace.js';

const GROUPS = 'home/.claude/rules/cross-project-groups.yaml';
const HOME_DICTIONARY = 'home/.claude/rules/client-redaction.yaml';
const OWN_POLICY = '.claude/rules/sumikeshi.yaml';

async function found({ project, root }: Pick<Workplace, 'project' | 'root'>, after: string): Promise<string[]> {
  const findings = await checkEdit(project, { path: join(root, 'a.ts'), before: '', after });
  return findings.map((finding) => `${finding.rule} ${finding.reveal()}`);
}

describe('what is looked for', () => {
  it.each([
    ['// kagerou-wms から流用', 'member-name kagerou-wms'],
    ['class KagerouWmsClient {}', 'member-name KagerouWms'],
    ['git clone ../member-portal', 'member-name member-portal'],
    ['MEMBER_PORTAL_URL', 'member-name MEMBER_PORTAL'],
    ['㈱丸菱運輸', 'listed-name ㈱丸菱運輸'],
    [encodeURIComponent('丸菱運輸'), `listed-name ${encodeURIComponent('丸菱運輸')}`],
    ['Marubishi\n// Logistics', 'listed-name Marubishi\n// Logistics'],
    ['marubishilogisticsdb', 'listed-name marubishilogistics'],
    ['"a\\nMBL"', 'listed-name MBL'],
    ['build/MBL/a9Xk2LqZ0pB7vT3cR8mN1sYw4HdF6jGe', 'listed-name MBL'],
    ['for M.B.L. only', 'listed-name M.B.L'],
    ['const takedaId = 1', 'listed-name takeda'],
    ['marubishi 向け', 'part-of-name marubishi'],
    ['// 丸菱向けの特例', 'part-of-name 丸菱'],
    ['kagerou_db', 'part-of-name kagerou'],
  ])('finds %j', async (text, finding) => {
    expect(await found(workplace(), text)).toEqual([finding]);
  });

  it.each([
    ["this project's own client", '株式会社ノライ norai-shop'],
    ['katakana and unlisted names', 'ゼルバノシステム の佐藤さん'],
    ['names that other words spell', 'takeData(); take data; my client; myClient; monitor itoa'],
    ['a short name in pieces', 'i.toArray(); do i += 1; I to'],
    ["a member's name as ordinary words", 'the member portal; memberPortal; member.portal'],
    ['the ordinary words of a name', 'logistics portal member'],
    ['a short name in a hash', '"integrity": "sha512-q8Zk3xMBL0pW7vT3cR8mN1sYw4HdF6jGeK2uB9oA5iC+fX=="'],
  ])('passes %s', async (_, text) => {
    expect(await found(workplace(), text)).toEqual([]);
  });

  describe('of a Japanese name', () => {
    const listing = (name: string) =>
      workplace({}, { [HOME_DICTIONARY]: DICTIONARY.replace('丸菱運輸株式会社', name) });

    it.each([
      ['丸菱商事', '旧丸菱案件と同じ', '丸菱'],
      ['株式会社東京丸菱商事', '丸菱様', '丸菱'],
      ['丸菱HD', '丸菱側', '丸菱'],
      ['楢崎フードサービス', '楢崎に確認', '楢崎'],
      ['ホテルゼルバノ', 'ゼルバノシステム', 'ゼルバノ'],
      ['丸菱リゾーツ', '丸菱の件', '丸菱'],
      ['ゼルバノ商事', 'ｾﾞﾙﾊﾞﾉの件', 'ｾﾞﾙﾊﾞﾉ'],
    ])('finds the distinctive part of %s in %s', async (name, text, part) => {
      expect(await found(listing(name), text)).toEqual([`part-of-name ${part}`]);
    });

    it.each([
      ['山田商事', '山田さん'],
      ['東京運輸', '東京リージョン'],
      ['中央システム', '中央に置く'],
      ['明治製作所', '明治・大正・昭和'],
      ['新日本物産', '最新日本語版'],
      ['山田パートナーズ', '別のパートナーズ'],
      ['ゼルバノ商事', '- ゼル\n- バノ'],
      ['エスト出版', 'プルリクエストとテスト'],
      ['善提工業', '性能改善提案'],
      ['ノライ運輸', 'ノライの件'],
    ])('passes a part of %s that is anyone’s, or this client’s, in %s', async (name, text) => {
      expect(await found(listing(name), text)).toEqual([]);
    });

    it('lets `allow` free a part, but not the name', async () => {
      const place = workplace({ [OWN_POLICY]: `${POLICY}allow: [丸菱]\n` });
      expect(await found(place, '丸菱と丸菱運輸')).toEqual(['listed-name 丸菱運輸']);
    });
  });

  it("takes in every group's members, with their dictionaries and their own clients", async () => {
    const place = workplace(
      { '.claude/rules/cross-project-groups.yaml': groupsOf('app', 'gone-yukari') },
      {
        'work/kagerou-wms/.claude/rules/client-redaction.yaml': DICTIONARY.replace('蓮見葵', '楠木花'),
        'work/kagerou-wms/.claude/rules/sumikeshi.yaml': POLICY.replace(
          '株式会社ノライ',
          '陽炎倉庫, ノライ, client-009',
        ),
      },
    );
    expect(await found(place, 'gone-yukari 楠木花 陽炎倉庫 ノライ client-009')).toEqual([
      'member-name gone-yukari',
      'listed-name 楠木花',
      'listed-name 陽炎倉庫',
    ]);
  });

  it("lets `own` claim another project of this client's, and `allow` a first word but no listed name", async () => {
    const policy = 'schema_version: sumikeshi.v1\nown: { names: [kagerou-wms] }\nallow: [marubishi, MBL]\n';
    const text = 'kagerou-wms, kagerou, marubishi, MBL';
    expect(await found(workplace({ [OWN_POLICY]: policy }), text)).toEqual(['listed-name MBL']);
  });

  it("does not take a framework or this client's name for another project's first word", async () => {
    const policy = POLICY.replace('株式会社ノライ', 'Hibarino Foods');
    const place = workplace({ [OWN_POLICY]: policy }, { [GROUPS]: groupsOf('laravel-shop', 'hibarino-admin') });
    expect(await found(place, 'laravel, hibarino, laravel-shop')).toEqual(['member-name laravel-shop']);
  });

  it('applies the same names in a worktree that is far from its members', async () => {
    const place = workplace({}, { [GROUPS]: groupsOf('app', '~/kagerou-wms'), 'home/kagerou-wms/': '' });
    place.commit({});
    const root = join(place.folder, 'elsewhere/try');
    git(place.root, 'worktree', 'add', root);
    const project = openProject({ ...place.project, cwd: root });
    expect(await found({ project, root }, 'app ノライ kagerou-wms')).toEqual(['member-name kagerou-wms']);
  });

  it('warns when there is nothing to look for', async () => {
    const place = workplace(
      {},
      { [GROUPS]: groupsOf('app'), [HOME_DICTIONARY]: DICTIONARY.split('\n').slice(0, 3).join('\n') },
    );
    expect(await check(place.project)).toMatchObject({ passed: true, checked: { names: 0 } });
    expect(place.warnings.map(({ code }) => code)).toEqual(['nothing-to-check']);
  });

  it("fails, naming no one, when a member's dictionary cannot be read", async () => {
    const place = workplace({}, { 'work/kagerou-wms/.claude/rules/client-redaction.yaml': 'clients: [' });
    const failure = check(place.project);
    await expect(failure).rejects.toMatchObject({ code: 'invalid-config' });
    await expect(failure).rejects.not.toThrow('kagerou');
  });
});
