import { docx, xlsx, type WordBlock } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { readOffice } from '../src/index.js';
import { markdownOf, placesOf } from './reading.js';

const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content: string, style = '') => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${content}</w:p>`;
const cell = (content: string, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc>`;
const table = (...rows: string[]) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;
const read = (blocks: WordBlock[], extras = {}) => markdownOf(docx(blocks, extras), 'a.docx');
const NAME = run('Hibari') + run('Works');

describe('a Word file', () => {
  it.each(['a.docx', 'A.DOCM'])('is one part with headings, lists and tables, as %s', (name) => {
    const file = docx([
      { heading: '方式' },
      '夜間に出す。',
      { heading: '理由', level: 2 },
      { item: '速い' },
      { item: '安い' },
      {
        table: [
          ['帳票', '時刻'],
          ['a|b', '二時'],
        ],
      },
    ]);
    expect(readOffice(file, name).parts).toEqual([
      {
        markdown:
          '# 方式\n\n夜間に出す。\n\n## 理由\n\n- 速い\n- 安い\n\n| 帳票 | 時刻 |\n| --- | --- |\n| a\\|b | 二時 |',
      },
    ]);
  });

  it('finds headings through the styles that a style is based on', () => {
    const styles = `<w:style w:styleId="a"><w:basedOn w:val="2"/></w:style>
      <w:style w:styleId="b"><w:pPr><w:outlineLvl w:val="2"/></w:pPr></w:style>
      <w:style w:styleId="c"><w:basedOn w:val="1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>
      <w:style w:styleId="d"><w:basedOn w:val="d"/></w:style>`;
    expect(
      read(
        [...'abcd'].map((id) => ({ xml: p(run(id), id) })),
        { styles },
      ),
    ).toBe('## a\n\n### b\n\nc\n\nd');
  });

  it('joins the runs of a word, across a deletion and a phonetic reading', () => {
    const ruby = `<w:r><w:ruby><w:rt>${run('なべ')}</w:rt><w:rubyBase>${run('辺')}</w:rubyBase></w:ruby></w:r>`;
    expect(
      read([
        {
          xml: p(`${run('渡')}<w:del><w:r><w:delText>部</w:delText></w:r></w:del>${ruby}<w:ins>${run('さん')}</w:ins>`),
        },
      ]),
    ).toBe('渡辺さん');
  });

  it('keeps a value under its label beside merged cells, and in a table inside a table', () => {
    const text = (value: string) => cell(p(run(value)));
    const inner = table(text('ID') + text('鍵'), text('x') + text('y'));
    const xml = table(
      cell(p(run('接続先')), '<w:gridSpan w:val="2"/>') + text('パスワード'),
      text('本番') + cell(p(run('一')) + p(run('二')) + inner) + text('s3cret'),
    );
    expect(read([{ xml }])).toBe(
      '| 接続先 |  | パスワード |\n| --- | --- | --- |\n| 本番 | 一<br>二 | s3cret |\n\n| ID | 鍵 |\n| --- | --- |\n| x | y |',
    );
  });

  it('gives a text box once, after its paragraph, and then the footnotes', () => {
    const box = `<w:txbxContent>${p(run('枠'))}</w:txbxContent>`;
    const both = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    const related = [
      {
        type: 'footnotes',
        path: 'word/footnotes.xml',
        xml: `<w:footnotes><w:footnote>${p(run('注'))}</w:footnote></w:footnotes>`,
      },
    ];
    expect(read([{ xml: p(run('前') + both + run('後')) }], { related })).toBe('前後\n\n枠\n\n注');
  });

  it.each([
    ['# 1', '\\# 1'],
    ['```js', '\\```js'],
    ['---', '\\---'],
    ['===', '\\==='],
    ['<b>a</b> <!-- 1 < 2', '\\<b>a\\</b> \\<!-- 1 < 2'],
    ['    DB_PASS_WORD *a* [b] a|b C:\\x', 'DB_PASS_WORD *a* [b] a|b C:\\x'],
  ])('keeps %s as text', (text, markdown) => {
    expect(read([text])).toBe(markdown);
  });

  it('has no parts when it shows no text', () => {
    const file = docx([''], { author: 'HibariWorks' });
    expect(readOffice(file, 'a.docx').parts).toEqual([]);
    expect(placesOf(file, 'a.docx')).toEqual(["the document's properties"]);
  });

  it('gives what is shown once, by its paragraph or table', () => {
    expect(placesOf(docx(['HibariWorks', { table: [['HibariWorks']] }]), 'a.docx')).toEqual(['paragraph 1', 'table 1']);
  });

  it.each([
    [
      'a tracked deletion in paragraph 2',
      p('<w:del><w:r><w:delText>Hibari</w:delText></w:r><w:r><w:delText>Works</w:delText></w:r></w:del>'),
      {},
    ],
    ['a tracked change in paragraph 2', p('<w:ins w:author="HibariWorks"/>'), {}],
    ['hidden text in paragraph 2', p(run('Hibari', '<w:vanish/>') + run('Works', '<w:vanish/>')), {}],
    [
      'hidden text in paragraph 2',
      p(NAME, 'h'),
      { styles: '<w:style w:styleId="h"><w:rPr><w:vanish/></w:rPr></w:style>' },
    ],
    ['a field code in paragraph 2', p('<w:r><w:instrText>HYPERLINK "HibariWorks"</w:instrText></w:r>'), {}],
    ["a shape's name or alt text in paragraph 2", p('<wp:docPr descr="HibariWorks"/>'), {}],
    ['a comment on the document', '', { comment: 'HibariWorks' }],
    ['a header', '', { header: 'HibariWorks' }],
    ["a link's target in the document", '', { related: [{ type: 'hyperlink', path: 'file:///Hibari%57orks' }] }],
    [
      'other data of the document',
      '',
      { related: [{ type: 'customXml', path: 'customXml/a.xml', xml: '<a>HibariWorks</a>' }] },
    ],
    [
      'a file embedded in the document',
      '',
      { related: [{ type: 'package', path: 'word/a.xlsx', xml: xlsx([{ name: 'a', rows: [['HibariWorks']] }]) }] },
    ],
  ])('has %s out of sight', (where, xml, extras) => {
    const file = docx(['本文', { xml }], extras);
    expect(markdownOf(file, 'a.docx')).toBe('本文');
    expect(placesOf(file, 'a.docx')).toEqual([where]);
  });
});
