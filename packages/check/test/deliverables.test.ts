import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { deflateSync, gzipSync } from 'node:zlib';
import { OFFICE_LIMITS } from '@sumikeshi/office';
import { openProject } from '@sumikeshi/project';
import { docx, git, gitRepository, pdf, pptx, writeFiles, xlsx, zip } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { check } from '../src/index.js';
import { POLICY, workplace } from './workplace.js';

const NAME = '丸菱運輸';
const COMPOUND = Buffer.from('d0cf11e0a1b11ae100000000', 'hex');
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452ff', 'hex');
const run = (tag: string, text: string) => `<w:r><w:${tag}>${text}</w:${tag}></w:r>`;
const embedding = (type: string, path: string, xml: Uint8Array) => docx(['本文'], { related: [{ type, path, xml }] });
const checked = (name: string, bytes: Uint8Array) => check(workplace({ [name]: bytes }).project);
const placesOf = ({ findings }) => findings.map(({ path, within }) => `${path} ${within}`);

function metafile(text: string): Buffer {
  const [header, record] = [Buffer.alloc(88), Buffer.concat([Buffer.alloc(76), Buffer.from(text, 'utf16le')])];
  header.write(' EMF', 40);
  [1, header.length].forEach((value, at) => header.writeUInt32LE(value, 4 * at));
  for (const [at, value] of Object.entries({ 0: 84, 4: record.length, 44: text.length, 48: 76 }))
    record.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, record]);
}

/** The PDF with new properties appended, as an editor saves it. */
function withAuthorChanged(file: Buffer): Buffer {
  const [, previous] = /startxref\n(\d+)/.exec(file.toString('latin1'))!;
  const object = '5 0 obj\n<< /Author (Aoi) >>\nendobj\n';
  const table = `xref\n5 1\n${String(file.length).padStart(10, '0')} 00000 n \n`;
  const end = `trailer\n<< /Size 8 /Root 1 0 R /Info 5 0 R /Prev ${previous} >>\nstartxref\n${file.length + object.length}\n%%EOF\n`;
  return Buffer.concat([file, Buffer.from(object + table + end)]);
}

/** A zip whose entry has other bytes for its name, or other flags. */
function patched(file: Buffer, patch: (copy: Buffer, entry: number) => void): Buffer {
  const copy = Buffer.from(file);
  patch(copy, copy.indexOf('PK\x01\x02'));
  return copy;
}

