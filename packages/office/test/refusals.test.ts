import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import { docx, pdf, pptx, xlsx, zip } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { OFFICE_ENDINGS, OFFICE_LIMITS, readOffice } from '../src/index.js';
import { askPdfThread } from '../src/pdf-thread.js';
import { markdownOf } from './reading.js';

const refusal = (code: string, words = '') =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });
const main = (xml: string) => ({
  '_rels/.rels': '<Relationships><Relationship Id="a" Type="x/officeDocument" Target="a.xml"/></Relationships>',
  'a.xml': xml,
});
const PAGE = 'BT /F1 10 Tf 50 700 Td <0041> Tj ET\n';

/** A gigabyte of spaces, from one megabyte that is packed once. */
function flateBomb() {
  const block = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(block), deflateRawSync('')]);
}

describe('a file that cannot be read', () => {
  it.each(OFFICE_ENDINGS)('is damaged when it is empty or plain text, as .%s', (ending) => {
    for (const text of ['', 'HibariWorks']) {
      expect(() => readOffice(Buffer.from(text), `HibariWorks.${ending}`)).toThrow(
        refusal('document-damaged', 'the document is damaged, or is not what its ending says'),
      );
    }
  });

  const changed = docx(['本文']);
  changed[changed.indexOf('PK\x01\x02') + 16] ^= 1;

  it.each([
    ['it is cut short', docx(['本文']).subarray(0, -30), 'a.docx'],
    ['a PDF is cut short', pdf([['一'], ['二']]).subarray(0, -200), 'a.pdf'],
    ["a page's stream is cut short", pdf([{ deflated: deflateSync(PAGE.repeat(9)).subarray(0, 25) }]), 'a.pdf'],
    ["a page's stream is not packed as it says", pdf([{ deflated: Buffer.from(PAGE) }]), 'a.pdf'],
    ['a checksum is wrong', changed, 'a.docx'],
    ['a workbook has the ending of a Word file', xlsx([{ name: 'a' }]), 'a.docx'],
    ['a Word file has the ending of a workbook', docx(['a']), 'a.xlsx'],
    ['a workbook has the ending of a presentation', xlsx([{ name: 'a' }]), 'a.pptx'],
    [
      'a shared string is missing',
      xlsx([{ name: 'a', xml: '<sheetData><row><c t="s"><v>7</v></c></row></sheetData>' }]),
      'a.xlsx',
    ],
    ['the zip understates a size', zip(main(`<document>${' '.repeat(1e6)}</document>`), 100), 'a.docx'],
    [
      'it uses an entity',
      zip(main('<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><document>&b;</document>')),
      'a.docx',
    ],
  ])('is damaged when %s', (_, bytes, name) => {
    expect(() => readOffice(bytes, name)).toThrow(refusal('document-damaged'));
  });

  const key = `<${'ab'.repeat(32)}>`;

  it.each([
    ['a.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [
      'a.pdf',
      pdf([['a']], {
        trailer: `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O ${key} /U ${key} >>`,
      }),
    ],
  ])('is encrypted when %s needs a password', (name, bytes) => {
    expect(() => readOffice(bytes, name)).toThrow(refusal('document-encrypted'));
  });

  it('is refused when it has another ending', () => {
    expect(() => readOffice(docx(['a']), 'a.doc')).toThrow(refusal('invalid-request'));
  });
});

describe('the limits', () => {
  const { fileBytes, unpackedBytes, zipEntries, parts, xmlDepth, xmlNodes } = OFFICE_LIMITS;
  const repeated = `<sheetData>${'<row><c t="s"><v>0</v></c></row>'.repeat(1000)}</sheetData>`;

  it.each([
    ['bytes', 'a.pdf', () => Buffer.alloc(fileBytes + 1)],
    ['when unpacked', 'a.docx', () => zip(main('<document/>'), unpackedBytes + 1)],
    [
      'zip entries',
      'a.docx',
      () => zip(Object.fromEntries(Array.from({ length: zipEntries + 1 }, (_, at) => [at, '']))),
    ],
    ['slides', 'a.pptx', () => pptx(Array(parts + 1).fill({}))],
    ['pages', 'a.pdf', () => pdf(Array(parts + 1).fill([]))],
    ['nesting', 'a.docx', () => docx([{ xml: '<a>'.repeat(xmlDepth) + '</a>'.repeat(xmlDepth) }])],
    ['XML nodes', 'a.docx', () => docx([{ xml: `<w:p>${'<a/>'.repeat(xmlNodes)}</w:p>` }])],
    ['between two XML tags', 'a.docx', () => docx([{ xml: '\r'.repeat(OFFICE_LIMITS.xmlRunBytes * 2) }])],
    ['characters', 'a.xlsx', () => xlsx([{ name: 'a', xml: repeated }], { strings: [`<t>${'a'.repeat(30_000)}</t>`] })],
  ])('refuse too many: %s', (words, name, build) => {
    expect(() => readOffice(build(), name)).toThrow(refusal('file-too-large', words));
  });

  it('stop a PDF that unpacks to a gigabyte, and the next PDF is read', () => {
    expect(() => readOffice(pdf([{ deflated: flateBomb() }]), 'a.pdf')).toThrow(refusal('file-too-large', 'memory'));
    expect(markdownOf(pdf([['本文']]), 'a.pdf')).toBe('本文');
  });

  it('stop a PDF when its time is up', () => {
    const bytes = pdf([{ deflated: deflateSync(PAGE.repeat(200_000)) }]);
    expect(askPdfThread({ bytes, wants: 'pages', limits: { ...OFFICE_LIMITS, seconds: 0 } })).toEqual({
      failure: 'seconds',
    });
  });
});
