import { xlsx, type Sheet } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { readOffice } from '../src/index.js';
import { markdownOf, placesOf } from './reading.js';

const _ = null;
const read = (sheet: Partial<Sheet>, extras = {}) =>
  markdownOf(xlsx([{ name: 'a', ...sheet }], extras), 'a.xlsx').replace('# a\n\n', '');
const inline = (place: string, text: string) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
const LOGINS = '| ID | パスワード |\n| --- | --- |\n| admin | s3cret |';

describe('a workbook', () => {
  it('has a part for each visible sheet, under its name', () => {
    const file = xlsx([
      { name: '控え', state: 'hidden', rows: [['x']] },
      { name: '手順', rows: [['毎月']] },
    ]);
    expect(readOffice(file, 'a.xlsm').parts).toEqual([{ place: 'sheet 2', markdown: '# 手順\n\n毎月' }]);
  });

  it.each([
    [45383, 14, '2024-04-01'],
    [45383, 57, '2024-04-01'],
    [45383, '[$-411]ggge"年"m"月"d"日"', '2024-04-01'],
    [45383.5, 'yyyy/m/d h:mm', '2024-04-01 12:00'],
    [20240401, 14, '20240401'],
    [0.375, 'h:mm', '9:00'],
    [1.5, '[h]:mm', '36:00'],
    [0.125, '0.0%', '12.5%'],
    [840000, '"¥"#,##0;[Red]"¥"\\-#,##0', '¥840,000'],
    [840000, '[$¥-411]#,##0', '¥840,000'],
    [840000, '#,##0"円"', '840,000円'],
    [840000, '#,##0円', '840,000円'],
    [840000, '#,##0,"千円"', '840千円'],
    [840000, 'General"円"', '840000円'],
    [1000001, '000\\-0000', '100-0001'],
    [3, '0" days"', '3 days'],
    [0.1 + 0.2, 0, '0.3'],
    [123456789012, 0, '123456789012'],
  ])('shows %s in the format %s as %s', (value, format, shown) => {
    expect(read({ rows: [[{ value, format }]] })).toBe(shown);
  });

  it('counts dates from 1904 when the workbook does', () => {
    expect(read({ rows: [[{ value: 43921, format: 14 }]] }, { xml: '<workbookPr date1904="1"/>' })).toBe('2024-04-01');
  });

  it("reads booleans, formulas' values, and inline and rich strings", () => {
    const cells = `<c t="b"><v>1</v></c><c><f>1+2</f><v>3</v></c><c t="s"><v>0</v></c>${inline('D1', 'a_x000D_\nb')}`;
    const strings = ['<r><t>渡</t></r><r><t>辺</t></r><rPh><t>ワタナベ</t></rPh>'];
    expect(read({ xml: `<sheetData><row>${cells}</row></sheetData>` }, { strings })).toContain(
      '| TRUE | 3 | 渡辺 | a<br>b |',
    );
  });

  it.each([
    [
      'empty columns and several blocks',
      { rows: [[_, '接続先'], [_, 'ID', _, _, 'パスワード'], [_, 'admin', _, _, 's3cret'], [], ['a', 'b'], [1, 2]] },
      `接続先\n\n${LOGINS}\n\n| a | b |\n| --- | --- |\n| 1 | 2 |`,
    ],
    [
      'rows that are merged two high',
      { rows: [['ID', 'パスワード'], [], ['admin', 's3cret']], merged: ['A1:A2', 'B1:B2'] },
      LOGINS,
    ],
    ['a blank row under the header', { rows: [['ID', 'パスワード'], [], ['admin', 's3cret']] }, LOGINS],
    [
      'a value inside the width of its label',
      {
        rows: [
          ['ID', 'パスワード'],
          ['admin', _, 's3cret'],
        ],
        merged: ['B1:D1'],
      },
      LOGINS,
    ],
    [
      'a header of two rows',
      {
        rows: [
          ['ID', '認証'],
          [_, _, 'パスワード'],
          ['admin', _, 's3cret'],
        ],
        merged: ['A1:A2', 'B1:C1'],
      },
      `認証\n\n${LOGINS}`,
    ],
    [
      'a row with only a password',
      { rows: [['ID', 'パスワード'], ['admin', 's3cret'], [_, 'other'], ['以上']] },
      `${LOGINS}\n|  | other |\n\n以上`,
    ],
    [
      'a title and a date above the header',
      {
        rows: [
          ['一覧', _, '四月'],
          ['ID', 'パスワード', '備考'],
          ['admin', 's3cret'],
        ],
      },
      '| 一覧 | 四月 |\n| --- | --- |\n\n| ID | パスワード | 備考 |\n| --- | --- | --- |\n| admin | s3cret |  |',
    ],
    [
      'a blank row among the values',
      { rows: [['ID', 'パスワード'], ['admin', 's3cret'], [], ['guest', 'pw2']] },
      `${LOGINS}\n| guest | pw2 |`,
    ],
    [
      'group names above the header',
      {
        rows: [
          ['接続', _, '他'],
          ['ID', 'パスワード', '備考'],
          ['admin', 's3cret'],
        ],
        merged: ['A1:B1'],
      },
      '| 接続 | 他 |\n| --- | --- |\n\n| ID | パスワード | 備考 |\n| --- | --- | --- |\n| admin | s3cret |  |',
    ],
  ])('keeps a value under its label with %s', (_name, sheet, markdown) => {
    expect(read(sheet)).toBe(markdown);
  });

  it('reads a cell in the last row and column', () => {
    expect(
      read({
        xml: `<sheetData><row r="1">${inline('A1', '始')}</row><row r="1048576">${inline('XFD1048576', '終')}</row></sheetData>`,
      }),
    ).toBe('始\n\n終');
  });

  it('has the text of visible shapes', () => {
    const shape = (text: string, hidden: number) =>
      `<xdr:oneCellAnchor><xdr:sp><xdr:nvSpPr><xdr:cNvPr hidden="${hidden}"/></xdr:nvSpPr><a:p><a:r><a:t>${text}</a:t></a:r></a:p></xdr:sp></xdr:oneCellAnchor>`;
    const related = [
      {
        type: 'drawing',
        path: 'xl/d.xml',
        xml: `<xdr:wsDr>${shape('吹き出し', 0)}${shape('HibariWorks', 1)}</xdr:wsDr>`,
      },
    ];
    const file = xlsx([{ name: 'a', xml: '<drawing r:id="drawing"/>', related }]);
    expect(markdownOf(file, 'a.xlsx')).toBe('# a\n\n吹き出し');
    expect(placesOf(file, 'a.xlsx')).toEqual(['other text on sheet 1']);
  });

  const name = inline('B1', 'HibariWorks');

  it.each([
    ['a comment on sheet 1, cell B4', { comments: { B4: 'HibariWorks' } }, {}],
    [
      'a comment on sheet 1, cell C2',
      {
        related: [
          {
            type: 'threadedComment',
            path: 'xl/t.xml',
            xml: '<a><threadedComment ref="C2"><text>HibariWorks</text></threadedComment></a>',
          },
        ],
      },
      {},
    ],
    ['hidden sheet 1, cell A1', { state: 'veryHidden', rows: [['HibariWorks']] }, {}],
    ['the name of hidden sheet 1', { state: 'hidden', name: 'HibariWorks' }, {}],
    ['a hidden row on sheet 1, cell B1', { xml: `<sheetData><row hidden="1">${name}</row></sheetData>` }, {}],
    [
      'a hidden column on sheet 1, cell B1',
      { xml: `<cols><col min="2" max="3" hidden="true"/></cols><sheetData><row>${name}</row></sheetData>` },
      {},
    ],
    [
      'a header or footer on sheet 1',
      { xml: '<headerFooter><oddFooter>&amp;C HibariWorks</oddFooter></headerFooter>' },
      {},
    ],
    [
      'a formula on sheet 1',
      { xml: '<sheetData><row><c><f>IF(A2,"HibariWorks",0)</f><v>0</v></c></row></sheetData>' },
      {},
    ],
    ['a phonetic reading in the workbook', {}, { strings: ['<t>雲雀</t><rPh><t>HibariWorks</t></rPh>'] }],
    ['text that no cell of the workbook uses', {}, { strings: ['<t>HibariWorks</t>'] }],
    [
      'a defined name in the workbook',
      {},
      { xml: '<definedNames><definedName name="HibariWorks">A1</definedName></definedNames>' },
    ],
  ] as const)('has %s out of sight', (where, sheet, extras) => {
    const file = xlsx([{ name: 'a', ...sheet }], extras);
    expect(JSON.stringify(readOffice(file, 'a.xlsx').parts)).not.toContain('Hibari');
    expect(placesOf(file, 'a.xlsx')).toEqual([where]);
  });
});