describe('a name in a deliverable', () => {
  const printer = Buffer.concat([Buffer.from(String.raw`\\marubishi\3F`, 'utf16le'), Buffer.alloc(200)]);
  const attached = '/Names << /EmbeddedFiles << /Names [(a) << /F (a.txt) /EF << /F 7 0 R >> >>] >> >>';

  it.each([
    ['paragraph 2', 'a.docx', docx(['件名', `${NAME} 御中`])],
    ['paragraph 1', 'a.docx', docx([{ xml: `<w:p>${run('t', '丸菱運')}${run('t', '輸')}</w:p>` }])],
    ['paragraph 1', 'a.docx', docx(['丸　菱　運　輸　様'])],
    ['table 1', 'a.docx', docx([{ table: [['宛先', 'Marubishi\nLogistics']] }])],
    [
      'a tracked deletion in paragraph 1',
      'a.docx',
      docx([{ xml: `<w:p><w:del>${run('delText', NAME)}</w:del></w:p>` }]),
    ],
    ['a comment on the document', 'a.docx', docx(['本文'], { comment: NAME })],
    ['a header', 'a.dotx', docx(['本文'], { header: NAME })],
    ["the document's properties", 'a.docx.bak', docx(['本文'], { author: '蓮見葵' })],
    [
      "a link's target in the document",
      'a.docx',
      docx(['本文'], { related: [{ type: 'hyperlink', path: `file:///C:/${encodeURIComponent(NAME)}/a.xlsx` }] }),
    ],
    ['sheet 2, cell B2', 'a.xlsx', xlsx([{ name: 'a' }, { name: 'b', rows: [['x'], ['y', NAME]] }])],
    ['sheet 1, cell A1', 'a.xlsx', xlsx([{ name: 'a', rows: [[...NAME]] }])],
    ['the name of sheet 1', 'a.xlsx', xlsx([{ name: `${NAME}向け` }])],
    ['hidden sheet 1, cell A1', 'a.xlsx', xlsx([{ name: 'a', state: 'hidden', rows: [[NAME]] }])],
    [
      'a phonetic reading in the workbook',
      'a.xlsx',
      xlsx([{ name: 'a' }], { strings: [`<t>甲</t><rPh><t>${NAME}</t></rPh>`] }),
    ],
    [
      'the printer settings of sheet 1',
      'a.xlsx',
      xlsx([{ name: 'a', related: [{ type: 'printerSettings', path: 'xl/printerSettings1.bin', xml: printer }] }]),
    ],
    ['slide 2', 'a.pptx', pptx([{ title: '提案' }, { bullets: [NAME] }])],
    ['the speaker notes of slide 1', 'a.pptx', pptx([{ notes: NAME }])],
    ['hidden slide 1', 'a.pptx', pptx([{ title: NAME, hidden: true }])],
    [
      'a picture on the document (word/a.emf): text in the picture',
      'a.docx',
      embedding('image', 'word/a.emf', metafile(NAME)),
    ],
    [
      'a file embedded in the document (word/a.xlsx): sheet 1, cell A1',
      'a.docx',
      embedding('package', 'word/a.xlsx', xlsx([{ name: 'a', rows: [[NAME]] }])),
    ],
    [
      'a file embedded in the document (word/a.htm), line 1',
      'a.docx',
      embedding('aFChunk', 'word/a.htm', Buffer.from(`<p>${NAME}</p>`)),
    ],
    ['page 2', 'a.pdf', pdf([['表紙'], [NAME]])],
    ['page 1', 'a.pdf', pdf([[...NAME].map((text, at) => ({ text, x: 50 + 60 * at, y: 50 }))])],
    ['an annotation on page 1', 'a.pdf', pdf([['本文']], { comment: NAME })],
    [
      "the document's properties in an earlier version that the file still holds",
      'a.pdf',
      withAuthorChanged(pdf([['本文']], { author: NAME })),
    ],
    [
      'an attached file (a.txt), line 1',
      'a.pdf',
      pdf([{ deflated: deflateSync(`% ${NAME}\n`) }], { catalog: attached }),
    ],
    ['src/a.ts, line 2', 'a.zip', zip({ 'src/a.ts': `\n// ${NAME}` })],
    ['the name of ***/a.txt', 'a.zip', zip({ [`${NAME}/a.txt`]: '' })],
    [
      'the name of ***.txt',
      'a.zip',
      patched(zip({ '12345678.txt': '' }), (copy, at) => copy.write('8adb9548895e9741', at + 46, 'hex')),
    ],
    ['b.zip: c.pptx: slide 1', 'a.zip', zip({ 'b.zip': zip({ 'c.pptx': pptx([{ title: NAME }]) }) })],
    [
      "the archive's comment, line 1",
      'a.zip',
      Buffer.concat([zip({ a: '' }).subarray(0, -2), Buffer.from([3, 0]), Buffer.from('MBL')]),
    ],
  ])('is found in %s of %s', async (within, name, bytes) => {
    const report = await checked(name, bytes);
    expect(report).toMatchObject({ findings: [{ path: name, within, line: 1, column: 1 }], unread: [] });
    expect(inspect(report, { depth: 9 })).not.toMatch(/丸菱|marubishi|蓮見|MBL/i);
  });

  it('counts in the index and in commits only when it is new', async () => {
    const place = workplace();
    place.commit({ 'a.docx': docx([NAME]) });
    place.write({ 'a.docx': docx(['件名', NAME], { comment: 'Takeda' }) });
    git(place.root, 'add', '--all');
    place.write({ 'a.docx': docx(['件名']) });
    expect(placesOf(await check(place.project, { staged: true }))).toEqual(['a.docx a comment on the document']);
    place.commit({});
    expect(placesOf(await check(place.project, { commits: 'HEAD' }))).toEqual(['a.docx paragraph 1']);
  });
});

describe('a deliverable that names no one else', () => {
  it.each([
    ['a.docx', embedding('image', 'word/a.png', PNG), 1],
    ['a.xlsx', xlsx([{ name: 'ノライ', rows: [['株式会社ノライ', 3]] }]), 0],
    ['a.pdf', pdf([['本文'], []]), 0],
    ['a.zip', zip({ 'a.pptx': pptx([{ title: '提案' }]), '__MACOSX/._a.pptx': PNG, 'Thumbs.db': COMPOUND }), 2],
    ['~$a.docx', PNG, 1],
    ['a.xls', Buffer.from('<table><tr><td>HTML that Excel opens</td></tr></table>'), 0],
  ])('passes as %s, with its pictures counted', async (name, bytes, binary) => {
    expect(await checked(name, bytes)).toMatchObject({ passed: true, skipped: { binary } });
  });
});

