import { createHash } from 'node:crypto';
import { pdf, type PdfText } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { readOffice } from '../src/index.js';
import { linesOf } from '../src/pdf/lines.js';
import { markdownOf, placesOf } from './reading.js';

const read = (texts: PdfText[]) => markdownOf(pdf([texts]), 'a.pdf');
const lines = (...texts: string[]) => texts.map((text, at) => ({ text, x: 50, y: 50 + 15 * at }));
const at = (x: number, y: number, text: string) => ({ text, x, y });

describe('a PDF', () => {
  it('has a part for each page, in a font that needs a predefined CMap', () => {
    expect(readOffice(pdf([['世代管理の方針', '# 七世代'], [], ['以上']]), 'a.pdf').parts).toEqual([
      { place: 'page 1', markdown: '世代管理の方針\n\n\\# 七世代' },
      { place: 'page 2', markdown: '' },
      { place: 'page 3', markdown: '以上' },
    ]);
  });

  it('is read when it is protected, but opens with no password', () => {
    const salt = Buffer.alloc(8);
    const user = `<${createHash('sha256').update(salt).digest('hex')}${'00'.repeat(16)}>`;
    const key = `<${'00'.repeat(32)}>`;
    const filters = '/CF << >> /StmF /Identity /StrF /Identity';
    const trailer = `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 5 /R 5 /Length 256 /P -4 ${filters} /U ${user} /O ${user} /UE ${key} /OE ${key} /Perms ${key} >>`;
    expect(markdownOf(pdf([['本文']], { trailer }), 'a.pdf')).toBe('本文');
  });

  it('has no parts when no page has text', () => {
    const file = pdf([[]], { author: 'HibariWorks' });
    expect(readOffice(file, 'a.pdf').parts).toEqual([]);
    expect(placesOf(file, 'a.pdf')).toEqual(["the document's properties"]);
  });

  it('joins a name that wraps, and keeps paragraphs and items apart', () => {
    expect(
      read(
        lines(
          '帳票の出力方式については先方の渡',
          '辺さんと協議した',
          '次の二点をその場で決めて合意した',
          '・夜間に出す',
          '・七年残す',
        ),
      ),
    ).toBe(
      '帳票の出力方式については先方の渡辺さんと協議した\n\n次の二点をその場で決めて合意した\n\n・夜間に出す\n\n・七年残す',
    );
  });

  it('keeps short lines of the same length apart', () => {
    expect(read(lines('蓮見葵', '渡辺渚'))).toBe('蓮見葵\n\n渡辺渚');
  });

  it('joins a name that wraps in vertical writing', () => {
    const column = (x: number, text: string) => [...text].map((each, down) => at(x, 50 + 10 * down, each));
    expect(read([...column(300, '帳票の方式については先方の渡'), ...column(285, '辺さん')])).toBe(
      '帳票の方式については先方の渡辺さん',
    );
  });

  it('gives kanji where a font gives the radicals that look the same', () => {
    expect(linesOf([['\u2ed1\u2f95川\u2f3e', 0, 0, 40, 10]])[0].text).toBe('長谷川戸');
  });

  it('puts a space where English wraps', () => {
    expect(read(lines('We agreed on the plan with Aoi', 'Hasumi in April.'))).toBe(
      'We agreed on the plan with Aoi Hasumi in April.',
    );
  });

  it('keeps the rows of a table, with wrapped and empty cells', () => {
    const header = [at(50, 50, '担当'), at(150, 50, '会社'), at(250, 50, 'パスワード')];
    const wrapped = [at(50, 65, '蓮見'), at(150, 65, 'ノライ'), at(150, 77, '商事'), at(250, 65, 'one')];
    expect(read([...header, ...wrapped, at(50, 92, '渡辺'), at(250, 92, 'two')])).toBe(
      '| 担当 | 会社 | パスワード |\n| --- | --- | --- |\n| 蓮見 | ノライ商事 | one |\n| 渡辺 |  | two |',
    );
  });

  it('keeps a paragraph out of the table below it', () => {
    const table = [at(200, 80, 'ID'), at(300, 80, 'パスワード'), at(200, 95, 'admin'), at(300, 95, 's3cret')];
    expect(read([...lines('接続先', '次のとおり。'), ...table])).toBe(
      '接続先\n\n次のとおり。\n\n| ID | パスワード |\n| --- | --- |\n| admin | s3cret |',
    );
  });

  it.each([
    ['an annotation on page 1', { comment: 'HibariWorks' }],
    [
      "a link's target on page 1",
      { page: '/Annots [<< /Subtype /Link /Rect [0 0 9 9] /A << /S /URI /URI (https://a.example/HibariWorks) >> >>]' },
    ],
    [
      'a form field on page 1',
      { page: '/Annots [<< /Subtype /Widget /FT /Tx /T (to) /V (HibariWorks) /Rect [0 0 9 9] >>]' },
    ],
  ])('has %s out of sight', (where, extras) => {
    const file = pdf([['本文']], extras);
    expect(markdownOf(file, 'a.pdf')).toBe('本文');
    expect(placesOf(file, 'a.pdf')).toEqual([where]);
  });

  it("leaves the caller's bytes and globals alone", () => {
    const file = pdf([['本文']]);
    const [copy, globals] = [Buffer.from(file), Object.getOwnPropertyNames(globalThis)];
    readOffice(file, 'a.pdf');
    expect(file).toEqual(copy);
    expect(Object.getOwnPropertyNames(globalThis)).toEqual(globals);
  });
});
