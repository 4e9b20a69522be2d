import { DOCUMENT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import type { OfficeDocument } from './document.js';
import { Budget } from './limits.js';
import { Archive } from './ooxml/archive.js';
import { readSlides } from './ooxml/slides.js';
import { readWord } from './ooxml/word.js';
import { readWorkbook } from './ooxml/workbook.js';
import { readZip } from './ooxml/zip.js';
import { readPdf } from './pdf/pdf.js';

/** Lower case, with no dot. */
export const OFFICE_ENDINGS: readonly string[] = ['docx', 'docm', 'xlsx', 'xlsm', 'pptx', 'pptm', 'pdf'];

/** Reads what an Office file or a PDF shows. Only the ending of `name` is used. */
export function readOffice(stored: Uint8Array, name: string): OfficeDocument {
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (!OFFICE_ENDINGS.includes(ending)) {
    throw SumikeshiError.of('invalid-request', DOCUMENT_FAULTS.otherEnding);
  }
  const budget = new Budget();
  budget.spend('fileBytes', stored.length);
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const read = ending.startsWith('doc') ? readWord : ending.startsWith('xls') ? readWorkbook : readSlides;
  const parts = ending === 'pdf' ? readPdf(bytes, budget) : read(new Archive(readZip(bytes, budget), budget));
  return { parts: parts.some(({ markdown }) => markdown !== '') ? parts : [] };
}
