import { DOCUMENT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { Collector, type PackedFile } from '../collector.js';
import type { OfficePart } from '../document.js';
import { damaged, encrypted } from '../failures.js';
import { OFFICE_LIMITS, tooLarge, Budget } from '../limits.js';
import { Markdown } from '../markdown.js';
import { askPdfThread } from '../pdf-thread.js';
import { writePage } from './layout.js';
import type { PdfContent, PdfRequest } from './messages.js';

const END = '%%EOF';

export function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, 1024).includes('%PDF-');
}

function contentOf(bytes: Buffer, wants: PdfRequest['wants']): PdfContent {
  // PDF.js would mend a file that is cut short, and give what is left of it.
  const end = bytes.lastIndexOf(END);
  if (!isPdf(bytes) || end < 0 || bytes.includes(' obj', end)) throw damaged();
  const reply = askPdfThread({ bytes, wants, limits: OFFICE_LIMITS });
  if (!('failure' in reply)) return reply;
  const { failure } = reply;
  if (failure === 'not-started') throw SumikeshiError.of('file-unreadable', DOCUMENT_FAULTS.noPdfReader);
  throw failure === 'encrypted' ? encrypted() : failure === 'damaged' ? damaged() : tooLarge(failure);
}

function partsOf({ pages }: PdfContent, budget: Budget): Required<OfficePart>[] {
  return pages.map((pieces, at) => {
    budget.checkTime();
    const markdown = new Markdown(budget);
    writePage(pieces, markdown);
    return { place: `page ${at + 1}`, markdown: String(markdown) };
  });
}

/** One part for each page. */
export function readPdf(bytes: Buffer, budget: Budget): OfficePart[] {
  return partsOf(contentOf(bytes, 'pages'), budget);
}

function collectVersion(bytes: Buffer, budget: Budget, collector: Collector): void {
  const content = contentOf(bytes, 'everything');
  for (const [at, part] of partsOf(content, budget).entries()) {
    collector.addPart(part);
    const isGarbled = part.markdown === '' && content.pages[at]!.some(([text]) => text.trim() !== '');
    if (isGarbled || content.scans.includes(at)) collector.gaps.push(part.place);
  }
  for (const [where, text] of content.outOfSight) collector.add(where, text);
  for (const [where, name, base64] of content.attachments) {
    const file = Buffer.from(base64, 'base64');
    collector.files.push({ name: Buffer.from(name), where, size: file.length, unpack: () => file });
  }
  if (content.hasXfaForm) collector.gaps.push('an XFA form');
}

/** A program that edits a PDF often only appends to it. Each earlier end then closes the file as it was before. */
function* earlierVersions(bytes: Buffer): Generator<Buffer> {
  for (let end = bytes.lastIndexOf(END); (end = bytes.lastIndexOf(END, end - 1)) > 0;) {
    // A file that is laid out for the web has an end near its start that points nowhere.
    if (/startxref\s+0*[1-9]\d*\s+$/.test(bytes.toString('latin1', Math.max(0, end - 40), end)))
      yield bytes.subarray(0, end + END.length);
  }
}

/** Collects the PDF, and what only its earlier versions have. */
export function collectPdf(bytes: Buffer, budget: Budget, collector: Collector): void {
  collectVersion(bytes, budget, collector);
  const known = new Set(collector.texts.map(({ text }) => text));
  for (const version of earlierVersions(bytes)) {
    const scratch = new Budget();
    const earlier = new Collector(scratch);
    try {
      collectVersion(version, scratch, earlier);
    } catch (error) {
      // The end of a PDF that is attached to this one closes no version.
      if (!(error instanceof SumikeshiError && error.code === 'document-damaged')) throw error;
    }
    budget.checkTime();
    const inVersion = (where = ''): string => `${where} in an earlier version that the file still holds`;
    for (const { where, text } of earlier.texts)
      if (known.size < known.add(text).size) collector.add(inVersion(where), text);
    const isNew = (file: PackedFile): boolean => !collector.files.some(({ unpack }) => unpack().equals(file.unpack()));
    for (const file of earlier.files.filter(isNew)) collector.files.push({ ...file, where: inVersion(file.where) });
  }
}
