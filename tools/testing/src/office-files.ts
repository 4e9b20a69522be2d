import { crc32, deflateRawSync, deflateSync } from 'node:zlib';

/** A zip's entries by path. */
export type Entries = Readonly<Record<string, string | Uint8Array>>;

/** Markup that goes into the file as it is. */
export interface RawXml {
  readonly xml: string;
}

/** Another entry that the main one, a sheet or a slide refers to. Its relationship's id is its type. */
export interface RelatedEntry {
  readonly type: string;
  /** From the top of the zip. With no `xml`, it is an external address. */
  readonly path: string;
  readonly xml?: string | Uint8Array;
}

interface Extras {
  readonly author?: string;
  readonly related?: readonly RelatedEntry[];
}

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const W = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${OFFICE}"`;
const X = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${OFFICE}"`;
const P = `xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="${OFFICE}"`;

const escape = (text: string): string => text.replace(/[&<>"]/g, (each) => `&#${each.charCodeAt(0)};`);
const each = <T>(items: readonly T[] | undefined, write: (item: T, at: number) => string): string =>
  (items ?? []).map(write).join('');

/** `statedSize` is given for every entry in place of its real size. */
export function zip(entries: Entries, statedSize?: number): Buffer {
  const numbers = (bytes: 2 | 4, ...values: number[]): Buffer =>
    Buffer.from((bytes === 2 ? Uint16Array : Uint32Array).from(values).buffer);
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(entries)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const sizes = numbers(4, crc32(bytes), packed.length, statedSize ?? bytes.length);
    const header = Buffer.concat([numbers(2, 20, 0x800, 8, 0, 33), sizes, numbers(2, name.length, 0)]);
    files.push(Buffer.concat([Buffer.from('PK\x03\x04'), header, name, packed]));
    directory.push(Buffer.from('PK\x01\x02\x14\0'), header, Buffer.alloc(10), numbers(4, offset), name);
    offset += files.at(-1)!.length;
  }
  const list = Buffer.concat(directory);
  const end = [numbers(2, 0, 0, files.length, files.length), numbers(4, list.length, offset), numbers(2, 0)];
  return Buffer.concat([...files, list, Buffer.from('PK\x05\x06'), ...end]);
}

function relate(from: string, related: readonly (RelatedEntry & { id?: string })[]): Entries {
  const list = each(related, ({ type, id = type, path, xml }) => {
    const target = xml === undefined ? `Target="${escape(path)}" TargetMode="External"` : `Target="/${path}"`;
    return `<Relationship Id="${id}" Type="${OFFICE}/${type}" ${target}/>`;
  });
  return {
    [from.replace(/[^/]*$/, '_rels/$&.rels')]: `<Relationships>${list}</Relationships>`,
    ...Object.fromEntries(related.flatMap(({ path, xml }) => (xml === undefined ? [] : [[path, xml]]))),
  };
}

function officeFile(path: string, xml: string, entries: Entries, author = ''): Buffer {
  const properties = `<coreProperties><creator>${escape(author)}</creator></coreProperties>`;
  const top = relate('', [
    { type: 'officeDocument', path, xml },
    { type: 'core-properties', path: 'docProps/core.xml', xml: properties },
  ]);
  return zip({ ...top, ...entries });
}

export type WordBlock =
  | string
  | { readonly heading: string; readonly level?: 1 | 2 | 3 }
  | { readonly item: string }
  | { readonly table: readonly (readonly string[])[] }
  | RawXml;

export interface WordExtras extends Extras {
  readonly comment?: string;
  readonly header?: string;
  /** More `w:style` elements. */
  readonly styles?: string;
}

/** A Word file, with its heading styles named `1`, `2` and `3`, as Japanese Word names them. */
export function docx(blocks: readonly WordBlock[], extras: WordExtras = {}): Buffer {
  const { author, comment, header, styles = '', related = [] } = extras;
  const paragraph = (text: string, properties = ''): string =>
    `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t xml:space="preserve">${escape(text)}</w:t></w:r></w:p>`;
  const body = each(blocks, (block) => {
    if (typeof block === 'string') return paragraph(block);
    if ('heading' in block) return paragraph(block.heading, `<w:pStyle w:val="${block.level ?? 1}"/>`);
    if ('item' in block) return paragraph(block.item, '<w:numPr><w:numId w:val="1"/></w:numPr>');
    if ('xml' in block) return block.xml;
    return `<w:tbl>${each(block.table, (row) => `<w:tr>${each(row, (cell) => `<w:tc>${paragraph(cell)}</w:tc>`)}</w:tr>`)}</w:tbl>`;
  });
  const headings = each([1, 2, 3], (n) => `<w:style w:styleId="${n}"><w:name w:val="heading ${n}"/></w:style>`);
  const entry = (type: string, root: string, xml: string): RelatedEntry => ({
    type,
    path: `word/${type}.xml`,
    xml: `<w:${root} ${W}>${xml}</w:${root}>`,
  });
  const entries = relate('word/document.xml', [
    entry('styles', 'styles', headings + styles),
    ...(comment ? [entry('comments', 'comments', `<w:comment>${paragraph(comment)}</w:comment>`)] : []),
    ...(header ? [entry('header', 'hdr', paragraph(header))] : []),
    ...related,
  ]);
  return officeFile('word/document.xml', `<w:document ${W}><w:body>${body}</w:body></w:document>`, entries, author);
}

/** `format` is a format's code, or the number of a built-in one. */
export type SheetCell = string | number | boolean | null | { readonly value: number; readonly format: string | number };

export interface Sheet extends Pick<Extras, 'related'> {
  readonly name: string;
  readonly rows?: readonly (readonly SheetCell[])[];
  readonly state?: 'hidden' | 'veryHidden';
  /** Such as `A1:C1`. */
  readonly merged?: readonly string[];
  /** By cell, such as `B4`. */
  readonly comments?: Readonly<Record<string, string>>;
  /** The content of `worksheet`, in place of `rows`. */
  readonly xml?: string;
}

export interface WorkbookExtras extends Extras {
  /** The contents of the first `si` elements. */
  readonly strings?: readonly string[];
  /** More of the content of `workbook`. */
  readonly xml?: string;
}

/** A workbook. `rows` can fill the columns from A to Z. */
export function xlsx(sheets: readonly Sheet[], extras: WorkbookExtras = {}): Buffer {
  const strings = [...(extras.strings ?? [])];
  const formats: (string | number)[] = [0];
  const cell = (value: SheetCell, place: string): string => {
    if (value === null) return '';
    if (typeof value === 'object')
      return `<c r="${place}" s="${formats.push(value.format) - 1}"><v>${value.value}</v></c>`;
    if (typeof value === 'string')
      return `<c r="${place}" t="s"><v>${strings.push(`<t>${escape(value)}</t>`) - 1}</v></c>`;
    return `<c r="${place}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
  };
  const entries: Record<string, string | Uint8Array> = {};
  const worksheets = sheets.map(({ rows, merged, comments, xml, related = [] }, at) => {
    const path = `xl/worksheets/sheet${at + 1}.xml`;
    const notes = each(
      Object.entries(comments ?? {}),
      ([place, text]) => `<comment ref="${place}"><text><t>${escape(text)}</t></text></comment>`,
    );
    const list = {
      type: 'comments',
      path: `xl/comments${at + 1}.xml`,
      xml: `<comments ${X}><commentList>${notes}</commentList></comments>`,
    };
    Object.assign(entries, relate(path, comments ? [list, ...related] : related));
    const data = each(
      rows,
      (row, y) =>
        `<row r="${y + 1}">${each(row, (value, x) => cell(value, String.fromCharCode(65 + x) + (y + 1)))}</row>`,
    );
    const content =
      xml ??
      `<sheetData>${data}</sheetData><mergeCells>${each(merged, (range) => `<mergeCell ref="${range}"/>`)}</mergeCells>`;
    return { type: 'worksheet', id: `s${at}`, path, xml: `<worksheet ${X}>${content}</worksheet>` };
  });
  const codes = each(formats, (code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + at}" formatCode="${escape(code)}"/>` : '',
  );
  const styles = each(formats, (code, at) => `<xf numFmtId="${typeof code === 'string' ? 164 + at : code}"/>`);
  const list = each(
    sheets,
    ({ name, state = 'visible' }, at) =>
      `<sheet name="${escape(name)}" sheetId="${at + 1}" state="${state}" r:id="s${at}"/>`,
  );
  const shared = relate('xl/workbook.xml', [
    ...worksheets,
    {
      type: 'sharedStrings',
      path: 'xl/sharedStrings.xml',
      xml: `<sst ${X}>${each(strings, (item) => `<si>${item}</si>`)}</sst>`,
    },
    {
      type: 'styles',
      path: 'xl/styles.xml',
      xml: `<styleSheet ${X}><numFmts>${codes}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    },
    ...(extras.related ?? []),
  ]);
  const workbook = `<workbook ${X}>${extras.xml ?? ''}<sheets>${list}</sheets></workbook>`;
  return officeFile('xl/workbook.xml', workbook, { ...entries, ...shared }, extras.author);
}

export interface Slide extends Pick<Extras, 'related'> {
  readonly title?: string;
  readonly bullets?: readonly string[];
  readonly notes?: string;
  readonly hidden?: boolean;
  /** More shapes. */
  readonly xml?: string;
}

export function pptx(slides: readonly Slide[], { author, related = [] }: Extras = {}): Buffer {
  const shape = (type: string, lines: readonly string[]): string =>
    `<p:sp><p:nvSpPr><p:cNvPr/><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody>${each(lines, (line) => `<a:p><a:r><a:t>${escape(line)}</a:t></a:r></a:p>`)}</p:txBody></p:sp>`;
  const tree = (shapes: string): string => `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`;
  const entries: Record<string, string | Uint8Array> = {};
  const list = slides.map(({ title = '', bullets = [], notes, hidden, xml = '', related = [] }, at) => {
    const path = `ppt/slides/slide${at + 1}.xml`;
    const spoken = {
      type: 'notesSlide',
      path: `ppt/notesSlides/notesSlide${at + 1}.xml`,
      xml: `<p:notes ${P}>${tree(shape('body', [notes ?? '']))}</p:notes>`,
    };
    Object.assign(entries, relate(path, notes ? [spoken, ...related] : related));
    const shapes = shape('body', bullets) + shape('title', [title]) + xml;
    return { type: 'slide', id: `s${at}`, path, xml: `<p:sld ${P} show="${hidden ? 0 : 1}">${tree(shapes)}</p:sld>` };
  });
  const ids = each(list, ({ id }, at) => `<p:sldId id="${256 + at}" r:id="${id}"/>`);
  const main = `<p:presentation ${P}><p:sldIdLst>${ids}</p:sldIdLst></p:presentation>`;
  return officeFile(
    'ppt/presentation.xml',
    main,
    { ...entries, ...relate('ppt/presentation.xml', [...list, ...related]) },
    author,
  );
}

/** A string is a line of its own, well below the one before, and a page holds 20. Positions are in points from the top left, and type is 10 points. */
export type PdfText = string | { readonly text: string; readonly x: number; readonly y: number };

/** A page with no texts is like a scanned one. `deflated` is a content stream as it is stored. */
export type PdfPage = readonly PdfText[] | { readonly deflated: Uint8Array };

export interface PdfExtras {
  readonly author?: string;
  /** A sticky note on each page. */
  readonly comment?: string;
  /** The lettering of a seal on each page. */
  readonly stamp?: string;
  /** The name of a layer. */
  readonly layer?: string;
  /** More entries of the catalog, of each page and of the trailer, in PDF's syntax. */
  readonly catalog?: string;
  readonly page?: string;
  readonly trailer?: string;
}

/** A PDF in a Japanese font that is not embedded, so that reading it needs Adobe's predefined CMaps. */
export function pdf(pages: readonly PdfPage[], extras: PdfExtras = {}): Buffer {
  const { author = '', comment, stamp, layer, catalog = '', page = '', trailer = '' } = extras;
  const hex = (text: string): string => `<${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;
  const draw = (item: PdfText, at: number): string => {
    const { text, x, y } = typeof item === 'string' ? { text: item, x: 50, y: 50 + 40 * at } : item;
    return `BT /F1 10 Tf ${x} ${842 - y} Td ${hex(text)} Tj ET\n`;
  };
  const note = comment ? `/Annots [<< /Subtype /Text /Rect [0 0 9 9] /Contents ${hex(`\ufeff${comment}`)} >>]` : '';
  const [lettering, group] = [6, 7].map((number) => `${number + 2 * pages.length} 0 R`);
  const seal = stamp ? `/Annots [<< /Subtype /Stamp /Rect [0 0 595 842] /AP << /N ${lettering} >> >>]` : '';
  const layers = layer ? `/OCProperties << /OCGs [${group}] /D << >> >>` : '';
  const drawn = draw(stamp ?? '', 0);
  const extraObjects = [
    `<< /Subtype /Form /BBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >> /Length ${drawn.length} >>\nstream\n${drawn}\nendstream`,
    `<< /Type /OCG /Name ${hex(`\ufeff${layer ?? ''}`)} >>`,
  ];
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${layers} ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${each(pages, (_, at) => `${6 + 2 * at} 0 R `)}] >>`,
    '<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [4 0 R] >>',
    '<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /W [1 95 500] /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >>',
    `<< /Author ${hex(`\ufeff${author}`)} >>`,
    ...pages.flatMap((texts, at) => {
      const stream = Buffer.from('deflated' in texts ? texts.deflated : deflateSync(each(texts, draw)));
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >> /Contents ${7 + 2 * at} 0 R ${note} ${seal} ${page} >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream.toString('latin1')}\nendstream`,
      ];
    }),
    ...extraObjects,
  ];
  let file = '%PDF-1.4\n';
  const places = each(objects, (object, at) => {
    const line = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return line;
  });
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R /Info 5 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(`${file}xref\n0 ${size}\n0000000000 65535 f \n${places}${end}`, 'latin1');
}
