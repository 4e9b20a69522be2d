import { describe, expect, test } from 'vitest';
import { readSpreadsheet } from '../src/index.js';

const read = (text) => readSpreadsheet(text, { label: 'a.csv', type: 'client' });

describe('readSpreadsheet', () => {
  test.each([
    [
      'English headers',
      'Name,Type,Aliases,Replace with\nAda Kite,Person,"Ada; A. Kite",[P]',
      [{ type: 'person', name: 'Ada Kite', aliases: ['Ada', 'A. Kite'], marker: '[P]' }],
    ],
    ['a bare list', 'Tokiwa\n\nTakane', [{ type: 'client', name: 'Tokiwa' }, { name: 'Takane' }]],
    ['surname and given name', '姓,名\n楠木,花', [{ type: 'person', name: '楠木 花' }]],
    [
      'semicolons',
      'sep=;\ncompany;domain\nTokiwa, Inc.;tokiwa.example',
      [{ name: 'Tokiwa, Inc.' }, { type: 'domain' }],
    ],
    [
      'a title that is also a header',
      '取引先\n会社名,略称\nトキワ物産,トキワ',
      [{ name: 'トキワ物産', aliases: ['トキワ'] }],
    ],
    ['a cell with a line break', '会社名,別名\nトキワ物産,"トキワ\n常盤"', [{ aliases: ['トキワ', '常盤'] }]],
    [
      'honorifics, remarks and two people in a cell',
      '会社名,担当者\nトキワ(旧:常盤産業),"楠木 花 様、森健部長"\n(株)タカネ（東京）,\n合計,2名',
      [
        { name: 'トキワ', aliases: ['常盤産業'] },
        { name: '楠木 花' },
        { name: '森健' },
        { name: '(株)タカネ', aliases: [] },
      ],
    ],
    [
      'a reading far from its name',
      '会社名,担当者名,会社名カナ\n常盤,楠木,トキワ',
      [{ aliases: ['トキワ'] }, { aliases: [] }],
    ],
    ['a title over a bare list', '取引先リスト 2026\nトキワ物産', [{ name: 'トキワ物産' }]],
    ['rules and fences', 'name\n===\nTokiwa\n```', [{ name: 'Tokiwa' }]],
    ['a category that is no type', '会社名,区分\nトキワ物産,重要', [{ type: 'client' }]],
  ])('a sheet with %s', (_, text, names) => expect(read(text).names).toMatchObject(names));

  test.each([
    ['name,type\nTokiwa,client\nTakane,planet', /^a\.csv:3: the type must be/],
    ['name\n"Tokiwa\nTakane', /^a\.csv:\d: a quoted cell is not closed/],
    ['1,Tokiwa\n2,Takane', /no column is headed as a name/],
    ['name\n\n', /lists no names/],
  ])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

  test.each([
    ...[
      '調査役',
      ' 調査役 様',
      '次長',
      '支店長代理',
      '課長補佐',
      '営業部長',
      ' 情報システム部 副部長',
      '上席研究員',
      '教授',
    ],
    ...[
      ' 代表取締役社長',
      '専務取締役',
      '執行役員',
      '主幹',
      'マネージャー',
      ' プロジェクトリーダー',
      ' CTO',
      ' 総務課',
    ],
  ])("a person's title is dropped: 五十嵐%s", (title) => {
    expect(read(`氏名\n五十嵐${title}`).names).toMatchObject([{ name: '五十嵐' }]);
  });

  test.each([
    ['氏名\n代表取締役 五十嵐 花', '五十嵐 花'],
    ['氏名\n営業部 部長 五十嵐', '五十嵐'],
    ['氏名\nDr. Ada Kite', 'Ada Kite'],
    ['氏名\n阿部部長', '阿部'],
    ['氏名\n"Ada Kite, Sales Director"', 'Ada Kite'],
    ['氏名\n五十嵐 経理担当', '五十嵐'],
    ['会社名\n株式会社クラウド会計士', '株式会社クラウド会計士'],
    ['氏名\n服部', '服部'],
    ['氏名\n楠木信長', '楠木信長'],
    ['五十嵐調査役', '五十嵐'],
    ['会社名\nトキワ物産 御中', 'トキワ物産'],
    ['会社名\nトキワコンサルタント', 'トキワコンサルタント'],
    ['会社名\nみらい設計様', 'みらい設計'],
    ['会社名\nおひさま', 'おひさま'],
    ['会社名\n（特非）ひだまり', '（特非）ひだまり'],
  ])('%j is the name %s', (text, name) => expect(read(text).names).toMatchObject([{ name }]));
});