describe('what cannot be looked at', () => {
  const drawn = (steps: string) => pdf([['表紙'], { deflated: deflateSync(steps) }]);

  it.each([
    ['a.doc', COMPOUND, 'a.doc: this needs a password, or is an old Office file'],
    ['a.rtf', Buffer.from(String.raw`{\rtf1 \'8a\'db}`), 'RTF'],
    ['a.docx', docx([NAME]).subarray(0, -30), 'a.docx: the document is damaged'],
    ['a.xlsx', PNG, 'a.xlsx: damaged, or of a format that is not read'],
    ['a.tar.gz', gzipSync(NAME), 'a.tar.gz: damaged, or of a format that is not read'],
    ['a.pdf', drawn('BI /W 1 /H 1 /BPC 8 /CS /G ID \x00 EI\n'), 'no text can be read from page 2'],
    ['a.pdf', drawn('0 0 m 9 9 l 0 9 l f\n'.repeat(50)), 'no text can be read from page 2'],
    [
      'a.zip',
      patched(zip({ 'MBL.txt': 'a' }), (copy, at) => (copy[at + 8] |= 1)),
      'a.zip: ***.txt: the document needs',
    ],
    ['a.zip', zip({ 'app/.git/HEAD': 'ref' }), 'a git history is not read'],
    ['a.docx', embedding('oleObject', 'word/a.bin', COMPOUND), 'a file embedded in the document (word/a.bin): this'],
  ])('does not pass as %s, and the cause is given', async (name, bytes, words) => {
    expect(await checked(name, bytes)).toMatchObject({
      passed: false,
      unread: [{ message: expect.stringContaining(words) }],
      skipped: { unread: 1 },
    });
  });

  it('leaves the rest of its file checked, and can be excused by itself', async () => {
    const file = docx([NAME], { related: [{ type: 'vbaProject', path: 'word/vbaProject.bin', xml: COMPOUND }] });
    const place = workplace({ 'a.docm': file });
    expect(await check(place.project)).toMatchObject({ findings: [{}], unread: [{}] });
    place.write({ '.claude/rules/sumikeshi.yaml': `${POLICY}check: { ignore: [vbaProject.bin] }\n` });
    expect(await check(place.project)).toMatchObject({ findings: [{}], unread: [] });
  });

  const { innerBytes, nesting, unpackedBytes, zipEntries } = OFFICE_LIMITS;
  const many = (count: number, bytes: Uint8Array | string) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [at, bytes]));

  it.each([
    ['bytes of files inside it', () => zip({ a: '' }, innerBytes + 1)],
    ['bytes of files inside it', () => zip(many(9, zip({ a: Buffer.alloc(innerBytes / 8) })))],
    ['bytes when unpacked', () => zip(many(3, docx([{ xml: `<${' '.repeat(unpackedBytes / 2.5)}` }])))],
    ['levels of files', () => Array.from({ length: nesting + 1 }).reduce((inner) => zip({ a: inner }), zip({ a: '' }))],
    ['zip entries', () => zip(many(101, zip(many(zipEntries / 100, ''))))],
  ])('includes an archive with too many %s', async (words, build) => {
    const { unread } = await checked('a.zip', build());
    expect(unread).toMatchObject([{ code: 'file-too-large', message: expect.stringContaining(words) }]);
  });

  it('includes a document that is too large to open', async () => {
    const place = workplace({ 'a.pptx': pptx([{}]) });
    truncateSync(join(place.root, 'a.pptx'), 2 ** 27);
    expect((await check(place.project)).unread).toMatchObject([{ code: 'file-too-large' }]);
  });
});

describe('a path outside any repository', () => {
  const files = { 'home/MBL/out/a.docx': docx(['株式会社ノライ', NAME]), 'home/MBL/out/Takeda.txt': '' };

  it("is checked by this project's rules, without the folders above it", async () => {
    const { project, folder } = workplace({ 'a.ts': NAME }, files);
    gitRepository(project.home);
    expect(placesOf(await check(project, { paths: [join(folder, 'home/MBL/out')] }))).toEqual([
      '../../home/***/out/***.txt undefined',
      '../../home/***/out/a.docx paragraph 2',
    ]);
    expect((await check(project, { paths: ['../none.pdf'] })).unread).toMatchObject([{ code: 'file-not-found' }]);
  });

  it("is checked by the home folder's rules from where it lies", async () => {
    const { project, folder } = workplace({}, files);
    const there = openProject({ ...project, cwd: join(folder, 'home/MBL/out') });
    expect(placesOf(await check(there, { paths: ['a.docx'] }))).toEqual(['a.docx paragraph 1', 'a.docx paragraph 2']);
  });

  it.each(['..', '../kagerou-wms/a.docx', '../other/a.docx'])('is not what %s is, which is refused', async (path) => {
    const { project, folder } = workplace({}, { 'work/other/': '' });
    writeFiles(gitRepository(join(folder, 'work/other')), { 'a.docx': '' });
    await expect(check(project, { paths: [path] })).rejects.toMatchObject({ code: 'invalid-request' });
  });
});
