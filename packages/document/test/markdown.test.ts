import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asRead, blocksOf, inlinesOf, labelledValuesIn, tablesIn, wikiLinksIn, withoutClutter } from '../src/index.js';

const words = (text: string) => asRead(text).text.replace(/ +/g, ' ').trim();
const IMAGE = 'R0lGODlhAQABAIAAAP8AAP'.repeat(20);

it('gives each block with its lines', () => {
  const text = '# 題\r\n本文\r\n\r\n- 一\r\n\r\n```sh\r\n# x\r\n```\r\n\r\n<div>\r\n';
  expect(blocksOf(text).map(({ kind, start, end }) => [kind, text.slice(start, end).trim()])).toEqual([
    ['heading', '# 題'],
    ['text', '本文'],
    ['text', '- 一'],
    ['code', '```sh\r\n# x\r\n```'],
    ['html', '<div>'],
  ]);
});

describe('what a reader sees', () => {
  it.each([
    ['paid\\_on は\\*必須', 'paid_on は*必須'],
    ['C:\\data', 'C:\\data'],
    ['`a\\_b <td>`', '`a\\_b <td>`'],
    ['```\n<td class="x">a\\_b\n```', '```\n<td class="x">a\\_b\n```'],
    ['<td align="left">朝</td><td>夜</td>', '朝 夜'],
    ['List<Order> と <your-token>', 'List<Order> と <your-token>'],
    ['[手\\_引き](https://site.example/depth "題") へ', '[手_引き へ'],
    ['[![図](a.png)](b.md)', '[![図'],
    ['[重要](要確認)', '[重要](要確認)'],
    ['wait <time in seconds>', 'wait <time in seconds>'],
    ['<!-- 要確認 -->', '<!-- 要確認 -->'],
  ])('of %j', (text, seen) => expect(words(text)).toBe(seen));

  it('leads back to where it is written', () => {
    const text = '<b>x</b> a\\_b 終';
    const { text: seen, sourceRange } = asRead(text);
    const { start, end } = sourceRange(seen.indexOf('a_b'), seen.indexOf('a_b') + 3);
    expect(text.slice(start, end)).toBe('a\\_b');
  });
});

describe('clutter', () => {
  it.each([
    [`![図](data:image/gif;base64,${IMAGE}) 後`, '![図](data:image/gif) 後'],
    [`[image1]: <data:image/png;base64,${IMAGE}==>`, '[image1]: <data:image/png>'],
    [
      `<img width=9 src="data:image/png;base64,${IMAGE}\n${IMAGE}\nAA==" alt="図">`,
      '<img src="data:image/png" alt="図">',
    ],
    ['<td style="color: red" colspan="2" class=a>朝</td>', '<td colspan="2">朝</td>'],
    ['前<svg width="9"><path d="M0 0"/></svg>後', '前後'],
    ['<style>\np { margin: 0 }\n</style>\n後', '\n後'],
  ])('is taken out of %j', (text, left) => expect(withoutClutter(text).text).toBe(left));

  it.each([
    '`<td style="a">`',
    '```html\n<p class="a">\n```',
    '<add key="Mode" level="2" />',
    'data:text/plain;base64,SGk=',
    '<svg> を使う。',
    'Open with <style>.\n\nKeep this.\n\nClose with </style>.',
    '<td class="db-password" id="pin">',
  ])('is not in %j', (text) => expect(withoutClutter(text).text).toBe(text));

  it('leaves the words on the line after an image', () => {
    expect(withoutClutter(`data:image/png;base64,${IMAGE}\nKeep this.`).text).toBe('data:image/png\nKeep this.');
  });
});

it('finds the two names of a wiki link', () => {
  const text = '[[人/甲#連絡|乙]] [[丙]] | [[丁\\|戊]] |';
  expect(wikiLinksIn(text).map((link) => link.map(({ start, end }) => text.slice(start, end)))).toEqual([
    ['甲', '乙'],
    ['丁', '戊'],
  ]);
});

const readAll = (text: string) => [
  ...blocksOf(text),
  ...inlinesOf(text),
  ...tablesIn(text).flatMap((table) => [table, table.head, ...table.rows.flat()]),
  ...labelledValuesIn(text, () => true),
  asRead(text).sourceRange(0, asRead(text).text.length),
  withoutClutter(text).sourceRange(0, withoutClutter(text).text.length),
];

it('gives only places within the text, whatever the markup', () => {
  const signs =
    '[ ] ](a.md) ![ ` \\ _ <td> <tr> <table> </table> <svg> </svg> <b\tid=1> | || --- ``` # > - a: value: name: kind:\tSecret data: " { } , 字 \0 \r';
  const piece = fc.constantFrom(...signs.split(' '), ' ', '\n', '\n', '\n  ', ': |\n  ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(readAll(text).filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length))).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

it.each(['[', '<td>', '<table><td>', '|a', '|a|\n', '\\', '`', 'a,b\n', 'value: ', '- ', '{"a":', 'data:a/b;base64,'])(
  'copes with %j thirty thousand times',
  (piece) => expect(readAll(`# 一\nkind: Secret\na: ${piece.repeat(30_000)}`)[0]).toMatchObject({ title: '一' }),
);
